## Every page

skip-to-content = 跳到正文
language = 语言
sections = 栏目
events = 赛事
analysis = 分析棋盘
desk = 工作台
sign-in = 登录
sign-out = 退出登录
username = 用户名
password = 密码
print = 打印
search = 搜索
save = 保存
cancel = 取消
older = 更早的赛事
nothing-yet = 暂无内容。
not-possible = 操作未成功
error-form_expired = 此表单已过期。请刷新页面后重新提交。

## An event

overview = 概况
start-list = 参赛名单
pairings = 对阵表
standings = 名次表
crosstable = 交叉成绩表
hall-screen = 赛场大屏
report = 成绩册
scoresheets = 对局记录纸
check-in-list = 签到表
schedule = 赛程
format = 赛制
format-round_robin = 循环赛
format-swiss = 瑞士制
state-upcoming = 未开始
state-running = 进行中
state-finished = 已结束
opening-rule = 开局规则
wins = 五连与禁手
wins-automatic = 立即终局
wins-claimed = 须经申告
time-control = 比赛用时
clock-fischer = { $minutes } 分钟，每手加 { $seconds } 秒
clock-periods = { $minutes } 分钟，之后每 { $period } 分钟须下满 { $moves } 手
clock-periods-with-quota = { $minutes } 分钟内须下满 { $quota } 手，之后每 { $period } 分钟须下满 { $moves } 手
clock-byo_yomi = { $minutes } 分钟，之后 { $seconds } 秒读秒 { $periods } 次
tiebreaks = 破同分规则
players = 棋手
rounds = 轮次
round = 轮次
round-number = 第 { $round } 轮
venue-time = 时间均为赛场当地时间：{ $zone }。
day-and-time = { $day } { $time }
time-on-day = { $day } { $time }
after-round = 第 { $round } 轮后
everyone = 全部
struck-out = 中途退赛，成绩取消
follow-on-your-phone = 用手机查看赛况

## Tables

column-number = 序号
column-rank = 名次
column-name = 姓名
column-country = 国家/地区
column-club = 俱乐部
column-rating = 等级分
column-points = 积分
column-table = 台次
column-opens = 开局方
column-second = 非开局方
column-result = 结果
column-opponent = 对手
column-performance = 表现分
column-present = 到场
by-table = 按台次
by-name = 按姓名
why = 为什么？
draft = 草稿
locked = 已锁定
withdrawn = 已退赛
results-changed = 本轮编排后，此前的一项成绩有所更正。本轮对阵不变。
see-game = 对局
byes = 无对局的棋手
adjustments = 加分与扣分
cut-terms = 带删除线的数值不计入。

byekind-pairing = 轮空
byekind-full = 轮空（计全分）
byekind-half = 轮空（计一半分）
byekind-zero = 轮空（不计分）
byekind-rest = 轮休
byekind-absent = 缺席
byekind-not_entered = 未报名

tiebreak-buchholz = 对手分
tiebreak-buchholz_cut1 = 对手分（去 1 个最低）
tiebreak-buchholz_cut2 = 对手分（去 2 个最低）
tiebreak-buchholz_cut3 = 对手分（去 3 个最低）
tiebreak-buchholz_median1 = 中间对手分
tiebreak-buchholz_median2 = 中间对手分（高低各去 2 个）
tiebreak-sonneborn_berger = 索伯分
tiebreak-direct_encounter = 直胜
tiebreak-wins = 胜局数
tiebreak-games_won = 实战胜局数
tiebreak-progressive = 累进分
tiebreak-koya = 科亚分
tiebreak-average_opponent_rating = 对手平均等级分
tiebreak-opponents_buchholz = 对手的对手分
tiebreak-playoff = 加赛

## A game

opening = 开局
moves = 着法
record-disagrees = 棋谱显示的结果与正式成绩不一致。

## The analysis board

analysis-hint = 点击交叉点摆出局面，或粘贴棋谱。然后选择“判定”并点击某一点，即可查看该点是否为禁手及其理由。
analysis-tool = 点击的作用
analysis-no-point = “{ $word }”不是棋盘上的点。棋盘范围是 a1 至 o15。
analysis-no-game = 无法从中读出对局。请输入 h8 h9 h10 这样的着法，或粘贴完整的 SGF 或 PSQ 文件。
analysis-stones = 黑 { $black } 子，白 { $white } 子
analysis-makes = 形成{ $fouls }
analysis-none-forbidden = 没有禁手点。
analysis-back = 返回局面
analysis-key = 红色条带是真正成立的棋形，方框是使其成形的点。蓝色条带只是形似，叉号处不成立。
tool-judge = 判定
tool-black = 黑子
tool-white = 白子
tool-erase = 擦除
paste-moves = 输入或粘贴棋谱，记法不限
set-up = 摆出局面
clear = 清空棋盘
forbidden-points = 黑方禁手点
winning-points = 黑方成五点

