## Letters

mail-greeting = Здравствуйте, { $name }!
mail-footer = Выбрать язык этих писем или отказаться от них:
mail-subject-link = Ваша ссылка: { $event }
mail-subject-pairing = Новые пары: { $event }
mail-subject-turn = Ваш ход: { $event }
mail-subject-warning = Ваше время истекает: { $event }
mail-subject-password = Задайте новый пароль
mail-body-link = Эта ссылка открывает вашу страницу в турнире «{ $event }» без учётной записи. Любой, у кого она есть, может действовать за вас, поэтому никому её не передавайте.
mail-body-pairing = В турнире «{ $event }» определились ваши соперники.
mail-body-turn = В турнире «{ $event }» ваш ход.
mail-body-warning = В турнире «{ $event }» приближается срок вашего хода. Если пропустить его, партия будет проиграна.
mail-body-password = Для учётной записи { $username } запрошен новый пароль. Если это были вы, откройте ссылку в течение часа. Иначе пароль останется прежним.
mail-game = Тур { $round }, соперник — { $name }
mail-game-starts = Тур { $round }, соперник — { $name }: начало { $time }
mail-game-deadline = Тур { $round }, соперник — { $name }: срок хода { $time }

## Pages

error-email_unavailable = Этот сервис не отправляет почту. Администратор может указать почтовый сервер в TENGEN_SMTP_URL.
links-mail = Разослать ссылки тем, у кого их нет
link-mail = Отправить
links-mailing = { $sentences }
links-mailed = Отправляется ссылок: { $count }.
links-unreachable = Нет адреса в реестре или письма отключены: { $names }.
mail-choices = Ваши письма
mail-wanted = Присылать мне письма о моих партиях
mail-wanted-hint = Ваши ссылки, новые пары, ваш ход и предупреждение о сроке.
mail-goes-on = Сохранено. Письма будут приходить.
mail-stopped = Письма больше приходить не будут.
forgotten-password = Забыли пароль?
forgotten-password-hint = Если для учётной записи указан адрес, туда придёт ссылка для смены пароля.
send-password-link = Прислать ссылку
password-link-asked = Если у этой учётной записи есть адрес, ссылка уже отправляется.
password-link-or-admin = Если письмо не придёт, попросите ссылку у администратора.
own-email = Почта для восстановления пароля
own-email-hint = Больше ни для чего не используется. Чтобы удалить, оставьте пустым.
own-email-saved = Ссылка для восстановления пароля будет приходить на { $address }.
own-email-removed = Теперь у вашей учётной записи нет адреса.
