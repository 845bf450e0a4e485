## The desk's events

events-search = Name or place
events-page-of = Page { $page } of { $total }
events-none-found = No event has these words in its name or place.
events-none-yet = There is no event yet.
events-not-on-staff = Public page
event-is-private = Private
players-count = { $count } { $count ->
    [one] player
   *[other] players
}
teams-count = { $count } { $count ->
    [one] team
   *[other] teams
}
entries-count = { $count } { $count ->
    [one] entry
   *[other] entries
}
rounds-count = { $count } { $count ->
    [one] round
   *[other] rounds
}
games-count = { $count } { $count ->
    [one] game
   *[other] games
}
boards-count = Teams on { $count } boards
round-of-rounds = Round { $round } of { $total }

## A new event

new-event-what = What and when
new-event-how = How it is played
new-event-who = Who takes part
new-event-later = The clock, tie-breaks and the rest are under Settings, once the event exists.
create-event = Create the event
event-created = “{ $name }” is created.
start-from = Start from
event-name = Name
own-format = A format of my own
sides = Who plays
sides-players = Individuals
sides-teams = Teams
rated-hint = Once it is finished, if it is public.
check-in-hint = A Swiss pairs only those who have checked in.
registration-open-hint = They ask on the public page, and you approve them.

## Opening rules and time zones as choices

rule-option-soosorv-n = Soosõrv, with another number
rule-option-taraguchi-n = Taraguchi, with another number
rule-option-rejection = Rejection system
rule-offers = Number of fifth moves
rule-first = First rule
rule-second = Second rule
rule-third = Third rule
fault-three_different_rules = choose three different rules
zones-well-known = From west to east
zones-others = All other places
plain-fault-unknown_time_zone = choose a time zone from the list
plain-fault-unknown_preset = choose one from the list

## Importing an event

import-event = Import an event
import-trf-hint = Goes on with a Swiss or a round robin that another pairing program began.
import-archive-hint = An archive is a whole event, as this program saves it under Downloads. A later archive brings the same event up to date.
as-in-the-file = As the file says
import-date-order = Order in dates
import-encoding = Encoding
fault-rule_not_in_file = the file does not name its opening rule, so choose it here
fault-no_file_chosen = choose a file
fault-say_who = say who this is; two lines cannot be the same player
import-who-is-it = These players may be in the register already. Say who they are, and import the file again.
import-line = { $name }, on line { $line }
event-imported = “{ $name }” is imported.
archive-created = “{ $name }” is imported.
archive-updated = “{ $name }” is brought up to date.
archive-unchanged = The archive holds nothing new for “{ $name }”.
archive-replaced = “{ $name }” is replaced by the archive.
plain-error-archive_diverges = The stored event has changes that this archive lacks, so nothing was imported. Only here: { $stored }. Only in the archive: { $archive }. To take the archive all the same, tick the box above and import it again.

## An event's overview

go-enter = Enter players
go-check-in = Check players in
go-draft = Open the draft
go-results = Enter results
go-cases = Open the cases
checked-in-count = Checked in
withdrawn-count = { $count } withdrawn
waiting-count = Waiting registrations
results-in = Results in
round-stage-unpaired = To come
round-stage-draft = Draft
round-stage-playing = Being played
round-stage-complete = Complete
rounds-follow-entries = The rounds follow from the entries.
set-round-times = Set the times
leaders = Leaders
print-outs = To print and to show
pairings-of-round = Pairings of round { $round }
scoresheets-of-round = Scoresheets of round { $round }
other-ways-to-pair = Other ways to go on
pair-ahead-hint = Without waiting for the round before it.
pair-by-hand-hint = An empty draft, in which you seat everyone.
allow-rematches-hint = Only as many as are needed, if the round cannot be paired without.
finish-early-hint = The rounds that remain are not played.
too-few-to-pair = A round needs two who are ready to play: entered, checked in if that is asked, and neither withdrawn nor on a bye.
holder-missing = A drawn match leaves the title with its holder, so say who that is first.
draft-made = The draft of round { $round } is ready. Only the staff see it.
plain-error-no_legal_pairing = Round { $round } cannot be paired by the rules: it would need a rematch, two who are kept apart, a second bye, or two who must both open or both not open. Choose another way to go on.
finish-question = Finish the event?
finish-drops-rounds = Only { $played } of { $total } rounds are played. The others are struck out, and the standings as they are become final.
finish-effect = Results and pairings are then frozen until the event is reopened. Records can still be typed in.
finish-settles-tie = Its order then counts in the event that this play-off is for.
finish-leaves-ties = These places stay shared, unless a play-off settles them:
event-finished = The event is finished.
reopen-question = Reopen the event?
reopen-effect = Results can then be changed again. It does not count for ratings until it is finished once more.
event-reopened = The event is open again.

