## Every page

skip-to-content = Перейти к содержимому
language = Язык
sections = Разделы
events = Турниры
analysis = Доска для анализа
desk = Судейская
sign-in = Войти
sign-out = Выйти
username = Имя пользователя
password = Пароль
print = Печать
search = Поиск
save = Сохранить
cancel = Отмена
older = Более ранние турниры
nothing-yet = Здесь пока ничего нет.
not-possible = Не удалось выполнить
error-form_expired = Эта форма устарела. Обновите страницу и отправьте форму снова.

## An event

overview = Обзор
start-list = Стартовый список
pairings = Пары
standings = Положение
crosstable = Таблица
hall-screen = Экран для зала
report = Итоговый отчёт
scoresheets = Бланки партий
check-in-list = Лист явки
schedule = Расписание
format = Система проведения
format-round_robin = Круговая система
format-swiss = Швейцарская система
state-upcoming = Предстоит
state-running = Идёт
state-finished = Завершён
opening-rule = Дебютный регламент
wins = Пятёрки и фолы
wins-automatic = Сразу завершают партию
wins-claimed = Требуют заявления игрока
time-control = Контроль времени
clock-fischer = { $minutes } мин + { $seconds } с на ход
clock-periods = { $minutes } мин, затем по { $period } мин на { $moves } { $moves ->
    [one] ход
    [few] хода
    [many] ходов
   *[other] хода
}
clock-periods-with-quota = { $minutes } мин на { $quota } { $quota ->
    [one] ход
    [few] хода
    [many] ходов
   *[other] хода
}, затем по { $period } мин на { $moves } { $moves ->
    [one] ход
    [few] хода
    [many] ходов
   *[other] хода
}
clock-byo_yomi = { $minutes } мин, затем { $periods } × { $seconds } с
tiebreaks = Дополнительные показатели
players = Игроки
rounds = Туры
round = Тур
round-number = Тур { $round }
venue-time = Указано местное время турнира: { $zone }.
day-and-time = { $day }, { $time }
time-on-day = { $time } ({ $day })
after-round = После { $round }-го тура
everyone = Все
struck-out = Выбыли, результаты аннулированы
follow-on-your-phone = Следите за турниром с телефона

## Tables

column-number = №
column-rank = Место
column-name = Имя
column-country = Страна
column-club = Клуб
column-rating = Рейтинг
column-points = Очки
column-table = Стол
column-opens = Начинает
column-second = Второй игрок
column-result = Результат
column-opponent = Соперник
column-performance = Перформанс
column-present = Явка
by-table = По столам
by-name = По алфавиту
why = Почему?
draft = Черновик
locked = Заблокирован
withdrawn = Вне турнира
results-changed = После жеребьёвки этого тура был исправлен один из прежних результатов. Пары остаются в силе.
see-game = Партия
byes = Без партии
adjustments = Начисленные и снятые очки
cut-terms = Зачёркнутые значения не учитываются.

byekind-pairing = Бай
byekind-full = Пропуск с очком
byekind-half = Пропуск с половиной очка
byekind-zero = Пропуск без очков
byekind-rest = Свободный тур
byekind-absent = Отсутствие
byekind-not_entered = Нет в заявке

tiebreak-buchholz = Бухгольц
tiebreak-buchholz_cut1 = Усечённый Бухгольц 1
tiebreak-buchholz_cut2 = Усечённый Бухгольц 2
tiebreak-buchholz_cut3 = Усечённый Бухгольц 3
tiebreak-buchholz_median1 = Медианный Бухгольц
tiebreak-buchholz_median2 = Медианный Бухгольц 2
tiebreak-sonneborn_berger = Бергер
tiebreak-direct_encounter = Личная встреча
tiebreak-wins = Победы
tiebreak-games_won = Победы за доской
tiebreak-progressive = Прогресс
tiebreak-koya = Койя
tiebreak-average_opponent_rating = Рейтинг соперников
tiebreak-opponents_buchholz = Бухгольц соперников
tiebreak-playoff = Дополнительный матч

## A game

opening = Дебют
moves = Ходы
record-disagrees = Результат по записи партии отличается от засчитанного.

## The analysis board

analysis-hint = Расставьте позицию касаниями или вставьте партию. Затем выберите «Оценить» и коснитесь пункта, чтобы узнать, разрешён ли ход и почему.
analysis-tool = Действие при касании
analysis-no-point = «{ $word }» — не пункт доски: пункты идут от a1 до o15.
analysis-no-game = Партию прочитать не удалось. Запишите ходы, например h8 h9 h10, или вставьте файл SGF или PSQ целиком.
analysis-stones = Чёрных: { $black }, белых: { $white }
analysis-makes = — { $fouls }
analysis-none-forbidden = Запрещённых пунктов нет.
analysis-back = Назад к позиции
analysis-key = Красная полоса — настоящий ряд, квадрат достраивает его. Синяя только похожа на него: в пункте с крестом он не достраивается.
tool-judge = Оценить
tool-black = Чёрный
tool-white = Белый
tool-erase = Стереть
paste-moves = Введите или вставьте партию в любой нотации
set-up = Расставить
clear = Очистить доску
forbidden-points = Фолы чёрных
winning-points = Пункты, дающие чёрным пятёрку

