## What becomes of a form

already-saved = Это уже сохранено.
saving = Сохраняется…
not-saved = Не сохранено
not-sent = Нет связи. Отправим, как только она появится: не закрывайте страницу.
held-back = Не отправлено, потому что предыдущее не сохранено
needs-answer = Нужен ваш ответ
draft-restored = То, что вы здесь вводили, восстановлено, но ещё не сохранено.
menu = Меню
answer = Ответить
dismiss = Закрыть
out-of-touch = Нет связи. Данные на странице могут устареть.
session-ended = Сеанс завершён. Войдите снова, и ничего не потеряется.
rescued-texts = Ничего не сохранено. Вот что вы ввели: текст можно скопировать.
fault-not_a_number = введите число цифрами

## For people, in place of the messages for programs

plain-error-sign_in_required = Вы не вошли в систему.
plain-error-invalid_token = Вы не вошли в систему.
plain-error-stale_version = Кто-то только что это изменил. Проверьте, что указано сейчас, и повторите.
plain-error-not_found = Этого нет, это удалено или закрыто для вас.
plain-fault-required = заполните это поле
plain-fault-invalid = это значение не подходит
plain-fault-unknown_field = страница устарела; обновите её
plain-fault-bad_cursor = ссылка устарела; начните с первой страницы
plain-fault-bad_date = укажите существующую дату
plain-fault-birth_year_differs = не совпадает с датой рождения

## The desk's frame

public-page = Для зрителей

## Accounts

user-added = { $name } теперь может войти.
user-changed = Учётная запись { $name } сохранена.
user-disabled = Вход закрыт
new-password-hint = Оставьте пустым, чтобы не менять пароль.
role-hint = Организатор создаёт турниры. Участника можно включить в судейскую бригаду.
own-password-hint = После этого сеансы на всех устройствах завершатся.
password-changed = Пароль изменён. Войдите с новым паролем.
linked-player = Страница в реестре

## API tokens

tokens-hint = Токен позволяет программе, например трансляции партий, работать в этом турнире с одной ролью.
token-name = Название программы
new-token = Новый токен
revoke-question = Отозвать токен «{ $name }»?
revoke-effect = Программа сразу потеряет доступ к этому турниру.
token-revoked = Токен «{ $name }» отозван.

## Fields

answer-true = Да
answer-false = Нет

## The encodings of files

encoding-utf-8 = Любой язык (UTF-8)
encoding-utf-16le = Любой язык (UTF-16)
encoding-windows-1251 = Кириллица
encoding-windows-1252 = Западноевропейская
encoding-gbk = Китайская упрощённая
encoding-big5 = Китайская традиционная
encoding-shift_jis = Японская
encoding-euc-kr = Корейская
file-changed = Файл изменился после того, как вы его выбрали. Выберите его снова.
