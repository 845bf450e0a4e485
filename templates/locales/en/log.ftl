## The page

log-title = Log
log-filter-round = Round
log-filter-game = Game
log-filter-entry = Player or team
log-filter-topic = Sort of change
log-filter-author = Made by
log-filter-link = Made with the link of
log-filter-any = Any
log-filters = Narrow down
log-apply = Show
log-show-all = Show everything
log-nothing-found = No change fits this choice.
log-older = Earlier changes
log-newest = Back to the latest
log-details = Details ({ $count })
log-became = became
log-reason = Why
log-see-game = See the game
log-see-case = See the case
log-day = { $weekday ->
    [1] Monday
    [2] Tuesday
    [3] Wednesday
    [4] Thursday
    [5] Friday
    [6] Saturday
   *[7] Sunday
}, { $day } { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year }
log-topic-results = Results and points
log-topic-moves = Moves and records
log-topic-rounds = Rounds
log-topic-entries = Entries
log-topic-cases = Cases
log-topic-event = Event and settings
log-topic-staff = Staff

## People, tables and results, in the log and in case files

told-a-user = a former user
told-a-player = a player who has left the register
told-an-entry = a removed entry
told-event = “{ $name }”
told-an-event = another event
told-seat-first = the opener
told-seat-second = the second player
told-a-table = a table that is gone
told-table = table { $table } of round { $round } ({ $first } – { $second })
told-board = table { $table } of round { $round }, board { $board } ({ $first } – { $second })
told-game-of-match = table { $table } of round { $round }, game { $game } ({ $first } – { $second })
told-no-result = no result
told-result = { $outcome } ({ $score })
told-draw = a draw
told-both = { $results }
told-the-result = Result
told-the-game = The game
told-struck-out = Struck from the record
told-written-in = Written into the record
told-aspect-of = { $game }: { $aspect }
told-status-active = { $result }
told-status-annulled = annulled
told-status-not_needed = not needed
told-rewound = The game is taken back.
told-rewound-to = The game is taken back to { $move ->
    [0] the empty board
   *[other] the position after move { $move }
}.
told-time-added = { $name } gets { $time } more on the clock.
told-time-taken = { $name } gets { $time } less on the clock.
told-level-arbiter = The arbiter
told-level-chief_arbiter = The chief arbiter
told-level-committee = The appeals committee

## Who made a change

log-someone = Someone
log-program = { $name }’s program “{ $token }”
log-unknown = { $who } made a change that only a later version of Tengen can describe.

## The event

log-event_created = { $who } created the event.
log-event_changed = { $who } changed the settings.
log-event_finished = { $who } finished the event.
log-event_reopened = { $who } reopened the event.
log-trf_imported = { $who } imported the event from a TRF file.
log-archive_replaced = { $who } replaced the event by an archive, which undid { $count ->
    [one] one change
   *[other] { $count } changes
} to play. The event as it was is kept as { $event }.
log-kept-as-copy = { $who } replaced { $event } by an archive. This copy keeps it as it was.
log-series_changed = { $who } changed which series the event belongs to.
log-series-joined = { $who } put the event into a series.
log-series-left = { $who } took the event out of its series.
log-playoff_created = { $who } set up a play-off as { $event }.
log-for-place = For place
log-playoff_settled = { $who } finished { $event }, whose scores settle a tie here.
log-staff_changed = { $who } changed the role of { $name }.
log-staff-appointed = { $who } appointed { $name } to the staff.
log-staff-dismissed = { $who } took { $name } off the staff.
log-token_created = { $who } gave a program access to the event.
log-token_revoked = { $who } ended a program’s access to the event.

## Entries

