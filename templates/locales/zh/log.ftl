## The page

log-title = 日志
log-filter-round = 轮次
log-filter-game = 对局
log-filter-entry = 参赛者
log-filter-topic = 变更类别
log-filter-author = 操作人
log-filter-link = 所用个人链接
log-filter-any = 全部
log-filters = 筛选
log-apply = 显示
log-show-all = 显示全部
log-nothing-found = 没有符合条件的变更。
log-older = 更早的变更
log-newest = 回到最新
log-details = 详情（{ $count }）
log-became = 改为
log-reason = 理由
log-see-game = 查看对局
log-see-case = 查看案件
log-day = { $year }年{ $month }月{ $day }日 星期{ $weekday ->
    [1] 一
    [2] 二
    [3] 三
    [4] 四
    [5] 五
    [6] 六
   *[7] 日
}
log-topic-results = 成绩与积分
log-topic-moves = 着法与棋谱
log-topic-rounds = 轮次
log-topic-entries = 参赛者
log-topic-cases = 争议
log-topic-event = 比赛与设置
log-topic-staff = 工作人员

## People, tables and results, in the log and in case files

told-a-user = 某位已删除的用户
told-a-player = 已从名册删除的棋手
told-an-entry = 已移除的参赛者
told-event = “{ $name }”
told-an-event = 另一项比赛
told-seat-first = 开局方
told-seat-second = 非开局方
told-a-table = 已撤销的台次
told-table = 第 { $round } 轮第 { $table } 台（{ $first } – { $second }）
told-board = 第 { $round } 轮第 { $table } 桌第 { $board } 台（{ $first } – { $second }）
told-game-of-match = 第 { $round } 轮第 { $table } 台第 { $game } 局（{ $first } – { $second }）
told-no-result = 尚无结果
told-result = { $outcome }（{ $score }）
told-draw = 和棋
told-both = { $results }
told-the-result = 结果
told-the-game = 对局
told-struck-out = 从棋谱中删去
told-written-in = 写入棋谱
told-aspect-of = { $game }：{ $aspect }
told-status-active = { $result }
told-status-annulled = 作废
told-status-not_needed = 无需进行
told-rewound = 对局退回。
told-rewound-to = 对局退回到{ $move ->
    [0] 空盘
   *[other] 第 { $move } 手之后的局面
}。
told-time-added = { $name } 的用时增加 { $time }。
told-time-taken = { $name } 的用时扣除 { $time }。
told-level-arbiter = 裁判员
told-level-chief_arbiter = 裁判长
told-level-committee = 仲裁委员会

## Who made a change

log-someone = 有人
log-program = { $name } 的程序“{ $token }”
log-unknown = { $who } 做了一项变更，需要更新的版本才能说明。

## The event

log-event_created = { $who } 创建了比赛。
log-event_changed = { $who } 更改了设置。
log-event_finished = { $who } 结束了比赛。
log-event_reopened = { $who } 重新开启了比赛。
log-trf_imported = { $who } 从 TRF 文件导入了比赛。
log-archive_replaced = { $who } 用存档替换了比赛，撤销了 { $count } 项对局变更。原有内容另存为{ $event }。
log-kept-as-copy = { $who } 用存档替换了{ $event }。本副本保留其原有内容。
log-series_changed = { $who } 更改了比赛所属的系列赛。
log-series-joined = { $who } 将比赛加入了系列赛。
log-series-left = { $who } 将比赛移出了系列赛。
log-playoff_created = { $who } 创建了加赛：{ $event }。
log-for-place = 争夺名次
log-playoff_settled = { $who } 结束了{ $event }，其得分决定本赛的并列名次。
log-staff_changed = { $who } 更改了 { $name } 的职务。
log-staff-appointed = { $who } 任命 { $name } 为工作人员。
log-staff-dismissed = { $who } 免去了 { $name } 的职务。
log-token_created = { $who } 授权一个程序访问比赛。
log-token_revoked = { $who } 撤销了一个程序的访问权限。

## Entries

