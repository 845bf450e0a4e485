## Errors

status-400 = 请求有误
status-401 = 未通过身份验证
status-403 = 没有权限
status-404 = 未找到
status-405 = 请求方法不允许
status-409 = 冲突
status-413 = 内容过大
status-422 = 内容无法处理
status-500 = 服务器内部错误
status-503 = 服务不可用

error-unreadable = 无法读取请求：{ $cause }。请发送一个 UTF-8 编码的 JSON 对象。
error-sign_in_required = 请先登录，并以“Authorization: Bearer …”的形式发送访问令牌。
error-invalid_credentials = 用户名或密码错误，或该用户已停用。
error-invalid_token = 令牌已过期、已注销或无效。请刷新令牌或重新登录。
error-forbidden = 只有{ $who }可以执行此操作。
error-not_found = 找不到{ $thing } { $id }。
error-method_not_allowed = 此地址不接受 { $method }，只接受 { $allowed }。
error-stale_version = 此内容已被他人修改：您读取的是版本 { $seen }，当前为版本 { $current }。请重新读取后再写入。
error-simultaneous_change = 有人同时作了与此冲突的修改。未保存任何内容，请重试。
error-username_taken = 用户名 { $username } 已存在。请另选一个。
error-player_linked = 该棋手已关联用户 { $username }。请先解除关联。
error-last_admin = 这是唯一可以登录的管理员。请先将另一名用户设为管理员。
error-user_in_use = 该用户是某项赛事的工作人员，或出现在赛事日志中。请改为停用该用户。
error-external_id_taken = { $name }（棋手 { $id }）已使用该{ $kind }。请使用该棋手，或更正编号。
error-player_in_use = 该棋手已报名比赛、列入定期榜单或已关联用户，无法删除。
error-player_not_deleted = 该棋手仍在名册中。请在名册中清除其信息，历史记录也会一并清除。
error-event_finished = 赛事已结束，成绩、报名和编排均已冻结。请先重新开启赛事。
error-event_not_finished = 赛事尚未结束，无需重新开启。
error-event_has_games = 赛事或其日志中存有棋谱或成绩，删除会使其丢失。请改为将赛事设为不公开。
error-setting_fixed = { $field } 已不能更改：{ $why }。
error-already_entered = { $name } 已报名本赛事。
error-entry_paired = { $name } 已编入第 { $round } 轮。请改为办理退赛，或先撤销该对阵。
error-too_many_entries = 此赛制最多容纳 { $most } 人参赛。请分组进行。
error-too_few_entries = 每轮至少需要两名已报名、已签到（如有要求）且未退赛、未轮空的棋手。
error-schedule_fixed = 对阵表由序号决定，而现已有轮次完成编排。请先撤销这些轮次。
error-round_exists = 第 { $round } 轮已编排。
error-all_rounds_paired = 本赛事的 { $total } 轮均已编排。
error-round_out_of_order = 接下来应编排第 { $round } 轮。
error-later_round_exists = 已有后续轮次依据本轮编排。请先撤销第 { $round } 轮。
error-round_published = 第 { $round } 轮已公布。如需撤回，请撤销该轮编排。
error-round_not_published = 第 { $round } 轮仍是草稿，只能编辑、公布或删除。
error-rounds_remaining = { $played ->
    [0] 尚未公布任何轮次。
   *[other] 共 { $total } 轮，目前只公布了 { $played } 轮。请赛完其余轮次，或删除草稿（如有）并说明理由，提前结束赛事。
}
error-results_missing = 以下对局尚无成绩：{ $tables }。请先录入。
error-game_annulled = 此对局已作废，不能再更改。
error-record_unreadable = 当前版本的引擎无法重现已保存的棋谱，因此不能续录。请替换整份棋谱。
error-nothing_to_take_back = 此对局尚无任何操作。
error-not_your_turn = 此操作不应由您执行。棋手只能在轮到自己时行棋，须在对方行动前决定是否交换，且只能为己方认输、申告获胜或报告超时。
error-verdict_withheld = 本局须经申告才能判胜，因此在对局结束前不公开对着法的判定。
error-colour_mismatch = 按此棋谱，最终执黑的是{ $black }，与所填不符。请核对记录纸上的交换，可能漏记了一次。
error-last_organizer = 这样赛事将没有组织者。请先另行指定一名。
error-no_legal_pairing = 第 { $round } 轮没有合规的编排：每种方案都会出现重复相遇、应回避者相遇、二次轮空，或两名都必须开局或都不得开局的棋手相遇。请手工编排（by_hand）、允许重复相遇（allow_rematches），或提前结束赛事。赛事目前仍未结束。
group-too-large = 第 { $round } 轮没有合规的编排：{ $players } 名棋手中有 { $group } 名须相互回避，其余棋手不够做他们的对手。请放宽 keep_apart、允许尽可能少的此类相遇（allow_rematches），或手工编排（by_hand）。赛事目前仍未结束。
error-override_required = { $warnings }如需继续，请说明理由并确认忽略以下警告：{ $codes }。
error-already_seated = { $name } 在第 { $round } 轮已有台次或已轮空。请先取消该台对阵，或删除草稿。
error-table_started = { $table }的对局已有棋谱或成绩，因此该台保持不变。
error-round_has_games = 第 { $round } 轮有 { $count } 局已有成绩或棋谱。如仍要撤销编排，请发送 give_up_games 并说明理由；这些对局会保留在日志中。
error-round_locked = 第 { $round } 轮已锁定。裁判长可以解锁。
error-open_games = { $name } 在以下对局中尚无成绩：{ $tables }。请在 open_games 中指定处理方式：forfeit、loss 或 keep。
error-status_unchanged = { $name } { $status ->
    [withdrawn] 已经退赛
   *[other] 并未退赛
}。
error-cannot_keep_apart = 未找到能使同一国家或地区的棋手在最后 { $rounds } 轮相互回避的序号排法。请减少回避轮数。
about-game = 对局 { $id }：{ $cause }
error-body_too_large = 请求超过 { $most } KB。请减少每次发送的内容。
error-invalid = { $faults }。
error-idempotency_key_reused = 此 Idempotency-Key 在过去 24 小时内已用于另一个请求。请为每个请求使用新的键。
error-internal = 服务器出错，未保存任何内容。原因见服务器日志。
error-unavailable = 数据库暂时不可用。请稍后重试。
error-too_many_uploads = 当前上传的文件过多。未保存任何内容，请稍后重试。

