## The list of cases

case-none-yet = В этом турнире пока нет дел.
case-about-conduct = Поведение или вопрос вне партий
case-conduct-of = Поведение: { $names }
case-claimed-by = Заявитель: { $name }, { $time }

## Opening a case

case-choose-subject = О чём спор?
case-choose-pairing = О жеребьёвке
case-choose-match = Обо всём матче
case-choose-conduct = Чьё-то поведение или вопрос вне партий
case-choose-again = Выбрать другое
case-subject-gone = По этой партии или столу открыть дело нельзя. Возможно, они больше не засчитываются.
case-table-of-round = Тур { $round }, стол { $table }
case-board-number = Доска { $number }
case-game-number = Партия { $number }
case-claim = Заявление
case-claim-hint = Опишите, что произошло и чего вы просите.
case-name-move = Указать спорный ход
case-set-up-position = Расставить позицию на доске анализа
case-position-attached = К делу прилагается позиция с доски анализа, спорный пункт — { $point }.
case-white-replied = Белые уже ответили
case-concerns = Кого касается
case-also-concerns = Кого ещё касается
case-nobody = Никого
case-opened = Дело открыто.
fault-bad_case_position = позиция не читается; расставьте её заново на доске анализа
fault-move_is_gone = этого хода в партии больше нет; выберите другой

## A case’s file

case-all = Все дела
case-go-to-ruling = Принять решение
case-see-game = Партия
case-see-replay = Переигровка
case-see-printed = Решение для печати
case-see-log = В журнале
case-seat-first = Начинающий
case-seat-second = Второй игрок
case-result-now = Текущий результат
case-parties = Стороны
case-in-dispute = Оспаривается
case-disputed-stone = Чёрный камень на { $point }
case-engine-verdict = Заключение программы
case-frozen-record = Запись партии на момент открытия дела
case-statements = Объяснения и фотографии
case-add-statement = Добавить объяснение
case-statement = Объяснение
case-statement-added = Объяснение добавлено.
case-add-photograph = Приложить фото или скан
case-file = Файл PNG, JPEG или PDF
case-caption = Что на нём
case-photograph-added = Файл приложен к делу.
case-exhibit = Приложение { $number }
case-exhibit-pdf = Файл PDF, печатается отдельно.
case-unsent = Тем временем дело продвинулось, и этот текст не сохранён. Скопируйте его, если он ещё нужен.
plain-error-wrong_case_state = Тем временем этим делом занялся кто-то другой. Теперь его состояние — «{ $state }».

## Where a case stands

case-in-force = Действующее решение
case-course = Решения и апелляции
case-verdict-dismissed = { $level } отклоняет заявление.
case-verdict-ruled = { $level } выносит следующее решение.
case-verdict-upheld = { $level } оставляет решение в силе.
case-verdict-overturned = { $level } отменяет решение и не назначает других мер.
case-verdict-replaced = { $level } отменяет решение и выносит новое.
case-stays-dismissed = Заявление остаётся отклонённым.
case-order-lasts = Из-за дальнейшей игры прежняя мера отменена не полностью: { $order }
case-fate-uphold = Оставлено в силе
case-fate-overturn = Отменено по апелляции
case-articles-cited = Статьи
case-vote-true = За
case-vote-false = Против
case-awaits-arbiter = Дело ожидает решения судьи.
case-awaits-chief_arbiter = Апелляция ожидает решения главного судьи.
case-awaits-committee = Апелляция ожидает решения апелляционного комитета.
case-appealable-until = Его можно обжаловать до { $time }.
case-appeal-time-ended = Решение окончательно. Срок обжалования истёк { $time }.
case-is-final = Решение окончательно и обжалованию не подлежит.

## Appeals and withdrawals

case-appeal = Обжаловать решение
case-appeal-grounds = Основания апелляции
case-hand-in-appeal = Подать апелляцию
case-appeal-handed-in = Апелляция подана.
case-appealed-by = { $name } подаёт апелляцию, { $time }
case-withdraw-claim = Отозвать заявление
case-withdraw-claim-means = Дело будет закрыто без решения, и возобновить его будет нельзя.
case-claim-was-withdrawn = Заявление отозвано.
case-withdraw-appeal = Отозвать апелляцию
case-withdraw-appeal-means = Окончательным станет это решение:
case-appeal-was-withdrawn = Апелляция отозвана, решение окончательно.

## The ruling’s form

ruling-title-arbiter = Ваше решение
ruling-title-appeal = Ваше решение по апелляции
ruling-decision = Обжалованное решение
ruling-decision-uphold = Оставить в силе
ruling-decision-overturn = Отменить
ruling-game = Партия
ruling-game-stands = Оставить как есть
ruling-game-restored = Оставить такой, какой она была до того решения
ruling-game-set_result = Установить результат
ruling-game-rewind = Вернуть партию назад
ruling-game-replay = Аннулировать и переиграть
ruling-game-untouchable = Это решение не может изменить результат или запись партии.
ruling-result-ruled-higher = Результат установлен вышестоящей инстанцией по другому делу.
ruling-result = Результат
ruling-choose = Выберите…
ruling-clock = Часы
ruling-clock-stays = Не менять
ruling-clock-give = Добавить время: { $name }
ruling-clock-take = Снять время: { $name }
ruling-seconds = Секунды
ruling-sanction = Взыскание
ruling-second-sanction = Ещё одно взыскание
ruling-sanction-none = Нет
ruling-sanction-warning = Предупреждение
ruling-sanction-deduct_points = Снять очки
ruling-sanction-disqualify = Дисквалификация
ruling-against = Кому
ruling-points = Очки
ruling-reason = Обоснование
ruling-articles = Статьи правил, через запятую
ruling-votes = Голоса членов комитета за это решение
ruling-abstains = Не голосует
ruling-review = Проверить решение
ruling-review-hint = Перед вынесением вы увидите всё, что оно изменит.
fault-choose_a_result = выберите результат
fault-choose_a_move = выберите последний ход, который остаётся
fault-choose_whom = выберите, к кому оно относится
plain-fault-nothing_to_rewind = так ничего не отменяется; выберите более ранний ход
plain-fault-needs_a_game = это дело не относится к партии
plain-fault-not_a_juror = состав комитета изменился; проверьте голоса
plain-fault-appeals_only = решения, которое можно оставить в силе или отменить, ещё нет

## What a ruling would do

ruling-question = Вынести это решение?
ruling-give = Вынести решение
ruling-given = Решение вынесено.
ruling-dismisses = Заявление отклоняется, ничего не меняется.
ruling-upholds = Прежнее решение остаётся в силе.
ruling-overturns = Прежнее решение отменяется.
ruling-list-undone = Отменяются меры:
ruling-list-lasting = Из-за дальнейшей игры нельзя полностью отменить:
ruling-list-orders = Будут действовать меры:
ruling-list-losses = Перестаёт засчитываться:
ruling-list-games = Что меняется в партиях:
ruling-list-standings = Что меняется в таблице:
ruling-line = { $label }: { $value }
ruling-result-remains = Результат, внесённый вручную, остаётся: { $result }.
ruling-will-be-final = Это решение будет окончательным.
case-new-game = Новая партия
case-placing = { $place }-е место (очки: { $points })

## The printed ruling

printed-title = Решение по спору
printed-back = Назад к делу
printed-signatures = Подписи
printed-received = Подпись об ознакомлении

## The names that rulings are signed with

full-name = Полное имя
full-name-hint = Указывается в решениях и журнале вместо имени пользователя.
own-name = Ваше имя
own-name-saved = В решениях и журнале теперь указано: { $name }.
own-name-removed = Ваше полное имя удалено.
