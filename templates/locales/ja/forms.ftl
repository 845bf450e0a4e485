## What becomes of a form

already-saved = すでに保存されています。
saving = 保存中…
not-saved = 保存されていません
not-sent = 接続がありません。つながり次第送信します。このページを開いたままにしてください。
held-back = 直前の操作が保存されなかったため、送信していません
needs-answer = 確認を待っています
draft-restored = ここで入力していた内容を復元しました。まだ保存されていません。
menu = メニュー
answer = 確認する
dismiss = 閉じる
out-of-touch = 接続がありません。表示が最新でない可能性があります。
session-ended = ログアウトされています。もう一度ログインすれば、入力内容は失われません。
rescued-texts = 保存されていません。入力した内容は以下からコピーできます。
fault-not_a_number = 数字で入力してください

## For people, in place of the messages for programs

plain-error-sign_in_required = ログインしていません。
plain-error-invalid_token = ログインしていません。
plain-error-stale_version = 直前に他の人が変更しました。現在の内容を確認して、もう一度お試しください。
plain-error-not_found = 存在しないか、削除されたか、閲覧する権限がありません。
plain-fault-required = 入力してください
plain-fault-invalid = この値は使用できません
plain-fault-unknown_field = ページが古くなっています。再読み込みしてください
plain-fault-bad_cursor = リンクが古くなっています。最初のページから開いてください
plain-fault-bad_date = 実在する日付を入力してください
plain-fault-birth_year_differs = 生年月日の年と一致しません

## The desk's frame

public-page = 公開ページ

## Accounts

user-added = { $name } がログインできるようになりました。
user-changed = { $name } のアカウントを保存しました。
user-disabled = ログイン不可
new-password-hint = 変更しない場合は空欄のままにします。
role-hint = 主催者は大会を作成できます。メンバーは大会のスタッフに任命できます。
own-password-hint = 変更すると、すべての端末でログアウトされます。
password-changed = パスワードを変更しました。新しいパスワードでログインしてください。
linked-player = 選手名簿のページ

## API tokens

tokens-hint = トークンを使うと、中継盤などのプログラムがこの大会で一つの役割を持って動作できます。
token-name = プログラムの名前
new-token = 新しいトークン
revoke-question = { $name } のトークンを無効にしますか？
revoke-effect = このプログラムは直ちにこの大会で使えなくなります。
token-revoked = { $name } のトークンを無効にしました。

## Fields

answer-true = はい
answer-false = いいえ

## The encodings of files

encoding-utf-8 = 多言語（UTF-8）
encoding-utf-16le = 多言語（UTF-16）
encoding-windows-1251 = キリル文字
encoding-windows-1252 = 西ヨーロッパ言語
encoding-gbk = 簡体字中国語
encoding-big5 = 繁体字中国語
encoding-shift_jis = 日本語（シフトJIS）
encoding-euc-kr = 韓国語
file-changed = 選択した後にファイルが変更されました。もう一度選択してください。