## Start numbers

start-numbers = Start numbers
numbers-by-seeding = They follow the seeding, unless you draw lots.
numbers-by-lot = They were drawn by lot.
draw-lots-question = Draw lots for the start numbers?
draw-lots-effect = Everyone gets a new number, so lists that are printed already go out of date.
undo-lots-question = Discard the lots?
undo-lots-effect = The numbers that were drawn are lost, and the seeding gives everyone a new one.
lots-drawn = The lots are drawn.
lots-entered = The numbers are saved.
lots-undone = The numbers follow the seeding again.
fault-lot_taken = { $name } has this number too

## Staff

staff-choose = Choose…
staff-add = Add to the staff
staff-person = Person
staff-change-role = Change
staff-role-of = Role of { $name }
staff-nobody = Nobody is on the staff.
staff-new-account = Create an account for someone else
staff-roles = What each role may do
may-committee = Reads the cases, and decides appeals.
may-scorer = Enters results and records.
may-arbiter = Also checks players in, gives byes and rules on cases.
may-chief_arbiter = Also enters players, pairs rounds and changes settings.
may-organizer = Also chooses the staff, and can delete the event.
staff-appointed = { $name } is on the staff: { $role }.
dismiss-question = Take { $name } off the staff?
dismiss-effect = They lose this role at once. What they have entered stays.
staff-dismissed = { $name } is off the staff.

## The cards of Settings

settings-contents = On this page
card-about = The event
card-admission = Entry and check-in
card-pairing = Pairing
card-play = Rules of play
card-scoring = Points
card-saved = Saved: { $card }.
card-unsaved = Not saved yet
fixed-because-entered = Fixed, since the event has entries.
fixed-because-paired = Fixed, since round 1 is paired.
fixed-because-missed = Fixed, since a late entry has missed a round. Give them other byes instead.
fixed-because-recorded = Fixed, since a game has moves.
fixed-because-locked = Fixed while a round is locked.
fixed-because-final_locked = Fixed while the last round is locked.
fixed-because-third_place_begun = Fixed, since that match has begun.
fixed-because-finished = Fixed until the event is reopened.
settings-fixed-meanwhile = Nothing was saved: the event has moved on, and a setting that you changed is closed. { $why }
settings-changed-meanwhile = Nothing was saved: someone else has just changed the same setting. The log shows what they chose. Save again to put yours in its place.
settings-void-question = Save, and strike these out?
settings-void-effect = With this setting:
fault-fewer_than_paired = give at least { $count }, since so many are paired
fault-not_points = give points from 0 to 100, with at most two decimals
fault-not_minutes = give more than 0 minutes, and at most 1440
fault-tiebreak_repeated = this one is already further up
fault-skipped_time = the venue’s clocks skip this time, when they go forward
zone-keeps-times = A round at 10:00 stays at 10:00 in another zone.
series-tab = Series
schedule-order-question = Save a schedule that is out of order?
schedule-out-of-order = Round { $round } starts before round { $earlier }.
plain-fault-entries_to_keep_apart = tick at least two
plain-fault-no_such_entry = one of these is not in the event any more
eligibility-limits = Who may enter
anyone = Anyone
entry-fee-hint = Such as 7.50. A category can have its own.
round-robin-cycles = Everyone meets
cycles-1 = Once
cycles-2 = Twice
games-per-pairing-hint = 1, or 2 so that each opens once. A match or a knockout takes up to 24.
first-table-hint = If empty, 1, or the next free one in a series.
higher-seed-opens = The higher seed opens the first game
early-leavers-hint = Early means before they have played half of their games.
third-place-hint = It can be added even after the semi-finals.
move-delay-hint = Staff and the two players see them at once.
bye-points = Points for the bye
bye-points-hint = If empty, as for a win.
clock-kind = Kind of clock
clock-kind-none = Not announced
main-moves-hint = If empty, any number.
tiebreak-in-order = Tie-break { $number }
tiebreak-none = None
tiebreaks-hint = Those who are level on points are ordered by these, from the first on.
unrated-rating-hint = If empty, the opponents’ rating is not used while anyone is unrated.
categories-hint = Each has standings of its own, for those who meet all its conditions.
category-new = New category
keep-apart-hint = They are not paired with each other in these rounds. Empty rounds mean from the first, and to the last.
keep-apart-rule = Rule { $number }
keep-apart-new = New rule
remove-on-saving = Remove
delete-question = Delete “{ $name }”?
delete-event-takes = These go with it:
paired-rounds-count = { $count } paired { $count ->
    [one] round
   *[other] rounds
}
delete-event-effect = This cannot be undone. The players stay in the register.
delete-event-impossible = An event with results, records or cases cannot be deleted. To hide it, let only its staff and players see it.
named-thing-deleted = “{ $name }” is deleted.

