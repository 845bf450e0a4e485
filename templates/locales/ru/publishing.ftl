## Streams, tokens and searches

role-viewer = Зритель
role-mirror = Зал для зеркала
viewer-hint = Зритель нужен для трансляций: он видит ходы без задержки и ничего не меняет.
fault-only_for_tokens = эта роль только для токенов API
fault-unknown_subject = укажите через запятую любые из: { $known }
fault-not_by_moves = идущие партии ищутся только по игроку и по турниру

## A round’s records from one file

records-import = Импорт записей тура
records-import-hint = Один файл SGF или текстовый файл со многими партиями. Каждая находится по именам игроков или по строке вида «table: 3» перед ходами. Сохраняются либо все, либо ни одной.
records-check = Проверить файл
records-store = Сохранить записи: { $count }
records-stored = Сохранено записей тура { $round }: { $count }.
records-nothing-new = В файле нет записей, которые ещё не сохранены.
records-obstructed = Пока это не исправлено, ничего не сохраняется. Затем проверьте файл снова.
records-replace = Заменить сохранённые записи, которые отличаются
records-outcome = Запись
record-outcome-added = Новая
record-outcome-extended = Продолжает сохранённую
record-outcome-replaced = Заменяет сохранённую
record-outcome-unchanged = Уже сохранена
record-of-file = Партия { $number } в файле, строка { $line }: { $cause }
record-of-file-named = Партия { $number } в файле ({ $names }), строка { $line }: { $cause }
record-fault-unplaced = Не удалось прочитать ни стол, ни игроков. Поставьте над ходами строку «table: 3» или «# Имя (Black) - Имя». В SGF назовите партию «Table 3».
record-fault-no_such_players = Эти игроки в этом туре не встречаются. Проверьте тур и написание имён.
records-refused = Ничего не сохранено. { $causes }
record-fault-other_opponent = Эти игроки в этом туре не встречаются. Может быть, это стол { $table }, { $first } – { $second }? Проверьте написание.
notice-result_not_stored = В файле указан результат, который не следует из ходов, как при сдаче. Он не сохраняется: внесите его в результаты тура.
record-fault-several_games = Она подходит к нескольким партиям: { $tables }. Укажите нужную строкой вида «table: 3.2» перед ходами, а в SGF — названием партии «Table 3.2».
record-fault-no_such_table = В этом туре нет партии за столом «{ $table }».
record-fault-players_elsewhere = В ней указан стол { $table }, но эти игроки сидят за столом { $other }.
record-fault-other_round = В файле сказано, что она из тура { $round }.
record-fault-same_game = Партия { $number } в файле тоже относится к столу { $table }. Уберите одну из них.
record-fault-other_record = У стола { $table } уже есть другая запись. Чтобы поставить эту на её место, выберите замену (replace).
record-fault-colours_unclear = Неясно, кто играл чёрными. Укажите в файле обоих игроков по цветам или сначала отметьте цвета вместе с результатом.
record-fault-irregular_without_reason = Это запись с нарушением, для неё нужна причина.
notice-game_without_moves = Партия без ходов пропущена.

## Requests to other hosts

fault-no_web_address = укажите полный адрес, начинающийся с https:// или http://
fault-not_public = этот адрес не в открытом интернете; администратор службы может разрешить его сеть в TENGEN_WEBHOOK_NETWORKS
fault-token_refused = сервер не принимает это как токен зала; скопируйте его заново или создайте новый на странице «Публикация» сервера
send-failure-not_public = Адрес не в открытом интернете.
send-failure-unknown_host = Имя из адреса не найдено: нет связи или в нём опечатка.
send-failure-no_connection = С этим адресом нет связи.
send-failure-timeout = Ответ не пришёл вовремя.
send-failure-insecure = Не удалось установить защищённое соединение. Возможно, неверен сертификат или адрес должен начинаться с http://.
send-failure-redirected = Адрес перенаправляет на другой, а перенаправления не выполняются. Укажите конечный адрес, возможно с https://.
send-failure-status = Другая сторона ответила ошибкой { $status }.
send-failure-not_tengen = По этому адресу отвечает не Tengen с поддержкой зеркал.
send-failure-token_refused = Сервер больше не принимает токен. Если зеркало там завершили, турнир, возможно, ведут уже там: уточните это, прежде чем вводить что-либо здесь. Иначе создайте там новый токен и введите его здесь.
send-failure-copy_diverges = В копии на сервере есть изменения, которых нет на этом компьютере, поэтому ничего не отправлено. Они видны в её журнале.
send-failure-refused = Сервер отказал: { $detail }