log-entry_added = { $who } entered { $name }.
log-registration-approved = { $who } approved the registration of { $name }.
log-first-round = Plays from round
log-entry_changed = { $who } changed the entry of { $name }.
log-checked-in = { $who } checked { $name } in.
log-entries_checked_in = { $who } checked everyone in.
log-entries-checked-out = { $who } undid everyone’s check-in.
log-checked-out = { $who } undid the check-in of { $name }.
log-entry_removed = { $who } took { $name } off the list of entries.
log-entry_withdrawn = { $who } withdrew { $name } from the event.
log-entry_returned = { $who } took { $name } back in.
log-entries_imported = { $who } entered players from a roster file.
log-team_changed = { $who } changed the team { $name }.
log-bye_changed = { $who } changed the bye of { $name } in { $round }.
log-bye-given = { $who } gave { $name } a bye in { $round }.
log-bye-cancelled = { $who } cancelled the bye of { $name } in { $round }.
log-bye = Bye
log-points_adjusted = { $who } adjusted the points of { $name }.
log-adjustment_removed = { $who } took back an adjustment to the points of { $name }.
log-lots_drawn = { $who } drew lots for the start numbers.
log-seed = The draw can be repeated from the seed { $seed }.
log-lots_undone = { $who } undid the lots, so start numbers follow the ratings.
log-seeded_from_ratings = { $who } took the players’ ratings from the rating list.
log-registration_received = A registration came in.
log-registration_declined = { $who } declined a registration.
log-qualifiers_entered = { $who } entered those who qualified from { $event }.
log-section_emptied = { $who } moved this section’s entries to { $event }.
log-section_merged = { $who } merged { $event } into this section.
log-entered = Entered
log-taken-out = Taken out
log-player_details_changed = { $who } changed the details of { $name } in the register.
log-player_erased = { $who } erased the private details of { $name }.
log-players_merged = { $who } merged the register’s two records of { $name }.
log-field-checked-in = Checked in
log-field-paid = Paid
log-field-fixed-table = Fixed table
log-field-labels = Labels
log-field-playoff-score = Play-off or lot
log-field-name = Name
log-field-captain = Captain
log-field-starts-at = Starts
log-field-ends-at = Ends

## Rounds. In Russian, the round is in the genitive.

log-round = round { $round }
log-a-round = a round
log-round_paired = { $who } paired { $round } as a draft.
log-draft_edited = { $who } edited the draft of { $round }.
log-draft_deleted = { $who } deleted the draft of { $round }.
log-round_published = { $who } published { $round }.
log-round_repaired = { $who } changed the published pairings of { $round }.
log-round_unpaired = { $who } unpaired { $round }.
log-round_locked = { $who } locked the results of { $round }.
log-round_unlocked = { $who } unlocked the results of { $round }.
log-round_times_changed = { $who } changed the times of { $round }.
log-lineup_handed_in = { $who } handed in the line-up of { $name } for { $round }.
log-lineups_revealed = { $who } revealed the line-ups of { $round }.
log-lineups-fell-due = The line-ups of { $round } fell due, and were revealed.
log-table = Table { $table }
log-without-a-game = Without a game
log-nobody = nobody
log-game-held = { $result }, { $count ->
    [0] without a record
    [one] with one move
   *[other] with { $count } moves
}
log-despite = It was done despite { $warnings }.
log-despite-rematch = a rematch
log-despite-kept_apart = a meeting of players who are kept apart
log-despite-second_bye = a second bye
log-despite-three_in_a_row = the same seat three times running
log-despite-seat_imbalance = one seat three times more than the other
log-despite-off_schedule = a pairing outside the schedule
log-despite-unavailable = a player who is not available
log-despite-unpaired = a player left without a table
log-despite-stale_draft = an outdated draft
log-despite-results_missing = missing results
log-despite-not_checked_in = players who had not checked in
log-despite-no_show = a player who had missed the last round
log-despite-too_many_rounds = too many rounds for the field
log-despite-disputed = games under dispute

## Games

log-actions_added = { $who } { $count ->
    [0] added to the record
    [one] entered a move
   *[other] entered { $count } moves
} at { $game }.
log-record_replaced = { $who } wrote the record anew at { $game }.
log-record-entered = { $who } entered the scoresheet at { $game }.
log-draw_offered = { $who } offered a draw at { $game }.
log-offered-by = Offered by
log-action_taken_back = { $who } took the record back at { $game }.
log-time_left_noted = { $who } noted the time left at { $game }.
log-result_entered = { $who } entered the result at { $game }: { $result }.
log-some-result-entered = { $who } entered the result at { $game }.
log-result_changed = { $who } corrected the result at { $game }.
log-result_cleared = { $who } withdrew the result at { $game }.
log-results_entered = { $who } entered several results at once.
log-played-black = Played Black

