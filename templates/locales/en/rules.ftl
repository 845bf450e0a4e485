list-separator = {", "}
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
