list-separator = {"、"}
sentence-separator = {""}
list-more = 另有 { $count } 项

## Refused actions

refused-action = 第 { $place } 项操作：{ $cause }
refusal-bad_notation = “{ $text }”不是有效的操作。请输入 a1 至 o15 的坐标，或 pass、swap、stay、extend、declare:3、offer:g8,i7、pick:g8、strike:rif、resign:white、flag:black、flag:both、draw、claim:white。
refusal-unexpected_action = 按规则，此时应进行其他操作：{ $expects }。
refusal-occupied = { $point } 上已有棋子。
refusal-outside_zone = { $side ->
    [1] 第 1 手应下在 { $from }，而不是 { $point }。
   *[other] { $point } 不在中央 { $side }×{ $side } 范围内。请在 { $from } 至 { $to } 的范围内选点。
}
refusal-opening_not_allowed = 本规则禁用 { $opening } 开局。请另选第 3 手。
refusal-pass_not_allowed = 此时必须落子。第 6 手落下之前及加子过程中，不得放弃行棋。
refusal-count_out_of_range = 打点数必须在 1 至 { $count } 之间。
refusal-wrong_offer_count = 黑方必须给出恰好 { $count } 个第 5 手打点。
refusal-symmetric_offers = 打点 { $first } 与 { $second } 属于同一着法：经{ $symmetry }后，盘上四子不变，而一个打点落到另一个的位置。请更换其中一个。
refusal-repeated_offer = 打点 { $point } 重复。请更换其中一个。
refusal-not_offered = { $point } 不是打点。请从打点中选择一个。
refusal-not_listed = { $rule } 不在尚可排除的规则之列。
refusal-claim_rejected = 该棋手没有可申告的获胜理由，或申告权已失效。对局继续。
refusal-game_over = 对局已经结束。
refusal-too_complex = 此局面中假活三的嵌套远超实战所能出现的程度，不予判定。

due-stone = 落子
due-pass = 放弃行棋
due-swap = 交换（swap）
due-stay = 不交换（stay）
due-extend = 加子（extend）
due-declare = 声明打点数
due-offer = 打点
due-pick = 选择打点
due-strike = 排除一种规则

symmetry-quarter_turn_left = 逆时针旋转 90 度
symmetry-half_turn = 旋转 180 度
symmetry-quarter_turn_right = 顺时针旋转 90 度
symmetry-vertical_mirror = 沿纵轴翻转
symmetry-horizontal_mirror = 沿横轴翻转
symmetry-rising_mirror = 沿左下至右上的斜线翻转
symmetry-falling_mirror = 沿左上至右下的斜线翻转

## The state of a game

colour-black = 黑方
colour-white = 白方
seat-first = 开局方
seat-second = 非开局方
next = 轮到{ $colour }（{ $seat }）。待行操作：{ $expects }。

outcome-five = { $winner }胜：第 { $move } 手形成五连。
outcome-forbidden_move = 白方胜：黑方第 { $move } 手形成{ $fouls }，为禁手。
outcome-resignation = { $winner }胜：{ $loser }认输。
outcome-time = { $winner }胜：{ $loser }超时。
outcome-pass_pass = 和棋：双方连续放弃行棋。
outcome-board_full = 和棋：棋盘已下满。
outcome-agreement = 双方同意和棋。
outcome-both_out_of_time = 和棋：双方均超时。

## Explanations

foul-overline = 长连
foul-double_four = 四四
foul-double_three = 三三

line-horizontal = 横线上
line-vertical = 竖线上
line-rising = 左下至右上的斜线上
line-falling = 左上至右下的斜线上

verdict-legal = 黑 { $point } 不是禁手：未形成长连、四四或三三（第 { $articles } 条）。
verdict-five = 黑 { $point } 恰好形成五连，无论同时形成何种棋形，均获胜（第 { $articles } 条）。
verdict-forbidden = 黑 { $point } 是禁手：形成{ $fouls }（第 { $articles } 条）。
verdict-white_legal = 白 { $point } 未形成五连，且白方没有禁手（第 { $articles } 条）。
verdict-white_five = 白 { $point } 形成五连或长连，获胜（第 { $articles } 条）。

extension-legal = 黑若下 { $point }，看似三三，但不是禁手。
extension-five = 黑若下 { $point }，会同时形成五连，因此不算由活三走成活四。
extension-forbidden = 黑若下 { $point }，会形成{ $fouls }，是禁手。

pattern-five = { $line }，{ $stones } 是五连。
pattern-overline = { $line }，{ $stones } 是长连：六子或更多棋子相连。
pattern-white_overline = { $line }，{ $stones } 是长连，白方长连获胜。
pattern-four = { $line }，{ $stones } 是{ $count ->
    [1] 冲四：下在 { $points } 即成五连。
   *[other] 活四：下在 { $points } 中任一点即成五连。
}
pattern-false_four = { $line }，{ $stones } 不算四：下在 { $points } 会形成长连，而非五连。
pattern-three = { $line }，{ $stones } 是活三：此后 { $points } 不是禁手，下在该处即成活四。
pattern-three_without_legal_extension = { $line }，{ $stones } 是假活三：只有下在 { $points } 才能成活四。
pattern-three_without_room = { $line }，{ $stones } 是假活三：受白子或棋盘边缘所限，没有形成活四的空间。
pattern-three_beside_overline = { $line }，{ $stones } 是假活三：下在 { $points } 后，这个四的一端再落子会形成长连，因此不是活四。

move-is-a-pass = 第 { $move } 手为放弃行棋。
diagram-title = 连珠棋盘，共 { $count } 手

## The steps of an opening rule

step-stone = { $who }{ $side ->
    [0] 在任意位置
    [1] 在天元
   *[other] 在中央 { $side }×{ $side } 范围内
}下第 { $stone } 手。
step-barred = 不得使用 { $openings } 开局。
step-swap = { $who }可以交换。
step-swap_or_extend = { $who }可以交换、不交换或加子；加子即在任意位置加下一白一黑两子，再由对方作同样的三选一。
step-declare = { $who }声明第 5 手的打点数，范围为 1 至 { $most }。
step-offer = 黑方在任意位置给出{ $count ->
    [0] 所声明数量的
   *[other] {" "}{ $count } 个
}第 5 手打点，各打点不得互相对称。
step-pick = 白方从打点中选择一个作为第 5 手，并在任意位置下第 6 手。
step-stone_or_offer = 黑方在中央 { $side }×{ $side } 范围内下第 5 手。若刚才没有交换，黑方也可改为在任意位置给出 { $count } 个互不对称的第 5 手打点；白方从中选择一个并下第 6 手，此后不再交换。
step-first_strike = 开局方从 { $rules } 中排除一种。
step-second_strike = 非开局方再排除一种，对局采用剩下的一种。

## The names of the opening rules

rule-free = 自由开局
rule-rif = RIF 规则
rule-swap = 三手交换
rule-yamaguchi = 山口规则
rule-soosorv = 索索夫
rule-tarannikov = 塔拉尼科夫
rule-taraguchi = 塔拉山口
rule-sakata = 坂田规则
rule-super_sakata = 超级坂田规则
rule-with-offers = { $rule }-{ $offers }
rule-rejection = 排除制（{ $rules }）
