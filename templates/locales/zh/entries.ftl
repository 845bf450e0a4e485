## The list at the door

name-or-number = 姓名或序号
entered-count = 已报名
nobody-entered = 还没有人报名。
door-filter = 筛选
only-absent = 未到场
only-unpaid = 未缴费
door-keys = 输入姓名或序号，按回车键签到。有多人时用 ↑ ↓ 选择。
door-several = 有多人符合。请继续输入，或用 ↑ ↓ 选择。
door-nobody = 名单中没有符合的人。
door-already = 已签到
marked-present = { $name } 已签到。
marked-absent = 已撤销 { $name } 的签到。
marked-paid = { $name } 已缴费。
marked-unpaid = { $name } 已改为未缴费。
check-in-all = 全部签到
check-in-all-question = 为所有人签到？
check-in-all-effect = 此后名单将无法区分谁实际到场。
all-checked-in = 所有人均已签到，本次新增 { $count } 个。
clear-check-in = 重新签到
clear-check-in-question = 撤销所有人的签到？
clear-check-in-effect = 所有人都须重新签到，适用于新的比赛日。已编排的轮次不受影响。
check-in-cleared = 已撤销 { $count } 个签到。
check-in-is-off = 未启用签到：所有已报名者都会参加编排。
check-in-is-over = 签到已结束，因为已没有受其影响的轮次。
check-in-after-draft = 第 { $round } 轮已有草稿。要安排现在才签到的人，请修改草稿或重新编排。
turn-on-check-in = 启用签到
turn-on-check-in-question = 比赛已经开始，仍要启用签到？
turn-on-check-in-effect = 未签到者将不参加之后各轮的编排。
check-in-turned-on = 已启用签到。

## Entering someone

add-players = 添加棋手
add-teams = 添加队伍
is-here = 已到场，同时签到
enter-and-check-in = 报名并签到
search-finds-register = 在名单中搜索时，这里也会显示名册中的棋手。
nobody-else-in-register = 名册中没有其他可添加的棋手。
more-details = 更多信息
year-of-birth = 出生年份
field-fixed = 第 1 轮已编排，参赛者已确定。要添加参赛者，请先撤销该轮编排。
field-finished = 比赛已结束。要修改报名，请先重新开启比赛。
newcomers-join = 现在报名者从第 { $round } 轮开始参赛。
newcomers-join-last = 最后一轮（第 { $round } 轮）已公布。新报名者只能在该轮手动安排台次。
last-round-question = 让 { $name } 参加最后一轮？
last-round-effect = 第 { $round } 轮是最后一轮，且已公布。在该轮页面为其安排台次之前，新报名者没有对局。
enter-for-round = 报名第 { $round } 轮
who-is-named = { $name } 是哪位棋手？
this-is-them = 就是此人
someone-new = 另一位新棋手
add-as-someone-else = 不是同一人，添加新棋手
arrived = { $name } 已报名。
arrived-present = { $name } 已报名并签到。
arrived-again = { $name } 此前已报名。
arrived-again-present = { $name } 此前已报名，现已签到。
joins-in-round = 从第 { $round } 轮开始参赛。
new-details-stored = 名册中缺少的信息已补全。
new-details-not-stored = 您无权修改该棋手，因此新信息未保存。
told-in-sentences = { $sentences }

## Who may enter

event-limits = 参赛资格：{ $limits }。
limit-born-between = { $from } 年至 { $to } 年出生
limit-born-from = { $from } 年及以后出生
limit-born-to = { $to } 年及以前出生
limit-gender = 性别为“{ $gender }”
shortfall-outside = { $name } 不符合参赛资格
shortfall-birth-year = { $name } 的出生年份不详
shortfall-gender = { $name } 的性别不详
give-a-year = 请填写四位数的过去年份，例如 2012。
save-and-enter = 保存并报名
admit-all-the-same = 仍然报名
plain-error-not_eligible = 无法确认 { $name } 符合本比赛对出生年份或性别的要求。

## Registrations

registrations-waiting = 等待审核的报名
registrations-join-teams = 将棋手加入某支队伍即可批准其报名。
registration-answered = 该报名已有人处理。
decline-question = 拒绝 { $name } 的报名？
decline-effect = 该报名及其邮箱和电话将被删除。系统不会发送通知，如需告知请先联系对方。
registration-declined = 已拒绝 { $name } 的报名。
registration-arrived = 已收到您的报名。
registration-private = 出生日期、邮箱和电话不会公开。
register-another = 为他人报名
register-as = 以 { $name } 的身份报名

