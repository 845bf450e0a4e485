list-separator = {", "}
sentence-separator = {" "}
list-more = and { $count } more

## Refused actions

refused-action = Action { $place }: { $cause }
refusal-bad_notation = “{ $text }” is not an action. Write a point from a1 to o15, or pass, swap, stay, extend, declare:3, offer:g8,i7, pick:g8, strike:rif, resign:white, flag:black, flag:both, draw or claim:white.
refusal-unexpected_action = The rules call for something else now: { $expects }.
refusal-occupied = There is already a stone on { $point }.
refusal-outside_zone = { $side ->
    [1] The first stone goes on { $from }, not on { $point }.
   *[other] { $point } is outside the central { $side }×{ $side } square. Choose a point from { $from } to { $to }.
}
refusal-opening_not_allowed = This rule bars the opening { $opening }. Choose another third stone.
refusal-pass_not_allowed = A stone is due. Nobody may pass before the sixth stone, or within an extension.
refusal-count_out_of_range = The number of offers must be from 1 to { $count }.
refusal-wrong_offer_count = Black must offer exactly { $count } { $count ->
    [one] fifth move
   *[other] fifth moves
}.
refusal-symmetric_offers = The offers { $first } and { $second } are the same move: { $symmetry } leaves the four stones as they are and takes one offer to the other. Replace one of them.
refusal-repeated_offer = { $point } is offered twice. Replace one of them.
refusal-not_offered = { $point } was not offered. Pick one of the offers.
refusal-not_listed = { $rule } is not among the rules left to strike.
refusal-claim_rejected = That player has nothing to claim, or the right has lapsed. Play goes on.
refusal-game_over = The game is already over.
refusal-too_complex = This position nests far more false threes than play can produce, and is not judged.

due-stone = a stone
due-pass = a pass
due-swap = swap
due-stay = stay
due-extend = extend
due-declare = the number of offers
due-offer = the offers
due-pick = a pick among the offers
due-strike = a rule to strike

symmetry-quarter_turn_left = a quarter turn anticlockwise
symmetry-half_turn = a half turn
symmetry-quarter_turn_right = a quarter turn clockwise
symmetry-vertical_mirror = a reflection in a vertical axis
symmetry-horizontal_mirror = a reflection in a horizontal axis
symmetry-rising_mirror = a reflection in a rising diagonal
symmetry-falling_mirror = a reflection in a falling diagonal

## The state of a game

colour-black = Black
colour-white = White
seat-first = the opener
seat-second = the second player
next = { $colour } ({ $seat }) is to act. Due: { $expects }.

outcome-five = { $winner } wins with move { $move }, which makes five in a row.
outcome-forbidden_move = White wins: Black’s move { $move } is forbidden, as it makes { $fouls }.
outcome-resignation = { $winner } wins: { $loser } resigned.
outcome-time = { $winner } wins: { $loser } ran out of time.
outcome-pass_pass = Drawn: both players passed, one after the other.
outcome-board_full = Drawn: the board is full.
outcome-agreement = Drawn by agreement.
outcome-both_out_of_time = Drawn: both players ran out of time.

## Explanations

foul-overline = an overline
foul-double_four = a double-four
foul-double_three = a double-three

line-horizontal = On the row
line-vertical = On the column
line-rising = On the rising diagonal
line-falling = On the falling diagonal

verdict-legal = Black { $point } is legal: it makes no overline, double-four or double-three (articles { $articles }).
verdict-five = Black { $point } makes exactly five in a row, and wins whatever else it makes (article { $articles }).
verdict-forbidden = Black { $point } is forbidden: it makes { $fouls } (articles { $articles }).
verdict-white_legal = White { $point } makes no five, and White has no forbidden moves (article { $articles }).
verdict-white_five = White { $point } makes five or more in a row, and wins (article { $articles }).

extension-legal = Black { $point } would be legal, although it looks like a double-three.
extension-five = Black { $point } would also make five, so it does not count as extending a three.
extension-forbidden = Black { $point } would be forbidden: it would make { $fouls }.

pattern-five = { $line }, { $stones } is a five.
pattern-overline = { $line }, { $stones } is an overline: six or more in a row.
pattern-white_overline = { $line }, { $stones } is an overline, which wins for White.
pattern-four = { $line }, { $stones } is a { $count ->
    [one] four: { $points } makes it five.
   *[other] straight four: either of { $points } makes it five.
}
pattern-false_four = { $line }, { $stones } is not a four: { $points } would make an overline, not a five.
pattern-three = { $line }, { $stones } is a three: { $points } would then be legal, and make it a straight four.
pattern-three_without_legal_extension = { $line }, { $stones } is a false three: only { $points } would make it a straight four.
pattern-three_without_room = { $line }, { $stones } is a false three: white stones or the edge leave no room for a straight four.
pattern-three_beside_overline = { $line }, { $stones } is a false three: after { $points }, an end of the four would make an overline, so it is no straight four.

move-is-a-pass = Move { $move } is a pass.
diagram-title = A renju board with { $count } { $count ->
    [one] move
   *[other] moves
}

## The steps of an opening rule

step-stone = { $who } places stone { $stone } { $side ->
    [0] anywhere
    [1] on the centre
   *[other] in the central { $side }×{ $side } square
}.
step-barred = The openings { $openings } are not allowed.
step-swap = { $who } may swap colours.
step-swap_or_extend = { $who } may swap colours, stay, or extend: add a white and a black stone anywhere, and pass the same three choices to the opponent.
step-declare = { $who } declares how many fifth moves will be offered, from 1 to { $most }.
step-offer = Black offers { $count ->
    [0] that many
   *[other] { $count }
} fifth moves anywhere, no two of them symmetric.
step-pick = White picks one of the offers as stone 5, and plays stone 6 anywhere.
step-stone_or_offer = Black places stone 5 in the central { $side }×{ $side } square. If there was no swap just now, Black may instead offer { $count } fifth moves anywhere, no two of them symmetric; White then picks one and plays stone 6, with no further swap.
step-first_strike = The opener strikes one of { $rules }.
step-second_strike = The second player strikes another, and the third is played.

## The names of the opening rules

rule-free = Free opening
rule-rif = RIF
rule-swap = Swap
rule-yamaguchi = Yamaguchi
rule-soosorv = Soosõrv
rule-tarannikov = Tarannikov
rule-taraguchi = Taraguchi
rule-sakata = Sakata
rule-super_sakata = Super Sakata
rule-with-offers = { $rule }-{ $offers }
rule-rejection = Rejection system ({ $rules })
