## The list of cases

case-none-yet = この大会にはまだ案件がありません。
case-about-conduct = 行為、または特定の卓に限らない件
case-conduct-of = { $names } の行為
case-claimed-by = { $name } の申立て（{ $time }）

## Opening a case

case-choose-subject = 何についての案件ですか？
case-choose-pairing = 組合せについて
case-choose-match = 対戦全体について
case-choose-conduct = 誰かの行為、または特定の卓に限らない件
case-choose-again = 選び直す
case-subject-gone = その対局・卓については案件を開けません。無効になった可能性があります。
case-table-of-round = { $round }回戦{ $table }卓
case-board-number = { $number }番盤
case-game-number = 第{ $number }局
case-claim = 申立ての内容
case-claim-hint = 何があったか、何を求めるかを書いてください。
case-name-move = 問題の手を指定する
case-set-up-position = 検討盤に局面を並べる
case-position-attached = 検討盤の局面を添付します。問題の点は { $point } です。
case-white-replied = 白はすでに応手した
case-concerns = 対象者
case-also-concerns = その他の関係者
case-nobody = なし
case-opened = 案件を開きました。
fault-bad_case_position = 局面を読み取れません。検討盤で並べ直してください
fault-move_is_gone = その手はもう棋譜にありません。選び直してください

## A case’s file

case-all = すべての案件
case-go-to-ruling = 裁定する
case-see-game = 対局
case-see-replay = 再対局
case-see-printed = 裁定書を印刷
case-see-log = 履歴で見る
case-seat-first = 仮先
case-seat-second = 仮後
case-result-now = 現在の結果
case-parties = 当事者
case-in-dispute = 争点
case-disputed-stone = { $point } の黒石
case-engine-verdict = エンジンの判定
case-frozen-record = 申立て時の棋譜
case-statements = 陳述と写真
case-add-statement = 陳述を追加
case-statement = 陳述
case-statement-added = 陳述を追加しました。
case-add-photograph = 写真またはスキャンを追加
case-file = PNG・JPEG・PDF ファイル
case-caption = 内容の説明
case-photograph-added = ファイルを案件に追加しました。
case-exhibit = 資料 { $number }
case-exhibit-pdf = PDF ファイルです。別に印刷してください。
case-unsent = その間に案件が進んだため、次の内容は保存されていません。必要ならコピーしてください。
plain-error-wrong_case_state = この案件はその間に別の人が処理し、現在は「{ $state }」です。

## Where a case stands

case-in-force = 現在有効な裁定
case-course = 裁定と不服申立ての経過
case-verdict-dismissed = { $level }は申立てを棄却しました。
case-verdict-ruled = { $level }は次のとおり裁定しました。
case-verdict-upheld = { $level }は原裁定を維持しました。
case-verdict-overturned = { $level }は原裁定を取り消し、代わりの措置は命じませんでした。
case-verdict-replaced = { $level }は原裁定を取り消し、次のとおり裁定しました。
case-stays-dismissed = 申立ては棄却されたままです。
case-order-lasts = その後の対局のため、原裁定の次の措置は完全には取り消せませんでした：{ $order }
case-fate-uphold = 不服申立てで維持
case-fate-overturn = 不服申立てで取消し
case-articles-cited = 根拠条項
case-vote-true = 賛成
case-vote-false = 反対
case-awaits-arbiter = 審判の裁定を待っています。
case-awaits-chief_arbiter = 不服申立ては審判長の判断を待っています。
case-awaits-committee = 不服申立ては裁定委員会の判断を待っています。
case-appealable-until = { $time } まで不服を申し立てられます。
case-appeal-time-ended = 不服申立ての期限（{ $time }）が過ぎ、確定しました。
case-is-final = この裁定は確定しており、不服は申し立てられません。

## Appeals and withdrawals