log-entry_added = { $who } 将 { $name } 加入了比赛。
log-registration-approved = { $who } 批准了 { $name } 的报名。
log-first-round = 起始轮次
log-entry_changed = { $who } 更改了 { $name } 的参赛信息。
log-checked-in = { $who } 为 { $name } 签到。
log-entries_checked_in = { $who } 为所有人签到。
log-entries-checked-out = { $who } 撤销了所有人的签到。
log-checked-out = { $who } 撤销了 { $name } 的签到。
log-entry_removed = { $who } 将 { $name } 移出了参赛名单。
log-entry_withdrawn = { $who } 为 { $name } 办理了退赛。
log-entry_returned = { $who } 恢复了 { $name } 的参赛。
log-entries_imported = { $who } 从名单文件导入了参赛者。
log-team_changed = { $who } 更改了队伍 { $name }。
log-bye_changed = { $who } 更改了 { $name } 在{ $round }的轮空。
log-bye-given = { $who } 安排 { $name } 在{ $round }轮空。
log-bye-cancelled = { $who } 取消了 { $name } 在{ $round }的轮空。
log-bye = 轮空
log-points_adjusted = { $who } 调整了 { $name } 的积分。
log-adjustment_removed = { $who } 撤销了对 { $name } 的积分调整。
log-lots_drawn = { $who } 抽签确定了编号。
log-seed = 可用随机种子 { $seed } 重现本次抽签。
log-lots_undone = { $who } 撤销了抽签，编号改按等级分排列。
log-seeded_from_ratings = { $who } 按等级分榜更新了棋手的等级分。
log-registration_received = 收到一份报名。
log-registration_declined = { $who } 拒绝了一份报名。
log-qualifiers_entered = { $who } 录入了从{ $event }晋级的参赛者。
log-section_emptied = { $who } 将本组参赛者转入了{ $event }。
log-section_merged = { $who } 将{ $event }并入了本组。
log-entered = 加入
log-taken-out = 移出
log-player_details_changed = { $who } 更改了名册中 { $name } 的资料。
log-player_erased = { $who } 清除了 { $name } 的个人资料。
log-players_merged = { $who } 合并了名册中 { $name } 的两条记录。
log-field-checked-in = 已签到
log-field-paid = 已缴
log-field-fixed-table = 固定台号
log-field-labels = 标签
log-field-playoff-score = 加赛或抽签
log-field-name = 名称
log-field-captain = 队长
log-field-starts-at = 开始
log-field-ends-at = 结束

## Rounds. In Russian, the round is in the genitive.

log-round = 第 { $round } 轮
log-a-round = 某一轮
log-round_paired = { $who } 编排了{ $round }的对阵草稿。
log-draft_edited = { $who } 修改了{ $round }的草稿。
log-draft_deleted = { $who } 删除了{ $round }的草稿。
log-round_published = { $who } 公布了{ $round }的对阵。
log-round_repaired = { $who } 调整了{ $round }已公布的对阵。
log-round_unpaired = { $who } 撤销了{ $round }的编排。
log-round_locked = { $who } 锁定了{ $round }的成绩。
log-round_unlocked = { $who } 解锁了{ $round }的成绩。
log-round_times_changed = { $who } 更改了{ $round }的时间。
log-lineup_handed_in = { $who } 提交了 { $name } { $round }的出场名单。
log-lineups_revealed = { $who } 公布了{ $round }的出场名单。
log-lineups-fell-due = { $round }的出场名单已到期并公布。
log-table = 第 { $table } 台
log-without-a-game = 无对局的棋手
log-nobody = 无人
log-game-held = { $result }，{ $count ->
    [0] 无棋谱
   *[other] 棋谱 { $count } 手
}
log-despite = 操作时忽略了以下警告：{ $warnings }。
log-despite-rematch = 重复对阵
log-despite-kept_apart = 应回避的棋手相遇
log-despite-second_bye = 第二次轮空
log-despite-three_in_a_row = 连续三次同一方
log-despite-seat_imbalance = 先后手相差三次
log-despite-off_schedule = 对阵与赛程表不符
log-despite-unavailable = 有棋手无法出场
log-despite-unpaired = 有棋手未被编排
log-despite-stale_draft = 草稿已过时
log-despite-results_missing = 成绩未录齐
log-despite-not_checked_in = 有棋手未签到
log-despite-no_show = 有棋手上轮缺席
log-despite-too_many_rounds = 轮数过多
log-despite-disputed = 有对局存在争议

## Games

