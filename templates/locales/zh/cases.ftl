## The list of cases

case-none-yet = 本赛事尚无案件。
case-about-conduct = 赛风赛纪，或不涉及具体台次
case-conduct-of = { $names } 的行为
case-claimed-by = { $name } 于 { $time } 提出

## Opening a case

case-choose-subject = 争议对象是什么？
case-choose-pairing = 针对编排
case-choose-match = 针对整场比赛
case-choose-conduct = 某人的行为，或不涉及具体台次
case-choose-again = 重新选择
case-subject-gone = 无法就该对局或台次立案，它可能已经作废。
case-table-of-round = 第 { $round } 轮第 { $table } 台
case-board-number = 第 { $number } 台
case-game-number = 第 { $number } 局
case-claim = 主张
case-claim-hint = 请写明事情经过和您的请求。
case-name-move = 指出有争议的一手
case-set-up-position = 在分析棋盘上摆出局面
case-position-attached = 将附上分析棋盘上的局面，争议点为 { $point }。
case-white-replied = 白方已经应手
case-concerns = 涉及
case-also-concerns = 另涉及
case-nobody = 无
case-opened = 已立案。
fault-bad_case_position = 无法读取该局面，请在分析棋盘上重新摆放
fault-move_is_gone = 对局中已没有这一手，请重新选择

## A case’s file

case-all = 全部案件
case-go-to-ruling = 前往裁决
case-see-game = 查看对局
case-see-replay = 查看重赛
case-see-printed = 打印裁决书
case-see-log = 查看日志
case-seat-first = 开局方
case-seat-second = 非开局方
case-result-now = 当前结果
case-parties = 当事方
case-in-dispute = 争议所在
case-disputed-stone = 黑方在 { $point } 的落子
case-engine-verdict = 规则引擎的判定
case-frozen-record = 立案时的棋谱
case-statements = 陈述与照片
case-add-statement = 添加陈述
case-statement = 陈述
case-statement-added = 已添加陈述。
case-add-photograph = 添加照片或扫描件
case-file = PNG、JPEG 或 PDF 文件
case-caption = 内容说明
case-photograph-added = 文件已附入案卷。
case-exhibit = 附件 { $number }
case-exhibit-pdf = PDF 文件，需单独打印。
case-unsent = 案件已有新的进展，以下内容未能保存。如仍需要，请自行复制。
plain-error-wrong_case_state = 此案件刚刚已由别人处理，现为“{ $state }”。

## Where a case stands

case-in-force = 现行裁决
case-course = 裁决与申诉经过
case-verdict-dismissed = { $level }驳回了主张。
case-verdict-ruled = { $level }裁决如下。
case-verdict-upheld = { $level }维持了原裁决。
case-verdict-overturned = { $level }推翻了原裁决，未作其他处理。
case-verdict-replaced = { $level }推翻了原裁决，改判如下。
case-stays-dismissed = 主张仍予驳回。
case-order-lasts = 因后续对局，原裁决的此项处理未能完全撤销：{ $order }
case-fate-uphold = 申诉后维持
case-fate-overturn = 申诉后被推翻
case-articles-cited = 依据条款
case-vote-true = 赞成
case-vote-false = 反对
case-awaits-arbiter = 本案等待裁判员裁决。
case-awaits-chief_arbiter = 申诉等待裁判长处理。
case-awaits-committee = 申诉等待仲裁委员会处理。
case-appealable-until = 可在 { $time } 之前提出申诉。
case-appeal-time-ended = 申诉期已于 { $time } 届满，裁决为最终裁决。
case-is-final = 此为最终裁决，不得申诉。

## Appeals and withdrawals

case-appeal = 对裁决提出申诉
case-appeal-grounds = 申诉理由
case-hand-in-appeal = 提交申诉
case-appeal-handed-in = 申诉已提交。
case-appealed-by = { $name } 于 { $time } 提出申诉
case-withdraw-claim = 撤回主张
case-withdraw-claim-means = 本案将不经裁决而结案，且不能恢复。
case-claim-was-withdrawn = 主张已撤回。
case-withdraw-appeal = 撤回申诉
case-withdraw-appeal-means = 以下裁决将成为最终裁决：
case-appeal-was-withdrawn = 申诉已撤回，裁决为最终裁决。

## The ruling’s form

ruling-title-arbiter = 您的裁决
ruling-title-appeal = 您对申诉的裁决
ruling-decision = 被申诉的裁决
ruling-decision-uphold = 维持
ruling-decision-overturn = 推翻
ruling-game = 对局
ruling-game-stands = 保持不变
ruling-game-restored = 恢复到该裁决之前的状态
ruling-game-set_result = 判定结果
ruling-game-rewind = 退回对局
ruling-game-replay = 作废并重赛
ruling-game-untouchable = 本裁决不能更改该局的结果或棋谱。
ruling-result-ruled-higher = 上级已在另一案件中判定了结果。
ruling-result = 结果
ruling-choose = 请选择…
ruling-clock = 棋钟
ruling-clock-stays = 保持不变
ruling-clock-give = 为 { $name } 加时
ruling-clock-take = 扣除 { $name } 的用时
ruling-seconds = 秒数
ruling-sanction = 处罚
ruling-second-sanction = 另一项处罚
ruling-sanction-none = 无
ruling-sanction-warning = 警告
ruling-sanction-deduct_points = 扣分
ruling-sanction-disqualify = 取消比赛资格
ruling-against = 处罚对象
ruling-points = 分数
ruling-reason = 裁决理由
ruling-articles = 依据的规则条款，以逗号分隔
ruling-votes = 委员会对本裁决的表决
ruling-abstains = 不表决
ruling-review = 预览裁决
ruling-review-hint = 作出裁决前，您会先看到它带来的全部变化。
fault-choose_a_result = 请选择结果
fault-choose_a_move = 请选择保留到哪一手
fault-choose_whom = 请选择处罚对象
plain-fault-nothing_to_rewind = 这样不会退回任何一手，请选择更早的一手
plain-fault-needs_a_game = 本案不涉及具体对局
plain-fault-not_a_juror = 委员会成员已有变动，请核对表决
plain-fault-appeals_only = 尚无可维持或推翻的裁决

## What a ruling would do

ruling-question = 作出此裁决？
ruling-give = 作出裁决
ruling-given = 裁决已作出。
ruling-dismisses = 驳回主张，不作任何更改。
ruling-upholds = 维持原裁决。
ruling-overturns = 推翻原裁决。
ruling-list-undone = 以下处理将被撤销：
ruling-list-lasting = 因后续对局，以下处理无法完全撤销：
ruling-list-orders = 以下处理将生效：
ruling-list-losses = 以下内容将不再有效：
ruling-list-games = 对局的变化：
ruling-list-standings = 名次的变化：
ruling-line = { $label }：{ $value }
ruling-result-remains = 手工录入的结果保持不变：{ $result }。
ruling-will-be-final = 此裁决将是最终裁决。
case-new-game = 新对局
case-placing = 第 { $place } 名（{ $points } 分）

## The printed ruling

printed-title = 裁决书
printed-back = 返回案件
printed-signatures = 签名
printed-received = 已获知本裁决

## The names that rulings are signed with

full-name = 姓名
full-name-hint = 裁决书和日志将用它代替用户名。
own-name = 您的姓名
own-name-saved = 裁决书和日志现在称您为 { $name }。
own-name-removed = 已删除您的姓名。
