## A record in words

no-record = This game has no record yet.
first-move = First move
previous-move = Previous move
next-move = Next move
last-move = Last move
step-hint = The arrow keys step through the game.
record-stones_only = Only the stones were written down, not the swaps or the offers.
record-irregular = Irregular, and let stand by an arbiter:
act-swap = Swap
act-stay = No swap
act-extend = Extend
act-pass = Pass
act-declare = Offers declared: { $count }
act-offer = Offered: { $points }
act-strike = Struck: { $rule }
act-resign = { $who } resigns
act-flag = { $who } is out of time
act-flag_both = Both are out of time
act-draw = Draw agreed
act-claim = { $who } claims the win
make-offers = Make the offers
type-actions = Moves and other actions
undo = Undo
endings = End the game
record-complete = This is the whole game

## How a game stands

place-at-table = Round { $round } · Table { $table }
place-with-board = Round { $round } · Table { $table } · Board { $board }
place-with-game = Round { $round } · Table { $table } · Game { $game }
the-board = The board
seat-nobody = Nobody
colour-unknown = Colour not known
game-won = { $name } wins
game-won-by-forfeit = { $name } wins by forfeit
game-drawn = A draw
game-forfeited-by-both = Both players forfeit
game-without-winner = No winner ({ $result })
game-without-result = No result yet
game-in-draft = This round is not published yet.
game-lacks-player = This game still lacks a player.
turn-of = { $name } is to act
your-turn-black = Your turn, as Black
your-turn-white = Your turn, as White
stone-black = a black stone
stone-white = a white stone
awaited-stone = Move { $number }: { $stone }{ $side ->
    [0] {""}
    [1] {" "}on the centre
   *[other] {" "}in the central { $side }×{ $side } square
}.
awaited-stone-or-offers = Move 5 in the central { $side }×{ $side } square, or { $count } offers.
awaited-swap = Swap colours, or keep them and play on.
awaited-swap-or-offers = Swap colours, play move 5, or offer { $count } fifth moves.
awaited-extend = Swap colours, keep them, or add two stones.
awaited-declare = How many fifth moves will be offered?
awaited-offer = Mark { $count } { $count ->
    [one] fifth move
   *[other] fifth moves
} on the board, no two symmetric.
awaited-pick = Pick one of the offers as move 5.
awaited-strike = Strike one of the opening rules.
draw-offered-by = { $name } offers a draw.
draw-offered-by-you = You have offered a draw.
record-not-followed = The rules do not allow all of this record, so the board may stop early. Correct its scoresheet.
game-case = Case: { $claim }
game-appeal-until = The ruling can be appealed until { $time }.
game-is-replay = This is the replay of a game that was annulled.
go-to-replay = Go to the replay
go-to-standing-game = Go to the game that counts

## Entering a game move by move

offer-instead = Offer fifth moves instead
place-instead = Place one stone instead
accept-draw = Accept the draw
own-resign = Resign
own-flag = My time has run out
own-claim = Claim the win
own-draw = Offer a draw
type-moves = Type moves
enter-moves = Enter
back-to-last-move = Back to the last move
move-entered = Move { $number } is entered.
actions-entered = That is entered.
game-ended = The game is over. { $result }.
end-game-question = End the game?
second-pass-draws = The last move was a pass too. A second pass draws the game.
ending-is-final = { $result }. Only the staff can take that back.
refused-move = Move { $number }: { $cause }
refused-after-move = After move { $number }: { $cause }
refused-out-of-turn = It is your opponent’s turn.
plain-refusal-bad_notation = “{ $text }” cannot be read as a move. A point is a Latin letter and a number, from a1 to o15.
clash-move = Someone else was first: move { $number } is { $point }. Yours was not entered. Check the board before you go on.
clash-shorter = Move { $number } is not on the board: someone took it back, or it was not saved. Yours was not entered. Check the board before you go on.
clash-step = Someone else changed this game just before you. Yours was not entered. Check the list of moves before you go on.
fault-mark_offers = Mark the offers on the board first.

