## Every page

skip-to-content = Skip to the content
language = Language
sections = Sections
events = Events
analysis = Analysis board
desk = Desk
sign-in = Sign in
sign-out = Sign out
username = Username
password = Password
print = Print
search = Search
save = Save
cancel = Cancel
older = Older events
nothing-yet = Nothing here yet.
not-possible = That did not work
error-form_expired = This form is out of date. Reload the page and send it again.

## An event

overview = Overview
start-list = Start list
pairings = Pairings
standings = Standings
crosstable = Crosstable
hall-screen = Hall screen
report = Final report
scoresheets = Scoresheets
check-in-list = Check-in list
schedule = Schedule
format = Format
format-round_robin = Round robin
format-swiss = Swiss
state-upcoming = Upcoming
state-running = In progress
state-finished = Finished
opening-rule = Opening rule
wins = Fives and fouls
wins-automatic = End the game at once
wins-claimed = Must be claimed
time-control = Time control
clock-fischer = { $minutes } min + { $seconds } s a move
clock-periods = { $minutes } min, then { $moves } moves in every { $period } min
clock-periods-with-quota = { $quota } moves in { $minutes } min, then { $moves } moves in every { $period } min
clock-byo_yomi = { $minutes } min, then { $periods } × { $seconds } s
tiebreaks = Tie-breaks
players = Players
rounds = Rounds
round = Round
round-number = Round { $round }
venue-time = Times are those of the venue: { $zone }.
day-and-time = { $day }, { $time }
time-on-day = { $time } on { $day }
after-round = After round { $round }
everyone = Everyone
struck-out = Left early and struck out
follow-on-your-phone = Follow on your phone

## Tables

column-number = No.
column-rank = Place
column-name = Name
column-country = Country
column-club = Club
column-rating = Rating
column-points = Points
column-table = Table
column-opens = Opens
column-second = Second
column-result = Result
column-opponent = Opponent
column-performance = Performance
column-present = Present
by-table = By table
by-name = By name
why = Why?
draft = Draft
locked = Locked
withdrawn = Withdrawn
results-changed = An earlier result was corrected after this round was paired. The pairings stand.
see-game = Game
byes = Without a game
adjustments = Points given or deducted
cut-terms = Values that are struck through do not count.

byekind-pairing = Bye
byekind-full = Full-point bye
byekind-half = Half-point bye
byekind-zero = Bye without points
byekind-rest = Free round
byekind-absent = Absent
byekind-not_entered = Not entered

tiebreak-buchholz = Buchholz
tiebreak-buchholz_cut1 = Buchholz cut 1
tiebreak-buchholz_cut2 = Buchholz cut 2
tiebreak-buchholz_cut3 = Buchholz cut 3
tiebreak-buchholz_median1 = Median Buchholz
tiebreak-buchholz_median2 = Median Buchholz 2
tiebreak-sonneborn_berger = Berger
tiebreak-direct_encounter = Direct encounter
tiebreak-wins = Wins
tiebreak-games_won = Wins at the board
tiebreak-progressive = Progressive
tiebreak-koya = Koya
tiebreak-average_opponent_rating = Opponents’ rating
tiebreak-opponents_buchholz = Opponents’ Buchholz
tiebreak-playoff = Play-off

## A game

opening = Opening
moves = Moves
record-disagrees = The record shows another result than the one that counts.

## The analysis board

analysis-hint = Tap points to set a position up, or paste a game. Then choose Judge, and tap a point to see why it is allowed or forbidden.
analysis-tool = What a tap does
analysis-no-point = “{ $word }” is no point of the board, which runs from a1 to o15.
analysis-no-game = No game can be read from that. Write moves such as h8 h9 h10, or paste a whole SGF or PSQ file.
analysis-stones = { $black } black, { $white } white
analysis-makes = makes { $fouls }
analysis-none-forbidden = No point is forbidden.
analysis-back = Back to the position
analysis-key = A red band is a real line, and a square completes it. A blue band only looks like one, and fails at the cross.
tool-judge = Judge
tool-black = Black
tool-white = White
tool-erase = Erase
paste-moves = Type or paste a game, in any notation
set-up = Set up
clear = Clear the board
forbidden-points = Forbidden for Black
winning-points = Black makes five at

