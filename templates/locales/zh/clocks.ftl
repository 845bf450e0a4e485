## The clock

clocks = 棋钟
span-short = { $time }
span-days = { $days } 天
span-days-and-hours = { $days } 天 { $hours } 小时
clock-correspondence = 每方 { $main }，每步限 { $move }
moves-due = 余 { $count } 步
error-game_not_started = 对局尚未开始，请等待棋钟启动。
error-clock_paused = 对局已被裁判或未决申诉暂停，请等待恢复。
error-time_is_up = 送达时已超时。
error-no_clock = 此处没有运行中的棋钟：对局已结束或尚未开放，或本比赛不由服务计时。
fault-needed_by_server_clocks = 请选择由服务执行的用时规则

## At the board

game-awaits-earlier = 本局将在前一局结束后开始。
game-not-started = 对局尚未开始
game-paused = 裁判已暂停
game-paused-by-case = 暂停，等待申诉裁决
game-starts-in = 距对局开始
game-starts-at = { $time } 开始
clock-runs-in = 距棋钟走动
move-due-by = 须在 { $time } 之前行棋。
on-leave-until = { $name } 休假至 { $time }。
drawn-by-length = 对局已达本比赛的步数上限，判和。能证明必胜的棋手可提出申诉。
out-of-touch-at-board = 连接中断。您的棋钟可能仍在计时。
sound-on-turn = 轮到我时发出提示音
absentee-forfeits-in = { $name } 尚未到场，距判弃权还有
did-not-show-up = 未按时到场：{ $names }。
draw-offered-by-opponent = 对手提议和棋。
seat-is-yours = 您
no-game-in-round = 第 { $round } 轮您没有对局。
go-to-move-due = 下一局：轮到您，对手 { $name }
let-play = 允许继续对局
let-play-question = 撤销结果并允许继续对局？
let-play-effect = 棋钟立即开始计时，迟到时限重新计算。因这次缺席而被退赛的棋手将恢复参赛。
game-goes-on = 对局继续。

## A player's own page

say-ready = 我已准备好
you-are-ready = 您已准备好。
board-opens-itself = 棋盘将自动打开。
opponent-ready = { $name } 已准备好。
opponent-not-ready = { $name } 尚未准备好。
own-time-left = 您的对局正在进行。剩余时间：
round-starts-in = 距下一轮开始
keep-page-open = 请保持此标签页打开。每局开始时会自动进入对局。
next-game = 下一局：第 { $round } 轮，对手 { $name }
own-running-games = 您的对局及各局剩余时间
own-moves-due = 有 { $count } 局轮到您
own-first-deadline = 最近的期限是 { $time }。
own-no-move-due = 目前无需行棋
own-no-move-due-detail = 您的棋钟均未走动。
own-move-due-by = 轮到您，期限 { $time }
their-move-due-by = 轮到对手，期限 { $time }
leave = 休假
leave-length = 天数
game-will-open = 您与 { $name } 的对局即将在此打开。
own-lateness = 迟到 { $time } 判弃权
leave-length-hint = 整天数，从现在起算。
leave-days-left = 您还有 { $count } 天假期。
own-leave-until = 您的棋钟暂停至 { $time }。
take-leave = 休假
take-leave-question = 休假 { $count } 天？
take-leave-effect = 您在本比赛所有对局中的棋钟都将暂停。期间仍可行棋，假期不可退回。
leave-taken = 您的棋钟已暂停。
fault-days_of_leave = 至少 1 天，且不超过剩余的 { $count } 天
fault-no_leave = 本比赛不设休假

## The arbiter's screen

next-watch-games = 本轮已发布。对局会自动开始和结束。
no-game-on-the-clock = 当前没有计时中的对局。轮次公布后将显示在此。
games-on-count = { $count } 局进行中
not-connected-count = { $count } 人未连接
moves-made = { $count } 手
presence-connected = 在线
presence-away = 已断开
presence-not_seen = 尚未到场
pause-clock = 暂停
resume-clock = 恢复
pause-round = 全部暂停
resume-round = 全部恢复
table-paused = 第 { $table } 台已暂停。
table-resumed = 第 { $table } 台已恢复。
round-paused = 第 { $round } 轮的棋钟已暂停。
round-resumed = 第 { $round } 轮的棋钟已恢复。
adjust-clock = 加时或减时
whose-clock = 哪一方的棋钟
clock-unit-minutes = 分钟，如 2 或 0.5
clock-unit-days = 天数，如 2 或 0.5
give-time = 加时
take-time = 减时
fault-clock_amount = 请输入大于 0 且不超过 100 的数
fault-more_than_is_left = 这已是该棋手的全部剩余时间或更多。请少扣一些，或直接录入结果
time-now-left = { $change }现剩 { $time }。
forfeit-in = 距判弃权

## Automatic rounds

