## The clock

clocks = Часы
span-short = { $time }
span-days = { $days } д
span-days-and-hours = { $days } д { $hours } ч
clock-correspondence = { $main } каждому и { $move } на любой ход
moves-due = { $count ->
    [one] на { $count } ход
    [few] на { $count } хода
   *[other] на { $count } ходов
}
error-game_not_started = Партия ещё не началась. Дождитесь пуска часов.
error-clock_paused = Партия приостановлена судьёй или открытым делом. Дождитесь её возобновления.
error-time_is_up = Время истекло раньше, чем это дошло.
error-no_clock = Здесь не идут часы: партия окончена или ещё не открыта, либо сервис не ведёт часы этого турнира.
fault-needed_by_server_clocks = выберите контроль времени, который будет вести сервис

## At the board

game-awaits-earlier = Эта партия начнётся после окончания предыдущей.
game-not-started = Партия ещё не началась
game-paused = Приостановлено судьёй
game-paused-by-case = Приостановлено до решения по делу
game-starts-in = До начала партии
game-starts-at = Начало: { $time }
clock-runs-in = До пуска часов
move-due-by = Срок хода: { $time }.
on-leave-until = { $name } в отпуске до { $time }.
drawn-by-length = Партия дошла до предельного хода и закончена вничью. Игрок, который может показать верный выигрыш, вправе открыть дело.
out-of-touch-at-board = Нет связи. Ваши часы могут идти.
sound-on-turn = Звук при моём ходе
absentee-forfeits-in = { $name } пока нет за доской. До поражения за неявку:
did-not-show-up = Неявка вовремя: { $names }.
draw-offered-by-opponent = Соперник предлагает ничью.
seat-is-yours = Вы
no-game-in-round = В туре { $round } у вас нет партии.
go-to-move-due = Далее: ваш ход, соперник — { $name }
let-play = Разрешить играть
let-play-question = Отменить результат и разрешить играть?
let-play-effect = Часы пойдут сразу, срок опоздания начнётся заново. Снятые за эту неявку вернутся в турнир.
game-goes-on = Партия продолжается.

## A player's own page

say-ready = К игре готов(а)
you-are-ready = Готовность отмечена.
board-opens-itself = Доска откроется сама.
opponent-ready = { $name }: готовность отмечена.
opponent-not-ready = { $name }: готовность ещё не отмечена.
own-time-left = Ваша партия идёт. Ваше время:
round-starts-in = До следующего тура
keep-page-open = Не закрывайте эту вкладку. Она сама откроет каждую партию в момент начала.
next-game = Далее: тур { $round }, соперник — { $name }
own-running-games = Ваши партии и ваше время в каждой
own-moves-due = { $count ->
    [one] Ваш ход в { $count } партии
    [few] Ваш ход в { $count } партиях
   *[other] Ваш ход в { $count } партиях
}
own-first-deadline = Ближайший срок: { $time }.
own-no-move-due = Сейчас ходить не нужно
own-no-move-due-detail = Ни одни из ваших часов не идут.
own-move-due-by = Ваш ход, срок: { $time }
their-move-due-by = Ход соперника, срок: { $time }
leave = Отпуск
leave-length = Дней
game-will-open = Здесь сейчас откроется ваша партия. Соперник — { $name }.
own-lateness = Поражение при опоздании на { $time }
leave-length-hint = Целые дни, начиная с этого момента.
leave-days-left = Осталось дней отпуска: { $count }.
own-leave-until = Ваши часы стоят до { $time }.
take-leave = Взять отпуск
take-leave-question = Взять отпуск на { $count } дн.?
take-leave-effect = Ваши часы остановятся во всех партиях этого турнира. Ходить можно, но вернуть дни нельзя.
leave-taken = Ваши часы остановлены.
fault-days_of_leave = укажите не меньше одного дня и не больше оставшихся ({ $count })
fault-no_leave = в этом турнире отпуск не предусмотрен

## The arbiter's screen

next-watch-games = Тур опубликован. Партии начинаются и заканчиваются сами.
no-game-on-the-clock = Партий с идущими часами нет. Они появятся здесь после публикации тура.
games-on-count = Идёт партий: { $count }
not-connected-count = Не в сети: { $count }
moves-made = { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[other] { $count } ходов
}
presence-connected = В сети
presence-away = Нет связи
presence-not_seen = Ещё нет
pause-clock = Пауза
resume-clock = Продолжить
pause-round = Приостановить все
resume-round = Возобновить все
table-paused = Стол { $table } приостановлен.
table-resumed = Стол { $table } продолжает игру.
round-paused = Часы тура { $round } остановлены.
round-resumed = Часы тура { $round } снова идут.
adjust-clock = Добавить или снять время
whose-clock = Чьи часы
clock-unit-minutes = Минуты, например 2 или 0,5
clock-unit-days = Дни, например 2 или 0,5
give-time = Добавить
take-time = Снять
fault-clock_amount = укажите число больше 0 и не больше 100
fault-more_than_is_left = это всё оставшееся время или больше. Снимите меньше или введите результат
time-now-left = { $change } Теперь на часах { $time }.
forfeit-in = До неявки

## Automatic rounds

