## Letters

mail-greeting = Hello { $name },
mail-footer = To choose the language of these emails, or to stop them:
mail-keep-link = Keep this email: you need its link once on each device that you play on.
mail-needs-link = On a new device, first open the private link that you were sent for this event.
mail-subject-link = Your link for { $event }
mail-subject-pairing = New pairings in { $event }
mail-subject-turn = Your turn in { $event }
mail-subject-warning = Your time is running out in { $event }
mail-subject-password = Choose a new password
mail-body-link = This link opens your own page in { $event }, with no account. Whoever has it can act for you, so keep it to yourself.
mail-body-pairing = You have been paired in { $event }.
mail-body-turn = It is your turn in { $event }.
mail-body-warning = A deadline of yours is near in { $event }. If you miss it, you lose the game.
mail-body-password = Someone has asked for a new password for the account { $username }. If that was you, open this link within an hour. Otherwise your password stays as it is.
mail-game = Round { $round }, against { $name }
mail-game-starts = Round { $round }, against { $name }: it starts at { $time }
mail-game-deadline = Round { $round }, against { $name }: move by { $time }

## Pages

error-email_unavailable = This service sends no email. Whoever runs it can name a mail server with TENGEN_SMTP_URL.
links-mail = Email links to those without one
link-mail = Email
takes-no-email = No email address, or email stopped
links-mailing = { $sentences }
links-mailed = { $count ->
    [one] { $count } link is on its way.
   *[other] { $count } links are on their way.
}
links-unreachable = No email address in the register, or email stopped: { $names }.
mail-choices = Your email
mail-wanted = Send me email about my games
mail-wanted-hint = Your links, new pairings, your turn, and a warning before a deadline.
mail-goes-on = Saved. You will be sent email.
mail-stopped = You will be sent no more email.
forgotten-password = Forgotten your password?
forgotten-password-hint = If you have given your account an email address, a link to choose a new password is sent there.
send-password-link = Send me a link
password-link-asked = If that account has an email address, a link is on its way.
password-link-or-admin = If none comes, ask an admin for one.
own-email = Email for a forgotten password
own-email-hint = It is used for nothing else. Leave it blank to remove it.
own-email-saved = A link for a forgotten password will go to { $address }.
own-email-removed = Your account has no email address now.
