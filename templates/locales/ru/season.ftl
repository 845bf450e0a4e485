## The register

member-number = Членский номер
member-until = Членство до
renjunet-id = Номер RenjuNet
online-name = Имя в сети
column-uid = Tengen UID
section = Группа
id-scheme-external_id = внешний номер
id-scheme-member_number = членский номер
id-scheme-renjunet_id = номер RenjuNet
id-scheme-online_name = имя в сети
flaw-bad_uid = «{ $value }» — не идентификатор, выданный Tengen. Для нового игрока оставьте ячейку пустой.
flaw-bad_payment = Из «{ $value }» не ясно, сколько оплачено. Укажите сумму, например 7,50, или «да» для всего взноса.
register-export = Выгрузить реестр
register-export-hint = Все игроки с личными данными. Файл можно исправить и загрузить снова: сохраните последний столбец, по нему узнаются игроки.
rows-differ = Строк, отличающихся от реестра: { $count }. Они показаны первыми. Реестр изменится, только если поставить отметку ниже.
duplicates = Возможные дубли
duplicates-hint = У них похожие имена, нет расхождений в номерах, дате рождения и поле, и они не играли в одном турнире. Оставленный игрок получит турниры другого.
duplicates-keep = Оставить этого
duplicates-two-people = Это разные люди
duplicates-told-apart = { $name } и тёзка остаются разными игроками.
duplicates-none = Похоже, в реестре нет дублей.

## Ratings

starting-rating = Стартовый рейтинг
starting-ratings = Стартовые рейтинги
starting-date = На какую дату
starting-rating-hint = Рейтинг игрока в прежнем списке федерации. Турниры с этой даты его меняют.
starting-rating-save = Задать стартовый рейтинг
starting-rating-saved = Стартовый рейтинг сохранён. Список сейчас обновится.
starting-rating-removed = Стартовый рейтинг удалён.
starting-rating-was = Стартовый рейтинг { $rating } на { $date }
starting-ratings-hint = Загрузите прежний список федерации с его датой, и этот список продолжит его. Без стартовых рейтингов все начинают около 1900.
starting-ratings-count = Игроков со стартовым рейтингом: { $count }
starting-ratings-import = Загрузить стартовые рейтинги
starting-ratings-file-hint = Список со столбцами «Имя» и «Рейтинг». Кого нет в реестре, тот будет добавлен. До предпросмотра ничего не сохраняется.
starting-ratings-date = Дата этих рейтингов
starting-ratings-date-hint = Турниры с этой даты их меняют. Более ранние считаются уже учтёнными.
starting-ratings-imported = Стартовые рейтинги заданы. Игроков: { $count }.
fault-register_only = это возможно только при загрузке в реестр
fault-no_ratings_in_file = в списке нет рейтингов; нужен столбец «Рейтинг»
rating-lists = Списки на дату
rating-lists-hint = Каждый новый турнир немного меняет прошлые рейтинги. Список на дату не меняется, и по нему можно делать посев.
rating-list-of = Список на { $date }
rating-list-running = Текущий список
rating-list-date = Дата списка
rating-list-date-hint = Учитываются турниры, законченные к этой дате. Она может быть в прошлом.
rating-list-keep = Сохранить список
rating-list-kept = Список на { $date } сохранён. Игроков: { $count }.
rating-list-delete = Удалить
rating-list-delete-effect = Если с тех пор результаты добавляли или исправляли, новый список на ту же дату может отличаться.
thing-rating_list = рейтинг-лист на
error-rating_list_exists = Список на эту дату уже сохранён. Чтобы пересчитать его, сначала удалите.
fault-nobody_rated_by_then = к этой дате ни у кого нет ни рейтинговых партий, ни стартового рейтинга
seed-which-list = По какому списку
seed-clear-unlisted = Кого нет в списке, считать без рейтинга
seed-unlisted = Нет в рейтинг-листе: { $names }.
seeded-nothing = Рейтинги не изменились. Игроков в списке: { $count }.
scales-mixed = Смешаются две шкалы. { $evidence } Этих игроков нет в списке, и их рейтинги останутся прежними: { $names }.
scale-is-lower = Список обычно на { $points } ниже рейтингов, с которыми заявлены игроки.
scale-is-higher = Список обычно на { $points } выше рейтингов, с которыми заявлены игроки.
scale-is-its-own = Ни у кого из этих игроков нет стартового рейтинга, поэтому у списка своя шкала, около 1900.
scales-cure = Чтобы шкала была одна, отмените и считайте их без рейтинга или попросите администратора загрузить стартовые рейтинги.
counts-for = Что учитывает результат
counts-both = И таблицу, и рейтинг
counts-rating = Только рейтинг. Таблица не меняется, а если результата ещё нет, в ней будет 0 : 0.
counts-standings = Только таблицу. Партия не идёт в рейтинг, а при исправлении в рейтинге остаётся прежний результат.
counts-now-both = { $result } учитывается в таблице и в рейтинге.
counts-now-rating = { $result } учитывается только в рейтинге.
counts-now-standings = { $result } учитывается только в таблице.
counts-winner = Победа: { $name }
counts-draw = Ничья
counts-in-standings = В таблице
counts-event-unrated = Турнир не рейтинговый, поэтому разница видна только в выгрузках.
counts-back = Назад к туру
result-rated-as = В рейтинге результат — { $result }.
rated-otherwise = В рейтинге иначе
log-for-rating = В рейтинге
log-not-rated = не учитывается
log-rated_result_changed = { $who } меняет учёт в рейтинге: { $game }.
logged-rated_result_changed = Изменён результат для рейтинга
log-results_imported = { $who } загружает турнир из таблицы прошлых результатов.
logged-results_imported = Загружены прошлые результаты

