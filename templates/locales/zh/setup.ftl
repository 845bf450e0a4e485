## The desk's events

events-search = 名称或地点
events-page-of = 第 { $page } 页，共 { $total } 页
events-none-found = 没有名称或地点包含这些文字的赛事。
events-none-yet = 还没有赛事。
events-not-on-staff = 公开页面
event-is-private = 非公开
players-count = { $count } 名棋手
teams-count = { $count } 支队伍
entries-count = { $count } 个参赛者
rounds-count = { $count } 轮
games-count = { $count } 局
boards-count = 团体赛，{ $count } 台
round-of-rounds = 第 { $round } 轮，共 { $total } 轮

## A new event

new-event-what = 名称与时间
new-event-how = 比赛方式
new-event-who = 参赛与公开
new-event-later = 创建之后，可在“设置”中调整用时、破同分等其他项目。
create-event = 创建赛事
event-created = 已创建“{ $name }”。
start-from = 参照模板
event-name = 名称
own-format = 自定赛制
sides = 参赛形式
sides-players = 个人赛
sides-teams = 团体赛
rated-hint = 公开赛事结束后计入。
check-in-hint = 瑞士制只编排已签到的棋手。
registration-open-hint = 棋手在公开页面报名，由您审核。

## Opening rules and time zones as choices

rule-option-soosorv-n = 索索夫（其他打点数）
rule-option-taraguchi-n = 塔拉山口（其他打点数）
rule-option-rejection = 排除制
rule-offers = 五手打点数
rule-first = 第一种规则
rule-second = 第二种规则
rule-third = 第三种规则
fault-three_different_rules = 请选择三种不同的规则
zones-well-known = 自西向东
zones-others = 其他地点
plain-fault-unknown_time_zone = 请从列表中选择时区
plain-fault-unknown_preset = 请从列表中选择

## Importing an event

import-event = 导入赛事
import-trf-hint = 接着进行由其他编排程序开始的瑞士制或循环赛。
import-archive-hint = 存档是本程序在“下载”中保存的完整赛事。导入较新的存档可更新同一赛事。
as-in-the-file = 按文件
import-date-order = 日期顺序
import-encoding = 编码
fault-rule_not_in_file = 文件中没有开局规则，请在此选择
fault-no_file_chosen = 请选择文件
fault-say_who = 请确认其身份；两行不能是同一位棋手
import-who-is-it = 这些棋手可能已在名册中。请确认其身份，然后再次导入文件。
import-line = { $name }（第 { $line } 行）
event-imported = 已导入“{ $name }”。
archive-created = 已导入“{ $name }”。
archive-updated = 已更新“{ $name }”。
archive-unchanged = 存档中没有“{ $name }”的新内容。
archive-replaced = 已用存档替换“{ $name }”。
plain-error-archive_diverges = 现有赛事中有存档所没有的更改，因此未导入。仅在此处：{ $stored }。仅在存档中：{ $archive }。如仍要采用存档，请勾选上方选项后再次导入。

## An event's overview

go-enter = 添加参赛者
go-check-in = 办理签到
go-draft = 查看草稿
go-results = 录入成绩
go-cases = 查看争议
checked-in-count = 已签到
withdrawn-count = { $count } 人退赛
waiting-count = 待审核报名
results-in = 已录成绩
round-stage-unpaired = 未编排
round-stage-draft = 草稿
round-stage-playing = 进行中
round-stage-complete = 已完成
rounds-follow-entries = 轮数取决于参赛人数。
set-round-times = 设置时间
leaders = 领先者
print-outs = 打印与展示
pairings-of-round = 第 { $round } 轮对阵
scoresheets-of-round = 第 { $round } 轮记录纸
other-ways-to-pair = 其他方式
pair-ahead-hint = 不等上一轮结束。
pair-by-hand-hint = 生成空白草稿，由您安排所有对阵。
allow-rematches-hint = 仅在无法编排时，允许最少的重复对阵。
finish-early-hint = 剩余轮次不再进行。
too-few-to-pair = 编排一轮至少需要两名可上场者：已报名、按要求签到，且未退赛或请假。
holder-missing = 战平时由卫冕者保留头衔，请先指定卫冕者。
draft-made = 第 { $round } 轮草稿已生成，仅工作人员可见。
plain-error-no_legal_pairing = 第 { $round } 轮无法按规则编排：必须出现重复对阵、应回避的对阵、第二次轮空，或双方都须（都不得）开局。请选择其他方式。
finish-question = 要结束赛事吗？
finish-drops-rounds = 共 { $total } 轮，只进行了 { $played } 轮。其余轮次将取消，当前名次即为最终名次。
finish-effect = 此后成绩和对阵将冻结，除非重新开放赛事。棋谱仍可录入。
finish-settles-tie = 本加赛的名次随后计入所属赛事。
finish-leaves-ties = 若不进行加赛，以下名次将保持并列：
event-finished = 赛事已结束。
reopen-question = 要重新开放赛事吗？
reopen-effect = 之后可再次修改成绩。再次结束之前不计入等级分。
event-reopened = 赛事已重新开放。

