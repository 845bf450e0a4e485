list-separator = {", "}
sentence-separator = {" "}
list-more = и ещё { $count }

## Refused actions

refused-action = Действие { $place }: { $cause }
refusal-bad_notation = «{ $text }» — не действие. Укажите пункт от a1 до o15 либо pass, swap, stay, extend, declare:3, offer:g8,i7, pick:g8, strike:rif, resign:white, flag:black, flag:both, draw или claim:white.
refusal-unexpected_action = По правилам сейчас требуется другое: { $expects }.
refusal-occupied = В пункте { $point } уже стоит камень.
refusal-outside_zone = { $side ->
    [1] Первый камень ставится в пункт { $from }, а не { $point }.
   *[other] Пункт { $point } лежит вне центрального квадрата { $side }×{ $side }. Выберите пункт от { $from } до { $to }.
}
refusal-opening_not_allowed = Этот регламент запрещает дебют { $opening }. Выберите другой третий ход.
refusal-pass_not_allowed = Нужно поставить камень. Пасовать нельзя до шестого камня и во время продления дебюта.
refusal-count_out_of_range = Число пятых ходов должно быть от 1 до { $count }.
refusal-wrong_offer_count = Чёрные должны предложить ровно { $count } { $count ->
    [one] пятый ход
    [few] пятых хода
    [many] пятых ходов
   *[other] пятых хода
}.
refusal-symmetric_offers = Предложенные ходы { $first } и { $second } — один и тот же ход: { $symmetry } не меняет расположения четырёх камней и переводит один ход в другой. Замените один из них.
refusal-repeated_offer = Ход { $point } предложен дважды. Замените один из них.
refusal-not_offered = Ход { $point } не был предложен. Выберите один из предложенных.
refusal-not_listed = Регламента { $rule } нет среди тех, которые ещё можно вычеркнуть.
refusal-claim_rejected = У этого игрока нет оснований заявить о победе, либо право на это утрачено. Игра продолжается.
refusal-game_over = Партия уже окончена.
refusal-too_complex = В этой позиции намного больше вложенных псевдотроек, чем может возникнуть в игре, поэтому решение по ней не выносится.

due-stone = ход
due-pass = пас
due-swap = смена цвета (swap)
due-stay = отказ от смены цвета (stay)
due-extend = продление дебюта (extend)
due-declare = объявление числа пятых ходов
due-offer = предложение пятых ходов
due-pick = выбор пятого хода
due-strike = вычёркивание регламента

symmetry-quarter_turn_left = поворот на 90° против часовой стрелки
symmetry-half_turn = поворот на 180°
symmetry-quarter_turn_right = поворот на 90° по часовой стрелке
symmetry-vertical_mirror = отражение относительно вертикальной оси
symmetry-horizontal_mirror = отражение относительно горизонтальной оси
symmetry-rising_mirror = отражение относительно восходящей диагонали
symmetry-falling_mirror = отражение относительно нисходящей диагонали

## The state of a game

colour-black = Чёрные
colour-white = Белые
seat-first = начинающий
seat-second = второй игрок
next = { $colour } ({ $seat }) на очереди. Требуется: { $expects }.

outcome-five = { $winner } выиграли, построив пятёрку ходом { $move }.
outcome-forbidden_move = Белые выиграли: ход чёрных { $move } — фол ({ $fouls }).
outcome-resignation = { $winner } выиграли. { $loser } сдались.
outcome-time = { $winner } выиграли. { $loser } просрочили время.
outcome-pass_pass = Ничья: оба игрока спасовали подряд.
outcome-board_full = Ничья: доска заполнена.
outcome-agreement = Ничья по соглашению.
outcome-both_out_of_time = Ничья: оба игрока просрочили время.

## Explanations

foul-overline = длинный ряд
foul-double_four = вилка 4×4
foul-double_three = вилка 3×3

line-horizontal = По горизонтали
line-vertical = По вертикали
line-rising = По восходящей диагонали
line-falling = По нисходящей диагонали

