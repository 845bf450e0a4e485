## The list at the door

name-or-number = Name or number
entered-count = Entered
nobody-entered = Nobody is entered yet.
door-filter = Show
only-absent = Not here yet
only-unpaid = Not paid
door-keys = Type a name or a number, and press Enter to check in. ↑ and ↓ choose among several.
door-several = Several match. Type more, or choose with ↑ and ↓.
door-nobody = Nobody in this list matches.
door-already = checked in already
marked-present = { $name } is checked in.
marked-absent = { $name } is no longer checked in.
marked-paid = { $name } has paid.
marked-unpaid = { $name } has not paid.
check-in-all = Check everyone in
check-in-all-question = Check everyone in?
check-in-all-effect = Afterwards the list no longer shows who has really come.
all-checked-in = Everyone is checked in: { $count } more than before.
clear-check-in = Start afresh
clear-check-in-question = Clear everyone’s check-in?
clear-check-in-effect = Everyone must then check in again, as on a new day of play. Rounds that are paired stay as they are.
check-in-cleared = Check-ins cleared: { $count }.
check-in-is-off = Check-in is off: everyone who is entered is paired.
check-in-is-over = Check-in is closed, since no round is left that it would change.
check-in-after-draft = Round { $round } has a draft. To seat someone who checks in now, change the draft or pair the round again.
turn-on-check-in = Turn check-in on
turn-on-check-in-question = Turn check-in on, though play has begun?
turn-on-check-in-effect = Whoever is not checked in is left out of the rounds that are still to be paired.
check-in-turned-on = Check-in is on.

## Entering someone

add-players = Add players
add-teams = Add teams
is-here = Is here: check in too
enter-and-check-in = Enter and check in
search-finds-register = A search of the list also finds players here.
nobody-else-in-register = The register has nobody else to add.
more-details = More details
year-of-birth = Year of birth
field-fixed = Round 1 is paired, and that has fixed who takes part. To enter someone, unpair it first.
field-finished = The event is finished. Reopen it to change its entries.
newcomers-join = Whoever is entered now joins in round { $round }.
newcomers-join-last = The last round, round { $round }, is published. A newcomer can only be given a table in it by hand.
last-round-question = Enter { $name } for the last round?
last-round-effect = Round { $round } is the last, and is published. The newcomer has no game until you give them a table on its page.
enter-for-round = Enter for round { $round }
who-is-named = Who is { $name }?
this-is-them = That is who
someone-new = Someone new
add-as-someone-else = Someone else: add a new player
arrived = { $name } is entered.
arrived-present = { $name } is entered and checked in.
arrived-again = { $name } was entered already.
arrived-again-present = { $name } was entered already, and is checked in.
joins-in-round = They join in round { $round }.
new-details-stored = The details that the register lacked were added.
new-details-not-stored = The new details were not stored, since you may not change this player.
told-in-sentences = { $sentences }

## Who may enter

event-limits = Who may enter: { $limits }.
limit-born-between = born from { $from } to { $to }
limit-born-from = born in { $from } or later
limit-born-to = born in { $to } or earlier
limit-gender = gender “{ $gender }”
shortfall-outside = { $name } does not meet the event’s limits
shortfall-birth-year = The year of birth of { $name } is not known
shortfall-gender = The gender of { $name } is not known
give-a-year = Give a past year in four digits, such as 2012.
save-and-enter = Save and enter
admit-all-the-same = Enter all the same
plain-error-not_eligible = { $name } is not known to meet this event’s limits on year of birth or gender.

## Registrations

registrations-waiting = Registrations that wait for an answer
registrations-join-teams = To approve a registration, add the player to a team.
registration-answered = Someone has answered this registration already.
decline-question = Decline the registration of { $name }?
decline-effect = It is deleted, with its email and phone. Nobody is notified, so write to them first if you wish to.
registration-declined = The registration of { $name } is declined.
registration-arrived = Your registration has arrived.
registration-private = Date of birth, email and phone are not made public.
register-another = Register someone else
register-as = Register as { $name }