## The scoresheet

sheet-date = Date
sheet-swaps = Swap after move
sheet-offers = Number of offers
sheet-not-picked = Offers not picked
sheet-black = Ended as Black
sheet-time-left = Time left
sheet-signature = Signature

## The desk

users = Users
new-user = New user
role = Role
role-admin = Admin
role-organizer = Organizer
role-member = Member
role-chief_arbiter = Chief arbiter
role-arbiter = Arbiter
role-scorer = Scorer
role-committee = Committee
new-password = New password
staff = Staff
add = Add
remove = Remove
new-event = New event
create = Create
preset = Preset
swiss-rounds = Rounds (Swiss only)
cycles = Cycles (round robin only)
location = Place
start-date = First day
end-date = Last day
time-zone = Time zone
require-check-in = Players must check in
settings = Settings
next-step = Next
next-enter = Enter the players.
next-enter-teams = Enter the teams.
next-check-in = Check the players in, then pair round 1.
next-pair = Pair round { $round }.
next-publish = Look over the draft of round { $round }, and publish it.
next-results = Enter the results of round { $round }. Missing: { $count }.
next-finish = All results are in. Finish the event.
next-done = The event is finished. Records can still be typed in.
go = Go there
pair-round = Pair round { $round }
pair-by-hand = Pair by hand
allow-rematches = Pair, allowing a rematch
draw-lots = Draw lots
compatriots-apart = Last rounds without compatriots meeting
finish = Finish the event
finish-early = Finish early
reopen = Reopen the event
entries = Entries
find-player = Find a player, in either script
from-register = In the register
enter-player = Enter
who-is-this = Who is this?
may-be-registered = This may be someone who is in the register already.
is-someone-else = Someone else: add a new player
walk-in = New player
family-name = Family name
given-name = Given name
native-name = Native name
check-in = Check in
more = More
withdraw = Withdraw
come-back = Take back in
open-game = An open game
open-forfeit = is forfeited
open-loss = is lost
open-keep = stays open
give-bye = Give a bye
requested-byes = Requested byes
publish = Publish
delete-draft = Delete the draft
dissolve = Dissolve the table
add-table = Add a table
pair-rest = Pair everyone who is left
lock = Lock the round
unlock = Unlock the round
unpair = Unpair the round
result-wins = { $name } wins
result-draw = Draw
result-forfeit = { $name } wins by forfeit
result-double-forfeit = Both forfeit
result-missing = Missing
enter-record = Enter the record
send = Send
confirm = Please confirm
reason = Reason, for the log
go-ahead = Go ahead

## More of an event

boards = Boards
moves-delayed = Moves are shown { $seconds } s late until the game ends.

## Records

records = Records
records-missing = Without a record
records-disagreeing = Record and result disagree
move-table = Move to this table

## Players and entries

grade = Rank or title
external-id = External id
gender = Gender
gender-female = Female
gender-male = Male
gender-other = Other
birth-date = Date of birth
birth-year = Or the year of birth
email = Email
phone = Phone
account = Account
link = Link to this player
unlink = Unlink
own-password = Change your password
current-password = Current password
fixed-table = Fixed table
labels = Labels, between commas
playoff-score = Play-off or lot
paid = Paid
owed = Owed
overpaid = Overpaid
leaving = Leaving the event
entry-hint = Open a name for byes, withdrawal and other details.
lots-by-hand = Enter lots drawn by hand
undo-lots = Number by rating again

## Settings

