## Streams, tokens and searches

role-viewer = 閲覧者
role-mirror = ミラー元の会場
viewer-hint = 閲覧者は配信向けです。着手を遅延なしで見られますが、何も変更できません。
fault-only_for_tokens = この役割はAPIトークン専用です
fault-unknown_subject = { $known } のいずれかをカンマ区切りで指定してください
fault-not_by_moves = 対局中の対局は選手と大会でのみ検索できます

## A round’s records from one file

records-import = 1回戦分の棋譜を取り込む
records-import-hint = 複数の対局を含むSGFまたはテキストのファイルです。各対局は選手名か、着手の前の「table: 3」のような行で照合します。すべて保存されるか、何も保存されないかのどちらかです。
records-check = ファイルを確認
records-store = 棋譜 { $count } 件を保存
records-stored = { $round }回戦の棋譜 { $count } 件を保存しました。
records-nothing-new = このファイルに未保存の棋譜はありません。
records-obstructed = 次の点を直すまで何も保存されません。直したら、もう一度ファイルを確認してください。
records-replace = 内容の異なる保存済みの棋譜を置き換える
records-outcome = 棋譜
record-outcome-added = 新規
record-outcome-extended = 保存済みの続き
record-outcome-replaced = 保存済みを置き換え
record-outcome-unchanged = 保存済み
record-of-file = ファイルの { $number } 局目（{ $line } 行目）：{ $cause }
record-of-file-named = ファイルの { $number } 局目（{ $names }、{ $line } 行目）：{ $cause }
record-fault-unplaced = 卓も対局者も読み取れません。着手の上に「table: 3」または「# 名前 (Black) - 名前」の行を置いてください。SGF では対局名を「Table 3」にします。
record-fault-no_such_players = この回戦にこの対戦はありません。回戦と名前の表記を確認してください。
records-refused = 何も保存されていません。{ $causes }
record-fault-other_opponent = この回戦にこの組み合わせはありません。{ $table }卓の { $first } – { $second } ではありませんか。つづりを確認してください。
notice-result_not_stored = ファイルの結果は着手からは分かりません（投了など）。この結果は保存されないので、回戦の結果として入力してください。
record-fault-several_games = 該当する対局が複数あります：{ $tables }。着手の前の「table: 3.2」のような行か、SGFの対局名「Table 3.2」で指定してください。
record-fault-no_such_table = この回戦の「{ $table }」卓に対局はありません。
record-fault-players_elsewhere = { $table }卓と書かれていますが、この選手は { $other }卓です。
record-fault-other_round = ファイルでは { $round }回戦の対局とされています。
record-fault-same_game = ファイルの { $number } 局目も { $table }卓のものです。どちらかを削除してください。
record-fault-other_record = { $table }卓には別の棋譜が保存されています。こちらを使うには「置き換え」（replace）を指定してください。
record-fault-colours_unclear = どちらが黒番か分かりません。ファイルに黒と白の選手名を書くか、先に結果と一緒に色を記録してください。
record-fault-irregular_without_reason = 変則の棋譜なので、理由が必要です。
notice-game_without_moves = 着手のない対局を飛ばしました。

## Requests to other hosts

fault-no_web_address = https:// または http:// で始まる完全なアドレスを入力してください
fault-not_public = このアドレスは公開インターネット上にありません。このサービスの管理者は TENGEN_WEBHOOK_NETWORKS でそのネットワークを許可できます
fault-token_refused = サーバーがこれを会場用トークンとして受け付けません。コピーし直すか、サーバーの「公開」ページで作り直してください
send-failure-not_public = アドレスが公開インターネット上にありません。
send-failure-unknown_host = アドレスの名前が見つかりません。接続がないか、綴りが違います。
send-failure-no_connection = そのアドレスに接続できません。
send-failure-timeout = 時間内に応答がありませんでした。
send-failure-insecure = 安全な接続を確立できません。証明書に問題があるか、アドレスを http:// にする必要があるかもしれません。
send-failure-redirected = このアドレスは別のアドレスへ転送されますが、転送には従いません。最終的なアドレス（https:// など）を指定してください。
send-failure-status = 相手がエラー { $status } を返しました。
send-failure-not_tengen = そのアドレスで応答しているのは、ミラーに対応したTengenではありません。
send-failure-token_refused = サーバーがこのトークンを受け付けなくなりました。サーバー側でミラーを終了した場合、大会はそちらで運営されている可能性があります。ここで入力を続ける前に確認してください。そうでなければ、サーバーで新しいトークンを作成してここに入力してください。
send-failure-copy_diverges = サーバーのコピーにこのコンピューターにない変更があるため、何も送っていません。その変更はサーバーの履歴で確認できます。
send-failure-refused = サーバーが拒否しました：{ $detail }