## Fees and membership

currency = Валюта
currency-hint = Три буквы, например RUB, EUR или CNY.
category-fee = Свой взнос
entering-category-fee = { $category }: { $fee }.
fault-not_a_sum = укажите сумму, например 20 или 7,50
fault-not_a_currency = укажите код из трёх букв, например RUB или EUR
payments = Оплата
payments-hint = Взнос каждого участника, оплата и долг. Заполните столбец «Оплачено» и загрузите файл снова.
payments-import = Загрузить оплату
checks-membership = Предупреждать о тех, кто не член федерации
checks-membership-hint = В списке участников отмечаются те, чьё членство кончается раньше турнира.
no-member = Нет членства
non-members = Членство
non-members-hint = В последний день турнира у них нет членства. Играть они могут. Чтобы продлить, откройте игрока.
member-only-until = До { $date }
membership-unknown = Членство не указано
log-setting-currency = Валюта
log-setting-checks-membership = Предупреждение о членстве
log-category-fee = взнос { $fee }
log-payments_imported = { $who } загружает сведения об оплате.
logged-payments_imported = Загружена оплата

## Clubs and countries

tiebreak-buchholz_cuts = Бухгольц с усечением до различия
key-repeated-cuts = «Бухгольц с усечением до различия» — число игроков с равными очками, оказавшихся после усечений ниже. Решающая сумма видна в карточке игрока.
club-standings = Клубы и страны
standings-by-club = Клубы
standings-by-country = Страны
sum-of-ranks = Сумма мест
club-standings-key = Складываются очки лучших игроков, не более { $count }. При равенстве выше тот, у кого их больше, затем — у кого меньше сумма мест.
club-standings-empty = Ни у кого из сыгравших это не указано в реестре.
best-of-club = Сколько игроков идёт в зачёт
best-of-club-hint = Если указать число, на открытых страницах появится зачёт клубов и стран по очкам лучших игроков.
log-setting-best-of-club = Игроков в зачёте клуба

## Prizes

prize = Приз
prizes = Призы
prize-list = Кто что получает
ceremony-list = Список для награждения
prizes-on-offer = Призовой фонд
prizes-overall = Общий зачёт
prize-category = Категория
prize-amount = Сумма
prize-money-for = Место { $place }: сумма
prize-item = Кубок, медаль или подарок
prize-received = Получено
prize-ties = При равенстве очков
prize-ties-tiebreaks = Деньги — по дополнительным показателям
prize-ties-shared = Деньги делятся поровну
one-prize-each = Один приз на человека
prize-terms-tiebreaks = Призы распределяются по дополнительным показателям. При полном равенстве деньги делятся.
prize-terms-shared = При равенстве очков деньги делятся поровну. Кубки и подарки — по дополнительным показателям.
prize-terms-one-each = Каждый получает только наибольший из своих призов, остальные переходят следующим.
prize-number-1 = Первый приз
prize-number-2 = Второй приз
prize-number-3 = Третий приз
prize-number = Приз № { $number }
prize-shared-by = деньги поделены на { $count }
prize-totals = Фонд: { $fund } · Вручается: { $awarded } · Остаток: { $left }
prizes-so-far = Турнир не завершён. Так призы распределились бы сейчас.
prizes-level = Отмеченных знаком = не разделил ни один показатель, поэтому кубок или подарок за это место указан у каждого. Их может разделить дополнительный матч или жребий.
prizes-none = Призов пока нет.
prizes-saved = Призы сохранены.
prizes-add-category = Для призов по возрасту, полу или разряду добавьте категорию в настройках.
fault-empty_prize = укажите для этого места сумму или вещь либо уберите следующие места
log-setting-prizes = Призы
log-setting-prize-ties = Призы при равенстве
log-setting-one-prize-each = Один приз на человека
log-category-prizes = призы: { $prizes }
certificate = Диплом
certificates = Дипломы
certificates-winners = Призёры
certificates-hint = Листов: { $count }. Они печатаются на языке этой страницы; его можно сменить внизу.
certificates-early = Турнир не завершён, места ещё могут измениться.
certificate-place-1 = Первое место
certificate-place-2 = Второе место
certificate-place-3 = Третье место
certificate-place = { $rank }-е место
certificate-for-taking-part = За участие
certificate-points = Очки: { $points }
certificate-alone = Только для: { $name }
table-cards = Таблички на стол
table-cards-hint = По две на листе. Вырежьте по рамке и согните по пунктиру.

