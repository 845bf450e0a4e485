## A round

game-place-title = { $round }回戦{ $place }：{ $names }
round-no-tables = この回戦にはまだ卓がありません。
round-final = 決勝
round-semi-finals = 準決勝
round-quarter-finals = 準々決勝
round-note-third-place = 3位決定
round-marks-opener = その対局の仮先です。
round-key-to-figures = 名前の下は順に、番号、レーティング、この回戦の前の得点です。
round-key-without-points = 名前の下は順に、番号、レーティングです。
round-controls = 操作
round-menu = この卓のその他の操作
round-game-page = 盤面と記録用紙
round-empty-board = 欠員
round-match-winner = 勝者
round-not-paired = 組み合わせなし
round-note-by-hand = 手動
round-note-playoff = プレーオフ
round-note-not-needed = 不要
round-note-ruled = 裁定
round-note-disagrees = 棋譜と相違
round-note-forfeit = 不戦
round-note-under-way = 対局中
round-to-print = 印刷：

## Keying results

round-jump = 卓へ移動
round-key-move = 卓を選ぶ
round-key-space = スペース
round-key-left = 左の勝ち
round-key-right = 右の勝ち
round-key-forfeits = 左・右の不戦勝
round-next-missing = 次の未入力へ
round-no-such-table = この回戦にその番号の卓はありません。
round-takes-no-result = 入力されませんでした。この対局の結果はここでは入力できません。
round-none-chosen = 入力されませんでした。未入力の結果はありません。訂正するには先に卓を選んでください。
keyed-no-result = 結果なし
keyed-won = { $signs }（{ $name }の勝ち）
keyed-forfeited = { $signs }（{ $name }の不戦勝）
keyed-without-winner = { $signs }
keyed-saved = { $game }、{ $stored }。
keyed-already = { $game }、{ $stored }。すでに入力されていました。
keyed-clash = 別の人が先に { $stored } を入力しており、そちらが有効です。あなたの入力は { $wanted } でした。訂正するにはもう一度入力してください。
keyed-about = { $game }。{ $sentence }
keyed-enter = 結果を入力
keyed-enter-question = この結果を入力しますか？
keyed-correct = 結果を訂正
keyed-correct-question = この結果を訂正しますか？
keyed-withdraw = 結果を取り消す
keyed-withdraw-question = この結果を取り消しますか？
keyed-now = 現在：{ $result }
keyed-afterwards = 変更後：{ $result }
round-losses = 次のものが失われます：

## A draft, and pairing by hand

round-draft-hint = 下書きは運営だけに表示されます。
round-show-reasons = 組み合わせの理由を表示
round-hide-reasons = 理由を隠す
round-by-hand = 手動で組む
round-swap-seats = 仮先を入れ替える
round-give-bye = バイにする
round-bye-given = { $name }をバイにしました。
round-rest-paired = 残りの全員を組み合わせました。
round-table-seated = { $table }番卓は { $names } になりました。
round-table-dissolved = { $table }番卓（{ $names }）を解消しました。
round-dissolve-question = { $table }番卓（{ $names }）を解消しますか？
round-dissolve-effect = この回戦は発表済みです。組み直すまで、両者とも対局がなくなります。

## A round’s steps

round-pair-next = { $round }回戦を組む
round-drafted = { $round }回戦を組みました。確認して発表してください。
round-published = { $round }回戦を発表しました。
round-publish-question = このまま{ $round }回戦を発表しますか？
round-publish-outdated = 通過者を決めたときの順位が、その後変わっています。
round-delete-question = { $round }回戦の下書きを削除しますか？
round-delete-effect = 手動の変更も失われます。回戦は組み直せます。
round-draft-deleted = { $round }回戦の下書きを削除しました。
round-unpair-question = { $round }回戦の組み合わせを取り消しますか？
round-unpaired = { $round }回戦の組み合わせを取り消しました。
round-now-locked = { $round }回戦をロックしました。結果は変更できません。
round-now-unlocked = { $round }回戦のロックを解除しました。

## Line-ups

lineup-heading = { $round }回戦のオーダー
lineup-progress = 提出済み：{ $count } / { $all }。
lineup-handed-in = 提出済み
lineup-are-revealed = この回戦のオーダーは公開済みです。
lineup-opponent = 対戦相手は{ $name }です。
lineup-opponent-at = { $table }番卓で{ $name }と対戦します。
lineup-opponent-unknown = 対戦相手は未定です。
lineup-no-match = この回戦は試合がありません。
lineup-opens-odd = 奇数ボードが仮先です。
lineup-opens-even = 偶数ボードが仮先です。
lineup-tick-exactly = { $most }人を選んでください。この順で出場します。
lineup-tick-between = { $least }〜{ $most }人を選んでください。この順で出場します。
lineup-saved = { $team }の{ $round }回戦のオーダー：{ $names }。
lineup-change = オーダーを変更
lineup-change-question = このオーダーを変更しますか？
lineup-missing = オーダー未提出：{ $names }。
lineup-missing-until = 次のチームはオーダーが未提出です。{ $time } まで提出できます：
lineup-missing-for-good = 次のチームはオーダーが未提出のため、名簿の上位から出場します：
lineup-reveal-question = { $round }回戦のオーダーを今すぐ公開しますか？
lineup-reveal-effect = 公開後、キャプテンは提出できなくなります。
lineup-revealed = { $round }回戦のオーダーを公開しました。

## Records

records-progress = { $count } / { $all } 入力済み
records-missing-hint = 対局を開くと記録用紙を入力できます。
records-none-missing = 終わった対局の棋譜はすべてそろっています。
records-disagreeing-hint = 入力された結果が有効です。記録用紙を確認し、誤っているほうを訂正してください。
records-counts = 正式な結果
records-shows = 棋譜では
