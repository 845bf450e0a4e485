## The desk's events

events-search = Название или место
events-page-of = Страница { $page } из { $total }
events-none-found = Нет турнира с такими словами в названии или месте проведения.
events-none-yet = Турниров пока нет.
events-not-on-staff = Публичная страница
event-is-private = Закрытый
players-count = { $count } { $count ->
    [one] игрок
    [few] игрока
   *[other] игроков
}
teams-count = { $count } { $count ->
    [one] команда
    [few] команды
   *[other] команд
}
entries-count = { $count } { $count ->
    [one] участник
    [few] участника
   *[other] участников
}
rounds-count = { $count } { $count ->
    [one] тур
    [few] тура
   *[other] туров
}
games-count = { $count } { $count ->
    [one] партия
    [few] партии
   *[other] партий
}
boards-count = Команды, досок: { $count }
round-of-rounds = Тур { $round } из { $total }

## A new event

new-event-what = Что и когда
new-event-how = Как играют
new-event-who = Кто участвует
new-event-later = Контроль времени, дополнительные показатели и остальное — в настройках, после создания турнира.
create-event = Создать турнир
event-created = Турнир «{ $name }» создан.
start-from = Взять за основу
event-name = Название
own-format = Свой формат
sides = Кто играет
sides-players = Личный турнир
sides-teams = Командный турнир
rated-hint = После завершения, если турнир открыт для всех.
check-in-hint = В швейцарке в жеребьёвку попадают только отметившиеся.
registration-open-hint = Заявки подают на публичной странице, а вы их принимаете.

## Opening rules and time zones as choices

rule-option-soosorv-n = Соосырв с другим числом
rule-option-taraguchi-n = Тарагучи с другим числом
rule-option-rejection = Система вычёркивания
rule-offers = Число пятых ходов
rule-first = Первый регламент
rule-second = Второй регламент
rule-third = Третий регламент
fault-three_different_rules = выберите три разных регламента
zones-well-known = С запада на восток
zones-others = Все остальные места
plain-fault-unknown_time_zone = выберите часовой пояс из списка
plain-fault-unknown_preset = выберите из списка

## Importing an event

import-event = Импорт турнира
import-trf-hint = Позволяет продолжить швейцарку или круговой турнир, начатый в другой программе жеребьёвки.
import-archive-hint = Архив — это весь турнир, как его сохраняет эта программа в разделе «Файлы». Более поздний архив обновляет тот же турнир.
as-in-the-file = Как в файле
import-date-order = Порядок в датах
import-encoding = Кодировка
fault-rule_not_in_file = в файле не указан дебютный регламент, выберите его здесь
fault-no_file_chosen = выберите файл
fault-say_who = укажите, кто это; две строки не могут быть одним игроком
import-who-is-it = Эти игроки, возможно, уже есть в реестре. Укажите, кто они, и импортируйте файл ещё раз.
import-line = { $name }, строка { $line }
event-imported = Турнир «{ $name }» импортирован.
archive-created = Турнир «{ $name }» импортирован.
archive-updated = Турнир «{ $name }» обновлён.
archive-unchanged = В архиве нет ничего нового для турнира «{ $name }».
archive-replaced = Турнир «{ $name }» заменён архивом.
plain-error-archive_diverges = В сохранённом турнире есть изменения, которых нет в архиве, поэтому ничего не импортировано. Только здесь: { $stored }. Только в архиве: { $archive }. Чтобы всё же взять архив, поставьте отметку выше и импортируйте его снова.

## An event's overview

go-enter = Записать участников
go-check-in = Отметить участников
go-draft = Открыть черновик
go-results = Ввести результаты
go-cases = Открыть споры
checked-in-count = Отметились
withdrawn-count = выбыло: { $count }
waiting-count = Заявки ждут ответа
results-in = Есть результатов
round-stage-unpaired = Впереди
round-stage-draft = Черновик
round-stage-playing = Идёт
round-stage-complete = Сыгран
rounds-follow-entries = Число туров зависит от числа участников.
set-round-times = Задать время
leaders = Лидеры
print-outs = Для печати и показа
pairings-of-round = Пары тура { $round }
scoresheets-of-round = Бланки тура { $round }
other-ways-to-pair = Другие способы продолжить
pair-ahead-hint = Не дожидаясь предыдущего тура.
pair-by-hand-hint = Пустой черновик, в котором вы сами рассадите всех.
allow-rematches-hint = Лишь столько, сколько нужно, если иначе тур не составить.
finish-early-hint = Оставшиеся туры не играются.
too-few-to-pair = Для тура нужны хотя бы двое готовых играть: записанных, отметившихся (если это требуется), не выбывших и не пропускающих тур.
holder-missing = При ничьей титул остаётся у обладателя, поэтому сначала укажите, кто это.
draft-made = Черновик тура { $round } готов. Его видят только судьи.
plain-error-no_legal_pairing = Тур { $round } нельзя составить по правилам: понадобилась бы повторная встреча, запрещённая пара, второй пропуск тура или пара, где оба должны (или оба не должны) начинать. Выберите другой способ продолжить.
finish-question = Завершить турнир?
finish-drops-rounds = Сыграно туров: { $played } из { $total }. Остальные отменяются, и нынешняя таблица становится итоговой.
finish-effect = Результаты и пары нельзя будет менять, пока турнир не откроют снова. Записи партий вводить можно.
finish-settles-tie = Его итог будет учтён в турнире, ради которого играется этот дополнительный матч.
finish-leaves-ties = Эти места останутся поделёнными, если не сыграть дополнительный матч:
event-finished = Турнир завершён.
reopen-question = Открыть турнир снова?
reopen-effect = Результаты снова можно будет менять. До повторного завершения турнир не учитывается в рейтинге.
event-reopened = Турнир снова открыт.