## Webhooks

publishing = 公開
webhooks = Webhook
thing-webhook = Webhook
thing-delivery = 配信
new-webhook = 新しいWebhook
webhooks-hint = 一般に公開される変更を、チャットボットなどのプログラムに送ります。アドレスはその作者から受け取ってください。
webhooks-private = 大会が非公開の間は何も送られません。
webhooks-none = この大会にWebhookはありません。
webhook-address = プログラムのアドレス
webhook-touching = 送る変更の種類
webhook-touching-hint = 何も選ばなければ、すべて送ります。
webhook-every-change = すべての変更
subject-pairings = 組み合わせ
subject-results = 結果
subject-moves = 着手
subject-standings = 順位
subject-entries = 参加者
subject-event = 大会と日程
webhook-add = Webhookを追加
webhook-secret-once = 追加しました。送信元の確認に使うこのシークレットをプログラムの作者に渡してください。再表示はされません。
webhook-active = 有効
webhook-retrying = 失敗中
webhook-given_up = 停止
webhook-next-try = 以降の変更はこの後に待機しています。次の試行は { $time } です。
webhook-given-up-hint = 送信を停止しました。何も失われません。再試行すると、届いていない分をすべて送ります。
webhook-given-up-notice = プログラムが受信しないため、Webhookを1件停止しました。
webhook-try-now = 今すぐ再試行
webhook-resumed = 再試行しています。
webhook-remove-question = { $host } へのWebhookを削除しますか？
webhook-remove-effect = 待機中の分も含め、以後は何も送られません。新しく作るとシークレットも変わります。
webhook-removed = { $host } へのWebhookを削除しました。
deliveries = 最近の配信
deliveries-none = まだ何も送っていません。次の変更から送ります。
delivery-delivered = 配信済み
delivery-waiting = 待機中
delivery-failed = { $count } 回失敗
delivery-send-again = 再送
delivery-queued = 待機中の配信の後で再送します。

## The mirror

mirror = ミラー
thing-mirror = 大会のミラー
who-mirrors = 役割が「mirror」のAPIトークン
error-event_mirrored = これは会場で運営中の大会のコピーなので、ここでは変更できません。会場で変更するか、主催者にミラーを終了してもらってください。
error-mirror_out_of_step = このデータはコピーの現在の内容に続くものではありません。内容を読み直してから再送してください。
mirror-unfit-other = このトークンは参加者のいる別の大会のものです。空の大会か、この大会のコピーでトークンを作ってください。
mirror-unfit-elsewhere = サーバーにはこの大会がすでにあり、トークンは別の大会のものです。その大会の「公開」ページでトークンを作ってください。
mirror-unfit-sending = トークンの大会自体がサーバーへ送信中です。トークンは会場ではなくサーバーで作ってください。
mirror-hint = 会場のコンピューターで運営する大会を、連盟のサーバーで観戦できるようにします。先にサーバー側で操作し、表示された内容を会場側に入力してください。
mirror-in-hall = これは会場のコンピューターです
mirror-in-hall-hint = サーバーでこの大会の「公開」ページを開いてください。大会がまだなければ、「大会の取り込み」の「会場からライブで」を選びます。
mirror-address = サーバーのアドレス
mirror-token = 会場用トークン
mirror-connect = 送信を開始
mirror-connected = サーバーが応答しました。コピーの進み具合はこのページに表示されます。
mirror-pair-anew = 接続し直す
mirror-on-server = これはサーバーです
mirror-on-server-hint = 会場がトークンを使うと、この大会は設定も含めて会場の大会の読み取り専用コピーになります。
mirror-make-token = 会場用トークンを作る
mirror-token-name = 会場
mirror-token-made = 会場のコンピューターで、大会の「公開」ページに次の2つを入力してください。トークンは再表示されません。
mirror-sending = サーバーのコピー
mirror-up-to-date = 最新の状態です。
mirror-behind = { $time } 以降の変更 { $count } 件が未送信です。
mirror-lag = { $count ->
    [0] サーバーに接続できません
   *[other] サーバーへ未送信 { $count } 件
}
mirror-keeps-trying = 会場の運営には影響せず、送信は自動で再試行されます。
mirror-stopped = サーバーには何も届いていません。
hall-silent = { $time } から会場の情報が届いていません。内容が古い可能性があります。
mirror-clocks-differ = このコンピューターとサーバーの時計が { $count } 分ずれているため、遅延中の着手がサーバーで誤った時刻に公開されます。時計を合わせてください。
mirror-spectators = 観戦用
mirror-last-contact = 最終通信
mirror-replace-copy = サーバーのコピーを置き換える
mirror-replace-copy-question = サーバーのコピーをこの大会で置き換えますか？
mirror-replace-copy-effect = サーバーだけに入力された内容は無効になります。その内容は参照用に、非公開の大会としてサーバーに残ります。
mirror-replace-copy-done = サーバーのコピーを置き換えています。
mirror-disconnect = 送信を停止
mirror-disconnect-question = サーバーへの送信を停止しますか？
mirror-disconnect-effect = コピーは現在の状態のまま残り、主催者がサーバーでミラーを終了するまで読み取り専用です。
mirror-disconnect-done = サーバーへの送信を停止しました。
mirror-receiving = 会場の大会のコピー
mirror-receiving-hint = 大会が終わったとき、または会場のコンピューターが故障してここで運営を続けるときに、ミラーを終了します。
mirror-copy-notice = これは会場で運営中の大会の読み取り専用コピーです。会場との最終通信：{ $time }。
mirror-take-over = ミラーを終了
mirror-take-over-question = ミラーを終了し、ここで大会を運営しますか？
mirror-take-over-effect = 会場用トークンは無効になり、会場がまだ送っていない内容は届きません。
mirror-take-over-done = ミラーを終了しました。ここで大会を変更できます。
mirror-from-hall = 会場からライブで
mirror-from-hall-hint = 会場のコンピューターで運営する大会向けです。空の大会を作り、会場にトークンを渡すと、そのライブコピーになります。
mirror-make-event = 空の大会を作る
mirror-event-made = { $name } を作りました。次に会場用トークンを作ってください。