## One entry

start-number-is = No. { $number }
games-and-results = Games and results
entry-details = In this event
details-saved = The details of { $name } are saved.
fee-is = The fee is { $fee }.
fixed-table-hint = For someone who cannot change tables.
entry-rating-hint = The register keeps its own.
labels-hint = A category can go by a label, such as “veteran”.
playoff-score-hint = Where it is a tie-break, the higher number wins.
fault-give_points = give points such as 1 or 0.5
bye-worth = It is worth
bye-worth-half = Half a win
bye-worth-zero = No points
bye-worth-full = A win
bye-given = { $name } has a bye in round { $round }.
cancel-bye = Cancel the bye
bye-cancelled = { $name } no longer has a bye in round { $round }.
points-direction = Deduct or give
points-deduct = Deduct
points-give = Give
points-reason-hint = It stands beside the points on the entry’s card.
adjust-points = Change the score
points-adjusted = The score of { $name } is changed by { $points }.
take-back-points = Take it back
take-back-points-question = Take back the { $points } of { $name }?
points-taken-back = The { $points } of { $name } no longer counts.

## Leaving

open-table = Round { $round }, table { $table }, against { $opponent }
fault-say_how_games_end = a game has no result yet; say how it ends
withdraw-question = Withdraw { $name }?
open-games-forfeited = This is forfeited:
open-games-lost = This counts as lost at the board:
open-games-kept = This stays open, and still needs a result:
leaver-not-paired = They are not paired again. The games that they have played still count.
leaver-forfeits = They play none of their remaining games.
leaver-forfeits-match = They forfeit whatever match they have still to play.
leaver-losses = These then no longer count:
still-in-draft = The draft of round { $round } seats them. Change it, or pair that round again.
has-withdrawn = { $name } has withdrawn.
come-back-question = Take { $name } back in?
come-back-effect = They play again in the rounds that are still to be paired.
is-back = { $name } is back in the event.
remove-entry = Remove the entry
remove-entry-hint = An entry that has never been paired can be removed altogether.
remove-entry-question = Remove { $name } from the event?
remove-entry-effect = The entry goes, with its byes, and the start numbers after it move up. The register stays as it is.
remove-entry-paid = The record that they have paid { $paid } goes too.
remove-entry-lineups = The team’s line-ups go too.
entry-removed = { $name } is removed from the event.

## A team

team-name = The team’s name
team-members = Roster
change-team = Change the team
captain-hint = The captain signs in to hand in line-ups.
team-size = Players: at least { $least }, at most { $most }.
roster-board = Board { $board }
roster-reserve = Reserve
team-empty = Nobody is in the team yet.
team-full = The team is full.
team-order-fixed = A round is paired, so players can only be added at the end.
member-up = Move up
member-down = Move down
drop-member = Take out of the team
has-registered = Has registered
add-unregistered = Add someone who is not in the register
save-team = Save the team
team-saved = The team { $name } is saved.
team-lineups-kept = Its line-ups keep their players, in the new order.
team-question = Save the team { $name }?
team-save-anyway = Save all the same
team-changed-meanwhile = Someone else has just saved this roster, which yours would replace:
team-lineups-lost = These line-ups name a player who leaves, and must be handed in again:
team-namesakes = These are added as new players, though the register has such a name:

## The register