thing-address = 地址
thing-adjustment = 调整记录
thing-bye = 轮空申请：轮次
thing-category = 组别或标签
thing-entry = 报名记录
thing-event = 赛事
thing-game = 对局
thing-opening_rule = 开局规则
thing-player = 棋手
thing-round = 轮次
thing-staff = 工作人员：用户编号
thing-user = 用户

who-admins = 管理员
who-organizers = 管理员和组织者
who-registrars = 管理员、组织者和裁判长
who-keepers = 管理员、该棋手的登记人及其所参加赛事的组织者
who-inspect = 本赛事的工作人员
who-score = 本赛事的记分员、裁判员和组织者
who-arbitrate = 本赛事的裁判员和组织者
who-direct = 本赛事的裁判长和组织者
who-own = 本赛事的组织者

fixed-paired = 已有轮次完成编排
fixed-recorded = 已有对局录入了操作
fixed-later_rounds = 已编排的轮数多于该值
fixed-locked = 已有轮次被锁定
fixed-missed = 已有补报名的棋手错过了轮次；请改为给其安排其他分值的轮空
fixed-final_locked = 最后一轮已锁定
fixed-third_place_begun = 三四名决赛已经开始
fixed-finished = 赛事已结束

table = 第 { $round } 轮第 { $table } 台（{ $names }）

## What a change takes away