## Webhooks

publishing = Публикация
webhooks = Вебхуки
thing-webhook = вебхук
thing-delivery = доставка
new-webhook = Новый вебхук
webhooks-hint = Программе, например чат-боту, отправляется каждое изменение, видимое публике. Адрес вам даст её автор.
webhooks-private = Пока турнир закрытый, ничего не отправляется.
webhooks-none = У этого турнира нет вебхуков.
webhook-address = Адрес программы
webhook-touching = Только изменения
webhook-touching-hint = Если ничего не отмечено, отправляются все.
webhook-every-change = Все изменения
subject-pairings = Пары
subject-results = Результаты
subject-moves = Ходы
subject-standings = Положение
subject-entries = Участники
subject-event = Турнир и расписание
webhook-add = Добавить вебхук
webhook-secret-once = Добавлен. Передайте этот секрет автору программы, чтобы она проверяла, что данные пришли отсюда. Больше он не показывается.
webhook-active = Работает
webhook-retrying = Сбой
webhook-given_up = Остановлен
webhook-next-try = Более поздние изменения ждут своей очереди. Следующая попытка в { $time }.
webhook-given-up-hint = Отправка остановлена. Ничего не потеряно: после новой попытки он получит всё пропущенное.
webhook-given-up-notice = Один из вебхуков остановлен: его программа не принимает отправленное.
webhook-try-now = Повторить сейчас
webhook-resumed = Идёт новая попытка.
webhook-remove-question = Удалить вебхук для { $host }?
webhook-remove-effect = Ему больше ничего не отправляется, даже ожидающее. У нового вебхука будет новый секрет.
webhook-removed = Вебхук для { $host } удалён.
deliveries = Последние доставки
deliveries-none = Пока ничего не отправлено. Следующее изменение будет отправлено.
delivery-delivered = Доставлено
delivery-waiting = Ожидает
delivery-failed = Сбоев: { $count }
delivery-send-again = Повторить
delivery-queued = Оно будет отправлено снова, после ожидающих.

## The mirror

mirror = Зеркало
thing-mirror = зеркало турнира
who-mirrors = токены API с ролью «mirror»
error-event_mirrored = Это копия турнира, который ведётся в зале, поэтому здесь его изменить нельзя. Внесите изменение там или попросите организатора отключить зеркало.
error-mirror_out_of_step = Пакет не продолжает то, что есть в этой копии. Прочитайте её состояние и отправьте снова.
mirror-unfit-other = Токен выдан для другого турнира, в котором уже есть участники. Создайте токен для пустого турнира или для копии этого.
mirror-unfit-elsewhere = Этот турнир на сервере уже есть, а токен выдан для другого. Создайте токен на странице «Публикация» того турнира.
mirror-unfit-sending = Турнир этого токена сам отправляется на сервер. Создайте токен на сервере, а не в зале.
mirror-hint = За турниром, который идёт на компьютере в зале, можно следить на сервере вашей федерации. Начните с сервера и введите в зале то, что он выдаст.
mirror-in-hall = Это компьютер в зале
mirror-in-hall-hint = Откройте на сервере страницу «Публикация» этого турнира. Если его там ещё нет, выберите импорт турнира и «Напрямую из зала».
mirror-address = Адрес сервера
mirror-token = Токен зала
mirror-connect = Начать отправку
mirror-connected = Сервер ответил. На этой странице видно, насколько обновлена его копия.
mirror-pair-anew = Связать заново
mirror-on-server = Это сервер
mirror-on-server-hint = Как только зал воспользуется токеном, этот турнир вместе с настройками станет копией турнира в зале, только для чтения.
mirror-make-token = Создать токен для зала
mirror-token-name = Зал
mirror-token-made = Введите оба значения на компьютере в зале, на странице «Публикация» турнира. Токен больше не показывается.
mirror-sending = Копия на сервере
mirror-up-to-date = Она актуальна.
mirror-behind = Не отправлено изменений: { $count }, начиная с { $time }.
mirror-lag = { $count ->
    [0] Нет связи с сервером
   *[other] Сервер отстаёт на { $count } изм.
}
mirror-keeps-trying = В зале всё работает как обычно, а отправка повторяется сама.
mirror-stopped = На сервер ничего не доходит.
hall-silent = Из зала нет вестей с { $time }. Данные могут быть устаревшими.
mirror-clocks-differ = Часы этого компьютера и сервера расходятся на { $count } мин, поэтому задержанные ходы появляются там не вовремя. Подведите часы этого компьютера.
mirror-spectators = Для зрителей
mirror-last-contact = Последняя связь
mirror-replace-copy = Заменить копию на сервере
mirror-replace-copy-question = Заменить копию на сервере этим турниром?
mirror-replace-copy-effect = То, что введено только на сервере, перестанет учитываться. Сервер сохранит это в закрытом турнире, чтобы вы могли свериться.
mirror-replace-copy-done = Копия на сервере заменяется.
mirror-disconnect = Прекратить отправку
mirror-disconnect-question = Прекратить отправку на сервер?
mirror-disconnect-effect = Копия останется как есть и будет только для чтения, пока организатор не отключит зеркало на сервере.
mirror-disconnect-done = Турнир больше не отправляется на сервер.
mirror-receiving = Копия турнира из зала
mirror-receiving-hint = Отключите зеркало, когда турнир закончится или если компьютер в зале откажет и турнир нужно вести отсюда.
mirror-copy-notice = Это копия турнира, который ведётся в зале, только для чтения. Последняя связь с залом: { $time }.
mirror-take-over = Отключить зеркало
mirror-take-over-question = Отключить зеркало и вести турнир здесь?
mirror-take-over-effect = Токен зала перестанет действовать, и то, что зал ещё не отправил, уже не придёт.
mirror-take-over-done = Зеркало отключено, турнир можно изменять здесь.
mirror-from-hall = Напрямую из зала
mirror-from-hall-hint = Для турнира, который идёт на компьютере в зале. Создаётся пустой турнир; когда вы передадите залу токен, он станет его живой копией.
mirror-make-event = Создать пустой турнир
mirror-event-made = Турнир «{ $name }» готов. Теперь создайте токен для зала.

