## A record in words

no-record = 此对局尚无棋谱。
first-move = 第一手
previous-move = 上一手
next-move = 下一手
last-move = 最后一手
step-hint = 可用方向键逐手查看。
record-stones_only = 仅记录了落子，未记录交换和打点。
record-irregular = 不合规则，但经裁判员认定有效：
act-swap = 交换
act-stay = 不交换
act-extend = 加子
act-pass = 放弃行棋
act-declare = 声明打点数：{ $count }
act-offer = 打点：{ $points }
act-strike = 排除：{ $rule }
act-resign = { $who }认输
act-flag = { $who }超时
act-flag_both = 双方均超时
act-draw = 同意和棋
act-claim = { $who }申告获胜
make-offers = 提交打点
type-actions = 着法及其他操作
undo = 撤销
endings = 结束对局
record-complete = 这是完整对局

## How a game stands

place-at-table = 第 { $round } 轮 · 第 { $table } 台
place-with-board = 第 { $round } 轮 · 第 { $table } 桌 · 第 { $board } 台
place-with-game = 第 { $round } 轮 · 第 { $table } 台 · 第 { $game } 局
the-board = 棋盘
seat-nobody = 空位
colour-unknown = 执子颜色未知
game-won = { $name } 胜
game-won-by-forfeit = { $name } 因对方弃权获胜
game-drawn = 和棋
game-forfeited-by-both = 双方弃权
game-without-winner = 无胜者（{ $result }）
game-without-result = 尚无结果
game-in-draft = 本轮尚未发布。
game-lacks-player = 本局还缺少棋手。
turn-of = 轮到 { $name }
your-turn-black = 轮到你了（执黑）
your-turn-white = 轮到你了（执白）
stone-black = 黑子
stone-white = 白子
awaited-stone = 第 { $number } 手：{ $stone }{ $side ->
    [0] {""}
    [1] ，下在天元
   *[other] ，下在中央 { $side }×{ $side } 范围内
}。
awaited-stone-or-offers = 第 5 手下在中央 { $side }×{ $side } 内，或给出 { $count } 个打点。
awaited-swap = 交换执子，或不交换继续行棋。
awaited-swap-or-offers = 交换执子、直接下第 5 手，或给出 { $count } 个打点。
awaited-extend = 交换、不交换，或加两子。
awaited-declare = 第五手打几个点？
awaited-offer = 在棋盘上标出 { $count } 个互不对称的打点。
awaited-pick = 从打点中选一个作为第 5 手。
awaited-strike = 排除一种开局规则。
draw-offered-by = { $name } 提议和棋。
draw-offered-by-you = 你已提议和棋。
record-not-followed = 这份棋谱有不合规则之处，棋盘可能只显示一部分。请更正记录纸。
game-case = 案件：{ $claim }
game-appeal-until = 可在 { $time } 前对裁决提出申诉。
game-is-replay = 本局是一盘作废对局的重赛。
go-to-replay = 查看重赛
go-to-standing-game = 查看有效的对局

## Entering a game move by move

offer-instead = 改为打点
place-instead = 改为直接落子
accept-draw = 同意和棋
own-resign = 认输
own-flag = 我已超时
own-claim = 申告获胜
own-draw = 提议和棋
type-moves = 键入着法
enter-moves = 录入
back-to-last-move = 回到最后一手
move-entered = 第 { $number } 手已录入。
actions-entered = 已录入。
game-ended = 对局结束。{ $result }。
end-game-question = 要结束对局吗？
second-pass-draws = 上一手也是放弃行棋。再次放弃即成和棋。
ending-is-final = { $result }。只有工作人员可以撤销。
refused-move = 第 { $number } 手：{ $cause }
refused-after-move = 第 { $number } 手之后：{ $cause }
refused-out-of-turn = 现在轮到对手。
plain-refusal-bad_notation = 无法把“{ $text }”读作着法。坐标由拉丁字母和数字组成，从 a1 到 o15。
clash-move = 别人已先录入第 { $number } 手（{ $point }），你的操作未录入。请核对棋盘后再继续。
clash-shorter = 棋盘上没有第 { $number } 手：它已被撤销或未能保存。你的操作未录入。请核对棋盘后再继续。
clash-step = 别人刚刚改动了本局，你的操作未录入。请核对着法列表后再继续。
fault-mark_offers = 请先在棋盘上标出打点。