game-place-table = 第 { $table } 台
game-place-board = 第 { $table } 桌第 { $board } 台
game-place-game = 第 { $table } 台第 { $game } 局
lost-game-finished = 第 { $round } 轮{ $place }：{ $names }（{ $result }）
lost-game-under_way = 第 { $round } 轮{ $place }：{ $names }（已有着法，尚无成绩）
loss-annulled = { $game }将作废。
loss-not_needed = { $game }不再需要，将不计入成绩。
loss-struck_out = { $game }将被取消，双方均不计成绩。
loss-reseated = { $game }将更换棋手，原成绩清除。
loss-entry = { $name } 将从名次表中除名。
loss-table = 第 { $round } 轮第 { $table } 台：{ $names } 尚未开赛，对阵将取消。
loss-reseeded = 第 { $round } 轮第 { $table } 台：{ $names } 将改为 { $others }。
loss-idle_tables = 尚未开赛的 { $count } 台对阵将取消。

## What is wrong with a field

fault = { $field }：{ $cause }
fault-required = 此项必填
fault-unknown_field = 没有此字段；可用字段为 { $known }
fault-invalid = { $cause }
fault-too_long = 最多 { $most } 个字符
fault-too_many = 最多 { $most } 项
fault-out_of_range = 请填写 { $least } 至 { $most } 之间的数
fault-no_round_left = 最后一轮已经发布；请让其从第 { $round } 轮参赛并在该轮安排台次，或为赛事增加一轮
fault-control_character = 请删除换行符或控制字符
fault-implausible_date = 请填写 1800 年至 2999 年之间的日期
fault-before_start = 结束时间早于开始时间
fault-repeated = 有重复的项
fault-reason_required = 请说明理由，以记入日志
fault-bad_cursor = 请原样传入上一页的 next_cursor
fault-bad_idempotency_key = 长度应为 1 至 255 个字符
fault-bad_username = 最多 100 个字符，只能使用字母、数字和 . _ - @ +
fault-password_length = 长度应为 { $least } 至 { $most } 个字符
fault-wrong_password = 当前密码不正确
fault-no_such_player = 棋手名册中没有此棋手
fault-birth_year_differs = 与 birth_date 中的年份不符
fault-unknown_time_zone = 请填写 IANA 时区，如 Europe/Tallinn 或 Asia/Shanghai
fault-swiss_only = 只有瑞士制才有此设置
fault-round_robin_only = 只有循环赛才有此设置
fault-unsound_scoring = 胜局得分必须高于负局，和局得分须介于两者之间，轮空得分不得高于胜局，且各项得分均不得低于 0
fault-impossible_result = 双方成绩合计超过一胜，或只有一方记为弃权胜负
fault-occupied = { $point } 重复出现
fault-no_such_move = 此对局共 { $most } 手
fault-bad_date = 日期须真实存在，格式如 2027-03-27；时间须带时区偏移，格式如 2027-03-27T10:00:00+02:00
fault-bad_email = 请填写含有 @ 的邮箱地址
fault-in_the_future = 不能晚于当前时间
fault-unknown_preset = 请从 { $known } 中选择一项
fault-unfit_for_baku = 巴库加速编排要求胜局得分为和局的两倍，且负局不得分
fault-entries_to_keep_apart = 使用 "by": "entries" 时须列出至少两名参赛者，其他情况下不得列出
fault-no_such_entry = 本赛事没有此报名记录
fault-no_such_pairing = 本轮没有此对阵
fault-self_pairing = 棋手不能与自己对局
fault-table_taken = 第 { $table } 台将被重复使用
fault-has_requested_bye = 该参赛者已申请本轮轮空；请先取消申请
fault-two_byes = 待编排的棋手为奇数，本轮将出现两个轮空
fault-empty_edit = 请指定要取消、添加、改台号或编排的内容
fault-no_byes_in_a_round_robin = 循环赛不能申请轮空；请将对局延期，或录入弃权
fault-not_every_entry = 请列出本赛事的全部参赛者，每人一次
fault-drawn_by_hand = 手工抽签不能指定随机种子，也不能设置回避

