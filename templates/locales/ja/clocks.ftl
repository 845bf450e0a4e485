## The clock

clocks = 時計
span-short = { $time }
span-days = { $days }日
span-days-and-hours = { $days }日{ $hours }時間
clock-correspondence = 持ち時間 { $main }、1手 { $move } 以内
moves-due = あと{ $count }手
error-game_not_started = 対局はまだ始まっていません。時計が動き出すまでお待ちください。
error-clock_paused = 対局は審判または未解決の申し立てにより中断されています。再開をお待ちください。
error-time_is_up = 届く前に時間切れになりました。
error-no_clock = 動いている時計はありません。対局が終了しているか未開始、またはこの大会はサービスで計時していません。
fault-needed_by_server_clocks = サービスで計時する持ち時間を選んでください

## At the board

game-awaits-earlier = この対局は前の対局の終了後に始まります。
game-not-started = 対局はまだ始まっていません
game-paused = 審判により中断中
game-paused-by-case = 申し立ての裁定まで中断中
game-starts-in = 対局開始まで
game-starts-at = { $time } 開始
clock-runs-in = 時計が動き出すまで
move-due-by = 着手の期限は { $time } です。
on-leave-until = { $name } は { $time } まで休暇中です。
drawn-by-length = 大会の手数上限に達したため引き分けです。必勝を示せる対局者は申し立てができます。
out-of-touch-at-board = 接続がありません。時計は動いている可能性があります。
sound-on-turn = 手番で音を鳴らす
absentee-forfeits-in = { $name } はまだ来ていません。不戦敗まで
did-not-show-up = 時間内に現れませんでした：{ $names }。
draw-offered-by-opponent = 相手が引き分けを提案しています。
seat-is-yours = あなた
no-game-in-round = 第{ $round }回戦にあなたの対局はありません。
go-to-move-due = 次へ：{ $name } との対局であなたの手番
let-play = 対局させる
let-play-question = 結果を取り消して対局させますか？
let-play-effect = 時計はすぐに動き、遅刻の制限時間は最初から数えます。この欠席で棄権となった選手は復帰します。
game-goes-on = 対局を再開しました。

## A player's own page

say-ready = 準備完了
you-are-ready = 準備完了です。
board-opens-itself = 盤は自動で開きます。
opponent-ready = { $name } は準備完了です。
opponent-not-ready = { $name } はまだ準備中です。
own-time-left = 対局中です。残り時間：
round-starts-in = 次の回戦まで
keep-page-open = このタブを開いたままにしてください。対局が始まると自動で移動します。
next-game = 次の対局：{ $round }回戦、相手は { $name }
own-running-games = あなたの対局と残り時間
own-moves-due = { $count }局であなたの手番です
own-first-deadline = 最も近い期限は { $time } です。
own-no-move-due = いま打つ対局はありません
own-no-move-due-detail = あなたの時計はどれも動いていません。
own-move-due-by = あなたの手番、期限 { $time }
their-move-due-by = 相手の手番、期限 { $time }
leave = 休暇
leave-length = 日数
game-will-open = まもなく { $name } との対局がここに開きます。
own-lateness = { $time } の遅刻で不戦敗
leave-length-hint = 今からの日数（整数）。
leave-days-left = 休暇の残りは{ $count }日です。
own-leave-until = あなたの時計は { $time } まで止まっています。
take-leave = 休暇を取る
take-leave-question = { $count }日の休暇を取りますか。
take-leave-effect = この大会のすべての対局であなたの時計が止まります。着手はできますが、日数は戻せません。
leave-taken = あなたの時計を止めました。
fault-days_of_leave = 1日以上、残りの{ $count }日以内で指定してください
fault-no_leave = この大会に休暇はありません

## The arbiter's screen

next-watch-games = この回戦は公開済みです。対局は自動で始まり、自動で終わります。
no-game-on-the-clock = 計時中の対局はありません。回戦が公開されるとここに表示されます。
games-on-count = { $count }局が進行中
not-connected-count = 未接続 { $count }人
moves-made = { $count }手
presence-connected = 接続中
presence-away = 切断
presence-not_seen = 未着
pause-clock = 中断
resume-clock = 再開
pause-round = すべて中断
resume-round = すべて再開
table-paused = { $table }卓を中断しました。
table-resumed = { $table }卓を再開しました。
round-paused = { $round }回戦の時計を止めました。
round-resumed = { $round }回戦の時計を再開しました。
adjust-clock = 時間の増減
whose-clock = 対象の対局者
clock-unit-minutes = 分（例：2、0.5）
clock-unit-days = 日数（例：2、0.5）
give-time = 増やす
take-time = 減らす
fault-clock_amount = 0より大きく100以下の数を入力してください
fault-more_than_is_left = 残り時間のすべてか、それ以上です。少なくするか、結果を入力してください
time-now-left = { $change }残りは { $time } です。
forfeit-in = 不戦敗まで

## Automatic rounds