case-appeal = 裁定に不服を申し立てる
case-appeal-grounds = 不服の理由
case-hand-in-appeal = 不服申立てを提出
case-appeal-handed-in = 不服申立てを提出しました。
case-appealed-by = { $name } の不服申立て（{ $time }）
case-withdraw-claim = 申立てを取り下げる
case-withdraw-claim-means = 案件は裁定なしで終了し、再開できません。
case-claim-was-withdrawn = 申立ては取り下げられました。
case-withdraw-appeal = 不服申立てを取り下げる
case-withdraw-appeal-means = 次の裁定が確定します：
case-appeal-was-withdrawn = 不服申立てが取り下げられ、裁定は確定しました。

## The ruling’s form

ruling-title-arbiter = 裁定の入力
ruling-title-appeal = 不服申立てに対する判断
ruling-decision = 不服の対象となった裁定
ruling-decision-uphold = 維持する
ruling-decision-overturn = 取り消す
ruling-game = 対局
ruling-game-stands = そのままにする
ruling-game-restored = 原裁定の前の状態に戻す
ruling-game-set_result = 結果を定める
ruling-game-rewind = 局面を戻す
ruling-game-replay = 無効にして再対局
ruling-game-untouchable = この裁定では対局の結果や棋譜を変更できません。
ruling-result-ruled-higher = 結果は別の案件で上級の裁定により確定しています。
ruling-result = 結果
ruling-choose = 選択してください…
ruling-clock = 持ち時間
ruling-clock-stays = 変更しない
ruling-clock-give = { $name } の時間を増やす
ruling-clock-take = { $name } の時間を減らす
ruling-seconds = 秒数
ruling-sanction = 処分
ruling-second-sanction = 追加の処分
ruling-sanction-none = なし
ruling-sanction-warning = 警告する
ruling-sanction-deduct_points = 減点する
ruling-sanction-disqualify = 失格にする
ruling-against = 対象者
ruling-points = 点数
ruling-reason = 理由
ruling-articles = 根拠条項（カンマ区切り）
ruling-votes = この判断についての委員の票
ruling-abstains = 投票しない
ruling-review = 裁定を確認
ruling-review-hint = 裁定を下す前に、変わる内容をすべて確認できます。
fault-choose_a_result = 結果を選んでください
fault-choose_a_move = 残す最後の手を選んでください
fault-choose_whom = 対象者を選んでください
plain-fault-nothing_to_rewind = それでは何も戻りません。もっと前の手を選んでください
plain-fault-needs_a_game = この案件は特定の対局についてのものではありません
plain-fault-not_a_juror = その間に委員が変わりました。票を確認してください
plain-fault-appeals_only = 維持または取消しの対象となる裁定がまだありません

## What a ruling would do

ruling-question = この裁定を下しますか？
ruling-give = 裁定を下す
ruling-given = 裁定を下しました。
ruling-dismisses = 申立てを棄却します。何も変わりません。
ruling-upholds = 原裁定を維持します。
ruling-overturns = 原裁定を取り消します。
ruling-list-undone = 次の措置を取り消します：
ruling-list-lasting = その後の対局のため、次の措置は完全には取り消せません：
ruling-list-orders = 次の措置が有効になります：
ruling-list-losses = 無効になるもの：
ruling-list-games = 対局の変更：
ruling-list-standings = 順位の変更：
ruling-line = { $label }：{ $value }
ruling-result-remains = 手入力された結果はそのまま残ります：{ $result }。
ruling-will-be-final = この裁定で確定します。
case-new-game = 新しい対局
case-placing = { $place }位（{ $points }点）

## The printed ruling

printed-title = 裁定書
printed-back = 案件に戻る
printed-signatures = 署名
printed-received = 裁定の告知を受けた

## The names that rulings are signed with

full-name = 氏名
full-name-hint = 裁定書と履歴で、ユーザー名の代わりに使われます。
own-name = あなたの氏名
own-name-saved = 裁定書と履歴には { $name } と表示されます。
own-name-removed = 氏名を削除しました。
