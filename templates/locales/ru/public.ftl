## The list of events, and a series

programme-running = Идут сейчас
programme-upcoming = Предстоящие
programme-finished = Прошедшие
event = Турнир
champion-of = Чемпион · { $event }
story-seeded = Допущены без отбора:
story-qualified-from = Прошли отбор в турнире «{ $event }»:
story-qualifies = Проходит дальше
story-playoff = Эти участники набрали поровну, и места определяет дополнительный матч.

## An event's first page

event-desk = Судейская турнира
about-event = О турнире
how-to-enter = Как принять участие
entering-open = Регистрация открыта. Вы появитесь в списке, когда организатор одобрит заявку.
entering-by-organizer = Заявки принимает организатор. Формы для них здесь нет.
entering-fee = Взнос: { $fee }.
entering-no-limits = Ограничений по возрасту и полу нет.
entering-check-in = Перед первым туром нужно отметить явку.
entered-so-far = Уже заявлено: { $count }
games-finished = завершено партий: { $count } из { $total }
round-starts = { $round }, начало: { $time }
all-pairings = Все пары
all-boards = Все доски
all-standings = Все места
top-places = Лидеры
winners = Призёры
follow-game = Снова следить за партией

## Pairings and tables

find-name = Найти по имени
nobody-of-that-name = В этом туре никого не найдено.
points-so-far = { $points } оч.
key-opens = ▸ начинает партию
games-in-a-match = Партий в матче
game-number = Партия { $number }
report-interim = Промежуточный отчёт
key-playoff = В столбце дополнительного матча большее число означает более высокое место в нём, а не счёт.
key-ratings = Указаны рейтинги, с которыми игроки заявлены на этот турнир.
key-upper-opens = Начинает верхний игрок; в результате его очки указаны первыми.
why-these-pairings = Почему такие пары?
later-rounds = Следующие туры
schedule-may-change = До первого тура пары зависят от состава и жеребьёвки номеров.
standings-final = Итоги
standings-before-start = До первого тура
during-round = Идёт тур { $round } · не завершено партий: { $count }
column-tiebreak = Доп{ $number }
column-performance-short = Перф.
other-events = Страница игрока
crosstable-key = Под результатом тура — номер соперника; ▸ значит, что начинал участник из этой строки. ○ — пропуск с очками, – — без партии.
crosstable-key-opponents = В клетке — результат участника из строки против участника с номером столбца.
crosstable-key-signs = 1 — победа, ½ — ничья, 0 — поражение; + и − — из-за неявки.
crosstable-key-teams = Результат команды — сумма очков на досках.
place-and-date = Место и дата

## Knockouts and matches

eliminated = Выбыл(а)
knockout-order = Места зависят от того, как далеко прошёл игрок. Выбывшие в одном туре делят место, если их не разводит матч или дополнительный показатель.
bracket-key = Число перед именем — номер посева. Свободные туры достаются первым номерам, а встречаются они как можно позже.
match-of-games = Партий в матче: { $count }.
match-won = { $name } выигрывает матч.
match-title-kept = { $name } сохраняет титул.
match-title-kept-level = Счёт равный, поэтому { $name } сохраняет титул.
match-title-taken = { $name } завоёвывает титул.
match-without-winner = Матч завершился без победителя.

## The hall screen

hall-show = Показывать
hall-list-tables = Пары по столам
hall-list-names = Пары по именам
hall-list-standings = Положение
hall-seconds = Секунд на страницу
hall-apply = Применить

## The search for games

search-player = Игрок
search-which = Уточните: «{ $name }»
search-no-such-name = По запросу «{ $name }» ничего не найдено.
search-no-games = Подходящих завершённых партий нет.
filter-remove = Убрать это условие

## Opening rules

rules-explained = Дебютные регламенты
rules-purpose = При свободной игре выигрывают чёрные. Дебютный регламент уравнивает шансы: один игрок ставит первые камни, а другой может выбрать цвет.
rules-openings = 26 дебютов
rules-openings-hint = Первые три камня образуют один из них, как ни поворачивай и ни отражай доску. По ссылкам — сыгранные партии.
rule-championships = Чемпионаты мира: { $years }
rule-how-to-read = Начинающий сначала играет чёрными. После смены цвета «чёрные» и «белые» — те, у кого этот цвет сейчас. На диаграммах один из вариантов: камень ставится в закрашенный квадрат, треугольники — предложенные пятые ходы.
rule-then = Дальше игроки ходят по очереди в любой пункт. Побеждает пять в ряд. Чёрные проигрывают, сделав вилку 3×3, вилку 4×4 или длинный ряд.
rule-example = Пример этого шага
rule-statistics = Статистика партий
