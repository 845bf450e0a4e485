## Streams, tokens and searches

role-viewer = 观看者
role-mirror = 镜像的赛场
viewer-hint = 观看者用于直播：可无延迟查看着法，但不能作任何更改。
fault-only_for_tokens = 只有 API 令牌才能使用此角色
fault-unknown_subject = 请填写 { $known } 中的若干项，以逗号分隔
fault-not_by_moves = 进行中的对局只能按棋手和赛事查找

## A round’s records from one file

records-import = 导入一轮的棋谱
records-import-hint = 一个含多局棋的 SGF 或文本文件。每局按棋手姓名或文件中注明的台次匹配。要么全部保存，要么全部不保存。
records-check = 检查文件
records-store = 保存 { $count } 份棋谱
records-stored = 已保存第 { $round } 轮的 { $count } 份棋谱。
records-nothing-new = 文件中没有尚未保存的棋谱。
records-obstructed = 以下问题解决之前不会保存任何内容。解决后请重新检查文件。
records-replace = 替换与文件不同的已存棋谱
records-outcome = 棋谱
record-outcome-added = 新增
record-outcome-extended = 接续已存棋谱
record-outcome-replaced = 替换已存棋谱
record-outcome-unchanged = 已保存
record-of-file = 文件中第 { $number } 局（第 { $line } 行）：{ $cause }
record-of-file-named = 文件中第 { $number } 局（{ $names }，第 { $line } 行）：{ $cause }
record-fault-unplaced = 无法读出台次或棋手。请在着法上方加一行“table: 3”或“# 姓名 (Black) - 姓名”；在 SGF 中可将对局命名为“Table 3”。
record-fault-no_such_players = 这些棋手本轮没有相遇。请检查轮次和姓名写法。
records-refused = 未保存任何内容。{ $causes }
record-fault-other_opponent = 这两位棋手本轮没有对局。是否是第 { $table } 台的 { $first } – { $second }？请检查拼写。
notice-result_not_stored = 文件注明的结果无法从着法得出（例如认输）。该结果不会保存，请在本轮成绩中录入。
record-fault-several_games = 可能是以下任一局：{ $tables }。请在着法前加一行“table: 3.2”，或在 SGF 中将对局命名为“Table 3.2”加以指明。
record-fault-no_such_table = 本轮第“{ $table }”台没有对局。
record-fault-players_elsewhere = 注明的是第 { $table } 台，但这些棋手在第 { $other } 台。
record-fault-other_round = 文件注明这是第 { $round } 轮的对局。
record-fault-same_game = 文件中第 { $number } 局也属于第 { $table } 台。请删去其中一局。
record-fault-other_record = 第 { $table } 台已有另一份棋谱。如要改用这一份，请选择“替换”（replace）。
record-fault-colours_unclear = 无法确定谁执黑。请在文件中写明黑方和白方，或先在录入结果时注明颜色。
record-fault-irregular_without_reason = 这是一份不合规棋谱，需要填写理由。
notice-game_without_moves = 已跳过一局没有着法的对局。

## Requests to other hosts

fault-no_web_address = 请填写以 https:// 或 http:// 开头的完整地址
fault-not_public = 该地址不在公共互联网上；本服务的运维者可通过 TENGEN_WEBHOOK_NETWORKS 放行其网段
fault-token_refused = 服务器不认可此赛场令牌；请重新复制，或在服务器的“发布”页面新建一个
send-failure-not_public = 该地址不在公共互联网上。
send-failure-unknown_host = 找不到该地址的域名：网络未连接，或地址拼写有误。
send-failure-no_connection = 无法连接到该地址。
send-failure-timeout = 未及时收到应答。
send-failure-insecure = 无法建立安全连接。可能是证书有误，或地址应以 http:// 开头。
send-failure-redirected = 该地址会跳转到别处，而跳转不会被跟随。请填写最终地址，可能需以 https:// 开头。
send-failure-status = 对方返回了错误 { $status }。
send-failure-not_tengen = 该地址上运行的不是支持镜像的 Tengen。
send-failure-token_refused = 服务器不再接受该令牌。如果镜像已在服务器上结束，比赛可能已改在那里进行：请先确认，再在此录入。否则请在服务器上生成新令牌并在此输入。
send-failure-copy_diverges = 服务器上的副本含有本机所没有的更改，因此未发送任何内容。这些更改见其日志。
send-failure-refused = 服务器拒绝：{ $detail }