## One entry

start-number-is = { $number } 号
games-and-results = 对局与成绩
entry-details = 本比赛中的信息
details-saved = 已保存 { $name } 的信息。
fee-is = 报名费为 { $fee }。
fixed-table-hint = 供不便换台的棋手使用。
entry-rating-hint = 不影响名册中的等级分。
labels-hint = 组别可按标签划分，例如“元老”。
playoff-score-hint = 用作破同分项时，数值高者列前。
fault-give_points = 请填写 1 或 0.5 这样的分数
bye-worth = 得分
bye-worth-half = 半个胜局的分数
bye-worth-zero = 不计分
bye-worth-full = 一个胜局的分数
bye-given = { $name } 第 { $round } 轮轮空。
cancel-bye = 取消轮空
bye-cancelled = 已取消 { $name } 第 { $round } 轮的轮空。
points-direction = 扣分或加分
points-deduct = 扣分
points-give = 加分
points-reason-hint = 理由会与分数一同显示在成绩卡上。
adjust-points = 调整积分
points-adjusted = { $name } 的积分已调整 { $points }。
take-back-points = 撤销
take-back-points-question = 撤销 { $name } 的 { $points } 分？
points-taken-back = 已撤销 { $name } 的 { $points } 分。

## Leaving

open-table = 第 { $round } 轮第 { $table } 台，对手 { $opponent }
fault-say_how_games_end = 有对局尚无成绩，请选择如何处理
withdraw-question = 让 { $name } 退赛？
open-games-forfeited = 以下对局判弃权负：
open-games-lost = 以下对局按实战判负：
open-games-kept = 以下对局保留，仍需录入成绩：
leaver-not-paired = 此后不再参加编排，已下的对局仍然有效。
leaver-forfeits = 其余对局均不再进行。
leaver-forfeits-match = 尚未进行的比赛均判弃权负。
leaver-losses = 以下内容将不再有效：
still-in-draft = 第 { $round } 轮的草稿中仍有其台次，请修改草稿或重新编排。
has-withdrawn = { $name } 已退赛。
come-back-question = 让 { $name } 恢复参赛？
come-back-effect = 将参加之后各轮的编排。
is-back = { $name } 已恢复参赛。
remove-entry = 删除报名
remove-entry-hint = 从未参加编排的报名可以直接删除。
remove-entry-question = 从比赛中删除 { $name }？
remove-entry-effect = 该报名及其轮空将被删除，其后的序号依次前移。名册不受影响。
remove-entry-paid = 已缴 { $paid } 的记录也会删除。
remove-entry-lineups = 该队的出场名单也会删除。
entry-removed = 已从比赛中删除 { $name }。

## A team

team-name = 队名
team-members = 队员
change-team = 修改队伍
captain-hint = 队长登录后可提交出场名单。
team-size = 队员至少 { $least } 人，至多 { $most } 人。
roster-board = 第 { $board } 台
roster-reserve = 替补
team-empty = 还没有队员。
team-full = 队伍已满员。
team-order-fixed = 已有轮次完成编排，只能在末尾添加队员。
member-up = 上移
member-down = 下移
drop-member = 移出队伍
has-registered = 已提交报名
add-unregistered = 添加名册中没有的棋手
save-team = 保存队伍
team-saved = 已保存队伍 { $name }。
team-lineups-kept = 已提交的出场名单保留原有队员，并按新顺序排列。
team-question = 保存队伍 { $name }？
team-save-anyway = 仍然保存
team-changed-meanwhile = 他人刚刚保存了以下队员名单，您的名单将取代它：
team-lineups-lost = 以下轮次的出场名单含有被移出的队员，须重新提交：
team-namesakes = 名册中已有同名棋手，以下队员仍将作为新棋手添加：

## The register