## What an imported event does not know

log-setting-unknown = Неизвестно
unknown-format = система
unknown-rounds = туры
unknown-openers = кто начинал
openers-are-unknown = Кто начинал эти партии, неизвестно.
rounds-are-unknown = Партии, тур которых неизвестен, собраны в группы; порядка они не отражают.
group-of-games = Группа партий { $number }

## A series in sections

error-no_sections = В этой серии нет турнира, куда ещё можно заявить игроков. Сначала добавьте в неё группы.
row-no_section = { $name } не подходит ни в одну группу. Исправьте год рождения или пол либо добавьте в параметр sections одно из: { $sections }.
row-several_sections = { $name } подходит в несколько групп. Задайте параметр narrowest или добавьте в sections одно из: { $sections }.
row-unknown_section = Открытой группы «{ $value }» нет. Исправьте строку ({ $name }) или добавьте в параметр sections одно из: { $sections }.
rows-not-eligible = Неизвестно, подходят ли эти игроки по году рождения или полу: { $names }. Исправьте реестр или заявите их с despite_eligibility.
fault-bad_section_choices = пишите как 5:12: строка и турнир этой серии, куда ещё идёт заявка
fault-no_section = игрок не подходит ни в одну группу; чтобы всё же подать заявку, укажите одну из: { $sections }
fault-several_sections = игрок подходит в несколько групп; укажите одну из: { $sections }
fault-no_open_section = в эту группу заявки не принимаются
plain-fault-no_section = По этому году рождения и полу не подходит ни одна группа. Исправьте данные или всё же выберите группу — решит организатор.
plain-fault-several_sections = Подходит несколько групп. Выберите одну и отправьте форму ещё раз.
fate-fits_none = Нет подходящей группы
fate-fits_several = Подходит в несколько групп
fate-no_such_section = Неизвестная группа
preview-fits-none = Год рождения или пол не указан либо не подходит. Для игрока из реестра берутся данные реестра, если их не перезаписать.
preview-no-such-section = Открытой группы «{ $value }» нет.
row-choose-section = Выберите группу…
section-despite-limits = { $name }, несмотря на ограничения
series-narrowest = Кто подходит в несколько, идёт в самую узкую
series-narrowest-hint = Тогда десятилетний играет в группе до 12, а не до 18 лет.
series-roster-hint = Один список на все группы, со столбцами «Имя», «Год рождения» и «Пол». В столбце «Группа» её можно указать прямо. До предпросмотра ничего не сохраняется.
series-sorting = Игроки всех групп
series-sorting-hint = Один список или одна форма распределяет игроков по этим турнирам согласно ограничениям в их настройках.
series-registration-form = Форма заявки для игроков
series-registration-closed = Чтобы появилась общая форма заявки, откройте приём заявок в настройках каждого турнира.
series-unclear-requests = Заявки, не подходящие никуда или подходящие в несколько групп
request-fits-none = Заявка в «{ $event }», но не подходит никуда.
request-fits-these = Заявка в «{ $event }». Подходит: { $sections }.
series-register = Подать заявку
series-register-hint = По вашим данным определится, в какой из этих групп вы играете.
series-registered-for = Группа: { $event }.

## Past results

