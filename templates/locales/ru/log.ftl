## The page

log-title = Журнал
log-filter-round = Тур
log-filter-game = Партия
log-filter-entry = Участник
log-filter-topic = Вид изменения
log-filter-author = Кем сделано
log-filter-link = По личной ссылке
log-filter-any = Все
log-filters = Отбор
log-apply = Показать
log-show-all = Показать всё
log-nothing-found = Подходящих изменений нет.
log-older = Более ранние изменения
log-newest = К последним изменениям
log-details = Подробности ({ $count })
log-became = стало
log-reason = Причина
log-see-game = Открыть партию
log-see-case = Открыть дело
log-day = { $weekday ->
    [1] Понедельник
    [2] Вторник
    [3] Среда
    [4] Четверг
    [5] Пятница
    [6] Суббота
   *[7] Воскресенье
}, { $day } { $month ->
    [1] января
    [2] февраля
    [3] марта
    [4] апреля
    [5] мая
    [6] июня
    [7] июля
    [8] августа
    [9] сентября
    [10] октября
    [11] ноября
   *[12] декабря
} { $year } г.
log-topic-results = Результаты и очки
log-topic-moves = Ходы и записи
log-topic-rounds = Туры
log-topic-entries = Участники
log-topic-cases = Споры
log-topic-event = Турнир и настройки
log-topic-staff = Персонал

## People, tables and results, in the log and in case files

told-a-user = бывший пользователь
told-a-player = игрок, удалённый из реестра
told-an-entry = удалённый участник
told-event = «{ $name }»
told-an-event = другой турнир
told-seat-first = начинающий
told-seat-second = второй игрок
told-a-table = стол, которого больше нет
told-table = тур { $round }, стол { $table } ({ $first } – { $second })
told-board = тур { $round }, стол { $table }, доска { $board } ({ $first } – { $second })
told-game-of-match = тур { $round }, стол { $table }, партия { $game } ({ $first } – { $second })
told-no-result = нет результата
told-result = { $outcome } ({ $score })
told-draw = ничья
told-both = { $results }
told-the-result = Результат
told-the-game = Партия
told-struck-out = Вычеркнуто из записи
told-written-in = Внесено в запись
told-aspect-of = { $game }: { $aspect }
told-status-active = { $result }
told-status-annulled = аннулирована
told-status-not_needed = не требуется
told-rewound = Партия возвращена назад.
told-rewound-to = Партия возвращена { $move ->
    [0] к пустой доске
   *[other] к позиции после хода { $move }
}.
told-time-added = { $name }: на часы добавлено { $time }.
told-time-taken = { $name }: с часов снято { $time }.
told-level-arbiter = Судья
told-level-chief_arbiter = Главный судья
told-level-committee = Апелляционный комитет

## Who made a change

log-someone = Кто-то
log-program = Программа «{ $token }» ({ $name })
log-unknown = { $who } вносит изменение, которое умеет описать только более новая версия Tengen.

## The event

log-event_created = { $who } создаёт турнир.
log-event_changed = { $who } меняет настройки.
log-event_finished = { $who } завершает турнир.
log-event_reopened = { $who } возобновляет турнир.
log-trf_imported = { $who } загружает турнир из файла TRF.
log-archive_replaced = { $who } заменяет турнир архивом. Отменено изменений в игре: { $count }. Прежнее состояние сохранено отдельно: { $event }.
log-kept-as-copy = { $who } заменяет архивом { $event }. Эта копия хранит прежнее состояние.
log-series_changed = { $who } меняет серию, в которую входит турнир.
log-series-joined = { $who } включает турнир в серию.
log-series-left = { $who } исключает турнир из серии.
log-playoff_created = { $who } назначает дополнительный матч: { $event }.
log-for-place = За место
log-playoff_settled = { $who } завершает { $event }; его очки разрешают делёж мест.
log-staff_changed = { $who } меняет роль: { $name }.
log-staff-appointed = { $who } включает в персонал: { $name }.
log-staff-dismissed = { $who } исключает из персонала: { $name }.
log-token_created = { $who } даёт программе доступ к турниру.
log-token_revoked = { $who } закрывает программе доступ к турниру.

## Entries