## In the log

log-receiver = 送信先
log-webhook_added = { $who } がウェブフックを追加しました。
log-webhook_removed = { $who } がウェブフックを削除しました。
log-mirror_connected = { $who } が会場からサーバーへの送信を開始しました。
log-mirror_disconnected = { $who } がサーバーへの送信を停止しました。
log-mirror_started = { $who } のトークンにより、大会が会場の大会のコピーになりました。
log-mirror_ended = { $who } がミラーを終了しました。
logged-webhook_added = ウェブフックの追加
logged-webhook_removed = ウェブフックの削除
logged-mirror_connected = サーバーへの送信開始
logged-mirror_disconnected = サーバーへの送信停止
logged-mirror_started = 会場の大会のコピーになった
logged-mirror_ended = ミラーの終了

## On other sites

sharing = 自分のサイトに載せる
sharing-private = 非公開の大会は他のサイトに表示できません。
sharing-live = 自分のページにライブ表示
sharing-calendar = カレンダー
sharing-calendar-hint = このアドレスをカレンダーに登録すると各回戦が表示され、時刻の変更も反映されます。
add-to-calendar = カレンダーに追加
sharing-folder = 静的ページ
sharing-folder-hint = 現時点の大会を全対局とともに、どのウェブサーバーにも置けるフォルダーにします。ディスクから直接開くこともできます。
sharing-folder-download = ZIPでダウンロード
folder-as-of = { $time } 時点。
folder-all-games = 全対局（SGF）
embed-part = 表示する内容
embed-standings = 順位表
embed-pairings = 組み合わせ
embed-crosstable = 星取表
embed-board = 盤面
embed-overlay = 配信に重ねる盤面
embed-latest-round = 常に最新
embed-team-board = 団体戦の将順
embed-top = 最大行数
embed-height = 高さ（ピクセル）
embed-all-rows = すべて
embed-readers-language = 閲覧者の言語
embed-theme = 配色
embed-theme-light = ライト
embed-theme-auto = 閲覧者の端末に合わせる
embed-snippet-hint = これをページのソースに貼り付けてください。自動で更新され、Cookieは使いません。
embed-overlay-hint = 配信ソフトで、このアドレスのブラウザーソース（600×800）を追加してください。その卓に対局がない間は何も表示しません。
embed-not-found = ここに表示できる公開情報はありません。
embed-no-pairings = 組み合わせは公開されるとここに表示されます。
embed-no-game = この回戦では、この卓に対局はありません。
embed-out-of-touch = 接続できません。最新でない可能性があります。