## Start numbers

start-numbers = 参赛序号
numbers-by-seeding = 未抽签时按种子顺序排列。
numbers-by-lot = 已通过抽签确定。
draw-lots-question = 要抽签决定参赛序号吗？
draw-lots-effect = 所有人都将获得新序号，已打印的名单将失效。
undo-lots-question = 要作废抽签结果吗？
undo-lots-effect = 抽到的序号将作废，所有人按种子顺序重新编号。
lots-drawn = 抽签完成。
lots-entered = 序号已保存。
lots-undone = 已恢复按种子顺序编号。
fault-lot_taken = { $name } 也是这个序号

## Staff

staff-choose = 请选择…
staff-add = 添加工作人员
staff-person = 人员
staff-change-role = 更改
staff-role-of = { $name } 的角色
staff-nobody = 还没有工作人员。
staff-new-account = 为其他人创建账号
staff-roles = 各角色的权限
may-committee = 查阅争议并裁决申诉。
may-scorer = 录入成绩和棋谱。
may-arbiter = 还可办理签到、安排轮空并作出裁决。
may-chief_arbiter = 还可添加棋手、编排对阵并修改设置。
may-organizer = 还可指定工作人员并删除赛事。
staff-appointed = { $name } 已担任{ $role }。
dismiss-question = 要将 { $name } 移出工作人员吗？
dismiss-effect = 其角色立即取消，已录入的内容保留。
staff-dismissed = { $name } 已不再是工作人员。

## The cards of Settings

settings-contents = 本页内容
card-about = 基本信息
card-admission = 报名与签到
card-pairing = 编排
card-play = 对局规则
card-scoring = 计分
card-saved = 已保存：{ $card }。
card-unsaved = 尚未保存
fixed-because-entered = 已有参赛者，不能更改。
fixed-because-paired = 第 1 轮已编排，不能更改。
fixed-because-missed = 已有迟到者缺席过轮次，不能更改。可改为调整其轮空。
fixed-because-recorded = 已有对局录入着法，不能更改。
fixed-because-locked = 有轮次锁定时不能更改。
fixed-because-final_locked = 最后一轮锁定时不能更改。
fixed-because-third_place_begun = 该场比赛已开始，不能更改。
fixed-because-finished = 重新开放赛事之前不能更改。
settings-fixed-meanwhile = 未保存：赛事已有进展，您修改的某项设置已固定。{ $why }
settings-changed-meanwhile = 未保存：刚才有人修改了同一项设置，可在日志中查看。再次保存即以您的为准。
settings-void-question = 要保存并作废以下内容吗？
settings-void-effect = 按此设置：
fault-fewer_than_paired = 已编排 { $count } 轮，不能少于此数
fault-not_points = 请输入 0 到 100 的分数，最多两位小数
fault-not_minutes = 请输入大于 0 且不超过 1440 的分钟数
fault-tiebreak_repeated = 前面已经选过这一项
fault-skipped_time = 赛场因夏令时跳过了这个时间
zone-keeps-times = 更改时区后，10:00 的轮次仍在 10:00。
series-tab = 系列赛
schedule-order-question = 要保存顺序颠倒的赛程吗？
schedule-out-of-order = 第 { $round } 轮早于第 { $earlier } 轮开始。
plain-fault-entries_to_keep_apart = 请至少勾选两人
plain-fault-no_such_entry = 其中有人已不在本赛事中
eligibility-limits = 参赛资格
anyone = 不限
entry-fee-hint = 如 7.50。各组别奖项可另设报名费。
round-robin-cycles = 循环次数
cycles-1 = 单循环
cycles-2 = 双循环
games-per-pairing-hint = 1 局，或 2 局（双方各开局一次）。对抗赛和淘汰赛最多 24 局。
first-table-hint = 留空则为 1；在系列赛中为下一个空闲台号。
higher-seed-opens = 首局由种子靠前者开局
early-leavers-hint = 指未下满一半对局即退赛。
third-place-hint = 半决赛之后也可添加。
move-delay-hint = 工作人员和对局双方即时可见。
bye-points = 轮空得分
bye-points-hint = 留空则同胜局。
clock-kind = 计时方式
clock-kind-none = 不公布
main-moves-hint = 留空则不限。
tiebreak-in-order = 第 { $number } 破同分
tiebreak-none = 无
tiebreaks-hint = 积分相同时，依次比较以下各项。
unrated-rating-hint = 留空时，只要有无等级分的棋手，就不比较对手等级分。
categories-hint = 每个组别单独排名，包含符合其全部条件的棋手。
category-new = 新组别
keep-apart-hint = 这些轮次中他们互不相遇。轮次留空表示从第一轮到最后一轮。
keep-apart-rule = 规则 { $number }
keep-apart-new = 新规则
remove-on-saving = 删除
delete-question = 要删除“{ $name }”吗？
delete-event-takes = 以下内容将一并删除：
paired-rounds-count = 已编排的 { $count } 轮
delete-event-effect = 此操作无法撤销。棋手仍保留在名册中。
delete-event-impossible = 已有成绩、棋谱或争议的赛事不能删除。如需隐藏，可设为仅工作人员和棋手可见。
named-thing-deleted = 已删除“{ $name }”。