## Warnings

warning-rematch = 以下棋手已经相遇过：{ $names }。
warning-kept_apart = 以下棋手本轮应相互回避：{ $names }。
warning-second_bye = { $names } 已有过轮空或弃权胜。
warning-three_in_a_row = { $names } 将连续三次开局，或连续三次不开局。
warning-seat_imbalance = { $names } 的开局与不开局次数将相差三次。
warning-off_schedule = 以下棋手本轮的对阵与贝格尔编排表不符：{ $names }。
warning-unavailable = 以下棋手已退赛、轮空、未签到或尚未加入比赛，却被编入对阵：{ $names }。
warning-unpaired = 以下棋手既无台次，也未轮空：{ $names }。
warning-stale_draft = 此草稿生成后，成绩、报名或设置已有变动。如需计入这些变动，请删除草稿并重新编排。
warning-results_missing = 以下对局尚无成绩，编排时将按和棋计算：{ $tables }。
warning-not_checked_in = 未签到：{ $names }。
warning-no_show = 上一轮未到场：{ $names }。是否为其办理退赛？
warning-too_many_rounds = 参赛者为 { $entries } 人时，超过 { $most } 轮就无法避免重复相遇。请改用循环赛。

## Why a round is paired as it is

paired-by_hand = 手工编排。
paired-two_games = 两局中双方各开局一次；以上说明的是第一局由谁开局。
paired-by_berger = 按贝格尔编排表编排。
paired-in_group = 双方同在 { $high } 分积分组。
paired-by_float = { $higher } 从 { $high } 分积分组下调，{ $lower } 从 { $low } 分积分组上调。
due-neither = { $name } 尚未进行过对局。
due-to-open = { $name } { $strength ->
    [absolute] 必须开局
    [strong] 此前开局次数少于不开局次数，本轮应开局
   *[mild] 上次未开局，本轮宜开局
}。
due-not-to-open = { $name } { $strength ->
    [absolute] 不得开局
    [strong] 此前开局次数多于不开局次数，本轮不应开局
   *[mild] 上次已开局，本轮不宜开局
}。
opens-preferences = 由 { $name } 开局，符合双方的先后手需求。
opens-stronger_preference = 由 { $name } 开局，优先满足先后手需求较强的一方。
opens-alternation = 由 { $name } 开局，与双方最近一次先后手不同时的安排相反。
opens-higher_ranked = 由 { $name } 开局，双方先后手需求相同时，优先满足排序靠前的一方。
opens-lot = 由 { $name } 开局，依据是第 1 轮前的抽签结果和双方序号。
bye-by_hand = 手工指定。
bye-allocated = 在其余棋手能够完成编排的前提下，由积分最低者轮空，本轮为 { $score } 分。{ $barred ->
    [0] {""}
   *[other] 排序更靠后的 { $below } 人中，有 { $barred } 人已有过轮空或弃权胜。
}{ $others ->
    [0] {""}
   *[other] 若改由其他排序更靠后的棋手轮空，则其余棋手的编排会更差，或轮空会落到缺赛轮数更多的棋手身上。
}

## Presets

preset-world_championship_qualifier = 世界锦标赛资格赛（QT）
preset-world_championship_open = 世界锦标赛公开组（BT）
preset-world_championship_final = 世界锦标赛决赛（AT）
preset-youth = 青少年锦标赛
preset-meijin_league = 名人战循环赛（日本）
preset-china_swiss = 瑞士制（中国）
preset-taiwan_swiss = 瑞士制（台湾）

## Cases