description = Description
visibility = Who can see it
visibility-public = Everyone
visibility-private = Staff and players
entry-fee = Entry fee
move-delay-seconds = Delay of public moves, in seconds
rated = Counts for ratings
games-per-pairing = Games a round, or a match
early-leavers = Who leaves a round robin early
leavers-strike_out = is struck out
leavers-forfeit = forfeits the rest
acceleration = Acceleration
acceleration-none = None
acceleration-baku = Baku
late-entry-bye = A round missed by a late entry
top-seed-opens = Number 1 opens in round 1
keep-apart = Keep players apart
keep-apart-by = Who may not meet
bond-club = One club’s players
bond-country = One country’s players
bond-entries = Chosen players
from-round = From round
to-round = To round
win = Points for a win
draw = Points for a draw
loss = Points for a loss
pairing-bye = Points for the bye, if not a win’s
unplayed = Unplayed rounds in tie-breaks
unplayed-face_value = At face value
unplayed-fide = As FIDE counts them
unrated-rating = An unrated player counts as
categories = Categories
born-from = Born in or after
born-to = Born in or before
ranks = Ranks, between commas
label = Label
clock-kind-fischer = With an increment
clock-kind-periods = With periods of moves
clock-kind-byo_yomi = With byo-yomi
main-seconds = Main time, in minutes
increment-seconds = Seconds added each move
main-moves = Moves in the main time
period-minutes = Each period, in minutes
period-seconds = Each period, in seconds
period-moves = Moves in each period
periods = Number of periods
starts-at = Starts
ends-at = Ends
delete-event = Delete the event
delete-player = Delete the player

## Cases

cases = Cases
case-number = Case { $number }
open-case = Open a case
next-rule = A case awaits a decision.
disputed = Disputed
disqualified = Disqualified
game-disputed = This game is under dispute.
game-annulled = This game was annulled, and does not count.
result-by-ruling = The result was set by a ruling.
by-ruling = By a ruling
action = The disputed action
summary = The claim
parties = Parties
frozen-record = The record when the case was opened
statements = Statements and photographs
add-statement = Add a statement
add-photograph = Add a photograph or a scan
text = Statement
file = File
caption = What it shows
ruling = Ruling
grounds-of-ruling = Reason
articles = Articles, between commas
remedies = Remedies
keep = Actions to keep
seconds = Seconds, + or −
preview = Preview
decision = The earlier ruling
votes = Votes
appeal = Appeal
grounds = Grounds
appeal-minutes = Time for an appeal, in minutes
second-warning-loses = A second warning in a game loses it

## Registration and tokens

register = Register for this event
registration-open = Players can register
registration-sent = Your registration has arrived. You will be on the start list once the organizer approves it.
registrations = Registrations
approve = Approve
decline = Decline
api-tokens = API tokens for programs
token-once = Copy the token now. It is not shown again.
revoke = Revoke

## The log

log = Log
logged-action_taken_back = Action taken back
logged-actions_added = Moves entered
logged-adjustment_removed = Adjustment removed
logged-attachment_added = File added to a case
logged-bye_changed = Bye changed
logged-dispute_appealed = Ruling appealed
logged-dispute_opened = Case opened
logged-dispute_ruled = Ruling given
logged-dispute_withdrawn = Claim or appeal withdrawn
logged-draft_deleted = Draft deleted
logged-draft_edited = Draft edited
logged-draw_offered = Draw offered
logged-entry_added = Entered
logged-entry_changed = Entry changed
logged-entry_removed = Entry removed
logged-entry_returned = Taken back in
logged-entry_withdrawn = Withdrawn
logged-event_changed = Settings changed
logged-event_created = Event created
logged-event_finished = Event finished
logged-event_reopened = Event reopened
logged-lots_drawn = Lots drawn
logged-lots_undone = Lots undone
logged-player_details_changed = Player’s details changed
logged-points_adjusted = Points adjusted
logged-record_replaced = Record replaced
logged-registration_declined = Registration declined
logged-registration_received = Registration received
logged-result_changed = Result corrected
logged-result_cleared = Result withdrawn
logged-result_entered = Result entered
logged-results_entered = Results entered
logged-round_locked = Round locked
logged-round_paired = Round paired
logged-round_published = Round published
logged-round_repaired = Pairings repaired
logged-round_times_changed = Times changed
logged-round_unlocked = Round unlocked
logged-round_unpaired = Round unpaired
logged-staff_changed = Staff changed
logged-statement_added = Statement added
logged-time_left_noted = Time left noted
logged-token_created = API token made
logged-token_revoked = API token revoked
no-committee = The committee is to decide, and it has no member who may vote. An organizer must appoint its members under Staff.