log-actions_added = { $who } 在{ $game }{ $count ->
    [0] 补充了棋谱
   *[other] 录入了 { $count } 手
}。
log-record_replaced = { $who } 重新录入了{ $game }的棋谱。
log-record-entered = { $who } 录入了{ $game }的记录纸。
log-draw_offered = { $who } 在{ $game }提议和棋。
log-offered-by = 提和方
log-action_taken_back = { $who } 撤回了{ $game }的着法。
log-time_left_noted = { $who } 记录了{ $game }的剩余时间。
log-result_entered = { $who } 录入了{ $game }的结果：{ $result }。
log-some-result-entered = { $who } 录入了{ $game }的结果。
log-result_changed = { $who } 更正了{ $game }的结果。
log-result_cleared = { $who } 撤回了{ $game }的结果。
log-results_entered = { $who } 批量录入了结果。
log-played-black = 执黑

## Cases. In Russian, the case is in the dative.

log-a-case = 一起案件
log-case-at = { $game }的案件
log-case-concerning = 涉及 { $names } 的案件
log-dispute_opened = { $who } 提起了{ $case }。
log-dispute_ruled = { $who } 裁决了{ $case }。
log-claim-dismissed = { $who } 驳回了{ $case }中的主张。
log-ruling-upheld = { $who } 维持了{ $case }的原裁决。
log-ruling-overturned = { $who } 推翻了{ $case }的原裁决。
log-decided-by = 审理者
log-dispute_appealed = { $who } 对{ $case }的裁决提出了申诉。
log-dispute_withdrawn = { $who } 撤回了{ $case }中的主张或申诉。
log-claim-withdrawn = { $who } 撤回了{ $case }中的主张。
log-appeal-withdrawn = { $who } 撤回了{ $case }中的申诉。
log-statement_added = { $who } 为{ $case }添加了陈述。
log-attachment_added = { $who } 为{ $case }添加了照片或扫描件。

## Settings

log-true = 是
log-false = 否
log-none = 未设置
log-public = 所有人
log-private = 工作人员和棋手
log-baku = 巴库制
log-leavers-strike_out = 成绩取消
log-leavers-forfeit = 其余判负
log-unplayed-face_value = 按实际得分
log-unplayed-fide = 按 FIDE 规则
log-tie-playoff = 加赛
log-tie-holder = 卫冕者保留头衔
log-tie-draw = 算平局
log-bond-club = 同一俱乐部
log-bond-country = 同一国家或地区
log-scoring = 胜 { $win }，和 { $draw }，负 { $loss }，轮空 { $bye }
log-born-from = { $year } 年及以后出生
log-born-to = { $year } 年及以前出生
log-apart-from = { $names }（自第 { $from } 轮起）
log-apart-until = { $names }（第 { $from } 至 { $to } 轮）
log-setting-name = 名称
log-setting-teams = 团体赛
log-setting-boards = 台数
log-setting-scoring = 计分
log-setting-match-points = 场分
log-setting-eligibility = 参赛资格
log-setting-format = 赛制
log-setting-opening-rule = 开局规则
log-setting-wins = 五连与禁手
log-setting-players-enter-actions = 棋手自行录入着法
log-setting-move-delay-seconds = 公开着法延迟（秒）
log-setting-time-control = 比赛用时
log-setting-time-zone = 时区
log-setting-location = 地点
log-setting-description = 说明
log-setting-start-date = 开始日期
log-setting-end-date = 结束日期
log-setting-visibility = 可见范围
log-setting-rated = 计算等级分
log-setting-rounds = 轮次
log-setting-cycles = 循环数（仅循环赛）
log-setting-games-per-pairing = 每轮或每场对局数
log-setting-first-table = 起始台号
log-setting-top-seed-opens = 1 号棋手第 1 轮开局
log-setting-acceleration = 加速编排
log-setting-keep-apart = 回避
log-setting-require-check-in = 棋手须签到
log-setting-registration-open = 开放报名
log-setting-appeal-minutes = 申诉时限（分钟）
log-setting-second-warning-loses = 同局两次警告判负
log-setting-entry-fee = 报名费
log-setting-late-entry-bye = 迟报名者错过的轮次
log-setting-early-leavers = 循环赛中途退赛者
log-setting-tiebreaks = 破同分规则
log-setting-unplayed = 未赛轮次的小分算法
log-setting-unrated-rating = 无等级分者视为
log-setting-categories = 组别奖项
log-setting-reserves = 替补人数
log-setting-empty-boards = 可空缺台数
log-setting-primary = 首要排名依据
log-setting-lineup-minutes = 出场名单截止（赛前分钟数）
log-setting-tie = 战平时
log-setting-playoff-games = 每次加赛局数
log-setting-holder = 卫冕者
log-setting-third-place = 三四名决赛