## The scoresheet

sheet-date = 日期
sheet-swaps = 第几手后交换
sheet-offers = 打点数
sheet-not-picked = 未被选中的打点
sheet-black = 最终执黑
sheet-time-left = 剩余时间
sheet-signature = 签名

## The desk

users = 用户
new-user = 新建用户
role = 角色
role-admin = 管理员
role-organizer = 组织者
role-member = 普通用户
role-chief_arbiter = 裁判长
role-arbiter = 裁判员
role-scorer = 记分员
role-committee = 委员会成员
new-password = 新密码
staff = 工作人员
add = 添加
remove = 移除
new-event = 新建赛事
create = 创建
preset = 预设
swiss-rounds = 轮数（仅瑞士制）
cycles = 循环数（仅循环赛）
location = 地点
start-date = 开始日期
end-date = 结束日期
time-zone = 时区
require-check-in = 棋手须签到
settings = 设置
next-step = 下一步
next-enter = 为棋手报名。
next-enter-teams = 为队伍报名。
next-check-in = 为棋手签到，然后编排第 1 轮。
next-pair = 编排第 { $round } 轮。
next-publish = 核对第 { $round } 轮的对阵草稿，然后公布。
next-results = 录入第 { $round } 轮的成绩。尚缺 { $count } 局。
next-finish = 成绩已全部录入。请结束赛事。
next-done = 赛事已结束。仍可补录棋谱。
go = 前往
pair-round = 编排第 { $round } 轮
pair-by-hand = 手工编排
allow-rematches = 编排（允许重复相遇）
draw-lots = 抽签
compatriots-apart = 最后几轮回避同一国家或地区的棋手
finish = 结束赛事
finish-early = 提前结束
reopen = 重新开启赛事
entries = 报名
find-player = 查找棋手（拉丁字母或母语姓名均可）
from-register = 名册中的棋手
enter-player = 报名
who-is-this = 这是哪位棋手？
may-be-registered = 此人可能已在名册中。
is-someone-else = 是另一人：添加新棋手
walk-in = 新棋手
family-name = 姓
given-name = 名
native-name = 母语姓名
check-in = 签到
more = 更多
withdraw = 退赛
come-back = 恢复参赛
open-game = 尚无成绩的对局
open-forfeit = 判弃权负
open-loss = 判负
open-keep = 暂不判定
give-bye = 安排轮空
requested-byes = 已申请的轮空
publish = 公布
delete-draft = 删除草稿
dissolve = 取消该台对阵
add-table = 添加一台
pair-rest = 编排其余棋手
lock = 锁定本轮
unlock = 解锁本轮
unpair = 撤销本轮编排
result-wins = { $name } 胜
result-draw = 和棋
result-forfeit = { $name } 胜（对手弃权）
result-double-forfeit = 双方弃权
result-missing = 未录入
enter-record = 录入棋谱
send = 提交
confirm = 请确认
reason = 理由（记入日志）
go-ahead = 确认执行

## More of an event

boards = 棋盘
moves-delayed = 对局结束前，着法延迟 { $seconds } 秒显示。

## Records

records = 棋谱
records-missing = 尚无棋谱
records-disagreeing = 棋谱与结果不符
move-table = 移至此台

## Players and entries

grade = 段级位或称号
external-id = 外部编号
gender = 性别
gender-female = 女
gender-male = 男
gender-other = 其他
birth-date = 出生日期
birth-year = 或出生年份
email = 电子邮箱
phone = 电话
account = 账户
link = 关联到此棋手
unlink = 解除关联
own-password = 修改您的密码
current-password = 当前密码
fixed-table = 固定台号
labels = 标签（逗号分隔）
playoff-score = 加赛或抽签
paid = 已缴
owed = 欠缴
overpaid = 多缴
leaving = 退出比赛
entry-hint = 点击姓名可设置轮空、退赛等。
lots-by-hand = 录入手工抽签结果
undo-lots = 恢复按等级分编号

## Settings

