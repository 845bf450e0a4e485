## A record in words

no-record = Записи этой партии пока нет.
first-move = Первый ход
previous-move = Предыдущий ход
next-move = Следующий ход
last-move = Последний ход
step-hint = Листайте партию клавишами со стрелками.
record-stones_only = Записаны только ходы, без смен цвета и предложенных пятых ходов.
record-irregular = Партия с нарушением, оставлена в силе судьёй:
act-swap = Смена цвета
act-stay = Без смены цвета
act-extend = Продление дебюта
act-pass = Пас
act-declare = Объявлено пятых ходов: { $count }
act-offer = Предложено: { $points }
act-strike = Вычеркнуто: { $rule }
act-resign = { $who }: сдача партии
act-flag = { $who }: просрочка времени
act-flag_both = Оба просрочили время
act-draw = Ничья по соглашению
act-claim = { $who }: заявление о победе
make-offers = Предложить пятые ходы
type-actions = Ходы и другие действия
undo = Отменить действие
endings = Завершить партию
record-complete = Это вся партия

## How a game stands

place-at-table = Тур { $round } · Стол { $table }
place-with-board = Тур { $round } · Стол { $table } · Доска { $board }
place-with-game = Тур { $round } · Стол { $table } · Партия { $game }
the-board = Доска
seat-nobody = Никого
colour-unknown = Цвет неизвестен
game-won = Побеждает { $name }
game-won-by-forfeit = { $name } побеждает без игры
game-drawn = Ничья
game-forfeited-by-both = Неявка обоих игроков
game-without-winner = Без победителя ({ $result })
game-without-result = Результата пока нет
game-in-draft = Этот тур ещё не опубликован.
game-lacks-player = В этой партии ещё не хватает игрока.
turn-of = Очередь: { $name }
your-turn-black = Ваша очередь, у вас чёрные
your-turn-white = Ваша очередь, у вас белые
stone-black = чёрный камень
stone-white = белый камень
awaited-stone = Ход { $number }: { $stone }{ $side ->
    [0] {""}
    [1] {" "}в центр
   *[other] {" "}в центральном квадрате { $side }×{ $side }
}.
awaited-stone-or-offers = Ход 5 в квадрате { $side }×{ $side } или пятые ходы: { $count }.
awaited-swap = Сменить цвет или продолжить без смены.
awaited-swap-or-offers = Сменить цвет, сделать ход 5 или предложить пятые ходы: { $count }.
awaited-extend = Сменить цвет, оставить его или добавить два камня.
awaited-declare = Сколько пятых ходов будет предложено?
awaited-offer = Отметьте на доске несимметричные пятые ходы: { $count }.
awaited-pick = Выберите один из предложенных пятых ходов.
awaited-strike = Вычеркните один из дебютных регламентов.
draw-offered-by = { $name } предлагает ничью.
draw-offered-by-you = Вы предложили ничью.
record-not-followed = Правила допускают не всю эту запись, поэтому на доске может быть лишь её начало. Исправьте бланк.
game-case = Дело: { $claim }
game-appeal-until = Решение можно обжаловать до { $time }.
game-is-replay = Это переигровка аннулированной партии.
go-to-replay = Перейти к переигровке
go-to-standing-game = Перейти к засчитанной партии

## Entering a game move by move

offer-instead = Предложить пятые ходы
place-instead = Поставить один камень
accept-draw = Принять ничью
own-resign = Сдаться
own-flag = У меня кончилось время
own-claim = Заявить о победе
own-draw = Предложить ничью
type-moves = Набрать ходы
enter-moves = Ввести
back-to-last-move = К последнему ходу
move-entered = Ход { $number } записан.
actions-entered = Записано.
game-ended = Партия окончена. { $result }.
end-game-question = Завершить партию?
second-pass-draws = Предыдущий ход тоже был пасом. Второй пас подряд означает ничью.
ending-is-final = { $result }. Отменить это могут только судьи.
refused-move = Ход { $number }: { $cause }
refused-after-move = После хода { $number }: { $cause }
refused-out-of-turn = Сейчас очередь соперника.
plain-refusal-bad_notation = «{ $text }» не читается как ход. Пункт — это латинская буква и число, от a1 до o15.
clash-move = Вас опередили: ход { $number } — { $point }. Ваш не записан. Сверьтесь с доской, прежде чем продолжать.
clash-shorter = Хода { $number } на доске нет: его отменили или он не сохранился. Ваш не записан. Сверьтесь с доской, прежде чем продолжать.
clash-step = Кто-то изменил эту партию прямо перед вами. Ваше действие не записано. Сверьтесь со списком ходов.
fault-mark_offers = Сначала отметьте пятые ходы на доске.