## Start numbers

start-numbers = Стартовые номера
numbers-by-seeding = Они идут по рассеиванию, если не провести жеребьёвку.
numbers-by-lot = Они определены жребием.
draw-lots-question = Разыграть стартовые номера?
draw-lots-effect = Все получат новые номера, и уже напечатанные списки устареют.
undo-lots-question = Отменить жребий?
undo-lots-effect = Вытянутые номера пропадут, и все получат новые по рассеиванию.
lots-drawn = Номера разыграны.
lots-entered = Номера сохранены.
lots-undone = Номера снова идут по рассеиванию.
fault-lot_taken = этот номер указан и у участника { $name }

## Staff

staff-choose = Выберите…
staff-add = Добавить в персонал
staff-person = Кто
staff-change-role = Изменить
staff-role-of = Роль: { $name }
staff-nobody = В персонале никого нет.
staff-new-account = Создать учётную запись для другого человека
staff-roles = Что может каждая роль
may-committee = Читает материалы споров и решает апелляции.
may-scorer = Вводит результаты и записи партий.
may-arbiter = Также отмечает участников, оформляет пропуски туров и решает споры.
may-chief_arbiter = Также записывает участников, составляет пары и меняет настройки.
may-organizer = Также назначает персонал и может удалить турнир.
staff-appointed = { $name } в персонале: { $role }.
dismiss-question = Исключить из персонала: { $name }?
dismiss-effect = Роль снимается сразу. Всё введённое этим человеком остаётся.
staff-dismissed = { $name } больше не в персонале.

## The cards of Settings

settings-contents = На этой странице
card-about = О турнире
card-admission = Запись и явка
card-pairing = Жеребьёвка
card-play = Правила игры
card-scoring = Очки
card-saved = Сохранено: { $card }.
card-unsaved = Ещё не сохранено
fixed-because-entered = Не меняется: в турнире уже есть участники.
fixed-because-paired = Не меняется: пары первого тура составлены.
fixed-because-missed = Не меняется: опоздавший уже пропустил тур. Вместо этого измените его пропуски.
fixed-because-recorded = Не меняется: в одной из партий уже есть ходы.
fixed-because-locked = Не меняется, пока есть заблокированный тур.
fixed-because-final_locked = Не меняется, пока последний тур заблокирован.
fixed-because-third_place_begun = Не меняется: этот матч уже начался.
fixed-because-finished = Не меняется, пока турнир не откроют снова.
settings-fixed-meanwhile = Ничего не сохранено: турнир ушёл вперёд, и изменённая вами настройка закрыта. { $why }
settings-changed-meanwhile = Ничего не сохранено: кто-то только что изменил ту же настройку. Его выбор виден в журнале. Сохраните ещё раз, чтобы заменить его своим.
settings-void-question = Сохранить и аннулировать это?
settings-void-effect = С такой настройкой:
fault-fewer_than_paired = укажите не меньше { $count }: столько туров уже составлено
fault-not_points = укажите от 0 до 100 очков, не более двух знаков после запятой
fault-not_minutes = укажите больше 0 и не больше 1440 минут
fault-tiebreak_repeated = этот показатель уже есть выше
fault-skipped_time = этого времени нет: часы на месте проведения переводят вперёд
zone-keeps-times = Тур в 10:00 останется в 10:00 и в другом поясе.
series-tab = Серии
schedule-order-question = Сохранить расписание с нарушенным порядком?
schedule-out-of-order = Тур { $round } начинается раньше тура { $earlier }.
plain-fault-entries_to_keep_apart = отметьте хотя бы двоих
plain-fault-no_such_entry = кого-то из них уже нет в турнире
eligibility-limits = Кто может участвовать
anyone = Любой
entry-fee-hint = Например, 7,50. У категории может быть свой взнос.
round-robin-cycles = Каждый с каждым
cycles-1 = В один круг
cycles-2 = В два круга
games-per-pairing-hint = 1 или 2, чтобы каждый начал по разу. В матче и плей-офф — до 24.
first-table-hint = Если пусто — 1, а в серии — следующий свободный.
higher-seed-opens = Первую партию начинает выше посеянный
early-leavers-hint = Рано — то есть не сыграв и половины партий.
third-place-hint = Его можно добавить и после полуфиналов.
move-delay-hint = Судьи и оба игрока видят их сразу.
bye-points = Очки за пропуск без пары
bye-points-hint = Если пусто — как за победу.
clock-kind = Вид контроля
clock-kind-none = Не объявлен
main-moves-hint = Если пусто — сколько угодно.
tiebreak-in-order = Показатель { $number }
tiebreak-none = Нет
tiebreaks-hint = При равенстве очков места определяют эти показатели, начиная с первого.
unrated-rating-hint = Если пусто, рейтинг соперников не учитывается, пока есть игроки без рейтинга.
categories-hint = У каждой свой зачёт — для тех, кто отвечает всем её условиям.
category-new = Новая категория
keep-apart-hint = В этих турах они не встречаются между собой. Пустые поля — с первого тура и до последнего.
keep-apart-rule = Правило { $number }
keep-apart-new = Новое правило
remove-on-saving = Убрать
delete-question = Удалить «{ $name }»?
delete-event-takes = Вместе с ним пропадут:
paired-rounds-count = { $count } { $count ->
    [one] составленный тур
    [few] составленных тура
   *[other] составленных туров
}
delete-event-effect = Отменить это нельзя. Игроки останутся в реестре.
delete-event-impossible = Турнир с результатами, записями партий или спорами удалить нельзя. Чтобы скрыть его, оставьте доступ только судьям и игрокам.
named-thing-deleted = Удалено: «{ $name }».