## In the log

log-receiver = Получатель
log-webhook_added = { $who } добавляет вебхук.
log-webhook_removed = { $who } удаляет вебхук.
log-mirror_connected = { $who } начинает отправку турнира из зала на сервер.
log-mirror_disconnected = { $who } прекращает отправку турнира на сервер.
log-mirror_started = Турнир становится копией турнира из зала по токену, который выдал(а) { $who }.
log-mirror_ended = { $who } отключает зеркало.
logged-webhook_added = Добавлен вебхук
logged-webhook_removed = Удалён вебхук
logged-mirror_connected = Начата отправка на сервер
logged-mirror_disconnected = Отправка на сервер прекращена
logged-mirror_started = Стал копией турнира из зала
logged-mirror_ended = Зеркало отключено

## On other sites

sharing = Для вашего сайта
sharing-private = Закрытый турнир нельзя показать на другом сайте.
sharing-live = Вживую на вашей странице
sharing-calendar = Календарь
sharing-calendar-hint = Календарь, подписанный на этот адрес, показывает туры и обновляется, когда меняется их время.
add-to-calendar = Добавить в календарь
sharing-folder = Статические страницы
sharing-folder-hint = Турнир на текущий момент со всеми партиями в виде папки для любого хостинга. Она открывается и прямо с диска.
sharing-folder-download = Скачать ZIP
folder-as-of = По состоянию на { $time }.
folder-all-games = Все партии (SGF)
embed-part = Что показать
embed-standings = Положение
embed-pairings = Пары
embed-crosstable = Таблица
embed-board = Доска
embed-overlay = Доска поверх трансляции
embed-latest-round = Всегда последний
embed-team-board = Доска в матче
embed-top = Не больше строк
embed-height = Высота в пикселях
embed-all-rows = Все
embed-readers-language = Язык читателя
embed-theme = Цвета
embed-theme-light = Светлые
embed-theme-auto = Как на устройстве читателя
embed-snippet-hint = Вставьте это в код своей страницы. Оно обновляется само и не использует cookie.
embed-overlay-hint = Добавьте в программе для трансляций источник «Браузер» размером 600 на 800 с этим адресом. Пока за столом нет партии, он ничего не показывает.
embed-not-found = Здесь нет ничего открытого для показа.
embed-no-pairings = Пары появятся здесь, когда будут опубликованы.
embed-no-game = В этом туре за этим столом нет партии.
embed-out-of-touch = Нет связи. Данные могут устареть.
