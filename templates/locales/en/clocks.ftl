## The clock

clocks = Clocks
span-short = { $time }
span-days = { $days } d
span-days-and-hours = { $days } d { $hours } h
clock-correspondence = { $main } each, and { $move } for any one move
moves-due = { $count ->
    [one] for { $count } move
   *[other] for { $count } moves
}
error-game_not_started = The game has not started yet. Wait for its clock to start.
error-clock_paused = The game is paused, by an arbiter or by an open case. Wait until it is resumed.
error-time_is_up = The time was up before this arrived.
error-no_clock = No clock is running here: the game is over or has not been opened, or the service does not run this event’s clocks.
fault-needed_by_server_clocks = choose a time control for the service to run

## At the board

game-awaits-earlier = This game starts once the one before it has ended.
game-not-started = The game has not started yet
game-paused = Paused by the arbiter
game-paused-by-case = Paused until a case is decided
game-starts-in = The game starts in
game-starts-at = Starts at { $time }
clock-runs-in = The clock runs in
move-due-by = The move is due by { $time }.
on-leave-until = { $name } is on leave until { $time }.
drawn-by-length = The game reached the event’s last move, and is drawn. A player who can show a sure win may open a case.
out-of-touch-at-board = No connection. Your clock may be running.
sound-on-turn = Sound on my turn
absentee-forfeits-in = { $name } has not shown up, and forfeits in
did-not-show-up = Did not show up in time: { $names }.
draw-offered-by-opponent = Your opponent offers a draw.
seat-is-yours = You
no-game-in-round = You have no game in round { $round }.
go-to-move-due = Next: your turn against { $name }
let-play = Let them play
let-play-question = Withdraw the result, and let them play?
let-play-effect = The clock runs at once, and any limit for lateness starts afresh. Whoever was withdrawn for this no-show is taken back in.
game-goes-on = The game is on.

## A player's own page

say-ready = I am ready
you-are-ready = You are ready.
board-opens-itself = The board opens by itself.
opponent-ready = { $name } is ready.
opponent-not-ready = { $name } is not ready yet.
own-time-left = Your game is on. Your time:
round-starts-in = The next round starts in
keep-page-open = Keep this tab open. It takes you to each game when that starts.
next-game = Next: round { $round }, against { $name }
own-running-games = Your games, and your time in each
own-moves-due = { $count ->
    [one] Your turn in { $count } game
   *[other] Your turn in { $count } games
}
own-first-deadline = The first deadline is { $time }.
own-no-move-due = Nothing to play now
own-no-move-due-detail = None of your clocks is running.
own-move-due-by = Your move, by { $time }
their-move-due-by = Their move, by { $time }
leave = Leave
leave-length = Days
game-will-open = Your game against { $name } is about to open here.
own-lateness = A forfeit after { $time } of lateness
leave-length-hint = Whole days, from now.
leave-days-left = { $count ->
    [one] You have { $count } day of leave left.
   *[other] You have { $count } days of leave left.
}
own-leave-until = Your clocks stand still until { $time }.
take-leave = Take leave
take-leave-question = { $count ->
    [one] Take { $count } day of leave?
   *[other] Take { $count } days of leave?
}
take-leave-effect = Your clocks stop in all your games of this event. You can still move, and the days cannot be given back.
leave-taken = Your clocks are stopped.
fault-days_of_leave = give at least one day, and no more than the { $count } that you have left
fault-no_leave = this event grants no leave

## The arbiter's screen

next-watch-games = The round is published. Its games start and end by themselves.
no-game-on-the-clock = No game is on the clock. Each appears here once its round is published.
games-on-count = { $count ->
    [one] { $count } game on
   *[other] { $count } games on
}
not-connected-count = { $count } not connected
moves-made = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
presence-connected = Connected
presence-away = Disconnected
presence-not_seen = Not seen yet
pause-clock = Pause
resume-clock = Resume
pause-round = Pause all
resume-round = Resume all
table-paused = Table { $table } is paused.
table-resumed = Table { $table } goes on.
round-paused = The clocks of round { $round } are paused.
round-resumed = The clocks of round { $round } run again.
adjust-clock = Give or take time
whose-clock = Whose clock
clock-unit-minutes = Minutes, such as 2 or 0.5
clock-unit-days = Days, such as 2 or 0.5
give-time = Give
take-time = Take
fault-clock_amount = give a number above 0, up to 100
fault-more_than_is_left = that is all the time they have, or more. Take less, or enter the result
time-now-left = { $change } They now have { $time }.
forfeit-in = Forfeit in

## Automatic rounds