## Taking moves back

take-back = Вернуть
take-back-several = Вернуть несколько ходов
take-back-question = Вернуть партию назад?
undo-question = Отменить окончание партии?
undo-finished = Партия окончена, и из её записи пропадёт последнее действие.
taken-back = { $number ->
    [0] Отменено. Доска пуста.
   *[other] Отменено. На доске позиция после хода { $number }.
}
edit-removes-result = Результат «{ $old }» будет удалён, и партия останется без результата.
edit-changes-result = Результат «{ $old }» изменится на «{ $new }».
edit-also-voids = Это затронет и другие партии:
picker-legend = Последний ход, который остаётся
picker-which-move = Какой ход?
picker-named = Выбран ход { $number }.
picker-hint = Выберите его на доске или в списке.
picker-empty-board = Никакой: пустая доска
picker-nothing-stays = Отменяется вся партия, доска станет пустой.
picker-all-stay = Все ходы остаются. Отменяется только то, что было после последнего.
picker-one-goes = Партия вернётся к ходу { $kept }. Ход { $last } отменяется.
picker-several-go = Партия вернётся к ходу { $kept }. Ходы { $first }–{ $last } отменяются.
fault-pick_a_move = Выберите последний ход, который остаётся.

## Copying a scoresheet

scoresheet = Бланк партии
copy-scoresheet = Ввести бланк
correct-scoresheet = Исправить бланк
next-scoresheet = Следующий невведённый бланк
to-the-board = Вводить по одному ходу
sheets-missing = Других невведённых бланков: { $count }
record-kind = В бланке
record-kind-stones_only = Только камни
record-kind-full = Смены цвета и пятые ходы
record-kind-irregular = Нарушение
who-had-black = Кто играл чёрными?
sheet-moves = Или наберите либо вставьте ходы
sheet-placing = Укажите ход { $number }. Ошибочный камень перетащите или нажмите.
sheet-mending = Укажите, где должен стоять ход { $number }.
sheet-inserting = Укажите пропущенный ход { $number }. Следующие сдвинутся.
sheet-unread = Нет связи. Доска покажет текст, как только связь появится.
sheet-insert = Вставить перед
show-on-board = Показать на доске
save-and-next = Сохранить и дальше
sheet-saved = Бланк партии { $first } – { $second } сохранён. Ходов: { $count }.
sheet-removed = Запись партии { $first } – { $second } удалена.
sheet-question = Сохранить этот бланк?
sheet-save-anyway = Сохранить
sheet-remove = Удалить запись
sheet-removes-record = Бланк пуст, поэтому запись партии будет удалена (ходов: { $count }).
sheet-came-meanwhile = Тем временем эту партию ввёл кто-то другой: { $moves }. Ваш бланк заменит эту запись.
sheet-disagrees = По этим ходам выходит «{ $shown }», но засчитанным остаётся «{ $standing }». Проверьте, кто играл чёрными.
sheet-other-black = По этой записи и регламенту чёрными играет { $name }. Выберите это имя или проверьте смены цвета.
sheet-bad-line = Строку { $line } нельзя прочесть как часть партии рэндзю на доске 15×15. Проверьте, не оборвана ли она и чередуются ли ходы.
sheet-no-game = Здесь не нашлось партии. Подойдёт список ходов, SGF или PSQ.
sheet-is-xml = Базу RenjuNet здесь использовать нельзя. Подойдёт список ходов, SGF или PSQ.
fault-several_games = В тексте несколько партий. Оставьте одну, без пустых строк внутри и с одним ходом в центр.
fault-which_letters = В старых книгах нет столбца I. Выберите, как обозначены столбцы.
fault-which_encoding = Некоторые буквы не читаются. Выберите письменность имён в файле.
fault-say_who_had_black = Укажите, кто играл чёрными: по одним камням этого не видно.
fault-empty_scoresheet = Прежде чем сохранять, расставьте камни на доске или наберите ходы.
fault-choose_game_file = Выберите файл с партией.
game-file = Список ходов, файл SGF или PSQ
column-letters = Буквы столбцов
script-of-names = Письменность имён
find-out = Определить по файлу

## Notes beside the record

black-noted = Отмечено: чёрными играет { $name }.
fault-colours_need_result = Сначала введите результат или ходы.
time-on-clocks = Остаток времени на часах
time-left-noted = Остаток времени записан.
fault-clock_time = укажите минуты и секунды, например 12:34