## Taking moves back

take-back = 撤回
take-back-several = 撤回多手
take-back-question = 要撤回这些着法吗？
undo-question = 要撤销对局的结束吗？
undo-finished = 对局已结束，这将删去棋谱的最后一步。
taken-back = { $number ->
    [0] 已撤回，棋盘已清空。
   *[other] 已撤回，现为第 { $number } 手后的局面。
}
edit-removes-result = 这将删除结果“{ $old }”，本局将没有结果。
edit-changes-result = 结果将从“{ $old }”改为“{ $new }”。
edit-also-voids = 这还会影响其他对局：
picker-legend = 保留到哪一手
picker-which-move = 哪一手？
picker-named = 已选择第 { $number } 手。
picker-hint = 请在棋盘上或列表中选择。
picker-empty-board = 不保留：空棋盘
picker-nothing-stays = 撤回整盘棋，回到空棋盘。
picker-all-stay = 所有着法保留，只撤回最后一手之后的操作。
picker-one-goes = 对局回到第 { $kept } 手，撤回第 { $last } 手。
picker-several-go = 对局回到第 { $kept } 手，撤回第 { $first } 至 { $last } 手。
fault-pick_a_move = 请选择要保留的最后一手。

## Copying a scoresheet

scoresheet = 记录纸
copy-scoresheet = 录入记录纸
correct-scoresheet = 更正记录纸
next-scoresheet = 下一张未录入的记录纸
to-the-board = 逐手录入
sheets-missing = 其他未录入的记录纸：{ $count }
record-kind = 记录纸内容
record-kind-stones_only = 仅有棋子
record-kind-full = 含交换和打点
record-kind-irregular = 有违例
who-had-black = 谁执黑？
sheet-moves = 也可键入或粘贴着法
sheet-placing = 请点第 { $number } 手。要修改某子，可拖动或点击它。
sheet-mending = 请点第 { $number } 手的正确位置。
sheet-inserting = 请点漏掉的第 { $number } 手，其后各手顺延。
sheet-unread = 没有连接。恢复后棋盘会立即跟上文本。
sheet-insert = 在此前插入
show-on-board = 在棋盘上显示
save-and-next = 保存并录入下一张
sheet-saved = { $first } – { $second } 的记录纸已保存，共 { $count } 手。
sheet-removed = { $first } – { $second } 的棋谱已删除。
sheet-question = 要保存这张记录纸吗？
sheet-save-anyway = 保存
sheet-remove = 删除棋谱
sheet-removes-record = 记录纸为空，保存将删除现有棋谱（{ $count } 手）。
sheet-came-meanwhile = 在此期间别人已录入本局：{ $moves }。你的记录纸将取代它。
sheet-disagrees = 按这些着法应为“{ $shown }”，但正式结果仍为“{ $standing }”。请核对谁执黑。
sheet-other-black = 按此棋谱和开局规则，执黑的是 { $name }。请选择这位棋手，或核对交换情况。
sheet-bad-line = 第 { $line } 行无法作为十五路连珠棋谱读取。请检查内容是否完整、黑白是否交替。
sheet-no-game = 其中没有找到对局。请使用着法列表、SGF 或 PSQ。
sheet-is-xml = 此处不能使用 RenjuNet 数据库。请使用着法列表、SGF 或 PSQ。
fault-several_games = 文本中有多盘对局。请只保留一盘，中间不要有空行，天元只出现一次。
fault-which_letters = 旧棋书会跳过 I 列。请选择列字母的标法。
fault-which_encoding = 有些文字无法读取。请选择文件中姓名所用的文字。
fault-say_who_had_black = 请选择谁执黑，仅凭棋子无法得知。
fault-empty_scoresheet = 保存前请先在棋盘上落子或键入着法。
fault-choose_game_file = 请选择含有棋谱的文件。
game-file = 着法列表、SGF 或 PSQ 文件
column-letters = 列字母
script-of-names = 姓名所用文字
find-out = 根据文件判断

## Notes beside the record

black-noted = 已记录 { $name } 执黑。
fault-colours_need_result = 请先录入结果或着法。
time-on-clocks = 棋钟剩余时间
time-left-noted = 剩余时间已记录。
fault-clock_time = 请填写分和秒，如 12:34