nobody-in-register = 名册中没有这个姓名。
namesake-question = { $name } 是否已在名册中？
register-has-namesakes = 名册中已有：
player-registered = { $name } 已加入名册。
plain-error-external_id_taken = { $name } 已使用该{ $kind }。请使用该棋手，或更正编号。
private-details-hidden = 只有管理员和该棋手所参加比赛的组织者能看到出生日期、邮箱和电话。保存不会改动这些信息。
only-keepers-edit = 管理员、登记该棋手的人及其所参加比赛的组织者可以修改这些信息。
player-history = 变更历史
whole-history = 所有棋手
account-hint = 关联账户后，棋手可自行报名并录入着法。
account-linked = 账户 { $user } 已关联到 { $name }。
account-unlinked = 账户 { $user } 已与 { $name } 解除关联。
find-duplicate = 重复记录的姓名
no-duplicates = 没有其他同名棋手。
merge-button = 合并
merge-question = 将 { $duplicate } 并入 { $name }？
merge-effect = 重复记录将被删除，其对局和账户转归该棋手，成绩均不变。此操作无法撤销。
merge-events = 以下比赛将改记为该棋手：
merge-gained = 该棋手将获得以下信息：
merge-lost = 重复记录的以下信息将丢失：
players-merged = 已将 { $duplicate } 并入 { $name }。
erase-hint = 用于棋手要求删除个人信息时。清除前会先列出内容。
erase-button = 清除
erase-question = 清除 { $name } 的信息？
erase-details = 将清除：
erase-effect = 名册历史中的隐私信息也会清除，待审报名将被删除。对局和成绩保留。此操作无法撤销。
erase-renames = 以下比赛中将显示为“{ $name }”：
erase-ends-links = 其个人链接将失效，待处理的申请将被删除。队伍的链接保留。
details-erased = 信息已清除。
delete-player-hint = 该棋手未参加任何比赛，也没有账户。
delete-player-question = 从名册中删除 { $name }？
delete-player-effect = 名册历史中仍会保留其姓名。此操作无法撤销。
player-deleted = 已从名册中删除 { $name }。
anonymize-history-question = 从历史中清除姓名 { $name }？
anonymize-history-effect = 该已删除棋手的所有变更记录将改用编号表示。此操作无法撤销。
history-anonymized = 已从历史中清除该姓名。

## Importing a list

fault-no_roster = 请选择文件或粘贴各行
another-file = 改用其他文件
how-it-is-read = 名单的读取方式
roster-automatic = 自动识别
letters-of-file = 文件的文字编码
roster-read-as = 文件按 { $encoding } 编码读取。如姓名显示为乱码，请在上方更改读取方式。
letters-hint = 如姓名显示为乱码，请改选其他编码。
order-of-dates = 03/04/2010 表示
dates-written-day_first = 4 月 3 日
dates-written-month_first = 3 月 4 日
column-lettered = { $letter } 列
column-left-out = 不导入
columns-left-out = 不导入的列：{ $columns }
whole-name = 姓名
date-or-year-of-birth = 出生日期或年份
overwrite-register = 用名单中的信息更新名册中的棋手
admit-ineligible = 无法确认资格的棋手也一并报名
fate-new = 新棋手
fate-known = 已在名册中
fate-entered = 已报名
fate-not_eligible = 资格未确认
fate-skipped = 不导入
fate-refused = 需要处理
row-numbered = 第 { $row } 行
row-choose = 请选择…
row-leave-out = 不导入此行
more-rows = 另有 { $count } 行无需处理
preview-again = 重新预览
settle-rows-first = 请处理标出的行后重新预览。目前尚未保存任何内容。
roster-imported = 名单已导入，共 { $count } 名棋手。

## In a preview, in place of the messages that name the options of an import

preview-flaw-damaged = 文件已损坏或不完整，请重新保存。
preview-flaw-not_text = 这不是文本文件。如果是，请在下方选择其文字编码。
preview-flaw-not_a_table = 这不是表格。请上传无密码的 CSV、Excel 或 OpenDocument 文件。
preview-flaw-undecodable = 无法识别第 { $line } 行的文字，请在下方选择文件的文字编码。
preview-flaw-no_headings = 没有表头为“姓名”或“姓”的列。请在下方指明各列的内容。
preview-flaw-no_name_column = 请在下方指明哪一列是姓名或姓。
preview-flaw-repeated_column = 有两列内容相同，请在下方将其中一列设为不导入。
preview-flaw-which_sheet = 文件中有多个工作表，请在下方选择一个。
preview-flaw-ambiguous_date = { $value } 可能日在前，也可能月在前。请在上方指明日期的写法。
preview-row-ambiguous_player = 可能是名册中已有的棋手，请选择是哪一位。
preview-row-namesakes_taken = 可能与另一行是同一位棋手。除非是另一位新棋手，否则请不导入此行。
preview-row-id_of_another = 其中一个编号属于另一姓名的棋手。请选择此人是谁。
preview-row-id_taken = 其中一个编号属于另一行的棋手。新棋手将不带该编号登记。
preview-row-repeated = 似乎与第 { $earlier } 行是同一位棋手。
preview-row-repeated_id = 第 { $earlier } 行有相同的编号，而一个编号只能属于一名棋手。
