## What becomes of a form

already-saved = 这项操作已经保存。
saving = 正在保存…
not-saved = 未保存
not-sent = 连接中断。恢复后会立即发送，请不要关闭本页。
held-back = 因之前的操作未保存，以下内容没有发送
needs-answer = 等待您确认
draft-restored = 你先前在此输入的内容已恢复，尚未保存。
menu = 菜单
answer = 去确认
dismiss = 关闭
out-of-touch = 连接中断，页面内容可能不是最新的。
session-ended = 登录已失效。重新登录即可，内容不会丢失。
rescued-texts = 内容没有保存。以下是您输入的文字，可以复制。
fault-not_a_number = 请用数字填写

## For people, in place of the messages for programs

plain-error-sign_in_required = 您尚未登录。
plain-error-invalid_token = 您尚未登录。
plain-error-stale_version = 刚才有人修改了这项内容。请核对现在的内容后再试。
plain-error-not_found = 该内容不存在、已被删除，或您无权查看。
plain-fault-required = 请填写此项
plain-fault-invalid = 不能使用这个值
plain-fault-unknown_field = 页面已过期，请刷新
plain-fault-bad_cursor = 链接已过期，请从第一页开始
plain-fault-bad_date = 请填写有效的日期
plain-fault-birth_year_differs = 与出生日期的年份不符

## The desk's frame

public-page = 公开页面

## Accounts

user-added = { $name } 现在可以登录了。
user-changed = 已保存 { $name } 的账号。
user-disabled = 已停用
new-password-hint = 留空则不修改密码。
role-hint = 组织者可以创建比赛；成员可以担任比赛的工作人员。
own-password-hint = 修改后，所有设备上的登录都会失效。
password-changed = 密码已修改，请用新密码登录。
linked-player = 棋手名册中的页面

## API tokens

tokens-hint = 令牌可让程序（如直播棋盘）以某一角色在本比赛中工作。
token-name = 程序名称
new-token = 新建令牌
revoke-question = 要撤销“{ $name }”的令牌吗？
revoke-effect = 该程序将立即无法在本比赛中工作。
token-revoked = 已撤销“{ $name }”的令牌。

## Fields

answer-true = 是
answer-false = 否

## The encodings of files

encoding-utf-8 = 通用（UTF-8）
encoding-utf-16le = 通用（UTF-16）
encoding-windows-1251 = 西里尔文
encoding-windows-1252 = 西欧文字
encoding-gbk = 简体中文
encoding-big5 = 繁体中文
encoding-shift_jis = 日文
encoding-euc-kr = 韩文
file-changed = 文件在选择之后已被修改，请重新选择。
