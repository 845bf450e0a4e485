## A record in words

no-record = この対局の棋譜はまだありません。
first-move = 初手
previous-move = 前の手
next-move = 次の手
last-move = 最終手
step-hint = 矢印キーで1手ずつ進めたり戻したりできます。
record-stones_only = 着手のみの記録で、交替と5手目の候補は記録されていません。
record-irregular = 規定外の進行ですが、審判が有効と認めました：
act-swap = 交替
act-stay = 交替なし
act-extend = 延長
act-pass = パス
act-declare = 題数指定：{ $count }題
act-offer = 提示：{ $points }
act-strike = 除外：{ $rule }
act-resign = { $who }が投了
act-flag = { $who }が時間切れ
act-flag_both = 両者時間切れ
act-draw = 合意による満局
act-claim = { $who }が勝ちを主張
make-offers = 候補を提示
type-actions = 着手などの操作
undo = 元に戻す
endings = 対局を終了
record-complete = 終局までの棋譜

## How a game stands

place-at-table = { $round }回戦・{ $table }卓
place-with-board = { $round }回戦・{ $table }卓・{ $board }番盤
place-with-game = { $round }回戦・{ $table }卓・第{ $game }局
the-board = 盤
seat-nobody = 空席
colour-unknown = 手番は不明
game-won = { $name }の勝ち
game-won-by-forfeit = { $name }の不戦勝
game-drawn = 満局
game-forfeited-by-both = 両者不戦敗
game-without-winner = 勝者なし（{ $result }）
game-without-result = 結果は未入力
game-in-draft = この回戦はまだ公開されていません。
game-lacks-player = この対局は対局者がそろっていません。
turn-of = { $name }の番
your-turn-black = あなたの番です（黒）
your-turn-white = あなたの番です（白）
stone-black = 黒石
stone-white = 白石
awaited-stone = { $number }手目：{ $side ->
    [0] {""}
    [1] 天元に
   *[other] 中央{ $side }×{ $side }の範囲に
}{ $stone }。
awaited-stone-or-offers = 5手目を中央{ $side }×{ $side }に打つか、{ $count }題を提示します。
awaited-swap = 交替するか、そのまま続けます。
awaited-swap-or-offers = 交替するか、5手目を打つか、{ $count }題を提示します。
awaited-extend = 交替するか、そのままか、2手延長します。
awaited-declare = 5手目を何題提示しますか？
awaited-offer = 同形にならない5手目を{ $count }題、盤上で選びます。
awaited-pick = 提示された候補から5手目を選びます。
awaited-strike = 開局規定を1つ除外します。
draw-offered-by = { $name }が満局を提案しています。
draw-offered-by-you = 満局を提案しました。
record-not-followed = この棋譜には規則に合わない箇所があり、盤面が途中までの場合があります。記録用紙を訂正してください。
game-case = 案件：{ $claim }
game-appeal-until = 裁定への不服申立ては { $time } までです。
game-is-replay = この対局は、無効となった対局の再対局です。
go-to-replay = 再対局へ
go-to-standing-game = 有効な対局へ

## Entering a game move by move

offer-instead = 5手目の候補を提示する
place-instead = 5手目を直接打つ
accept-draw = 満局に同意
own-resign = 投了する
own-flag = 自分の時間が切れた
own-claim = 勝ちを主張する
own-draw = 満局を提案する
type-moves = 着手を文字で入力
enter-moves = 入力
back-to-last-move = 最終手に戻る
move-entered = { $number }手目を入力しました。
actions-entered = 入力しました。
game-ended = 終局しました。{ $result }。
end-game-question = 対局を終了しますか？
second-pass-draws = 直前の手もパスです。続けてパスすると満局になります。
ending-is-final = { $result }となります。取り消せるのは運営だけです。
refused-move = { $number }手目：{ $cause }
refused-after-move = { $number }手目の後：{ $cause }
refused-out-of-turn = 相手の番です。
plain-refusal-bad_notation = 「{ $text }」は着手として読めません。座標は a1 から o15 までの英字と数字です。
clash-move = 先に別の人が { $number }手目（{ $point }）を入力しました。あなたの入力は保存されていません。盤面を確認してから続けてください。
clash-shorter = { $number }手目は、取り消されたか保存されなかったため盤上にありません。あなたの入力は保存されていません。盤面を確認してから続けてください。
clash-step = 直前に別の人がこの対局を変更しました。あなたの入力は保存されていません。手順を確認してから続けてください。
fault-mark_offers = 先に盤上で候補を選んでください。