## The scoresheet

sheet-date = Дата
sheet-swaps = Смена цвета после хода
sheet-offers = Число пятых ходов
sheet-not-picked = Отклонённые пятые ходы
sheet-black = Чёрными в итоге играет
sheet-time-left = Остаток времени
sheet-signature = Подпись

## The desk

users = Пользователи
new-user = Новый пользователь
role = Роль
role-admin = Администратор
role-organizer = Организатор
role-member = Пользователь
role-chief_arbiter = Главный судья
role-arbiter = Судья
role-scorer = Секретарь
role-committee = Член комитета
new-password = Новый пароль
staff = Персонал
add = Добавить
remove = Удалить
new-event = Новый турнир
create = Создать
preset = Шаблон
swiss-rounds = Число туров (только для швейцарской системы)
cycles = Число кругов (только для круговой системы)
location = Место проведения
start-date = Первый день
end-date = Последний день
time-zone = Часовой пояс
require-check-in = Игроки должны подтвердить явку
settings = Настройки
next-step = Далее
next-enter = Внесите участников.
next-enter-teams = Внесите команды.
next-check-in = Отметьте явку игроков, затем проведите жеребьёвку 1-го тура.
next-pair = Проведите жеребьёвку { $round }-го тура.
next-publish = Проверьте черновик { $round }-го тура и опубликуйте его.
next-results = Введите результаты { $round }-го тура. Осталось ввести: { $count }.
next-finish = Все результаты введены. Завершите турнир.
next-done = Турнир завершён. Записи партий по-прежнему можно вводить.
go = Перейти
pair-round = Провести жеребьёвку { $round }-го тура
pair-by-hand = Составить пары вручную
allow-rematches = Составить пары, допуская повторную встречу
draw-lots = Разыграть стартовые номера
compatriots-apart = Число последних туров без встреч соотечественников
finish = Завершить турнир
finish-early = Завершить досрочно
reopen = Возобновить турнир
entries = Участники
find-player = Найти игрока по имени латиницей или на родном языке
from-register = В реестре
enter-player = Заявить
who-is-this = Кто это?
may-be-registered = Возможно, этот человек уже есть в реестре.
is-someone-else = Другой человек: добавить нового игрока
walk-in = Новый игрок
family-name = Фамилия
given-name = Имя
native-name = Имя на родном языке
check-in = Отметить явку
more = Ещё
withdraw = Снять с турнира
come-back = Вернуть в турнир
open-game = Незавершённая партия
open-forfeit = проиграна технически
open-loss = проиграна
open-keep = остаётся незавершённой
give-bye = Назначить бай
requested-byes = Заявленные пропуски туров
publish = Опубликовать
delete-draft = Удалить черновик
dissolve = Расформировать пару
add-table = Добавить пару
pair-rest = Составить пары оставшимся
lock = Заблокировать тур
unlock = Разблокировать тур
unpair = Отменить жеребьёвку тура
result-wins = Побеждает { $name }
result-draw = Ничья
result-forfeit = Техническая победа: { $name }
result-double-forfeit = Техническое поражение обоим
result-missing = Нет результата
enter-record = Ввести запись партии
send = Отправить
confirm = Требуется подтверждение
reason = Причина (для журнала)
go-ahead = Продолжить

## More of an event

boards = Доски
moves-delayed = До конца партии ходы показываются с задержкой { $seconds } с.

## Records

records = Записи партий
records-missing = Без записи
records-disagreeing = Запись и результат расходятся
move-table = Перенести на этот стол

## Players and entries

grade = Разряд или звание
external-id = Внешний номер
gender = Пол
gender-female = Женский
gender-male = Мужской
gender-other = Другой
birth-date = Дата рождения
birth-year = Или год рождения
email = Эл. почта
phone = Телефон
account = Учётная запись
link = Связать с игроком
unlink = Отвязать
own-password = Сменить свой пароль
current-password = Текущий пароль
fixed-table = Постоянный стол
labels = Метки через запятую
playoff-score = Дополнительный матч или жребий
paid = Оплачено
owed = Долг
overpaid = Переплата
leaving = Выход из турнира
entry-hint = Нажмите на имя, чтобы дать пропуск, снять игрока или изменить данные.
lots-by-hand = Ввести результаты ручной жеребьёвки
undo-lots = Вернуть номера по рейтингу

## Settings