## Taking moves back

take-back = Take back
take-back-several = Take back several moves
take-back-question = Take the game back?
undo-question = Take back the end of the game?
undo-finished = The game is over, and its record would lose its last step.
taken-back = { $number ->
    [0] Taken back. The board is empty.
   *[other] Taken back. The game stands after move { $number }.
}
edit-removes-result = This removes the result “{ $old }”. The game then has none.
edit-changes-result = This changes the result from “{ $old }” to “{ $new }”.
edit-also-voids = It also affects other games:
picker-legend = The last move that stays
picker-which-move = Which move?
picker-named = Move { $number } is picked.
picker-hint = Pick it on the board or in the list.
picker-empty-board = None: the empty board
picker-nothing-stays = The whole game is taken back, to the empty board.
picker-all-stay = Every move stays. Only what came after the last one is taken back.
picker-one-goes = The game goes back to move { $kept }. Move { $last } is taken back.
picker-several-go = The game goes back to move { $kept }. Moves { $first } to { $last } are taken back.
fault-pick_a_move = Pick the last move that stays.

## Copying a scoresheet

scoresheet = Scoresheet
copy-scoresheet = Copy the scoresheet
correct-scoresheet = Correct the scoresheet
next-scoresheet = Next missing scoresheet
to-the-board = Enter it move by move
sheets-missing = Other scoresheets missing: { $count }
record-kind = The scoresheet has
record-kind-stones_only = Stones only
record-kind-full = Swaps and offers
record-kind-irregular = An irregularity
who-had-black = Who had Black?
sheet-moves = Or type or paste the moves
sheet-placing = Click move { $number }. To mend a stone, drag it or click it.
sheet-mending = Click the point where move { $number } belongs.
sheet-inserting = Click the missing move { $number }. Later moves get higher numbers.
sheet-unread = No connection. The board follows the text as soon as there is one.
sheet-insert = Insert before
show-on-board = Show on the board
save-and-next = Save, then the next
sheet-saved = The scoresheet of { $first } – { $second } is saved, with { $count } { $count ->
    [one] move
   *[other] moves
}.
sheet-removed = The record of { $first } – { $second } is removed.
sheet-question = Save this scoresheet?
sheet-save-anyway = Save it
sheet-remove = Remove the record
sheet-removes-record = The scoresheet is empty, so saving it removes the record ({ $count } { $count ->
    [one] move
   *[other] moves
}).
sheet-came-meanwhile = Someone else has entered this game meanwhile: { $moves }. Your scoresheet replaces that.
sheet-disagrees = These moves give “{ $shown }”, but the result that counts stays “{ $standing }”. Check who had Black.
sheet-other-black = By this record and the opening rule, { $name } had Black. Choose that name, or check the swaps.
sheet-bad-line = Line { $line } cannot be read as part of a renju game on a 15×15 board. Check that it is whole, and that Black and White take turns.
sheet-no-game = No game was found in this. Use a list of moves, SGF or PSQ.
sheet-is-xml = RenjuNet’s database may not be used here. Use a list of moves, SGF or PSQ.
fault-several_games = This text holds several games. Keep one, with no empty line inside it and with h8 only once.
fault-which_letters = Older books leave out the column I. Choose how these columns are lettered.
fault-which_encoding = Some letters cannot be read. Choose the script of the names in the file.
fault-say_who_had_black = Choose who had Black. The stones alone do not show it.
fault-empty_scoresheet = Click the stones on the board, or type them, before you save.
fault-choose_game_file = Choose a file that holds the game.
game-file = A list of moves, or an SGF or PSQ file
column-letters = Letters of the columns
script-of-names = Script of the names
find-out = Find out from the file

## Notes beside the record

black-noted = It is noted that { $name } had Black.
fault-colours_need_result = Enter the result or the moves first.
time-on-clocks = Time left on the clocks
time-left-noted = The time left is noted.
fault-clock_time = give minutes and seconds, such as 12:34
