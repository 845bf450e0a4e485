## A round

game-place-title = 第 { $round } 轮{ $place }：{ $names }
round-no-tables = 本轮还没有对阵。
round-final = 决赛
round-semi-finals = 半决赛
round-quarter-finals = 四分之一决赛
round-note-third-place = 三四名
round-marks-opener = 该局的开局方。
round-key-to-figures = 姓名下方依次为：序号、等级分、本轮之前的积分。
round-key-without-points = 姓名下方依次为：序号、等级分。
round-controls = 操作
round-menu = 本台的更多操作
round-game-page = 棋盘与记录纸
round-empty-board = 空缺
round-match-winner = 胜方
round-not-paired = 未编排
round-note-by-hand = 手工编排
round-note-playoff = 加赛
round-note-not-needed = 无需再赛
round-note-ruled = 经裁决
round-note-disagrees = 棋谱不符
round-note-forfeit = 弃权
round-note-under-way = 进行中
round-to-print = 打印：

## Keying results

round-jump = 跳到台次
round-key-move = 选择台次
round-key-space = 空格
round-key-left = 左方胜
round-key-right = 右方胜
round-key-forfeits = 左方、右方因对手弃权获胜
round-next-missing = 下一个未录入的结果
round-no-such-table = 本轮没有这个台次。
round-takes-no-result = 该按键未录入：此处不能为这局录入结果。
round-none-chosen = 该按键未录入：结果已全部录入。如需更正，请先选择台次。
keyed-no-result = 无结果
keyed-won = { $signs }（{ $name } 胜）
keyed-forfeited = { $signs }（{ $name } 胜，对手弃权）
keyed-without-winner = { $signs }
keyed-saved = { $game }，{ $stored }。
keyed-already = { $game }，{ $stored }。此结果已录入过。
keyed-clash = 别人刚刚录入了 { $stored }，该结果保留。你录入的是 { $wanted }。如需更正，请再录入一次。
keyed-about = { $game }。{ $sentence }
keyed-enter = 录入结果
keyed-enter-question = 要录入此结果吗？
keyed-correct = 更正结果
keyed-correct-question = 要更正此结果吗？
keyed-withdraw = 撤销结果
keyed-withdraw-question = 要撤销此结果吗？
keyed-now = 现在：{ $result }
keyed-afterwards = 之后：{ $result }
round-losses = 以下内容将受影响：

## A draft, and pairing by hand

round-draft-hint = 草稿仅工作人员可见。
round-show-reasons = 显示编排理由
round-hide-reasons = 隐藏编排理由
round-by-hand = 手工安排
round-swap-seats = 改由对方开局
round-give-bye = 安排轮空
round-bye-given = { $name } 轮空。
round-rest-paired = 其余棋手已全部编排。
round-table-seated = 第 { $table } 台现为 { $names }。
round-table-dissolved = 第 { $table } 台对阵已取消：{ $names }。
round-dissolve-question = 要取消第 { $table } 台对阵（{ $names }）吗？
round-dissolve-effect = 本轮已公布。重新安排之前，双方都没有对局。

## A round’s steps

round-pair-next = 编排第 { $round } 轮
round-drafted = 第 { $round } 轮已编排。请检查后公布。
round-published = 第 { $round } 轮已公布。
round-publish-question = 仍要公布第 { $round } 轮吗？
round-publish-outdated = 本赛事据以确定晋级者的名次此后已有变动。
round-delete-question = 要删除第 { $round } 轮的草稿吗？
round-delete-effect = 手工修改将一并删除。之后可重新编排本轮。
round-draft-deleted = 第 { $round } 轮的草稿已删除。
round-unpair-question = 要撤销第 { $round } 轮的编排吗？
round-unpaired = 第 { $round } 轮的编排已撤销。
round-now-locked = 第 { $round } 轮已锁定，结果不能再更改。
round-now-unlocked = 第 { $round } 轮已解锁。

## Line-ups

lineup-heading = 第 { $round } 轮出场名单
lineup-progress = 已提交：{ $count } / { $all }。
lineup-handed-in = 已提交
lineup-are-revealed = 本轮出场名单已公布。
lineup-opponent = 对阵 { $name }。
lineup-opponent-at = 对阵 { $name }，第 { $table } 桌。
lineup-opponent-unknown = 对手尚未确定。
lineup-no-match = 本轮没有比赛。
lineup-opens-odd = 奇数台开局。
lineup-opens-even = 偶数台开局。
lineup-tick-exactly = 请勾选 { $most } 人，按此顺序出场。
lineup-tick-between = 请勾选 { $least } 至 { $most } 人，按此顺序出场。
lineup-saved = { $team } 第 { $round } 轮出场：{ $names }。
lineup-change = 更改出场名单
lineup-change-question = 要更改此出场名单吗？
lineup-missing = 以下队伍尚未提交出场名单：{ $names }。
lineup-missing-until = 以下队伍尚未提交出场名单，可在 { $time } 前提交：
lineup-missing-for-good = 以下队伍尚未提交出场名单，将由名册中靠前的队员出场：
lineup-reveal-question = 要立即公布第 { $round } 轮的出场名单吗？
lineup-reveal-effect = 此后队长不能再提交。
lineup-revealed = 第 { $round } 轮的出场名单已公布。

## Records

records-progress = 已录入 { $count } / { $all }
records-missing-hint = 打开一局即可录入其记录纸。
records-none-missing = 已下完的对局都有棋谱。
records-disagreeing-hint = 以录入的结果为准。请核对记录纸，并更正有误的一方。
records-counts = 正式结果
records-shows = 棋谱所示