## Webhooks

publishing = 发布
webhooks = 网络回调
thing-webhook = 网络回调
thing-delivery = 推送
new-webhook = 新建网络回调
webhooks-hint = 公众可见的每项更改都会推送给一个程序，例如聊天机器人。地址由程序作者提供。
webhooks-private = 赛事非公开期间不会推送任何内容。
webhooks-none = 本赛事尚无网络回调。
webhook-address = 程序的地址
webhook-touching = 仅限以下方面的更改
webhook-touching-hint = 不勾选则全部推送。
webhook-every-change = 所有更改
subject-pairings = 对阵
subject-results = 结果
subject-moves = 着法
subject-standings = 名次
subject-entries = 参赛者
subject-event = 赛事及时间安排
webhook-add = 添加网络回调
webhook-secret-once = 已添加。请把此密钥交给程序作者，用于验证推送来自本处。密钥不会再次显示。
webhook-active = 正常
webhook-retrying = 推送失败
webhook-given_up = 已停止
webhook-next-try = 之后的变更在其后等待。下次尝试：{ $time }。
webhook-given-up-hint = 已停止推送。不会丢失任何内容：重试后会补发所有错过的更改。
webhook-given-up-notice = 一个网络回调因其程序不接收推送而已停止。
webhook-try-now = 立即重试
webhook-resumed = 正在重试。
webhook-remove-question = 删除发往 { $host } 的网络回调？
webhook-remove-effect = 将不再推送任何内容，包括等待中的推送。新建的回调会有新的密钥。
webhook-removed = 已删除发往 { $host } 的网络回调。
deliveries = 最近的推送
deliveries-none = 尚未推送任何内容。下一项更改将会推送。
delivery-delivered = 已送达
delivery-waiting = 等待中
delivery-failed = 失败 { $count } 次
delivery-send-again = 再发一次
delivery-queued = 将在等待中的推送之后再发一次。

## The mirror

mirror = 镜像
thing-mirror = 赛事的镜像
who-mirrors = 角色为“mirror”的 API 令牌
error-event_mirrored = 这是赛场中进行的赛事的副本，不能在此更改。请在赛场更改，或请组织者结束镜像。
error-mirror_out_of_step = 该数据包与此副本的现状不衔接。请读取副本现状后重新发送。
mirror-unfit-other = 此令牌属于另一项已有参赛者的赛事。请为空赛事或本赛事的副本新建令牌。
mirror-unfit-elsewhere = 服务器上已有本赛事，而此令牌属于另一项赛事。请在那项赛事的“发布”页面新建令牌。
mirror-unfit-sending = 此令牌所属的赛事本身正被发送到服务器。请在服务器上而不是在赛场新建令牌。
mirror-hint = 在赛场电脑上进行的赛事，可以在协会的服务器上同步观看。请先在服务器上操作，再把它给出的内容填到赛场电脑上。
mirror-in-hall = 本机是赛场电脑
mirror-in-hall-hint = 请在服务器上打开本赛事的“发布”页面。如果服务器上还没有本赛事，请选择“导入赛事”中的“从赛场实时同步”。
mirror-address = 服务器地址
mirror-token = 赛场令牌
mirror-connect = 开始发送
mirror-connected = 服务器已响应。本页显示其副本的进度。
mirror-pair-anew = 重新配对
mirror-on-server = 本机是服务器
mirror-on-server-hint = 赛场使用令牌后，本赛事（包括设置）将成为赛场赛事的只读副本。
mirror-make-token = 为赛场新建令牌
mirror-token-name = 赛场
mirror-token-made = 请在赛场电脑上本赛事的“发布”页面填入以下两项。令牌不会再次显示。
mirror-sending = 服务器上的副本
mirror-up-to-date = 已是最新。
mirror-behind = 落后 { $count } 项更改，最早一项在 { $time }。
mirror-lag = { $count ->
    [0] 与服务器失去联系
   *[other] 服务器落后 { $count } 项更改
}
mirror-keeps-trying = 赛场照常运行，系统会自动重试发送。
mirror-stopped = 数据未能送达服务器。
hall-silent = 自 { $time } 起未收到赛场的消息，内容可能已过时。
mirror-clocks-differ = 本机与服务器的时钟相差 { $count } 分钟，延迟的着法在服务器上会在错误的时间公开。请校准本机时钟。
mirror-spectators = 观众地址
mirror-last-contact = 最近联系
mirror-replace-copy = 替换服务器上的副本
mirror-replace-copy-question = 用本赛事替换服务器上的副本？
mirror-replace-copy-effect = 仅在服务器上录入的内容将不再有效。服务器会把它保留为一项非公开赛事，供你查阅。
mirror-replace-copy-done = 正在替换服务器上的副本。
mirror-disconnect = 停止发送
mirror-disconnect-question = 停止向服务器发送？
mirror-disconnect-effect = 服务器上的副本将保持现状，并在组织者于服务器上结束镜像之前一直只读。
mirror-disconnect-done = 本赛事不再发送到服务器。
mirror-receiving = 赛场赛事的副本
mirror-receiving-hint = 赛事结束后，或赛场电脑故障而需改在此处运行时，请结束镜像。
mirror-copy-notice = 这是赛场中进行的赛事的只读副本。最近与赛场联系：{ $time }。
mirror-take-over = 结束镜像
mirror-take-over-question = 结束镜像并改在此处运行赛事？
mirror-take-over-effect = 赛场令牌将失效，赛场尚未发送的内容不会再传来。
mirror-take-over-done = 镜像已结束，现在可以在此更改赛事。
mirror-from-hall = 从赛场实时同步
mirror-from-hall-hint = 适用于在赛场电脑上进行的赛事。此操作会新建一项空赛事，把令牌交给赛场后，它就成为实时副本。
mirror-make-event = 新建空赛事
mirror-event-made = { $name } 已建好。现在请为赛场新建令牌。

