## Letters

mail-greeting = { $name } 様
mail-footer = メールの言語の変更・配信停止：
mail-keep-link = このメールは保管してください。対局に使う端末ごとに、このリンクを一度開く必要があります。
mail-needs-link = 新しい端末では、先にこの大会用に届いた専用リンクを開いてください。
mail-subject-link = { $event } のあなた専用リンク
mail-subject-pairing = { $event } の新しい組み合わせ
mail-subject-turn = { $event }：あなたの手番です
mail-subject-warning = { $event }：期限が近づいています
mail-subject-password = 新しいパスワードの設定
mail-body-link = このリンクで、アカウントなしに { $event } のあなたのページを開けます。リンクを知る人はあなたとして操作できるので、他人に教えないでください。
mail-body-pairing = { $event } の組み合わせが決まりました。
mail-body-turn = { $event } であなたの手番になりました。
mail-body-warning = { $event } で着手の期限が近づいています。過ぎると負けになります。
mail-body-password = アカウント { $username } のパスワード再設定が申請されました。ご本人の場合は1時間以内にこのリンクを開いてください。心当たりがなければ、パスワードは変わりません。
mail-game = { $round }回戦、相手は { $name }
mail-game-starts = { $round }回戦、相手は { $name }：{ $time } 開始
mail-game-deadline = { $round }回戦、相手は { $name }：期限 { $time }

## Pages

error-email_unavailable = このサービスはメールを送信しません。運用者が TENGEN_SMTP_URL でメールサーバーを指定できます。
links-mail = リンクのない人にメールで送る
link-mail = メール
takes-no-email = メールアドレスがないか、配信停止中
links-mailing = { $sentences }
links-mailed = { $count }件のリンクを送信しています。
links-unreachable = 名簿にメールアドレスがないか、配信を停止しています：{ $names }。
mail-choices = メールの設定
mail-wanted = 対局についてのメールを受け取る
mail-wanted-hint = あなたのリンク、新しい組み合わせ、手番、期限前の通知です。
mail-goes-on = 保存しました。メールをお送りします。
mail-stopped = メールの配信を停止しました。
forgotten-password = パスワードをお忘れですか
forgotten-password-hint = アカウントにメールアドレスを登録していれば、再設定用のリンクをお送りします。
send-password-link = リンクを送る
password-link-asked = そのアカウントにメールアドレスがあれば、リンクを送信します。
password-link-or-admin = 届かない場合は管理者に依頼してください。
own-email = パスワード再設定用のメールアドレス
own-email-hint = 他の用途には使いません。空欄にすると削除します。
own-email-saved = 再設定用のリンクは { $address } に送られます。
own-email-removed = メールアドレスを削除しました。