description = 说明
visibility = 可见范围
visibility-public = 所有人
visibility-private = 工作人员和棋手
entry-fee = 报名费
move-delay-seconds = 公开着法延迟（秒）
rated = 计算等级分
games-per-pairing = 每轮或每场对局数
early-leavers = 循环赛中途退赛者
leavers-strike_out = 成绩取消
leavers-forfeit = 其余判负
acceleration = 加速编排
acceleration-none = 无
acceleration-baku = 巴库制
late-entry-bye = 迟报名者错过的轮次
top-seed-opens = 1 号棋手第 1 轮开局
keep-apart = 回避
keep-apart-by = 回避对象
bond-club = 同一俱乐部
bond-country = 同一国家或地区
bond-entries = 指定棋手
from-round = 起始轮次
to-round = 结束轮次
win = 胜局得分
draw = 和局得分
loss = 负局得分
pairing-bye = 轮空得分（默认同胜局）
unplayed = 未赛轮次的小分算法
unplayed-face_value = 按实际得分
unplayed-fide = 按 FIDE 规则
unrated-rating = 无等级分者视为
categories = 组别奖项
born-from = 最早出生年
born-to = 最晚出生年
ranks = 段级位（逗号分隔）
label = 标签
clock-kind-fischer = 加秒制
clock-kind-periods = 限时限着制
clock-kind-byo_yomi = 读秒制
main-seconds = 基本用时（分钟）
increment-seconds = 每步加秒
main-moves = 基本用时内着数
period-minutes = 每时段（分钟）
period-seconds = 每次读秒（秒）
period-moves = 每时段着数
periods = 读秒次数
starts-at = 开始
ends-at = 结束
delete-event = 删除比赛
delete-player = 删除棋手

## Cases

cases = 争议
case-number = 案件 { $number }
open-case = 立案
next-rule = 有案件待裁决。
disputed = 争议中
disqualified = 取消资格
game-disputed = 本局存在争议。
game-annulled = 本局已作废，不计成绩。
result-by-ruling = 结果由裁决确定。
by-ruling = 依裁决
action = 争议的一步
summary = 主张
parties = 当事人
frozen-record = 立案时的棋谱
statements = 陈述与照片
add-statement = 添加陈述
add-photograph = 添加照片或扫描件
text = 陈述
file = 文件
caption = 说明
ruling = 裁决
grounds-of-ruling = 理由
articles = 依据条款（逗号分隔）
remedies = 处理
keep = 保留的步数
seconds = 秒数（正或负）
preview = 预览
decision = 对原裁决
votes = 表决
appeal = 申诉
grounds = 申诉理由
appeal-minutes = 申诉时限（分钟）
second-warning-loses = 同局两次警告判负

## Registration and tokens

register = 报名参赛
registration-open = 开放报名
registration-sent = 报名已收到，组织者批准后您将出现在名单中。
registrations = 待审报名
approve = 批准
decline = 拒绝
api-tokens = 供程序使用的 API 令牌
token-once = 请立即复制令牌，它不会再次显示。
revoke = 吊销

## The log

log = 日志
logged-action_taken_back = 撤回一步
logged-actions_added = 录入着法
logged-adjustment_removed = 撤销加减分
logged-attachment_added = 案件添加附件
logged-bye_changed = 轮空变更
logged-dispute_appealed = 提出申诉
logged-dispute_opened = 立案
logged-dispute_ruled = 作出裁决
logged-dispute_withdrawn = 撤回主张或申诉
logged-draft_deleted = 删除草稿
logged-draft_edited = 修改草稿
logged-draw_offered = 提和
logged-entry_added = 加入比赛
logged-entry_changed = 参赛信息变更
logged-entry_removed = 移除参赛者
logged-entry_returned = 恢复参赛
logged-entry_withdrawn = 退赛
logged-event_changed = 设置变更
logged-event_created = 创建比赛
logged-event_finished = 比赛结束
logged-event_reopened = 重新开启比赛
logged-lots_drawn = 抽签
logged-lots_undone = 撤销抽签
logged-player_details_changed = 棋手资料变更
logged-points_adjusted = 加减分
logged-record_replaced = 替换棋谱
logged-registration_declined = 拒绝报名
logged-registration_received = 收到报名
logged-result_changed = 更正结果
logged-result_cleared = 撤销结果
logged-result_entered = 录入结果
logged-results_entered = 批量录入结果
logged-round_locked = 锁定轮次
logged-round_paired = 编排轮次
logged-round_published = 公布轮次
logged-round_repaired = 调整已公布的对阵
logged-round_times_changed = 时间变更
logged-round_unlocked = 解锁轮次
logged-round_unpaired = 撤销编排
logged-staff_changed = 工作人员变更
logged-statement_added = 添加陈述
logged-time_left_noted = 记录剩余时间
logged-token_created = 创建 API 令牌
logged-token_revoked = 吊销 API 令牌
no-committee = 本案应由仲裁委员会裁决，但没有可表决的委员。组织者须在工作人员中任命委员。