verdict-legal = Ход чёрных { $point } разрешён: он не образует ни длинного ряда, ни вилки 4×4, ни вилки 3×3 (ст. { $articles }).
verdict-five = Ход чёрных { $point } образует ряд ровно из пяти камней и выигрывает, что бы он ни образовал помимо этого (ст. { $articles }).
verdict-forbidden = Ход чёрных { $point } — фол: { $fouls } (ст. { $articles }).
verdict-white_legal = Ход белых { $point } не образует пятёрки, а фолов у белых нет (ст. { $articles }).
verdict-white_five = Ход белых { $point } образует ряд из пяти или более камней и выигрывает (ст. { $articles }).

extension-legal = Ход чёрных { $point } был бы разрешён, хотя и похож на вилку 3×3.
extension-five = Ход чёрных { $point } образовал бы ещё и пятёрку, поэтому достройкой тройки не считается.
extension-forbidden = Ход чёрных { $point } был бы фолом: { $fouls }.

pattern-five = { $line } { $stones } — пятёрка.
pattern-overline = { $line } { $stones } — длинный ряд: шесть или более камней подряд.
pattern-white_overline = { $line } { $stones } — длинный ряд, который приносит белым победу.
pattern-four = { $line } { $stones } — { $count ->
    [one] четвёрка: ход { $points } достраивает её до пятёрки.
   *[other] открытая четвёрка: любой из ходов { $points } достраивает её до пятёрки.
}
pattern-false_four = { $line } { $stones } — не четвёрка: при ходе в { $points } получился бы длинный ряд, а не пятёрка.
pattern-three = { $line } { $stones } — тройка: ход в { $points } был бы после этого разрешён и достроил бы её до открытой четвёрки.
pattern-three_without_legal_extension = { $line } { $stones } — псевдотройка: открытая четвёрка получилась бы только при ходе в { $points }.
pattern-three_without_room = { $line } { $stones } — псевдотройка: белые камни или край доски не оставляют места для открытой четвёрки.
pattern-three_beside_overline = { $line } { $stones } — псевдотройка: после хода в { $points } четвёрка с одного конца достраивалась бы до длинного ряда, поэтому не была бы открытой.

move-is-a-pass = Ход { $move } — пас.
diagram-title = Доска рэндзю: { $count } { $count ->
    [one] ход
    [few] хода
    [many] ходов
   *[other] хода
}

## The steps of an opening rule

step-stone = { $who } ставят { $stone }-й камень { $side ->
    [0] в любой пункт
    [1] в центр доски
   *[other] в центральный квадрат { $side }×{ $side }
}.
step-barred = Дебюты { $openings } запрещены.
step-swap = { $who } могут сменить цвет.
step-swap_or_extend = { $who } могут сменить цвет, оставить свой или продлить дебют: поставить белый и чёрный камни в любые пункты и передать сопернику тот же выбор из трёх вариантов.
step-declare = { $who } объявляют, сколько пятых ходов будет предложено: от 1 до { $most }.
step-offer = Чёрные предлагают { $count ->
    [0] объявленное число пятых ходов
    [one] { $count } пятый ход
    [few] { $count } пятых хода
    [many] { $count } пятых ходов
   *[other] { $count } пятых хода
} в любых пунктах; симметричные друг другу ходы не допускаются.
step-pick = Белые выбирают один из предложенных пятых ходов и ставят 6-й камень в любой пункт.
step-stone_or_offer = Чёрные ставят 5-й камень в центральный квадрат { $side }×{ $side }. Если непосредственно перед этим не было смены цвета, чёрные могут вместо этого предложить { $count } { $count ->
    [one] пятый ход
    [few] пятых хода
    [many] пятых ходов
   *[other] пятых хода
} в любых пунктах (симметричные друг другу ходы не допускаются); тогда белые выбирают один из них и ставят 6-й камень, а цвет больше не меняется.
step-first_strike = Начинающий вычёркивает один из регламентов: { $rules }.
step-second_strike = Второй игрок вычёркивает ещё один, и партия играется по оставшемуся.

## The names of the opening rules

rule-free = Свободный дебют
rule-rif = RIF
rule-swap = Смена цвета
rule-yamaguchi = Ямагучи
rule-soosorv = Соосырв
rule-tarannikov = Таранников
rule-taraguchi = Тарагучи
rule-sakata = Саката
rule-super_sakata = Супер-Саката
rule-with-offers = { $rule }-{ $offers }
rule-rejection = Система вычёркивания ({ $rules })