description = Описание
visibility = Кто видит
visibility-public = Все
visibility-private = Судьи и игроки
entry-fee = Взнос
move-delay-seconds = Задержка трансляции ходов, с
rated = С обсчётом рейтинга
games-per-pairing = Партий в туре или матче
early-leavers = Рано выбывший из кругового турнира
leavers-strike_out = вычёркивается
leavers-forfeit = получает минусы
acceleration = Ускорение
acceleration-none = Нет
acceleration-baku = Бакинское
late-entry-bye = Тур, пропущенный опоздавшим
top-seed-opens = Номер 1 начинает в 1-м туре
keep-apart = Развести игроков
keep-apart-by = Кто не встречается
bond-club = Игроки одного клуба
bond-country = Игроки одной страны
bond-entries = Выбранные игроки
from-round = С тура
to-round = По тур
win = Очки за победу
draw = Очки за ничью
loss = Очки за поражение
pairing-bye = Очки за пропуск, если не как за победу
unplayed = Несыгранные туры в коэффициентах
unplayed-face_value = По фактическим очкам
unplayed-fide = По правилам ФИДЕ
unrated-rating = Игрок без рейтинга считается за
categories = Категории
born-from = Год рождения с
born-to = Год рождения по
ranks = Разряды через запятую
label = Метка
clock-kind-fischer = С добавлением времени
clock-kind-periods = С контролями по числу ходов
clock-kind-byo_yomi = С бёёми
main-seconds = Основное время, мин
increment-seconds = Добавка за ход, с
main-moves = Ходов в основное время
period-minutes = Период, мин
period-seconds = Период, с
period-moves = Ходов за период
periods = Число периодов
starts-at = Начало
ends-at = Конец
delete-event = Удалить турнир
delete-player = Удалить игрока

## Cases

cases = Споры
case-number = Дело № { $number }
open-case = Открыть дело
next-rule = Есть дело, ожидающее решения.
disputed = Спор
disqualified = Дисквалификация
game-disputed = По этой партии идёт спор.
game-annulled = Партия аннулирована и не засчитывается.
result-by-ruling = Результат установлен решением судьи.
by-ruling = По решению судьи
action = Спорное действие
summary = Суть заявления
parties = Стороны
frozen-record = Запись на момент открытия дела
statements = Объяснения и фотографии
add-statement = Добавить объяснение
add-photograph = Добавить фото или скан
text = Объяснение
file = Файл
caption = Что на нём
ruling = Решение
grounds-of-ruling = Обоснование
articles = Статьи через запятую
remedies = Меры
keep = Оставить действий
seconds = Секунды, + или −
preview = Предпросмотр
decision = Прежнее решение
votes = Голосование
appeal = Апелляция
grounds = Основания
appeal-minutes = Срок апелляции, мин
second-warning-loses = Второе предупреждение в партии — поражение

## Registration and tokens

register = Подать заявку на турнир
registration-open = Открыта регистрация
registration-sent = Заявка получена. После одобрения организатором вы появитесь в стартовом списке.
registrations = Заявки
approve = Одобрить
decline = Отклонить
api-tokens = Токены API для программ
token-once = Скопируйте токен сейчас: больше он показан не будет.
revoke = Отозвать

## The log

log = Журнал
logged-action_taken_back = Действие отменено
logged-actions_added = Введены ходы
logged-adjustment_removed = Поправка очков снята
logged-attachment_added = К делу добавлен файл
logged-bye_changed = Пропуск тура изменён
logged-dispute_appealed = Подана апелляция
logged-dispute_opened = Открыто дело
logged-dispute_ruled = Вынесено решение
logged-dispute_withdrawn = Заявление отозвано
logged-draft_deleted = Черновик удалён
logged-draft_edited = Черновик изменён
logged-draw_offered = Предложена ничья
logged-entry_added = Добавлен участник
logged-entry_changed = Данные участника изменены
logged-entry_removed = Участник удалён
logged-entry_returned = Участник возвращён
logged-entry_withdrawn = Участник снят
logged-event_changed = Настройки изменены
logged-event_created = Турнир создан
logged-event_finished = Турнир завершён
logged-event_reopened = Турнир открыт снова
logged-lots_drawn = Проведена жеребьёвка
logged-lots_undone = Жеребьёвка отменена
logged-player_details_changed = Данные игрока изменены
logged-points_adjusted = Поправка очков
logged-record_replaced = Запись заменена
logged-registration_declined = Заявка отклонена
logged-registration_received = Получена заявка
logged-result_changed = Результат исправлен
logged-result_cleared = Результат отменён
logged-result_entered = Введён результат
logged-results_entered = Введены результаты
logged-round_locked = Тур заблокирован
logged-round_paired = Составлены пары
logged-round_published = Тур опубликован
logged-round_repaired = Пары исправлены
logged-round_times_changed = Время тура изменено
logged-round_unlocked = Тур разблокирован
logged-round_unpaired = Пары отменены
logged-staff_changed = Состав судей изменён
logged-statement_added = Добавлено объяснение
logged-time_left_noted = Записан остаток времени
logged-token_created = Создан токен API
logged-token_revoked = Токен API отозван
no-committee = Дело должен решить комитет, но в нём нет никого с правом голоса. Организатор должен назначить членов комитета.