log-entry_added = { $who } добавляет участника: { $name }.
log-registration-approved = { $who } принимает заявку: { $name }.
log-first-round = Играет с тура
log-entry_changed = { $who } меняет данные участника: { $name }.
log-checked-in = { $who } отмечает явку: { $name }.
log-entries_checked_in = { $who } отмечает явку всех участников.
log-entries-checked-out = { $who } снимает отметку о явке со всех участников.
log-checked-out = { $who } снимает отметку о явке: { $name }.
log-entry_removed = { $who } убирает из списка участников: { $name }.
log-entry_withdrawn = { $who } снимает с турнира: { $name }.
log-entry_returned = { $who } возвращает в турнир: { $name }.
log-entries_imported = { $who } добавляет участников из файла.
log-team_changed = { $who } меняет команду { $name }.
log-bye_changed = { $who } меняет пропуск { $round }: { $name }.
log-bye-given = { $who } разрешает пропуск { $round }: { $name }.
log-bye-cancelled = { $who } отменяет пропуск { $round }: { $name }.
log-bye = Пропуск
log-points_adjusted = { $who } вносит поправку к очкам: { $name }.
log-adjustment_removed = { $who } отменяет поправку к очкам: { $name }.
log-lots_drawn = { $who } разыгрывает стартовые номера.
log-seed = Жеребьёвку можно повторить по ключу { $seed }.
log-lots_undone = { $who } отменяет жеребьёвку: стартовые номера идут по рейтингу.
log-seeded_from_ratings = { $who } берёт рейтинги участников из рейтинг-листа.
log-registration_received = Поступила заявка на участие.
log-registration_declined = { $who } отклоняет заявку на участие.
log-qualifiers_entered = { $who } заявляет отобравшихся; отбор — { $event }.
log-section_emptied = { $who } переводит участников этой группы в { $event }.
log-section_merged = { $who } присоединяет { $event } к этой группе.
log-entered = Добавлены
log-taken-out = Исключены
log-player_details_changed = { $who } меняет данные в реестре: { $name }.
log-player_erased = { $who } стирает личные данные: { $name }.
log-players_merged = { $who } объединяет две записи реестра: { $name }.
log-field-checked-in = Явка отмечена
log-field-paid = Оплачено
log-field-fixed-table = Постоянный стол
log-field-labels = Метки
log-field-playoff-score = Дополнительный матч или жребий
log-field-name = Название
log-field-captain = Капитан
log-field-starts-at = Начало
log-field-ends-at = Конец

## Rounds. In Russian, the round is in the genitive.

log-round = тура { $round }
log-a-round = одного из туров
log-round_paired = { $who } составляет черновик пар { $round }.
log-draft_edited = { $who } правит черновик { $round }.
log-draft_deleted = { $who } удаляет черновик { $round }.
log-round_published = { $who } публикует пары { $round }.
log-round_repaired = { $who } меняет опубликованные пары { $round }.
log-round_unpaired = { $who } отменяет пары { $round }.
log-round_locked = { $who } блокирует результаты { $round }.
log-round_unlocked = { $who } снимает блокировку { $round }.
log-round_times_changed = { $who } меняет время { $round }.
log-lineup_handed_in = { $who } подаёт состав команды { $name } для { $round }.
log-lineups_revealed = { $who } открывает составы { $round }.
log-lineups-fell-due = Срок подачи истёк, и составы { $round } открыты.
log-table = Стол { $table }
log-without-a-game = Без партии
log-nobody = никого
log-game-held = { $result }, { $count ->
    [0] без записи
   *[other] ходов в записи — { $count }
}
log-despite = Сделано вопреки предупреждениям: { $warnings }.
log-despite-rematch = повторная встреча
log-despite-kept_apart = встреча тех, кого следует разводить
log-despite-second_bye = второй бай
log-despite-three_in_a_row = одна и та же роль три раза подряд
log-despite-seat_imbalance = перевес одной роли на три партии
log-despite-off_schedule = пара не по расписанию
log-despite-unavailable = игрок не может играть
log-despite-unpaired = игрок остался без стола
log-despite-stale_draft = устаревший черновик
log-despite-results_missing = не хватает результатов
log-despite-not_checked_in = не все отметили явку
log-despite-no_show = неявка на прошлый тур
log-despite-too_many_rounds = слишком много туров
log-despite-disputed = есть спорные партии

## Games