## Qualifiers and sections

choose-source = Предыдущий этап
show-its-standings = Показать таблицу
no-source-yet = Отбор идёт из завершённого турнира, а таких пока нет.
prospect-qualified = Отобрался
prospect-passed_over = Отказался
prospect-in_line = В очереди
prospect-entered_otherwise = Уже записан
prospect-left = Выбыл
next-in-line = Следующий в очереди: { $name }
next-place-is-shared = Следующее место поделено. Разыграйте его, прежде чем заменять отказавшихся.
play-off-place = Разыграть место { $rank }
declines = Отказ
pass-over = Заменить
pass-over-question = Убрать участника { $name } из этого турнира?
place-goes-to = Место получает { $name }.
place-stays-empty = Занять это место больше некому.
passed-over = Отказ принят: { $name }. { $effect }
change-qualifiers = Изменить число мест или отказы
qualifying-places = Сколько отбирается
who-declines = Отметьте тех, кто отказался
enter-qualifiers = Записать отобравшихся
qualifiers-entered = Записано отобравшихся: { $count }.
requalify-question = Записать отобравшихся заново?
requalify-drops = Они теряют место и будут убраны из этого турнира:
stages-after-draft = Отбор и группы можно менять, только пока нет пар. Чтобы изменить их, удалите черновик первого тура.
other-sections-hint = Пока ни в одном из турниров нет пар.
who-moves = Кого перевести
to-section = В группу
section-to-merge = Какую группу присоединить
entry-moved = { $name } теперь в турнире «{ $event }».
merge-section-question = Присоединить «{ $event }» к этому турниру?
merge-section-effect = Его участники ({ $count }), кроме выбывших, перейдут сюда, и там их не останется. У них сохранится свой зачёт в виде категории.
section-merged = Группа «{ $event }» присоединена.
outside-limits-question = Выйти за ограничения группы?
outside-limits-effect = Не про всех переводимых известно, что они подходят по году рождения или полу.
seed-hint = Даёт каждому игроку рейтинг из списка этого сервера вместо того, с которым он записан.
seed-question = Рассеять по рейтинг-листу?
seed-effect = Эти рейтинги изменятся, а с ними могут измениться и стартовые номера:
seeded = Рейтинг из списка получили игроков: { $count }.

## Play-offs

place-is-shared = Место { $rank } поделено
place-shared-by = Место { $rank }: { $names }
playoff-players = Кто играет
playoff-games-each = Партий между каждыми двумя
start-playoff = Начать дополнительный матч
playoff-started = Розыгрыш места { $rank } создан как отдельный турнир.
playoff-under-way = Розыгрыш уже идёт
third-place-offer = Проигравшие в полуфиналах делят третье место, если не сыграют за него.
add-third-place = Добавить матч за третье место
third-place-added = Матч за третье место добавлен в тур финала.

## Series

new-series = Новая серия
series-created = Серия «{ $name }» создана.
series-saved = Серия сохранена.
series-details = Название и описание
series-add-event = Добавить турнир
series-add-hint = Персонал серии войдёт в персонал этого турнира.
series-event-added = Турнир «{ $name }» добавлен в серию.
series-event-removed = Турнир «{ $name }» убран из серии. Его персонал сохранён.
series-take-out = Убрать
series-none = Этот турнир не входит в серию.
series-all = Все серии
delete-series-effect = Её турниры останутся, каждый сам по себе:

## Cities that name a time zone

zone-utc = Всемирное время
zone-asia-shanghai = Пекин, Шанхай

## Encodings

found-by-itself = Определить самостоятельно