## In the log

log-receiver = 发往
log-webhook_added = { $who } 添加了一个网络回调。
log-webhook_removed = { $who } 删除了一个网络回调。
log-mirror_connected = { $who } 开始把比赛从赛场发送到服务器。
log-mirror_disconnected = { $who } 停止向服务器发送比赛。
log-mirror_started = 比赛凭 { $who } 的令牌成为赛场比赛的副本。
log-mirror_ended = { $who } 结束了镜像。
logged-webhook_added = 添加网络回调
logged-webhook_removed = 删除网络回调
logged-mirror_connected = 开始向服务器发送
logged-mirror_disconnected = 停止向服务器发送
logged-mirror_started = 成为赛场比赛的副本
logged-mirror_ended = 结束镜像

## On other sites

sharing = 放到你的网站
sharing-private = 非公开赛事不能在其他网站上显示。
sharing-live = 在你的页面中实时显示
sharing-calendar = 日历
sharing-calendar-hint = 日历订阅此地址后会显示各轮时间，并随时间调整而更新。
add-to-calendar = 添加到日历
sharing-folder = 静态网页
sharing-folder-hint = 赛事现状连同全部对局，打包为可放到任何网站空间的文件夹，也可直接从磁盘打开。
sharing-folder-download = 下载 ZIP
folder-as-of = 截至 { $time }。
folder-all-games = 全部对局（SGF）
embed-part = 显示内容
embed-standings = 名次表
embed-pairings = 对阵表
embed-crosstable = 交叉成绩表
embed-board = 棋盘
embed-overlay = 叠加在直播画面上的棋盘
embed-latest-round = 始终为最新一轮
embed-team-board = 团体赛台序
embed-top = 最多行数
embed-height = 高度（像素）
embed-all-rows = 全部
embed-readers-language = 随读者的语言
embed-theme = 配色
embed-theme-light = 浅色
embed-theme-auto = 随读者设备的深浅色
embed-snippet-hint = 把以下内容粘贴到页面源代码中。它会自动更新，且不使用浏览器存储。
embed-overlay-hint = 在直播软件中添加一个 600×800 的浏览器源并填入此地址。该台没有对局时不显示任何内容。
embed-not-found = 此处没有可公开显示的内容。
embed-no-pairings = 对阵公布后将显示在此处。
embed-no-game = 本轮该台没有对局。
embed-out-of-touch = 连接中断，内容可能不是最新。