## Cases. In Russian, the case is in the dative.

log-a-case = a case
log-case-at = the case at { $game }
log-case-concerning = the case that concerns { $names }
log-dispute_opened = { $who } opened { $case }.
log-dispute_ruled = { $who } ruled on { $case }.
log-claim-dismissed = { $who } dismissed the claim in { $case }.
log-ruling-upheld = { $who } upheld the ruling in { $case }.
log-ruling-overturned = { $who } overturned the ruling in { $case }.
log-decided-by = Heard by
log-dispute_appealed = { $who } appealed against the ruling in { $case }.
log-dispute_withdrawn = { $who } withdrew the claim or the appeal in { $case }.
log-claim-withdrawn = { $who } withdrew the claim in { $case }.
log-appeal-withdrawn = { $who } withdrew the appeal in { $case }.
log-statement_added = { $who } added a statement to { $case }.
log-attachment_added = { $who } added a photograph or a scan to { $case }.

## Settings

log-true = yes
log-false = no
log-none = not set
log-public = Everyone
log-private = Staff and players
log-baku = Baku
log-leavers-strike_out = is struck out
log-leavers-forfeit = forfeits the rest
log-unplayed-face_value = At face value
log-unplayed-fide = As FIDE counts them
log-tie-playoff = is played off
log-tie-holder = leaves the title with its holder
log-tie-draw = stands
log-bond-club = One club’s players
log-bond-country = One country’s players
log-scoring = { $win } for a win, { $draw } for a draw, { $loss } for a loss, { $bye } for the bye
log-born-from = born in { $year } or later
log-born-to = born in { $year } or earlier
log-apart-from = { $names } (from round { $from })
log-apart-until = { $names } (rounds { $from } to { $to })
log-setting-name = Name
log-setting-teams = A team event
log-setting-boards = Boards
log-setting-scoring = Points
log-setting-match-points = Match points
log-setting-eligibility = Who may enter
log-setting-format = Format
log-setting-opening-rule = Opening rule
log-setting-wins = Fives and fouls
log-setting-players-enter-actions = Players enter their own moves
log-setting-move-delay-seconds = Delay of public moves, in seconds
log-setting-time-control = Time control
log-setting-time-zone = Time zone
log-setting-location = Place
log-setting-description = Description
log-setting-start-date = First day
log-setting-end-date = Last day
log-setting-visibility = Who can see it
log-setting-rated = Counts for ratings
log-setting-rounds = Rounds
log-setting-cycles = Cycles (round robin only)
log-setting-games-per-pairing = Games a round, or a match
log-setting-first-table = First table
log-setting-top-seed-opens = Number 1 opens in round 1
log-setting-acceleration = Acceleration
log-setting-keep-apart = Keep players apart
log-setting-require-check-in = Players must check in
log-setting-registration-open = Players can register
log-setting-appeal-minutes = Time for an appeal, in minutes
log-setting-second-warning-loses = A second warning in a game loses it
log-setting-entry-fee = Entry fee
log-setting-late-entry-bye = A round missed by a late entry
log-setting-early-leavers = Who leaves a round robin early
log-setting-tiebreaks = Tie-breaks
log-setting-unplayed = Unplayed rounds in tie-breaks
log-setting-unrated-rating = An unrated player counts as
log-setting-categories = Categories
log-setting-reserves = Reserves
log-setting-empty-boards = Boards that may stay empty
log-setting-primary = Ranked first by
log-setting-lineup-minutes = Line-ups due, minutes before the round
log-setting-tie = A tie
log-setting-playoff-games = Play-off games at a time
log-setting-holder = Title holder
log-setting-third-place = Match for third place
