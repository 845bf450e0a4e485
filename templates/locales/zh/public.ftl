## The list of events, and a series

programme-running = 正在进行
programme-upcoming = 即将开始
programme-finished = 已结束
event = 赛事
champion-of = 冠军 · { $event }
story-seeded = 直接入围：
story-qualified-from = 由“{ $event }”晋级：
story-qualifies = 晋级
story-playoff = 这些棋手成绩相同，通过加赛决定名次。

## An event's first page

event-desk = 本赛事的工作台
about-event = 赛事信息
how-to-enter = 如何报名
entering-open = 报名进行中。组织者批准后即列入参赛名单。
entering-by-organizer = 请直接向组织者报名，本站不设报名表。
entering-fee = 报名费：{ $fee }。
entering-no-limits = 不限年龄和性别。
entering-check-in = 棋手须在第一轮前签到。
entered-so-far = 已报名：{ $count }
games-finished = { $total } 局中已结束 { $count } 局
round-starts = { $round }开始时间：{ $time }
all-pairings = 全部对阵
all-boards = 全部棋局
all-standings = 完整排名
top-places = 前列名次
winners = 获胜者
follow-game = 回到实时棋局

## Pairings and tables

find-name = 查找姓名
nobody-of-that-name = 本轮未找到任何人。
points-so-far = { $points } 分
key-opens = ▸ 表示开局方
games-in-a-match = 每场局数
game-number = 第 { $number } 局
report-interim = 阶段报告
key-playoff = “加赛”一栏中数字越大表示加赛名次越靠前，并非加赛比分。
key-ratings = 等级分为棋手报名本赛事时的等级分。
key-upper-opens = 上方棋手开局，结果中先列其得分。
why-these-pairings = 为何这样编排？
later-rounds = 后续轮次
schedule-may-change = 第一轮开始前，对阵会随报名和抽签而变化。
standings-final = 最终名次
standings-before-start = 第一轮开始前
during-round = 第 { $round } 轮进行中 · 尚有 { $count } 局未结束
column-tiebreak = 小分{ $number }
column-performance-short = 表现分
other-events = 棋手主页
crosstable-key = 每轮结果下方是对手的序号，▸ 表示本行一方开局。○ 为轮空及其得分，– 为无对局。
crosstable-key-opponents = 每格是本行一方对该列序号一方的结果。
crosstable-key-signs = 1 为胜，½ 为和，0 为负；+ 和 − 为弃权胜负。
crosstable-key-teams = 团体的结果为各台得分之和。
place-and-date = 地点和日期

## Knockouts and matches

eliminated = 已淘汰
knockout-order = 名次按晋级的轮次排定。同一轮被淘汰者名次并列，除非通过比赛或小分区分。
bracket-key = 姓名前的数字是种子序号。轮空给予排位最高的种子，高位种子尽可能晚相遇。
match-of-games = 本对抗赛共 { $count } 局。
match-won = { $name } 赢得对抗赛。
match-title-kept = { $name } 卫冕成功。
match-title-kept-level = 双方战平，{ $name } 卫冕成功。
match-title-taken = { $name } 夺得头衔。
match-without-winner = 对抗赛结束，未分胜负。

## The hall screen

hall-show = 显示内容
hall-list-tables = 对阵（按桌号）
hall-list-names = 对阵（按姓名）
hall-list-standings = 排名
hall-seconds = 每页秒数
hall-apply = 应用

## The search for games

search-player = 棋手
search-which = 您指的是哪个“{ $name }”？
search-no-such-name = 没有找到“{ $name }”。
search-no-games = 没有符合条件的已结束对局。
filter-remove = 去掉此条件

## Opening rules

rules-explained = 开局规则说明
rules-purpose = 若自由开局，黑方必胜。开局规则用来平衡双方：一方摆出最初几手，另一方可以选择执黑或执白。
rules-openings = 26 种开局
rules-openings-hint = 不论棋盘如何旋转或翻转，前三手都会构成其中之一。点击可查看相应对局。
rule-championships = 世界锦标赛采用：{ $years }
rule-how-to-read = 开局方先执黑。交换后，“黑方”和“白方”指当时执该颜色的棋手。图示仅为一例：棋子须落在阴影区域内，三角形表示打点。
rule-then = 此后双方轮流在任意位置落子，先连成五子者胜。黑方走出三三、四四或长连则判负。
rule-example = 此步骤的示例
rule-statistics = 该规则下的对局统计
