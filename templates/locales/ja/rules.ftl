list-separator = {"、"}
sentence-separator = {""}
list-more = ほか{ $count }件

## Refused actions

refused-action = { $place }番目の操作：{ $cause }
refusal-bad_notation = 「{ $text }」は操作として読み取れません。a1からo15までの点、または pass、swap、stay、extend、declare:3、offer:g8,i7、pick:g8、strike:rif、resign:white、flag:black、flag:both、draw、claim:white の形で入力してください。
refusal-unexpected_action = ルール上、今は別の操作が必要です：{ $expects }。
refusal-occupied = { $point }にはすでに石があります。
refusal-outside_zone = { $side ->
    [1] 1手目は{ $point }ではなく{ $from }に打ちます。
   *[other] { $point }は中央の{ $side }×{ $side }の範囲外です。{ $from }から{ $to }までの点を選んでください。
}
refusal-opening_not_allowed = この開局規定では珠型{ $opening }は使えません。別の3手目を選んでください。
refusal-pass_not_allowed = 着手が必要です。6手目が打たれるまでと延長の途中は、パスできません。
refusal-count_out_of_range = 題数は1から{ $count }までで指定してください。
refusal-wrong_offer_count = 黒は5手目をちょうど{ $count }題提示しなければなりません。
refusal-symmetric_offers = 候補の{ $first }と{ $second }は同形です。{ $symmetry }をしても盤上の4つの石の配置は変わらず、一方の候補がもう一方に重なります。どちらかを変更してください。
refusal-repeated_offer = { $point }が2回提示されています。どちらかを変更してください。
refusal-not_offered = { $point }は提示されていません。候補の中から選んでください。
refusal-not_listed = { $rule }は、除外できる残りの開局規定に含まれていません。
refusal-claim_rejected = その対局者には勝ちを主張する根拠がないか、その権利が失効しています。対局を続行します。
refusal-game_over = この対局はすでに終了しています。
refusal-too_complex = この局面は見かけの三の入れ子が実戦では起こりえないほど多いため、判定しません。

due-stone = 着手
due-pass = パス
due-swap = 交替する
due-stay = 交替しない
due-extend = 延長する
due-declare = 題数の指定
due-offer = 5手目の候補の提示
due-pick = 5手目の候補の選択
due-strike = 開局規定の除外

symmetry-quarter_turn_left = 反時計回りの90度回転
symmetry-half_turn = 180度回転
symmetry-quarter_turn_right = 時計回りの90度回転
symmetry-vertical_mirror = 縦の線を軸とする反転
symmetry-horizontal_mirror = 横の線を軸とする反転
symmetry-rising_mirror = 右上がりの斜線を軸とする反転
symmetry-falling_mirror = 右下がりの斜線を軸とする反転

## The state of a game

colour-black = 黒
colour-white = 白
seat-first = 仮先
seat-second = 仮後
next = { $colour }（{ $seat }）の番です。次の操作：{ $expects }。

outcome-five = { $move }手目で五連ができ、{ $winner }の勝ちです。
outcome-forbidden_move = 黒の{ $move }手目が禁手（{ $fouls }）のため、白の勝ちです。
outcome-resignation = { $loser }の投了により、{ $winner }の勝ちです。
outcome-time = { $loser }の時間切れにより、{ $winner }の勝ちです。
outcome-pass_pass = 両者が続けてパスしたため、満局です。
outcome-board_full = 盤面がすべて埋まったため、満局です。
outcome-agreement = 合意により満局です。
outcome-both_out_of_time = 両者とも時間切れのため、満局です。

## Explanations

foul-overline = 長連
foul-double_four = 四々
foul-double_three = 三々

line-horizontal = 横
line-vertical = 縦
line-rising = 右上がりの斜め
line-falling = 右下がりの斜め

verdict-legal = 黒{ $point }は禁手ではありません。長連、四々、三々のいずれにもなりません（条項{ $articles }）。
verdict-five = 黒{ $point }はちょうど五連になるため、同時にほかの形ができても勝ちです（条項{ $articles }）。
verdict-forbidden = 黒{ $point }は{ $fouls }になるため、禁手です（条項{ $articles }）。
verdict-white_legal = 白{ $point }は五連になりません。また、白に禁手はありません（条項{ $articles }）。
verdict-white_five = 白{ $point }は五連または長連になるため、勝ちです（条項{ $articles }）。

extension-legal = 黒{ $point }は三々に見えますが、禁手にはなりません。
extension-five = 黒{ $point }は同時に五連になるため、三を達四にする手とはみなしません。
extension-forbidden = 黒{ $point }は、打つと{ $fouls }になるため禁手です。

pattern-five = { $line }の{ $stones }は五連です。
pattern-overline = { $line }の{ $stones }は長連（6つ以上の連続）です。
pattern-white_overline = { $line }の{ $stones }は長連で、白の勝ちになります。
pattern-four = { $line }の{ $stones }は{ $count ->
    [1] 四です。{ $points }に打つと五連になります。
   *[other] 達四です。{ $points }のどちらに打っても五連になります。
}
pattern-false_four = { $line }の{ $stones }は四ではありません。{ $points }に打つと五連ではなく長連になります。
pattern-three = { $line }の{ $stones }は三です。この局面になれば{ $points }は禁手ではなく、打つと達四になります。
pattern-three_without_legal_extension = { $line }の{ $stones }は見かけの三です。達四の形にできる点は{ $points }しかありません。
pattern-three_without_room = { $line }の{ $stones }は見かけの三です。白石または盤端に阻まれ、達四にする余地がありません。
pattern-three_beside_overline = { $line }の{ $stones }は見かけの三です。{ $points }に打っても、四の端が長連になるため達四にはなりません。

move-is-a-pass = { $move }手目はパスです。
diagram-title = 連珠の盤面（{ $count }手）

## The steps of an opening rule

step-stone = { $who }が{ $stone }手目を{ $side ->
    [0] 任意の点
    [1] 天元
   *[other] 中央の{ $side }×{ $side }の範囲内
}に打ちます。
step-barred = 珠型{ $openings }は使えません。
step-swap = { $who }は黒白を交替できます。
step-swap_or_extend = { $who }は、黒白を交替する、交替しない、延長する、のいずれかを選びます。延長では白石と黒石を1つずつ任意の点に打ち、同じ3つの選択肢を相手に渡します。
step-declare = { $who }が5手目の題数を1から{ $most }までで指定します。
step-offer = 黒が5手目の候補を、互いに同形にならないよう任意の点に{ $count ->
    [0] 指定された題数だけ
   *[other] { $count }題
}提示します。
step-pick = 白が候補から1つを5手目として選び、6手目を任意の点に打ちます。
step-stone_or_offer = 黒が5手目を中央の{ $side }×{ $side }の範囲内に打ちます。直前に交替がなかった場合、黒は代わりに5手目の候補を、互いに同形にならないよう任意の点に{ $count }題提示することもできます。その場合は白が1つを選んで6手目を打ち、以後の交替はありません。
step-first_strike = 仮先が{ $rules }のうち1つを除外します。
step-second_strike = 仮後がもう1つを除外し、残った開局規定で対局します。

## The names of the opening rules

rule-free = 自由打ち
rule-rif = RIF（珠型指定打ち）
rule-swap = 三手交替打ち
rule-yamaguchi = 題数指定打ち
rule-soosorv = ソーソロフ
rule-tarannikov = タラニコフ
rule-taraguchi = タラグチ
rule-sakata = 坂田ルール
rule-super_sakata = スーパー坂田ルール
rule-with-offers = { $rule }-{ $offers }
rule-rejection = 除外方式（{ $rules }）
