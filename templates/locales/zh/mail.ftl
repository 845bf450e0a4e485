## Letters

mail-greeting = { $name }，您好：
mail-footer = 选择邮件语言或退订：
mail-keep-link = 请保留此邮件：在每台用于对局的设备上都需打开一次此链接。
mail-needs-link = 在新设备上，请先打开发给您的本赛事专属链接。
mail-subject-link = 您在 { $event } 的链接
mail-subject-pairing = { $event } 的新对阵
mail-subject-turn = { $event }：轮到您了
mail-subject-warning = { $event }：您的时间即将用完
mail-subject-password = 设置新密码
mail-body-link = 此链接无需账号即可打开您在 { $event } 的个人页面。持有者可以代您操作，请勿外传。
mail-body-pairing = 您在 { $event } 的对阵已确定。
mail-body-turn = 在 { $event } 中轮到您行棋。
mail-body-warning = 您在 { $event } 的行棋期限将至，逾期将判负。
mail-body-password = 有人为账号 { $username } 申请了新密码。如是您本人，请在一小时内打开此链接；否则密码保持不变。
mail-game = 第 { $round } 轮，对手 { $name }
mail-game-starts = 第 { $round } 轮，对手 { $name }：{ $time } 开始
mail-game-deadline = 第 { $round } 轮，对手 { $name }：请在 { $time } 前行棋

## Pages

error-email_unavailable = 本服务未启用邮件。运维人员可通过 TENGEN_SMTP_URL 指定邮件服务器。
links-mail = 用邮件向尚无链接者发送链接
link-mail = 发邮件
takes-no-email = 没有邮箱地址，或已停止接收邮件
links-mailing = { $sentences }
links-mailed = 正在发送 { $count } 个链接。
links-unreachable = 名册中没有邮箱或已退订：{ $names }。
mail-choices = 您的邮件
mail-wanted = 向我发送有关对局的邮件
mail-wanted-hint = 包括您的链接、新对阵、轮到您行棋以及期限提醒。
mail-goes-on = 已保存，您将继续收到邮件。
mail-stopped = 您将不再收到邮件。
forgotten-password = 忘记密码？
forgotten-password-hint = 如果账号设有邮箱，设置新密码的链接将发送到该邮箱。
send-password-link = 发送链接
password-link-asked = 如果该账号设有邮箱，链接已在发送中。
password-link-or-admin = 如未收到，请向管理员索取。
own-email = 用于找回密码的邮箱
own-email-hint = 不作其他用途。留空即删除。
own-email-saved = 找回密码的链接将发送至 { $address }。
own-email-removed = 您的账号现已没有邮箱。
