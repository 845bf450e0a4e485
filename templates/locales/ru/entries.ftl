## The list at the door

name-or-number = Имя или номер
entered-count = Заявлено
nobody-entered = Пока никто не заявлен.
door-filter = Показать
only-absent = Не явились
only-unpaid = Не оплатили
door-keys = Введите имя или номер и нажмите Enter, чтобы отметить явку. Выбор из нескольких — клавишами ↑ и ↓.
door-several = Подходят несколько. Уточните или выберите клавишами ↑ и ↓.
door-nobody = В этом списке никто не подходит.
door-already = явка уже отмечена
marked-present = { $name }: явка отмечена.
marked-absent = { $name }: отметка о явке снята.
marked-paid = { $name }: взнос оплачен.
marked-unpaid = { $name }: взнос не оплачен.
check-in-all = Отметить всех
check-in-all-question = Отметить явку всех?
check-in-all-effect = После этого по списку не будет видно, кто действительно пришёл.
all-checked-in = Отмечены все. Новых отметок: { $count }.
clear-check-in = Снять отметки
clear-check-in-question = Снять все отметки о явке?
clear-check-in-effect = Всем придётся отметиться заново, как в новый игровой день. Уже составленные пары не изменятся.
check-in-cleared = Снято отметок о явке: { $count }.
check-in-is-off = Явка не проверяется: в жеребьёвке участвуют все заявленные.
check-in-is-over = Отметка явки закрыта: туров, на которые она влияет, не осталось.
check-in-after-draft = У тура { $round } уже есть черновик. Чтобы включить тех, кто отметится сейчас, измените его или составьте пары заново.
turn-on-check-in = Проверять явку
turn-on-check-in-question = Игра уже идёт. Включить проверку явки?
turn-on-check-in-effect = Те, чья явка не отмечена, не попадут в жеребьёвку следующих туров.
check-in-turned-on = Проверка явки включена.

## Entering someone

add-players = Добавить игроков
add-teams = Добавить команды
is-here = На месте: сразу отметить явку
enter-and-check-in = Заявить и отметить
search-finds-register = Поиск по списку находит игроков и здесь.
nobody-else-in-register = В реестре больше некого добавить.
more-details = Другие данные
year-of-birth = Год рождения
field-fixed = Пары первого тура составлены, и состав участников закреплён. Чтобы заявить ещё кого-то, сначала отмените эти пары.
field-finished = Турнир завершён. Чтобы изменить состав, возобновите его.
newcomers-join = Заявленные сейчас начнут с тура { $round }.
newcomers-join-last = Последний тур ({ $round }) уже опубликован. Новому участнику пару в нём можно дать только вручную.
last-round-question = { $name }: заявить на последний тур?
last-round-effect = Тур { $round } — последний, и он опубликован. У нового участника не будет партии, пока вы не дадите ему пару на странице тура.
enter-for-round = Заявить на тур { $round }
who-is-named = { $name } — кто это?
this-is-them = Это этот игрок
someone-new = Новый игрок
add-as-someone-else = Другой человек: добавить игрока
arrived = { $name } теперь в списке участников.
arrived-present = { $name } теперь в списке участников, явка отмечена.
arrived-again = { $name } уже есть в списке участников.
arrived-again-present = { $name } уже есть в списке участников, явка отмечена.
joins-in-round = Участие — с тура { $round }.
new-details-stored = Недостающие данные добавлены в реестр.
new-details-not-stored = Новые данные не сохранены: у вас нет права изменять этого игрока.
told-in-sentences = { $sentences }

## Who may enter

event-limits = Условия допуска: { $limits }.
limit-born-between = год рождения с { $from } по { $to }
limit-born-from = год рождения { $from } или позже
limit-born-to = год рождения { $to } или раньше
limit-gender = пол «{ $gender }»
shortfall-outside = { $name } не подходит под условия допуска
shortfall-birth-year = { $name }: год рождения неизвестен
shortfall-gender = { $name }: пол не указан
give-a-year = Укажите прошедший год четырьмя цифрами, например 2012.
save-and-enter = Сохранить и заявить
admit-all-the-same = Всё равно заявить
plain-error-not_eligible = { $name }: нет данных о соответствии условиям допуска по году рождения или полу.

## Registrations

registrations-waiting = Заявки, ожидающие ответа
registrations-join-teams = Чтобы одобрить заявку, добавьте игрока в команду.
registration-answered = На эту заявку уже ответили.
decline-question = { $name }: отклонить заявку?
decline-effect = Заявка будет удалена вместе с почтой и телефоном. Уведомление не отправляется, поэтому при необходимости сначала напишите игроку.
registration-declined = { $name }: заявка отклонена.
registration-arrived = Ваша заявка получена.
registration-private = Дата рождения, почта и телефон не публикуются.
register-another = Подать ещё одну заявку
register-as = Подать заявку: { $name }

