## The list of events, and a series

programme-running = Now being played
programme-upcoming = Coming
programme-finished = Past
event = Event
champion-of = Champion · { $event }
story-seeded = Seeded:
story-qualified-from = Qualified from “{ $event }”:
story-qualifies = Qualified
story-playoff = These players were level, so their order is played off.

## An event's first page

event-desk = This event’s desk
about-event = About the event
how-to-enter = How to enter
entering-open = Registration is open. You are on the start list once the organizer approves.
entering-by-organizer = The organizer takes the entries. There is no form for them here.
entering-fee = The entry fee is { $fee }.
entering-no-limits = There is no limit of age or gender.
entering-check-in = Players must check in before the first round.
entered-so-far = Entered so far: { $count }
games-finished = { $count } of { $total } games finished
round-starts = { $round } starts: { $time }
all-pairings = All pairings
all-boards = All boards
all-standings = Full standings
top-places = At the top
winners = Winners
follow-game = Follow the game again

## Pairings and tables

find-name = Find a name
nobody-of-that-name = Nobody was found in this round.
points-so-far = { $points } pt
key-opens = ▸ opens the game
games-in-a-match = Games in a match
game-number = Game { $number }
report-interim = Interim report
key-playoff = Under Play-off, a higher number means a better place in it, and is not its score.
key-ratings = Ratings are those with which the players entered this event.
key-upper-opens = The upper player opens, and the result gives their score first.
why-these-pairings = Why these pairings?
later-rounds = Later rounds
schedule-may-change = Until the first round, this changes with the entries and the lots.
standings-final = After the last round
standings-before-start = Before the first round
during-round = During round { $round } · games to finish: { $count }
column-tiebreak = TB{ $number }
column-performance-short = Perf.
other-events = Player’s page
crosstable-key = Under each round’s result is the opponent’s number, with ▸ if this row opened. ○ is a bye with its points, and – no game.
crosstable-key-opponents = Each cell is the row’s result against the one with the column’s number.
crosstable-key-signs = 1 is a win, ½ a draw and 0 a loss; + and − are by forfeit.
crosstable-key-teams = A team’s result is the sum of its boards.
place-and-date = Place and date

## Knockouts and matches

eliminated = Eliminated
knockout-order = Places follow how far each player came. Those who went out in the same round share a place, unless a match or a tie-break parts them.
bracket-key = The number before a name is its seed. The highest seeds get any byes, and meet each other as late as they can.
match-of-games = Games in this match: { $count }.
match-won = { $name } wins the match.
match-title-kept = { $name } keeps the title.
match-title-kept-level = The match is level, so { $name } keeps the title.
match-title-taken = { $name } takes the title.
match-without-winner = The match has ended without a winner.

## The hall screen

hall-show = Show
hall-list-tables = Pairings by table
hall-list-names = Pairings by name
hall-list-standings = Standings
hall-seconds = Seconds for each page
hall-apply = Apply

## The search for games

search-player = Player
search-which = Which “{ $name }”?
search-no-such-name = Nothing here is called “{ $name }”.
search-no-games = No finished game fits this search.
filter-remove = Search without this

## Opening rules

rules-explained = The opening rules
rules-purpose = With free play Black wins. An opening rule evens the game out: one player lays out the first stones, and the other may take whichever colour they prefer.
rules-openings = The 26 openings
rules-openings-hint = The first three stones form one of these, however the board is turned or mirrored. Each leads to its games.
rule-championships = World Championships: { $years }
rule-how-to-read = The player who opens starts as Black. After a swap, “Black” and “White” mean whoever holds that colour then. The diagrams show one way that it can go: a stone must be in the shaded square, and triangles are offers.
rule-then = From then on the players move in turn, anywhere. Five in a row wins. Black loses by a double-three, a double-four or an overline.
rule-example = An example of this step
rule-statistics = How its games have gone