log-actions_added = { $who } — { $count ->
    [0] запись дополнена
    [one] внесён { $count } ход
    [few] внесено { $count } хода
   *[other] внесено { $count } ходов
}: { $game }.
log-record_replaced = { $who } вносит запись партии заново: { $game }.
log-record-entered = { $who } вводит бланк: { $game }.
log-draw_offered = { $who } предлагает ничью: { $game }.
log-offered-by = Предлагает
log-action_taken_back = { $who } возвращает запись назад: { $game }.
log-time_left_noted = { $who } записывает остаток времени: { $game }.
log-result_entered = { $who } вносит результат — { $game }: { $result }.
log-some-result-entered = { $who } вносит результат: { $game }.
log-result_changed = { $who } исправляет результат: { $game }.
log-result_cleared = { $who } отзывает результат: { $game }.
log-results_entered = { $who } вносит сразу несколько результатов.
log-played-black = Чёрными

## Cases. In Russian, the case is in the dative.

log-a-case = одному из дел
log-case-at = делу — { $game }
log-case-concerning = делу с участием: { $names }
log-dispute_opened = { $who } подаёт заявление по { $case }.
log-dispute_ruled = { $who } выносит решение по { $case }.
log-claim-dismissed = { $who } отклоняет заявление по { $case }.
log-ruling-upheld = { $who } оставляет в силе решение по { $case }.
log-ruling-overturned = { $who } отменяет решение по { $case }.
log-decided-by = Инстанция
log-dispute_appealed = { $who } обжалует решение по { $case }.
log-dispute_withdrawn = { $who } отзывает заявление или апелляцию по { $case }.
log-claim-withdrawn = { $who } отзывает заявление по { $case }.
log-appeal-withdrawn = { $who } отзывает апелляцию по { $case }.
log-statement_added = { $who } даёт объяснение по { $case }.
log-attachment_added = { $who } прилагает фото или скан к { $case }.

## Settings

log-true = да
log-false = нет
log-none = не задано
log-public = Все
log-private = Судьи и игроки
log-baku = Бакинское
log-leavers-strike_out = вычёркивается
log-leavers-forfeit = получает минусы
log-unplayed-face_value = По фактическим очкам
log-unplayed-fide = По правилам ФИДЕ
log-tie-playoff = играют дополнительно
log-tie-holder = титул остаётся у обладателя
log-tie-draw = ничья
log-bond-club = Игроки одного клуба
log-bond-country = Игроки одной страны
log-scoring = победа — { $win }, ничья — { $draw }, поражение — { $loss }, бай — { $bye }
log-born-from = { $year } года рождения и младше
log-born-to = { $year } года рождения и старше
log-apart-from = { $names } (с тура { $from })
log-apart-until = { $names } (туры { $from }–{ $to })
log-setting-name = Название
log-setting-teams = Командный турнир
log-setting-boards = Число досок
log-setting-scoring = Очки
log-setting-match-points = Матчевые очки
log-setting-eligibility = Кто допускается
log-setting-format = Система проведения
log-setting-opening-rule = Дебютный регламент
log-setting-wins = Пятёрки и фолы
log-setting-players-enter-actions = Игроки сами вводят ходы
log-setting-move-delay-seconds = Задержка трансляции ходов, с
log-setting-time-control = Контроль времени
log-setting-time-zone = Часовой пояс
log-setting-location = Место проведения
log-setting-description = Описание
log-setting-start-date = Первый день
log-setting-end-date = Последний день
log-setting-visibility = Кто видит
log-setting-rated = С обсчётом рейтинга
log-setting-rounds = Туры
log-setting-cycles = Число кругов (только для круговой системы)
log-setting-games-per-pairing = Партий в туре или матче
log-setting-first-table = Первый стол
log-setting-top-seed-opens = Номер 1 начинает в 1-м туре
log-setting-acceleration = Ускорение
log-setting-keep-apart = Развести игроков
log-setting-require-check-in = Игроки должны подтвердить явку
log-setting-registration-open = Открыта регистрация
log-setting-appeal-minutes = Срок апелляции, мин
log-setting-second-warning-loses = Второе предупреждение в партии — поражение
log-setting-entry-fee = Взнос
log-setting-late-entry-bye = Тур, пропущенный опоздавшим
log-setting-early-leavers = Рано выбывший из кругового турнира
log-setting-tiebreaks = Дополнительные показатели
log-setting-unplayed = Несыгранные туры в коэффициентах
log-setting-unrated-rating = Игрок без рейтинга считается за
log-setting-categories = Категории
log-setting-reserves = Запасные
log-setting-empty-boards = Можно оставить пустых досок
log-setting-primary = Главный показатель
log-setting-lineup-minutes = Срок заявки, минут до тура
log-setting-tie = При равенстве
log-setting-playoff-games = Дополнительных партий за раз
log-setting-holder = Обладатель титула
log-setting-third-place = Матч за третье место