automation-will-pair = Тур { $round } будет составлен и опубликован автоматически: { $time }.
automation-will-publish = Черновик тура { $round } будет опубликован автоматически: { $time }.
automation-will-finish = Если нет открытых дел, турнир завершится автоматически: { $time }.
automation-needs-time = После начала первого тура остальные пойдут сами. Задайте время его начала в настройках или составьте и опубликуйте его вручную.
automation-stopped = Автоматические туры остановлены.
stopped-by-case = Дело ждёт решения. После него туры продолжатся.
stopped-by-too-few = Для жеребьёвки меньше двух игроков. Добавьте или отметьте участников либо завершите турнир.
stopped-by-pairing = Жеребьёвка по правилам невозможна. Составьте и опубликуйте этот тур вручную либо завершите турнир.
stopped-by-warnings = У тура есть предупреждения, которые может снять только человек. Составьте и опубликуйте его вручную.
stopped-by-taking-back = Этот тур был отменён вручную. Составьте и опубликуйте его сами, и следующие пойдут автоматически.
stopped-otherwise = Следующий шаг отклонён. Попробуйте выполнить его в обзоре, чтобы увидеть причину.

## Leagues

open-league = Открыть все туры
open-league-question = Открыть все туры сейчас?
open-league-effect = Будут опубликованы все туры ({ $rounds }) для всех участников ({ $count }). Добавить участников после этого нельзя. Тур без времени начала начнётся сразу.
league-opened = Все туры открыты.
next-season = Следующий сезон
go-next-season = Следующий сезон: заполнить лиги с повышением и вылетом
next-season-hint = Размер лиг сохраняется. Последние в каждой группе выбывают, а каждое свободное место достаётся лучшим из лиги ниже. Группам одной лиги задайте один номер.
league = Лига
league-level = Лига { $number }
no-league = Не лига
declines-next-season = Не играет в следующем сезоне
relegated-count = Выбывает из каждой группы
next-season-name = Название нового сезона
fill-anew = Заполнить
new-season = Новый сезон
fill-anew-hint = Уже отказавшиеся отмечены. При новом заполнении игроки могут перейти в другие группы.
season-preview = Показать состав лиг
season-fill = Заполнить лиги
season-filled = Лиги следующего сезона заполнены.
next-open-league = Откройте все туры.
tied-across-groups = Равенство с другой группой
season-tie-question = Заполнить лиги, несмотря на равенство?
season-tie = У этих игроков из разных групп одинаковые место и очки, но они попадают в разные лиги: { $names }. Предпочтение отдано более ранней группе. Потом их можно переставить в новом сезоне.
log-no-shows = Пропущено туров: { $count }.
promoted = Повышение
relegated = Выбывание
league-unfinished = Турнир «{ $name }» не завершён, места не окончательны. Сначала завершите его.
fault-not_in_series = каждый турнир должен входить в эту серию
fault-other_leagues = в том сезоне другое число групп

## Settings

preset-online_open = Открытый онлайн-турнир
preset-correspondence_league = Заочная лига
clock-kind-correspondence = Заочная игра
main-days = Основное время, дней
move-days = Предел на один ход, дней
fault-not_days = укажите число дней больше 0 и не больше 730
who-runs-clocks = Кто ведёт часы
who-runs-clocks-hint = В онлайне игроки ходят на своих страницах, а флаг падает автоматически.
clocks-announced = Часы в зале
clocks-server = Этот сервис, для игры онлайн
card-online = Игра онлайн
lateness-minutes = Допустимое опоздание, минут
lateness-hint = Не явившемуся к этому времени засчитывается неявка. Если не указано, у него есть всё его время.
no-shows-allowed = Снимать после стольких неявок
blank-for-never = Оставьте пустым, если не нужно.
automatic-rounds = Составлять и публиковать туры автоматически
automatic-rounds-hint = По расписанию или сразу после окончания предыдущего.
notice-minutes = Публиковать до начала за, минут
draw-after-move = Ничья после хода
leave-days = Дней отпуска у каждого игрока
fault-wait_in_minutes = укажите число минут, например 10 или 0,5

## In the log

log-setting-clocks = Кто ведёт часы
log-setting-lateness = Допустимое опоздание
log-setting-no-shows = Неявок до снятия
log-setting-automatic-rounds = Автоматические туры
log-setting-notice = Оповещение перед туром
log-setting-draw-after-move = Ничья после хода
log-setting-leave-days = Дней отпуска
log-player_ready = { $who }: готовность отмечена, { $game }.
log-game_forfeited = { $who }: засчитана неявка, { $game }.
log-clocks_paused = { $who }: часы остановлены, { $game }.
log-clocks_resumed = { $who }: часы снова пущены, { $game }.
log-round-clocks_paused = { $who }: остановлены все часы, { $round }.
log-round-clocks_resumed = { $who }: снова пущены все часы, { $round }.
log-clock_adjusted = { $who }: изменено время на часах, { $game }.
log-clocks_restored = { $who }: перерыв в работе { $time }, он не засчитан никому.
log-leave_taken = { $who }: взят отпуск для { $name }. Дней: { $days }.
log-automation_stopped = { $who }: автоматические туры остановлены до вмешательства судей.
logged-player_ready = Игрок готов
logged-game_forfeited = Неявка
logged-clocks_paused = Часы остановлены
logged-clocks_resumed = Часы пущены
logged-clock_adjusted = Время изменено
logged-clocks_restored = Время перерыва возвращено
logged-leave_taken = Взят отпуск
logged-automation_stopped = Автоматические туры остановлены