## Taking moves back

take-back = 手を戻す
take-back-several = 数手まとめて戻す
take-back-question = 対局を戻しますか？
undo-question = 終局を取り消しますか？
undo-finished = 対局は終わっています。棋譜の最後の手順が消えます。
taken-back = { $number ->
    [0] 戻しました。盤上に石はありません。
   *[other] { $number }手目の局面に戻しました。
}
edit-removes-result = 結果「{ $old }」が取り消され、この対局は結果なしになります。
edit-changes-result = 結果が「{ $old }」から「{ $new }」に変わります。
edit-also-voids = ほかの対局にも影響します：
picker-legend = 残す最後の手
picker-which-move = どの手ですか？
picker-named = { $number }手目を選びました。
picker-hint = 盤上または一覧から選んでください。
picker-empty-board = なし（石のない盤）
picker-nothing-stays = すべての手を取り消し、石のない盤に戻します。
picker-all-stay = 着手はすべて残り、最終手の後の操作だけを取り消します。
picker-one-goes = { $kept }手目まで戻し、{ $last }手目を取り消します。
picker-several-go = { $kept }手目まで戻し、{ $first }〜{ $last }手目を取り消します。
fault-pick_a_move = 残す最後の手を選んでください。

## Copying a scoresheet

scoresheet = 記録用紙
copy-scoresheet = 記録用紙を入力
correct-scoresheet = 記録用紙を訂正
next-scoresheet = 次の未入力の記録用紙
to-the-board = 1手ずつ入力する
sheets-missing = ほかの未入力の記録用紙：{ $count }
record-kind = 記録用紙の内容
record-kind-stones_only = 石のみ
record-kind-full = 交替・候補あり
record-kind-irregular = 変則手順
who-had-black = 黒番はどちらでしたか？
sheet-moves = 着手の入力・貼り付けもできます
sheet-placing = { $number }手目をクリック。直す石はドラッグかクリック。
sheet-mending = { $number }手目の正しい位置をクリックしてください。
sheet-inserting = 抜けた{ $number }手目をクリック。以降の番号は繰り下がります。
sheet-unread = 接続がありません。つながり次第、盤面に反映します。
sheet-insert = 前に挿入
show-on-board = 盤面に表示
save-and-next = 保存して次へ
sheet-saved = { $first } – { $second } の記録用紙（{ $count }手）を保存しました。
sheet-removed = { $first } – { $second } の棋譜を削除しました。
sheet-question = この記録用紙を保存しますか？
sheet-save-anyway = 保存する
sheet-remove = 棋譜を削除
sheet-removes-record = 記録用紙が空のため、保存すると棋譜（{ $count }手）が削除されます。
sheet-came-meanwhile = その間に別の人がこの対局を入力しました：{ $moves }。あなたの記録用紙で置き換えます。
sheet-disagrees = この手順では「{ $shown }」ですが、正式な結果は「{ $standing }」のままです。黒番を確認してください。
sheet-other-black = この棋譜と開局規定では、黒番は{ $name }です。その名前を選ぶか、交替を確認してください。
sheet-bad-line = { $line }行目を15路の連珠の棋譜として読めません。途中で切れていないか、黒白が交互かを確認してください。
sheet-no-game = 対局が見つかりません。着手の列、SGF、PSQ のいずれかを使ってください。
sheet-is-xml = RenjuNet のデータベースはここでは使えません。着手の列、SGF、PSQ のいずれかを使ってください。
fault-several_games = 複数の対局が含まれています。1局だけ残し、途中の空行や2度目の天元を除いてください。
fault-which_letters = 古い棋書には I の列を飛ばすものがあります。列の文字を選んでください。
fault-which_encoding = 読めない文字があります。ファイル内の名前の文字体系を選んでください。
fault-say_who_had_black = 黒番を選んでください。石だけでは分かりません。
fault-empty_scoresheet = 保存する前に、盤上で石を置くか着手を入力してください。
fault-choose_game_file = 棋譜のファイルを選んでください。
game-file = 着手の列、SGF または PSQ のファイル
column-letters = 列の文字
script-of-names = 名前の文字体系
find-out = ファイルから判断

## Notes beside the record

black-noted = { $name }が黒番だったと記録しました。
fault-colours_need_result = 先に結果か着手を入力してください。
time-on-clocks = 時計の残り時間
time-left-noted = 残り時間を記録しました。
fault-clock_time = 12:34 のように分と秒で入力してください
