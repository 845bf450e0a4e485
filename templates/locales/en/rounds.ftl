## A round

game-place-title = Round { $round }, { $place }: { $names }
round-no-tables = This round has no tables yet.
round-final = Final
round-semi-finals = Semi-finals
round-quarter-finals = Quarter-finals
round-note-third-place = 3rd place
round-marks-opener = opens that game.
round-key-to-figures = Under each name: start number, rating, and points before this round.
round-key-without-points = Under each name: start number and rating.
round-controls = Actions
round-menu = More for this table
round-game-page = Board and scoresheet
round-empty-board = nobody
round-match-winner = Winner
round-not-paired = Not paired
round-note-by-hand = By hand
round-note-playoff = Play-off
round-note-not-needed = Not needed
round-note-ruled = By a ruling
round-note-disagrees = Record differs
round-note-forfeit = Forfeit
round-note-under-way = Under way
round-to-print = To print:

## Keying results

round-jump = Go to table
round-key-move = Choose a table
round-key-space = Space
round-key-left = Left wins
round-key-right = Right wins
round-key-forfeits = Left or right wins by forfeit
round-next-missing = Next missing result
round-no-such-table = This round has no table with that number.
round-takes-no-result = That key was not entered: this game takes no result here.
round-none-chosen = That key was not entered: no result is missing. To correct one, choose its table first.
keyed-no-result = no result
keyed-won = { $signs } ({ $name } wins)
keyed-forfeited = { $signs } ({ $name } wins by forfeit)
keyed-without-winner = { $signs }
keyed-saved = { $game }, { $stored }.
keyed-already = { $game }, { $stored }. That was entered already.
keyed-clash = Someone else has just entered { $stored }, which stands. Yours was { $wanted }. To correct theirs, enter yours again.
keyed-about = { $game }. { $sentence }
keyed-enter = Enter the result
keyed-enter-question = Enter this result?
keyed-correct = Correct the result
keyed-correct-question = Correct this result?
keyed-withdraw = Withdraw the result
keyed-withdraw-question = Withdraw this result?
keyed-now = Now: { $result }
keyed-afterwards = Afterwards: { $result }
round-losses = This is what goes:

## A draft, and pairing by hand

round-draft-hint = Only the staff see a draft.
round-show-reasons = Show why they meet
round-hide-reasons = Hide the reasons
round-by-hand = Seat them by hand
round-swap-seats = Let the other one open
round-give-bye = Give the bye
round-bye-given = { $name } has the bye.
round-rest-paired = Everyone who was left is paired.
round-table-seated = Table { $table } is now { $names }.
round-table-dissolved = Table { $table } is dissolved: { $names }.
round-dissolve-question = Dissolve table { $table }, { $names }?
round-dissolve-effect = The round is published. Both are without a game until you seat them again.

## A round’s steps

round-pair-next = Pair round { $round }
round-drafted = Round { $round } is paired. Look it over, and publish it.
round-published = Round { $round } is published.
round-publish-question = Publish round { $round } all the same?
round-publish-outdated = The standings from which this event took its qualifiers have changed since.
round-delete-question = Delete the draft of round { $round }?
round-delete-effect = Changes made by hand go with it. You can pair the round again.
round-draft-deleted = The draft of round { $round } is deleted.
round-unpair-question = Unpair round { $round }?
round-unpaired = Round { $round } is unpaired.
round-now-locked = Round { $round } is locked. Its results cannot be changed.
round-now-unlocked = Round { $round } is unlocked.

## Line-ups

lineup-heading = Line-ups for round { $round }
lineup-progress = Handed in: { $count } of { $all }.
lineup-handed-in = Handed in
lineup-are-revealed = The line-ups of this round are revealed.
lineup-opponent = Against { $name }.
lineup-opponent-at = Against { $name }, at table { $table }.
lineup-opponent-unknown = The opponent is not known yet.
lineup-no-match = No match in this round.
lineup-opens-odd = Opens on the odd boards.
lineup-opens-even = Opens on the even boards.
lineup-tick-exactly = Tick { $most }. They play in this order.
lineup-tick-between = Tick { $least } to { $most }. They play in this order.
lineup-saved = { $team } plays round { $round } with { $names }.
lineup-change = Change the line-up
lineup-change-question = Change this line-up?
lineup-missing = No line-up is handed in for { $names }.
lineup-missing-until = These teams have not handed in a line-up. They can until { $time }:
lineup-missing-for-good = These teams have not handed in a line-up, and will field the first players of their rosters:
lineup-reveal-question = Reveal the line-ups of round { $round } now?
lineup-reveal-effect = Captains can then no longer hand one in.
lineup-revealed = The line-ups of round { $round } are revealed.

## Records

records-progress = { $count } of { $all } typed in
records-missing-hint = Open a game to copy its scoresheet.
records-none-missing = No game that has been played lacks its record.
records-disagreeing-hint = The result that was entered counts. Check the scoresheet, and correct whichever is wrong.
records-counts = Counts
records-shows = By the record
