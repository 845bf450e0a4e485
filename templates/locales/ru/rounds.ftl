## A round

game-place-title = Тур { $round }, { $place }: { $names }
round-no-tables = В этом туре пока нет пар.
round-final = Финал
round-semi-finals = Полуфиналы
round-quarter-finals = Четвертьфиналы
round-note-third-place = 3-е место
round-marks-opener = начинает эту партию.
round-key-to-figures = Под каждым именем: стартовый номер, рейтинг и очки до этого тура.
round-key-without-points = Под каждым именем: стартовый номер и рейтинг.
round-controls = Действия
round-menu = Ещё для этого стола
round-game-page = Доска и бланк
round-empty-board = никого
round-match-winner = Победа
round-not-paired = Без пары
round-note-by-hand = Вручную
round-note-playoff = Доп. партия
round-note-not-needed = Не нужна
round-note-ruled = По решению
round-note-disagrees = Запись иная
round-note-forfeit = Неявка
round-note-under-way = Идёт
round-to-print = Для печати:

## Keying results

round-jump = К столу
round-key-move = Выбрать стол
round-key-space = Пробел
round-key-left = Победа слева
round-key-right = Победа справа
round-key-forfeits = Без игры: слева, справа
round-next-missing = Следующий стол без результата
round-no-such-table = В этом туре нет стола с таким номером.
round-takes-no-result = Не записано: результат этой партии здесь ввести нельзя.
round-none-chosen = Не записано: все результаты уже есть. Чтобы исправить результат, сначала выберите стол.
keyed-no-result = нет результата
keyed-won = { $signs } (побеждает { $name })
keyed-forfeited = { $signs } ({ $name } побеждает без игры)
keyed-without-winner = { $signs }
keyed-saved = { $game }, { $stored }.
keyed-already = { $game }, { $stored }. Это уже было записано.
keyed-clash = Кто-то только что ввёл { $stored }, и этот результат сохранён. Вы вводили { $wanted }. Чтобы исправить, введите свой ещё раз.
keyed-about = { $game }. { $sentence }
keyed-enter = Ввести результат
keyed-enter-question = Ввести этот результат?
keyed-correct = Исправить результат
keyed-correct-question = Исправить этот результат?
keyed-withdraw = Отменить результат
keyed-withdraw-question = Отменить этот результат?
keyed-now = Сейчас: { $result }
keyed-afterwards = Станет: { $result }
round-losses = Вот что будет потеряно:

## A draft, and pairing by hand

round-draft-hint = Черновик видят только судьи и организаторы.
round-show-reasons = Показать причины
round-hide-reasons = Скрыть причины
round-by-hand = Рассадить вручную
round-swap-seats = Поменять начинающего
round-give-bye = Дать бай
round-bye-given = Бай получает { $name }.
round-rest-paired = Оставшиеся разбиты на пары.
round-table-seated = За столом { $table } теперь { $names }.
round-table-dissolved = Пара за столом { $table } расформирована: { $names }.
round-dissolve-question = Расформировать пару за столом { $table }, { $names }?
round-dissolve-effect = Тур уже опубликован. Оба останутся без партии, пока вы не рассадите их снова.

## A round’s steps

round-pair-next = Жеребьёвка тура { $round }
round-drafted = Пары тура { $round } составлены. Проверьте их и опубликуйте.
round-published = Тур { $round } опубликован.
round-publish-question = Всё равно опубликовать тур { $round }?
round-publish-outdated = Таблица, по которой отбирались участники, с тех пор изменилась.
round-delete-question = Удалить черновик тура { $round }?
round-delete-effect = Ручные правки пропадут вместе с ним. Жеребьёвку можно провести заново.
round-draft-deleted = Черновик тура { $round } удалён.
round-unpair-question = Отменить жеребьёвку тура { $round }?
round-unpaired = Жеребьёвка тура { $round } отменена.
round-now-locked = Тур { $round } заблокирован. Его результаты менять нельзя.
round-now-unlocked = Тур { $round } разблокирован.

## Line-ups

lineup-heading = Заявки на тур { $round }
lineup-progress = Подано: { $count } из { $all }.
lineup-handed-in = Подана
lineup-are-revealed = Заявки на этот тур открыты.
lineup-opponent = Соперник: { $name }.
lineup-opponent-at = Соперник: { $name }, стол { $table }.
lineup-opponent-unknown = Соперник пока неизвестен.
lineup-no-match = В этом туре матча нет.
lineup-opens-odd = Начинает на нечётных досках.
lineup-opens-even = Начинает на чётных досках.
lineup-tick-exactly = Отметьте игроков: { $most }. Они играют в этом порядке.
lineup-tick-between = Отметьте игроков: от { $least } до { $most }. Они играют в этом порядке.
lineup-saved = Заявка команды { $team } на тур { $round }: { $names }.
lineup-change = Изменить заявку
lineup-change-question = Изменить эту заявку?
lineup-missing = Заявку не подали: { $names }.
lineup-missing-until = Эти команды не подали заявку. Срок — до { $time }:
lineup-missing-for-good = Эти команды не подали заявку и выставят первых игроков своего состава:
lineup-reveal-question = Открыть заявки на тур { $round } сейчас?
lineup-reveal-effect = После этого капитаны не смогут их подавать.
lineup-revealed = Заявки на тур { $round } открыты.

## Records

records-progress = введено { $count } из { $all }
records-missing-hint = Откройте партию, чтобы ввести её бланк.
records-none-missing = У всех сыгранных партий есть запись.
records-disagreeing-hint = Засчитан введённый результат. Сверьтесь с бланком и исправьте то, что неверно.
records-counts = Засчитано
records-shows = По записи