nobody-in-register = The register has no such name.
namesake-question = Is { $name } in the register already?
register-has-namesakes = It has:
player-registered = { $name } is in the register now.
plain-error-external_id_taken = { $name } has that { $kind } already. Use that player, or correct the id.
private-details-hidden = Only admins and the organizers of this player’s events see the date of birth, email and phone. Saving leaves them as they are.
only-keepers-edit = These can be changed by an admin, by whoever registered the player, and by the organizers of their events.
player-history = History of changes
whole-history = All players
account-hint = With an account, the player can register for events and enter their own moves.
account-linked = The account { $user } now belongs to { $name }.
account-unlinked = The account { $user } no longer belongs to { $name }.
find-duplicate = The duplicate’s name
no-duplicates = Nobody else has this name.
merge-button = Merge
merge-question = Merge { $duplicate } into { $name }?
merge-effect = The duplicate is deleted. Its games and its account pass to this player, and no result changes. This cannot be undone.
merge-events = These events then name this player:
merge-gained = This player gains:
merge-lost = These details of the duplicate are lost:
players-merged = { $duplicate } is merged into { $name }.
erase-hint = For a player who asks to be forgotten. You see what goes before it does.
erase-button = Erase
erase-question = Erase the details of { $name }?
erase-details = These go:
erase-effect = Private details go from the register’s history too, and waiting registrations are deleted. Games and results stay. This cannot be undone.
erase-renames = These events then show “{ $name }”:
erase-ends-links = Their private links stop working, and their waiting requests are deleted. A team keeps its link.
details-erased = The details are erased.
delete-player-hint = This player is in no event and has no account.
delete-player-question = Delete { $name } from the register?
delete-player-effect = The register’s history keeps the name. This cannot be undone.
player-deleted = { $name } is deleted from the register.
anonymize-history-question = Erase the name { $name } from the history?
anonymize-history-effect = A number takes its place in every change of this deleted player. This cannot be undone.
history-anonymized = The name is erased from the history.

## Importing a list

fault-no_roster = choose a file, or paste the rows
another-file = Another file in its place
how-it-is-read = How the list is read
roster-automatic = Found automatically
letters-of-file = The file’s letters
roster-read-as = The file was read as { $encoding }. If the names look wrong, change how it is read above.
letters-hint = Choose another if the names look wrong.
order-of-dates = 03/04/2010 means
dates-written-day_first = 3 April
dates-written-month_first = 4 March
column-lettered = Column { $letter }
column-left-out = Leave it out
columns-left-out = Columns that are left out: { $columns }
whole-name = Whole name
date-or-year-of-birth = Date or year of birth
overwrite-register = Update registered players with the list’s details
admit-ineligible = Also enter those who are not known to be eligible
fate-new = New
fate-known = In the register
fate-entered = Entered already
fate-not_eligible = Not known to be eligible
fate-skipped = Left out
fate-refused = Needs an answer
row-numbered = Row { $row }
row-choose = Choose…
row-leave-out = Leave this row out
more-rows = Further rows, which need no answer: { $count }
preview-again = Preview again
settle-rows-first = Settle the marked rows and preview again. Nothing is stored so far.
roster-imported = The list is imported. Players: { $count }.

## In a preview, in place of the messages that name the options of an import

preview-flaw-damaged = The file is damaged or cut short. Save it again.
preview-flaw-not_text = This is not a text file. If it is, choose its letters below.
preview-flaw-not_a_table = This is not a table. Send a CSV, Excel or OpenDocument file without a password.
preview-flaw-undecodable = The letters of line { $line } cannot be read. Choose the file’s letters below.
preview-flaw-no_headings = No column is headed Name or Family name. Say below what each column holds.
preview-flaw-no_name_column = Say below which column holds the name or the family name.
preview-flaw-repeated_column = Two columns hold the same detail. Leave one of them out below.
preview-flaw-which_sheet = The file has several sheets. Choose one below.
preview-flaw-ambiguous_date = { $value } could have the day or the month first. Say above how the list writes dates.
preview-row-ambiguous_player = This may be a player who is registered already. Choose who it is.
preview-row-namesakes_taken = This may be a player whom another row stands for. Leave it out, unless it is someone new.
preview-row-id_of_another = One of its ids belongs to a player of another name. Choose who it is.
preview-row-id_taken = One of its ids belongs to the player of another row. Someone new is added without it.
preview-row-repeated = This seems to be the same player as row { $earlier }.
preview-row-repeated_id = Row { $earlier } has the same id, and only one player can have it.