## One entry

start-number-is = № { $number }
games-and-results = Партии и результаты
entry-details = В этом турнире
details-saved = { $name }: данные сохранены.
fee-is = Взнос: { $fee }.
fixed-table-hint = Для тех, кому трудно менять стол.
entry-rating-hint = В реестре он не изменится.
labels-hint = По метке, например «ветеран», можно выделить зачёт.
playoff-score-hint = Если это дополнительный показатель, выше тот, у кого больше.
fault-give_points = укажите очки, например 1 или 0,5
bye-worth = Очки за пропуск
bye-worth-half = Половина победы
bye-worth-zero = Без очков
bye-worth-full = Как за победу
bye-given = { $name } пропускает тур { $round }.
cancel-bye = Отменить пропуск
bye-cancelled = { $name }: пропуск тура { $round } отменён.
points-direction = Снять или добавить
points-deduct = Снять
points-give = Добавить
points-reason-hint = Она будет показана рядом с очками в карточке участника.
adjust-points = Изменить очки
points-adjusted = { $name }: очки изменены на { $points }.
take-back-points = Отменить
take-back-points-question = { $name }: отменить поправку { $points }?
points-taken-back = { $name }: поправка { $points } отменена.

## Leaving

open-table = Тур { $round }, стол { $table }, соперник — { $opponent }
fault-say_how_games_end = у партии ещё нет результата; укажите, чем она закончится
withdraw-question = { $name }: снять с турнира?
open-games-forfeited = Будет засчитано техническое поражение:
open-games-lost = Будет засчитано поражение за доской:
open-games-kept = Останется без результата, его нужно будет внести:
leaver-not-paired = В жеребьёвке участник больше не участвует. Сыгранные партии остаются в силе.
leaver-forfeits = Оставшиеся партии сыграны не будут.
leaver-forfeits-match = В оставшихся матчах будет засчитано техническое поражение.
leaver-losses = Перестанет учитываться:
still-in-draft = Участник есть в черновике тура { $round }. Измените черновик или составьте пары заново.
has-withdrawn = { $name } больше не участвует в турнире.
come-back-question = { $name }: вернуть в турнир?
come-back-effect = Участник снова будет играть в турах, пары которых ещё не составлены.
is-back = { $name } снова в турнире.
remove-entry = Удалить из списка
remove-entry-hint = Участника, которому ещё не давали пару, можно удалить совсем.
remove-entry-question = { $name }: удалить из турнира?
remove-entry-effect = Запись будет удалена вместе с пропусками туров, а следующие стартовые номера сдвинутся. Реестр не изменится.
remove-entry-paid = Отметка об оплате ({ $paid }) тоже исчезнет.
remove-entry-lineups = Заявки команды на туры тоже будут удалены.
entry-removed = { $name } больше нет в списке участников.

## A team

team-name = Название команды
team-members = Состав
change-team = Изменить команду
captain-hint = Капитан входит в систему и подаёт заявки на туры.
team-size = Игроков: от { $least } до { $most }.
roster-board = Доска { $board }
roster-reserve = Запасной
team-empty = В команде пока никого нет.
team-full = Состав заполнен.
team-order-fixed = Пары уже составлялись, поэтому игроков можно добавлять только в конец.
member-up = Выше
member-down = Ниже
drop-member = Убрать из команды
has-registered = Есть заявка
add-unregistered = Добавить игрока не из реестра
save-team = Сохранить команду
team-saved = Команда «{ $name }» сохранена.
team-lineups-kept = В поданных заявках остались те же игроки, в новом порядке.
team-question = Сохранить команду «{ $name }»?
team-save-anyway = Всё равно сохранить
team-changed-meanwhile = Кто-то только что сохранил такой состав, и ваш его заменит:
team-lineups-lost = В этих заявках есть убранный игрок, их придётся подать заново:
team-namesakes = Будут добавлены как новые игроки, хотя такое имя в реестре уже есть:

## The register