## Qualifiers and sections

choose-source = 前一阶段
show-its-standings = 查看名次
no-source-yet = 晋级者来自已结束的赛事，目前还没有。
prospect-qualified = 已晋级
prospect-passed_over = 已放弃
prospect-in_line = 候补
prospect-entered_otherwise = 已另行参赛
prospect-left = 已退赛
next-in-line = 下一位候补：{ $name }
next-place-is-shared = 下一个名次并列。如有人放弃，请先通过加赛决出先后。
play-off-place = 为第 { $rank } 名加赛
declines = 放弃
pass-over = 确认放弃
pass-over-question = 要将 { $name } 移出本赛事吗？
place-goes-to = 由 { $name } 递补。
place-stays-empty = 已无人可以递补。
passed-over = { $name } 已放弃。{ $effect }
change-qualifiers = 更改名额或放弃者
qualifying-places = 晋级名额
who-declines = 勾选放弃名额者
enter-qualifiers = 添加晋级者
qualifiers-entered = 已添加 { $count } 名晋级者。
requalify-question = 要重新确定晋级者吗？
requalify-drops = 以下棋手将失去名额，并被移出本赛事：
stages-after-draft = 只有在未编排时才能更改晋级者和组别。如需更改，请删除第 1 轮草稿。
other-sections-hint = 限两项赛事均未编排时。
who-moves = 调动谁
to-section = 调往
section-to-merge = 要并入的组别
entry-moved = 已将 { $name } 调往“{ $event }”。
merge-section-question = 要将“{ $event }”并入本赛事吗？
merge-section-effect = 其参赛者（{ $count }）除已退赛者外全部转入，原赛事不再保留。他们将作为一个组别单独排名。
section-merged = 已并入“{ $event }”。
outside-limits-question = 要破例接收吗？
outside-limits-effect = 并非所有被调动者都确定符合出生年份或性别的限制。
seed-hint = 用本服务器等级分榜上的分数替换棋手报名时的等级分。
seed-question = 要按等级分榜排定种子吗？
seed-effect = 以下等级分将改变，序号也可能随之变化：
seeded = { $count } 名棋手已采用榜上等级分。

## Play-offs

place-is-shared = 第 { $rank } 名并列
place-shared-by = 第 { $rank } 名：{ $names }
playoff-players = 参加加赛者
playoff-games-each = 每两人之间的局数
start-playoff = 开始加赛
playoff-started = 第 { $rank } 名的加赛已作为独立赛事创建。
playoff-under-way = 加赛正在进行
third-place-offer = 半决赛的负者若不再比赛，将并列第三。
add-third-place = 添加三四名决赛
third-place-added = 三四名决赛已加入决赛轮。

## Series

new-series = 新建系列赛
series-created = 已创建系列赛“{ $name }”。
series-saved = 系列赛已保存。
series-details = 名称与说明
series-add-event = 添加赛事
series-add-hint = 系列赛的工作人员将加入该赛事。
series-event-added = “{ $name }”已加入系列赛。
series-event-removed = “{ $name }”已移出系列赛，其工作人员不变。
series-take-out = 移出
series-none = 本赛事不属于任何系列赛。
series-all = 全部系列赛
delete-series-effect = 其中的赛事将各自保留：

## Cities that name a time zone

zone-utc = 世界标准时间
zone-asia-shanghai = 北京、上海

## Encodings

found-by-itself = 自动识别