past-results = Прошлые результаты
past-results-import = Загрузить прошлые результаты
past-results-lead = Таблица, где каждая строка — партия, станет завершёнными рейтинговыми турнирами.
past-results-hint = CSV, Excel или OpenDocument: по строке на партию, столбцы «Турнир», «Дата», «Тур», «Первый», «Второй» и «Результат». Тур можно не указывать. Результат пишется как 1-0, ½-½, 0,5 или +/-. До предпросмотра ничего не сохраняется.
past-first-opened = Первый игрок в строке начинал партию
past-first-opened-hint = Если не уверены, не отмечайте: в турнирах будет сказано, что это неизвестно.
past-choose-file-again = Выбирайте файл заново при каждой отправке формы.
past-column-date = Дата
past-column-first = Первый игрок
past-column-second = Второй игрок
past-column-first-id = Номер первого игрока
past-column-second-id = Номер второго игрока
past-results-summary = Новых турниров: { $events } · Партий в них: { $games } · Новых игроков: { $players } · Уже есть турниров: { $stored }
past-results-imported = Результаты загружены. Турниров: { $events }. Партий: { $games }.
past-event-create = Новый
past-event-unchanged = Уже есть
past-event-differs = Уже есть, но с другими партиями
past-event-error = Есть строка с ошибкой
past-games-count = { $count ->
    [one] { $count } партия
    [few] { $count } партии
   *[other] { $count } партий
}
past-rounds-count = { $count ->
    [one] { $count } тур
    [few] { $count } тура
   *[other] { $count } туров
}
past-rounds-missing = останутся пустыми туры: { $rounds }
past-without-round = партий без тура: { $count }
past-rows-to-mend = Строки, которые нужно исправить в файле или пропустить
past-who-are-they = Кто это?
past-maybe-misspelled = Опечатка?
past-who-are-they-hint = Ответ действует для всех строк с таким написанием имени. Если в таблице есть полные тёзки, добавьте столбцы с их номерами.
past-same-as = То же лицо, что { $name } в строке { $row }
past-keep-stored = Оставить имеющиеся турниры как есть и загрузить остальные
past-new-players = Новые игроки
past-new-players-hint = Они будут добавлены в реестр. Имя с опечаткой станет отдельным игроком, поэтому просмотрите список.
flaw-no_past_headings = Нужно по одному столбцу event, date, first, second и result. Добавьте строку заголовков или перечислите столбцы в параметре columns, например event,date,round,first,second,result.
preview-flaw-no_past_headings = Укажите ниже, в каких столбцах турнир, дата, оба игрока и результат.
flaw-no_past_games = В файле нет партий.
flaw-no_event = В строке не указан турнир.
flaw-no_day = У партии нет даты. Укажите её в этой строке или в первой строке турнира.
flaw-bad_round = «{ $value }» — не номер тура от 1 до 99. Если тур неизвестен, оставьте ячейку пустой.
fault-bad_name_choices = пишите как 5.1:12,7.2:new,8.1:same,9:skip
row-who_is_it = «{ $name }» — возможно, { $players }. Добавьте в параметр rows одно из значений в скобках или { $place }:new, если это другой человек.
row-plays_themselves = С обеих сторон { $name }. Исправьте строку или различите игроков столбцами first_id и second_id.
row-twice_in_round = { $name } играет в туре { $round } и в строке { $earlier }. Исправьте тур, дайте разным турнирам разные названия, различите тёзок столбцами first_id и second_id или добавьте { $row }:skip в параметр rows.
row-repeated_game = Эти двое уже встречаются в том же туре в строке { $earlier }. Удалите одну из строк или добавьте { $row }:skip в параметр rows.
row-too_many_games = В турнире не больше { $most } туров, и эта партия не помещается ни в один. Разделите турнир, дав частям разные названия.
row-event_differs = Турнир «{ $event }» уже есть, но этой партии в нём нет. Исправьте его, удалите и загрузите заново или задайте параметр keep_stored, чтобы загрузить только остальные турниры.
preview-row-plays_themselves = С обеих сторон { $name }. Исправьте строку, а для тёзок добавьте столбцы с номерами.
preview-row-twice_in_round = { $name } играет в туре { $round } и в строке { $earlier }. Исправьте тур или дайте разным турнирам разные названия. Для тёзок добавьте столбцы с номерами.
preview-row-repeated_game = Эти двое уже встречаются в том же туре в строке { $earlier }.
preview-row-event_differs = Турнир «{ $event }» уже есть, но этой партии в нём нет. Исправьте его, удалите в настройках и загрузите заново или отметьте ниже, чтобы оставить как есть.
round-unknown = Тур неизвестен
round-is-empty = Партии этого тура неизвестны.
trf-would-invent = В TRF у каждой партии есть тур и начинающий, а в этом турнире они неизвестны. Выгрузите таблицы.
trf-finished = Турнир окончен и идёт в рейтинг
trf-finished-hint = У каждой партии должен быть результат. Один и тот же файл сохраняется только раз.
notice-imported_before = Этот файл уже был загружен как этот турнир. Ничего не изменено.
notice-rated_as_of_today = В файле нет даты, поэтому партии учтены сегодняшним днём. Укажите даты турнира в настройках.