nobody-in-register = В реестре нет такого имени.
namesake-question = { $name } уже есть в реестре?
register-has-namesakes = В нём есть:
player-registered = { $name } теперь в реестре.
plain-error-external_id_taken = Это значение ({ $kind }) уже есть у игрока { $name }. Выберите этого игрока или исправьте значение.
private-details-hidden = Дату рождения, почту и телефон видят только администраторы и организаторы турниров этого игрока. При сохранении они не изменятся.
only-keepers-edit = Изменить эти данные могут администратор, тот, кто внёс игрока в реестр, и организаторы его турниров.
player-history = История изменений
whole-history = Все игроки
account-hint = С учётной записью игрок может сам подавать заявки и вводить свои ходы.
account-linked = Учётная запись { $user } привязана к игроку { $name }.
account-unlinked = Учётная запись { $user } отвязана от игрока { $name }.
find-duplicate = Имя дубликата
no-duplicates = Других игроков с таким именем нет.
merge-button = Объединить
merge-question = Присоединить запись «{ $duplicate }» к записи «{ $name }»?
merge-effect = Дубликат будет удалён. Его партии и учётная запись перейдут к этому игроку, результаты не изменятся. Отменить это нельзя.
merge-events = К этому игроку перейдут турниры:
merge-gained = У игрока появится:
merge-lost = Эти данные дубликата будут потеряны:
players-merged = Запись «{ $duplicate }» присоединена к записи «{ $name }».
erase-hint = Для игрока, который просит удалить свои данные. Сначала вы увидите, что будет стёрто.
erase-button = Стереть
erase-question = { $name }: стереть данные?
erase-details = Будет стёрто:
erase-effect = Личные данные исчезнут и из истории реестра, ожидающие заявки будут удалены. Партии и результаты останутся. Отменить это нельзя.
erase-renames = В этих турнирах будет указано «{ $name }»:
erase-ends-links = Личные ссылки игрока перестанут работать, а ожидающие запросы будут удалены. Ссылка команды останется.
details-erased = Данные стёрты.
delete-player-hint = У этого игрока нет ни турниров, ни учётной записи.
delete-player-question = { $name }: удалить из реестра?
delete-player-effect = Имя останется в истории реестра. Отменить это нельзя.
player-deleted = { $name } больше нет в реестре.
anonymize-history-question = Стереть имя «{ $name }» из истории?
anonymize-history-effect = Во всех записях об этом удалённом игроке его заменит номер. Отменить это нельзя.
history-anonymized = Имя стёрто из истории.

## Importing a list

fault-no_roster = выберите файл или вставьте строки
another-file = Заменить другим файлом
how-it-is-read = Как прочитан список
roster-automatic = Определить автоматически
letters-of-file = Кодировка файла
roster-read-as = Файл прочитан в кодировке { $encoding }. Если имена выглядят неверно, измените её выше.
letters-hint = Если имена выглядят неверно, выберите другую.
order-of-dates = 03/04/2010 означает
dates-written-day_first = 3 апреля
dates-written-month_first = 4 марта
column-lettered = Столбец { $letter }
column-left-out = Не импортировать
columns-left-out = Пропущенные столбцы: { $columns }
whole-name = Фамилия и имя
date-or-year-of-birth = Дата или год рождения
overwrite-register = Обновить игроков реестра данными из списка
admit-ineligible = Заявить и тех, чей допуск не подтверждён
fate-new = Новый игрок
fate-known = Есть в реестре
fate-entered = Уже в турнире
fate-not_eligible = Допуск не подтверждён
fate-skipped = Пропущено
fate-refused = Нужно решение
row-numbered = Строка { $row }
row-choose = Выберите…
row-leave-out = Пропустить строку
more-rows = Ещё строк, не требующих решения: { $count }
preview-again = Проверить снова
settle-rows-first = Разберитесь с отмеченными строками и проверьте снова. Пока ничего не сохранено.
roster-imported = Список импортирован. Игроков: { $count }.

## In a preview, in place of the messages that name the options of an import

preview-flaw-damaged = Файл повреждён или обрезан. Сохраните его заново.
preview-flaw-not_text = Это не текстовый файл. Если всё же текстовый, выберите кодировку ниже.
preview-flaw-not_a_table = Это не таблица. Нужен файл CSV, Excel или OpenDocument без пароля.
preview-flaw-undecodable = Не удаётся прочитать строку { $line }. Выберите кодировку файла ниже.
preview-flaw-no_headings = Нет столбца с заголовком «Имя» или «Фамилия». Укажите ниже, что в каком столбце.
preview-flaw-no_name_column = Укажите ниже, в каком столбце фамилия.
preview-flaw-repeated_column = Два столбца означают одно и то же. Отключите один из них ниже.
preview-flaw-which_sheet = В файле несколько листов. Выберите один ниже.
preview-flaw-ambiguous_date = В дате { $value } первым может быть и день, и месяц. Укажите выше, как записаны даты.
preview-row-ambiguous_player = Возможно, этот игрок уже есть в реестре. Выберите, кто это.
preview-row-namesakes_taken = Возможно, этот игрок уже указан в другой строке. Пропустите её, если это не новый игрок.
preview-row-id_of_another = Один из номеров принадлежит игроку с другим именем. Выберите, кто это.
preview-row-id_taken = Один из номеров принадлежит игроку из другой строки. Новый игрок будет добавлен без него.
preview-row-repeated = Похоже, это тот же игрок, что и в строке { $earlier }.
preview-row-repeated_id = В строке { $earlier } тот же номер, а он может быть только у одного игрока.