error-conflict_of_interest = 您不能裁决此案：{ $why }。须由其他裁判处理。
conflict-party = 您是当事人
conflict-own_ruling = 您已对此案作出过裁决
error-wrong_case_state = 案件处于“{ $state }”状态，无法执行此操作。
case-open = 待裁决
case-ruled = 已裁决
case-appealed = 申诉中
case-final = 终局
case-withdrawn = 已撤回
error-cannot_undo = 该裁决无法完全撤销。{ $obstacles }如仍要推翻并保留这些后果，请选择不顾后续对局（despite_later_play）。
obstacle-result = 其判定的结果此后已被更改或作废。
obstacle-record = 对局已从退回的局面继续进行。
obstacle-replay = 重赛已开始，或该台已取消。
obstacle-clock = 对局已按调整后的用时继续进行。
obstacle-rounds = 棋手可以恢复参赛，但后续轮次已在其缺席下编排。
error-result_ruled = 此项由裁决确定，只能通过申诉或新案件更改。
error-disqualified = { $name } 已被取消资格，只能通过申诉恢复。
error-disputes_open = 以下案件尚待裁决：{ $ids }。请先裁决或撤回。
error-registration_closed = 本比赛目前不接受报名，请联系组织者。
error-already_registered = 此报名已收到，正等待组织者审核。
thing-dispute = 案件
thing-attachment = 附件
thing-token = API 令牌
thing-registration = 报名
who-people = 已登录用户（API 令牌除外）
who-parties = 本比赛的工作人员和当事棋手
who-appellants = 当事人或代其办理的裁判
who-claimants = 提出者或与本案无关的裁判
who-committee = 本比赛的仲裁委员
fault-not_for_tokens = API 令牌不能拥有组织者角色
fault-not_published_here = 本比赛已公布的轮次中没有此项
fault-no_such_action = 棋谱中没有这一步
fault-too_many_cases = 您已有十个待决案件，请在其中补充陈述
fault-not_a_picture = 请上传 PNG、JPEG 或 PDF 文件
fault-committee_only = 只有仲裁委员会需要表决
fault-not_a_juror = 每位仲裁委员只列一次，且不得与本案有关
fault-no_majority = 须过半数委员赞成；有表决权的委员：{ $count } 人
fault-appeals_only = 没有可维持或推翻的先前裁决
fault-upheld_with_remedies = 维持原裁决时不能另作处理；如需更改请推翻原裁决
fault-contradictory_remedies = 最多判定一个结果和一次退回，且均不能与重赛并用
fault-needs_a_game = 此处理仅适用于针对对局的案件
fault-not_positive = 请输入大于 0 且不超过 100 的数
fault-nothing_to_rewind = 保留的步数须少于棋谱的 { $count } 步
warning-disputed = 以下对局存在争议，结果可能改变：{ $tables }。
disputed-board = 争议局面
claim-fresh = 白方尚未应手，可以指出禁手获胜（第 9.6 至 9.8 条）。
claim-lapsed = 白方已应手，不能再指出该禁手，对局继续（第 9.6 至 9.8 条）。
claim-lasting = 白方已应手，但长连在终局前随时可以指出（第 9.6 至 9.8 条）。
remedy-set_result = 判定结果：{ $results }。
gets-win = { $name } 胜
gets-draw = { $name } 记和
gets-loss = { $name } 负
gets-forfeit_win = { $name } 不战而胜
gets-forfeit_loss = { $name } 弃权判负
remedy-rewind = 对局退回，保留前 { $keep } 步操作。
remedy-replay = 本局作废，重新比赛。
remedy-adjust_clock = { $name } 的用时调整 { $seconds } 秒。
remedy-warning = 警告 { $name }。
remedy-second_warning = { $name } 本局第二次被警告，判负。
remedy-deduct_points = 扣除 { $name } { $points } 分。
remedy-disqualify = 取消 { $name } 的比赛资格。
error-ruled_higher = 此结果已由上级在案件 { $id } 中确定，只能通过本案申诉由该级更改。
fault-no_committee = 没有可表决的仲裁委员；组织者须在工作人员中任命

## Guards

status-408 = 请求超时
status-429 = 请求过多
error-request_timeout = 请求传送过慢，请重新发送。
error-rate_limited = 来自您地址的此类请求过多，请在 { $seconds } 秒后重试。
error-too_many_streams = 实时关注的人数过多。请稍后重试，或不时刷新页面。