automation-will-pair = { $round }回戦は { $time } に自動で組まれ、公開されます。
automation-will-publish = { $round }回戦の下書きは { $time } に自動で公開されます。
automation-will-finish = 未解決の申し立てがなければ、大会は { $time } に自動で終了します。
automation-needs-time = 1回戦が始まれば以降は自動で進みます。設定で開始時刻を指定するか、手動で組んで公開してください。
automation-stopped = 回戦の自動進行が止まっています。
stopped-by-case = 裁定待ちの申し立てがあります。裁定後に再開します。
stopped-by-too-few = 組み合わせる対局者が2人未満です。登録や受付を行うか、大会を終了してください。
stopped-by-pairing = 規則を満たす組み合わせがありません。この回戦を手動で組んで公開するか、大会を終了してください。
stopped-by-warnings = この回戦には人の判断が必要な警告があります。手動で組んで公開してください。
stopped-by-taking-back = この回戦は手動で取り消されました。手動で組んで公開すると、以降は自動で進みます。
stopped-otherwise = 次の手順が拒否されました。概要ページで実行すると理由が分かります。

## Leagues

open-league = 全回戦を開始
open-league-question = いま全回戦を開始しますか。
open-league-effect = 参加者{ $count }名の全{ $rounds }回戦を公開します。以降の参加はできません。開始時刻のない回戦はすぐに始まります。
league-opened = 全回戦を開始しました。
next-season = 次のシーズン
go-next-season = 次のシーズン：昇格と降格でリーグを編成
next-season-hint = 各リーグの人数は変わりません。各組の下位が降格し、空いた枠には下のリーグの上位が入ります。同じリーグの組には同じ番号を付けてください。
league = リーグ
league-level = { $number }部
no-league = リーグではない
declines-next-season = 次のシーズンは不参加
relegated-count = 各組の降格人数
next-season-name = 新シーズンの名前
fill-anew = 編成先
new-season = 新しいシーズン
fill-anew-hint = これまでに辞退した選手には印が付いています。編成し直すと組が変わる選手もいます。
season-preview = 編成を確認
season-fill = リーグを編成
season-filled = 次のシーズンのリーグを編成しました。
next-open-league = 全回戦を開始してください。
tied-across-groups = 他の組の選手と同成績
season-tie-question = 同成績のままリーグを編成しますか？
season-tie = 次の選手は別の組で順位と得点が同じですが、違うリーグに入ります：{ $names }。先の組の選手が優先されます。後で新しいシーズンで入れ替えられます。
log-no-shows = 欠席した回戦数：{ $count }。
promoted = 昇格
relegated = 降格
league-unfinished = { $name } は終了しておらず、順位が確定していません。先に終了してください。
fault-not_in_series = すべての大会がこのシリーズに属している必要があります
fault-other_leagues = そのシーズンは組の数が異なります

## Settings

preset-online_open = オンライン・オープン
preset-correspondence_league = 通信戦リーグ
clock-kind-correspondence = 通信戦
main-days = 持ち時間（日）
move-days = 1手の制限（日）
fault-not_days = 0より大きく730以下の日数を入力してください
who-runs-clocks = 計時の方法
who-runs-clocks-hint = オンラインでは対局者が自分のページで着手し、時間切れは自動で判定されます。
clocks-announced = 会場の時計
clocks-server = このサービス（オンライン対局）
card-online = オンライン対局
lateness-minutes = 遅刻の上限（分）
lateness-hint = それまでに現れない対局者は不戦敗です。空欄なら持ち時間いっぱいまで待ちます。
no-shows-allowed = 何回の欠席で棄権とするか
blank-for-never = 適用しない場合は空欄にします。
automatic-rounds = 各回戦を自動で組んで公開する
automatic-rounds-hint = 日程の時刻に、または前の回戦の終了後すぐに行います。
notice-minutes = 開始の何分前に公開するか
draw-after-move = 引き分けとする手数
leave-days = 各対局者の休暇日数
fault-wait_in_minutes = 分数を入力してください（例：10、0.5）

## In the log

log-setting-clocks = 計時の方法
log-setting-lateness = 遅刻の上限
log-setting-no-shows = 棄権までの欠席回数
log-setting-automatic-rounds = 回戦の自動進行
log-setting-notice = 回戦の予告時間
log-setting-draw-after-move = 引き分けとする手数
log-setting-leave-days = 休暇日数
log-player_ready = { $who } が{ $game }で準備完了になりました。
log-game_forfeited = { $who } が{ $game }を欠席による不戦敗としました。
log-clocks_paused = { $who } が{ $game }の時計を止めました。
log-clocks_resumed = { $who } が{ $game }の時計を再開しました。
log-round-clocks_paused = { $who } が{ $round }のすべての時計を止めました。
log-round-clocks_resumed = { $who } が{ $round }のすべての時計を再開しました。
log-clock_adjusted = { $who } が{ $game }の時計を調整しました。
log-clocks_restored = { $who } は { $time } の間停止していました。この時間はどの時計にも加算されません。
log-leave_taken = { $who } が { $name } の休暇を{ $days }日取りました。
log-automation_stopped = { $who } は回戦の自動進行を止め、運営の対応を待っています。
logged-player_ready = 準備完了
logged-game_forfeited = 欠席による不戦敗
logged-clocks_paused = 時計の中断
logged-clocks_resumed = 時計の再開
logged-clock_adjusted = 時計の調整
logged-clocks_restored = 停止時間の返却
logged-leave_taken = 休暇の取得
logged-automation_stopped = 自動進行の停止