## Qualifiers and sections

choose-source = An earlier stage
show-its-standings = Show its standings
no-source-yet = Qualifiers come from a finished event, and there is none yet.
prospect-qualified = Qualified
prospect-passed_over = Passed over
prospect-in_line = In line
prospect-entered_otherwise = Entered anyway
prospect-left = Withdrew
next-in-line = Next in line: { $name }
next-place-is-shared = The next place is shared. Settle it before you pass over anyone who declines.
play-off-place = Play off place { $rank }
declines = Declines
pass-over = Pass over
pass-over-question = Take { $name } out of this event?
place-goes-to = { $name } takes the place.
place-stays-empty = Nobody is left to take the place.
passed-over = { $name } is passed over. { $effect }
change-qualifiers = Change the number of places, or who declines
qualifying-places = How many qualify
who-declines = Tick anyone who declines
enter-qualifiers = Enter the qualifiers
qualifiers-entered = { $count } { $count ->
    [one] qualifier is
   *[other] qualifiers are
} entered.
requalify-question = Enter the qualifiers anew?
requalify-drops = These lose their place, and are taken out of this event:
stages-after-draft = Qualifiers and sections can change only while no round is paired. Delete the draft of round 1 to change them.
other-sections-hint = Until either event is paired.
who-moves = Who moves
to-section = To the section
section-to-merge = Section to merge in
entry-moved = { $name } is moved to “{ $event }”.
merge-section-question = Merge “{ $event }” into this event?
merge-section-effect = Its entries ({ $count }) come here, unless they have withdrawn, and it is left without them. They keep standings of their own, as a category.
section-merged = “{ $event }” is merged in.
outside-limits-question = Go beyond the section’s limits?
outside-limits-effect = Not everyone who would move is known to meet its limits on year of birth or gender.
seed-hint = Gives each player their rating from this server’s list, in place of the one that they entered with.
seed-question = Seed from the rating list?
seed-effect = These ratings change, and start numbers may follow:
seeded = { $count } { $count ->
    [one] player has
   *[other] players have
} the list’s rating.

## Play-offs

place-is-shared = Place { $rank } is shared
place-shared-by = Place { $rank }: { $names }
playoff-players = Who plays it off
playoff-games-each = Games between each two
start-playoff = Start the play-off
playoff-started = The play-off for place { $rank } is set up, as an event of its own.
playoff-under-way = Its play-off is under way
third-place-offer = The losers of the semi-finals share third place, unless they play for it.
add-third-place = Add the match for third place
third-place-added = The match for third place is added to the final’s round.

## Series

new-series = New series
series-created = The series “{ $name }” is created.
series-saved = The series is saved.
series-details = Name and description
series-add-event = Add an event
series-add-hint = The series’ staff join that event’s.
series-event-added = “{ $name }” is in the series.
series-event-removed = “{ $name }” is out of the series. It keeps its staff.
series-take-out = Take out
series-none = This event is in no series.
series-all = All series
delete-series-effect = Its events stay, each on its own:

## Cities that name a time zone

zone-utc = Universal time
zone-asia-shanghai = Beijing, Shanghai

## Encodings

found-by-itself = Found by itself