automation-will-pair = Round { $round } is paired and published by itself at { $time }.
automation-will-publish = The draft of round { $round } is published by itself at { $time }.
automation-will-finish = The event is finished by itself at { $time }, unless a case is open.
automation-needs-time = Rounds follow by themselves once round 1 has begun. Give it a start under Settings, or pair and publish it yourself.
automation-stopped = Automatic rounds have stopped.
stopped-by-case = A case awaits its ruling. They go on once it is decided.
stopped-by-too-few = Fewer than two players are there to be paired. Enter or check in more, or finish the event.
stopped-by-pairing = No pairing keeps to the rules. Pair and publish this round yourself, or finish the event.
stopped-by-warnings = The round has warnings that only a person can override. Pair and publish it yourself.
stopped-by-taking-back = This round was taken back by hand. Pair and publish it yourself, and the later ones follow.
stopped-otherwise = The next step was refused. Try it on the overview to see why.

## Leagues

open-league = Open all rounds
open-league-question = Open all rounds now?
open-league-effect = This publishes every round ({ $rounds }) for all who are entered ({ $count }). Nobody can join afterwards. A round without a start time begins at once.
league-opened = All rounds are open.
next-season = Next season
go-next-season = Next season: fill its leagues by promotion and relegation
next-season-hint = Each league keeps its size. The last of each group go down, and every free place goes to the best of the league below. Give groups of one league the same number.
league = League
league-level = League { $number }
no-league = Not a league
declines-next-season = Will not play next season
relegated-count = Relegated from each group
next-season-name = The new season’s name
fill-anew = Fill
new-season = A new season
fill-anew-hint = Those who have declined so far are ticked. Filling it anew can also move players between groups.
season-preview = Show who plays where
season-fill = Fill the leagues
season-filled = Next season’s leagues are filled.
next-open-league = Open all rounds.
tied-across-groups = Tied with another group’s
season-tie-question = Fill the leagues in spite of a tie?
season-tie = These have the same place and points in different groups, and get different leagues: { $names }. The earlier group’s player is preferred. You can move them in the new season afterwards.
log-no-shows = Rounds missed: { $count }.
promoted = Promoted
relegated = Relegated
league-unfinished = { $name } is not finished, so its places are not final. Finish it first.
fault-not_in_series = every event must be in this series
fault-other_leagues = that season has another number of groups

## Settings

preset-online_open = Online open
preset-correspondence_league = Correspondence league
clock-kind-correspondence = Correspondence
main-days = Main time, in days
move-days = Limit for one move, in days
fault-not_days = give a number of days above 0, up to 730
who-runs-clocks = Who runs the clocks
who-runs-clocks-hint = Online, players move on their own pages, and flags fall by themselves.
clocks-announced = Clocks in the hall
clocks-server = This service, for play online
card-online = Playing online
lateness-minutes = Limit for lateness, in minutes
lateness-hint = Whoever has not shown up by then forfeits. If it is blank, they have all their time.
no-shows-allowed = Withdraw after so many no-shows
blank-for-never = Leave it blank for never.
automatic-rounds = Pair and publish each round by itself
automatic-rounds-hint = At its time in the schedule, or as soon as the one before has ended.
notice-minutes = Published before its start, in minutes
draw-after-move = Drawn after move
leave-days = Days of leave for each player
fault-wait_in_minutes = give a number of minutes, such as 10 or 0.5

## In the log

log-setting-clocks = Who runs the clocks
log-setting-lateness = Limit for lateness
log-setting-no-shows = No-shows until withdrawal
log-setting-automatic-rounds = Automatic rounds
log-setting-notice = Notice before a round
log-setting-draw-after-move = Drawn after move
log-setting-leave-days = Days of leave
log-player_ready = { $who } was ready at { $game }.
log-game_forfeited = { $who } gave a forfeit for not showing up at { $game }.
log-clocks_paused = { $who } paused the clock at { $game }.
log-clocks_resumed = { $who } resumed the clock at { $game }.
log-round-clocks_paused = { $who } paused all the clocks of { $round }.
log-round-clocks_resumed = { $who } resumed all the clocks of { $round }.
log-clock_adjusted = { $who } adjusted the clock at { $game }.
log-clocks_restored = { $who } was out of service for { $time }, which was charged to no clock.
log-leave_taken = { $who } took leave for { $name }. Days: { $days }.
log-automation_stopped = { $who } stopped the automatic rounds, and waits for the staff.
logged-player_ready = Player ready
logged-game_forfeited = Forfeit for not showing up
logged-clocks_paused = Clocks paused
logged-clocks_resumed = Clocks resumed
logged-clock_adjusted = Clock adjusted
logged-clocks_restored = Outage given back
logged-leave_taken = Leave taken
logged-automation_stopped = Automatic rounds stopped