automation-will-pair = 第 { $round } 轮将于 { $time } 自动编排并公布。
automation-will-publish = 第 { $round } 轮的草稿将于 { $time } 自动公布。
automation-will-finish = 如无未决申诉，比赛将于 { $time } 自动结束。
automation-needs-time = 第 1 轮开始后，各轮将自动进行。请在设置中为其指定开始时间，或自行编排并公布。
automation-stopped = 自动轮次已停止。
stopped-by-case = 有申诉等待裁决，裁决后将继续。
stopped-by-too-few = 可编排的棋手不足两人。请增加报名或签到，或结束比赛。
stopped-by-pairing = 没有符合规则的编排。请自行编排并公布本轮，或结束比赛。
stopped-by-warnings = 本轮存在须由人工确认的警告。请自行编排并公布。
stopped-by-taking-back = 本轮已被人工撤回。请自行编排并公布，之后各轮将自动继续。
stopped-otherwise = 下一步被拒绝。请在概览页尝试以查看原因。

## Leagues

open-league = 开放全部轮次
open-league-question = 现在开放全部轮次？
open-league-effect = 将为全部 { $count } 名参赛者公布全部 { $rounds } 轮。此后无法再加入。未设开始时间的轮次立即开始。
league-opened = 全部轮次已开放。
next-season = 下赛季
go-next-season = 下赛季：按升降级填入各级联赛
next-season-hint = 各级联赛人数不变。每组末位降级，空出的名额由下一级的最佳者递补。同一级的各组请选相同级别。
league = 级别
league-level = 第 { $number } 级
no-league = 不属于联赛
declines-next-season = 下赛季不参赛
relegated-count = 每组降级人数
next-season-name = 新赛季名称
fill-anew = 填入
new-season = 新赛季
fill-anew-hint = 此前已放弃的棋手已勾选。重新填入时棋手也可能被调到其他小组。
season-preview = 查看分组
season-fill = 确定联赛名单
season-filled = 下赛季各级联赛已确定。
next-open-league = 开放所有轮次。
tied-across-groups = 与其他组棋手并列
season-tie-question = 存在并列，仍要填入各级联赛吗？
season-tie = 以下棋手在不同小组名次和积分相同，却进入不同级别：{ $names }。排在前面的小组优先。之后可在新赛季中调换。
log-no-shows = 缺席轮数：{ $count }。
promoted = 升级
relegated = 降级
league-unfinished = { $name } 尚未结束，名次未定。请先结束该比赛。
fault-not_in_series = 每项比赛都必须属于本系列赛
fault-other_leagues = 该赛季的组数不同

## Settings

preset-online_open = 网络公开赛
preset-correspondence_league = 通讯联赛
clock-kind-correspondence = 通讯赛
main-days = 基本用时（天）
move-days = 每步限时（天）
fault-not_days = 请输入大于 0 且不超过 730 的天数
who-runs-clocks = 由谁计时
who-runs-clocks-hint = 网络对局时，棋手在各自的页面行棋，超时自动判定。
clocks-announced = 赛场棋钟
clocks-server = 本服务（网络对局）
card-online = 网络对局
lateness-minutes = 迟到时限（分钟）
lateness-hint = 届时仍未到场者判弃权。留空则以其全部用时为限。
no-shows-allowed = 缺席几轮后退赛
blank-for-never = 留空表示不启用。
automatic-rounds = 自动编排并公布每一轮
automatic-rounds-hint = 按赛程时间，或在上一轮结束后立即进行。
notice-minutes = 提前公布（分钟）
draw-after-move = 判和步数
leave-days = 每位棋手的假期天数
fault-wait_in_minutes = 请输入分钟数，如 10 或 0.5

## In the log

log-setting-clocks = 由谁计时
log-setting-lateness = 迟到时限
log-setting-no-shows = 退赛前的缺席轮数
log-setting-automatic-rounds = 自动轮次
log-setting-notice = 轮次提前公布时间
log-setting-draw-after-move = 判和步数
log-setting-leave-days = 假期天数
log-player_ready = { $who } 在{ $game }已准备好。
log-game_forfeited = { $who } 因缺席对{ $game }判弃权。
log-clocks_paused = { $who } 暂停了{ $game }的棋钟。
log-clocks_resumed = { $who } 恢复了{ $game }的棋钟。
log-round-clocks_paused = { $who } 暂停了{ $round }的全部棋钟。
log-round-clocks_resumed = { $who } 恢复了{ $round }的全部棋钟。
log-clock_adjusted = { $who } 调整了{ $game }的棋钟。
log-clocks_restored = { $who } 曾中断 { $time }，这段时间不计入任何棋钟。
log-leave_taken = { $who } 为 { $name } 请假 { $days } 天。
log-automation_stopped = { $who } 停止了自动轮次，等待工作人员处理。
logged-player_ready = 棋手已准备
logged-game_forfeited = 缺席判弃权
logged-clocks_paused = 棋钟暂停
logged-clocks_resumed = 棋钟恢复
logged-clock_adjusted = 棋钟调整
logged-clocks_restored = 中断时间已返还
logged-leave_taken = 已请假
logged-automation_stopped = 自动轮次停止
