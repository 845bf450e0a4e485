## Errors

status-400 = Bad Request
status-401 = Unauthorized
status-403 = Forbidden
status-404 = Not Found
status-405 = Method Not Allowed
status-409 = Conflict
status-413 = Content Too Large
status-422 = Unprocessable Content
status-500 = Internal Server Error
status-503 = Service Unavailable

error-unreadable = The request could not be read: { $cause }. Send one JSON object in UTF-8.
error-sign_in_required = Sign in first, and send the access token as “Authorization: Bearer …”.
error-invalid_credentials = The username or the password is wrong, or the user is disabled.
error-invalid_token = The token has expired, has been ended or is not valid. Refresh it, or sign in again.
error-forbidden = Only { $who } may do this.
error-not_found = There is no { $thing } { $id }.
error-method_not_allowed = This address does not take { $method }. It takes { $allowed }.
error-stale_version = Someone changed this meanwhile: you saw version { $seen }, and it is now at { $current }. Read it again before you write.
error-simultaneous_change = Someone made a conflicting change at the same moment. Nothing was saved; try again.
error-username_taken = There is already a user called { $username }. Choose another name.
error-player_linked = That player is already linked to the user { $username }. Unlink them first.
error-last_admin = This is the only admin who can sign in. Make another user an admin first.
error-user_in_use = This user is on an event’s staff or in its log. Disable them instead.
error-external_id_taken = { $name } (player { $id }) already has that { $kind }. Use that player, or correct the id.
error-player_in_use = This player is entered in an event, on a dated rating list or linked to a user, and cannot be deleted.
error-player_not_deleted = This player is still in the register. Erase them there, which clears their history too.
error-event_finished = The event is finished, so its results, entries and pairings are frozen. Reopen it first.
error-event_not_finished = The event is not finished, so there is nothing to reopen.
error-event_has_games = The event or its log holds records or results, which deleting it would lose. Make it private instead.
error-setting_fixed = { $field } can no longer change: { $why }.
error-already_entered = { $name } is already entered in this event.
error-entry_paired = { $name } is paired in round { $round }. Withdraw them instead, or undo that pairing first.
error-too_many_entries = An event of this format takes at most { $most } entries. Split it into sections.
error-too_few_entries = A round needs at least two players who are entered, checked in where that is asked, and not withdrawn or on a bye.
error-schedule_fixed = The schedule follows from the start numbers, and a round is already paired. Undo the rounds first.
error-round_exists = Round { $round } is already paired.
error-all_rounds_paired = All { $total } rounds of this event are paired.
error-round_out_of_order = The next round to pair is round { $round }.
error-later_round_exists = A later round was paired from this one. Undo round { $round } first.
error-round_published = Round { $round } is already published. To undo that, unpair it.
error-round_not_published = Round { $round } is still a draft, which can only be edited, published or deleted.
error-rounds_remaining = { $played ->
    [0] No round has been published yet.
   *[other] Only { $played } of { $total } rounds are published. Play the rest, or delete any draft and finish early with a reason.
}
error-results_missing = These games have no result yet: { $tables }. Enter them first.
error-game_annulled = This game was annulled, and can no longer change.
error-record_unreadable = This version of the engine does not follow the stored record, so nothing can be added to it. Replace the whole record.
error-nothing_to_take_back = The game has no action yet.
error-not_your_turn = That action is not yours to make. A player moves on their own turn only, answers a chance to swap before the opponent acts, and resigns, claims or flags only for their own colour.
error-verdict_withheld = Wins must be claimed in this game, so its moves are not judged in public until it has ended.
error-colour_mismatch = By this record { $black } ends as Black, which is not what was stated. Check the swaps on the scoresheet: one may have been left out.
error-last_organizer = The event would have no organizer. Appoint another first.
error-no_legal_pairing = Round { $round } has no legal pairing: each would need a rematch, a forbidden pair, a second bye, or two players who must both open or both not open. Pair it by hand (by_hand), allow a rematch (allow_rematches), or finish the event early. The event stays open.
group-too-large = Round { $round } has no legal pairing: { $group } of its { $players } players are kept apart from each other, and the others are too few to be their opponents. Loosen keep_apart, let as few of them meet as will do (allow_rematches), or pair it by hand (by_hand). The event stays open.
error-override_required = { $warnings } To go ahead, give a reason and override: { $codes }.
error-already_seated = { $name } already has a table or the bye in round { $round }. Dissolve that table, or delete the draft, first.
error-table_started = The game at { $table } has a record or a result, so that table stays as it is.
error-round_has_games = Round { $round } holds { $count } { $count ->
    [one] game
   *[other] games
} with a result or a record. To unpair it anyway, send give_up_games and a reason; the log keeps them.
error-round_locked = Round { $round } is locked. The chief arbiter can unlock it.
error-open_games = { $name } has no result yet at { $tables }. Say in open_games how that ends: forfeit, loss or keep.
error-status_unchanged = { $name } { $status ->
    [withdrawn] has already withdrawn
   *[other] has not withdrawn
}.
error-cannot_keep_apart = No numbering was found that keeps compatriots apart in the last { $rounds } { $rounds ->
    [one] round
   *[other] rounds
}. Ask for fewer.
about-game = Game { $id }: { $cause }
error-body_too_large = The request is larger than { $most } KB. Send less at a time.
error-invalid = { $faults }.
error-idempotency_key_reused = This Idempotency-Key was used for another request within the last 24 hours. Use a new key for each request.
error-internal = Something went wrong on the server, and nothing was saved. Its log has the cause.
error-unavailable = The database is unavailable just now. Try again shortly.
error-too_many_uploads = Too many files are being sent just now. Nothing was stored; try again shortly.

thing-address = address
thing-adjustment = adjustment
thing-bye = requested bye in round
thing-category = category or label
thing-entry = entry
thing-event = event
thing-game = game
thing-opening_rule = opening rule
thing-player = player
thing-round = round
thing-staff = staff member with the user id
thing-user = user

who-admins = admins
who-organizers = admins and organizers
who-registrars = admins, organizers and chief arbiters
who-keepers = admins, whoever registered this player, and the organizers of their events
who-inspect = this event’s staff
who-score = this event’s scorers, arbiters and organizers
who-arbitrate = this event’s arbiters and organizers
who-direct = this event’s chief arbiter and organizers
who-own = this event’s organizers

fixed-paired = a round is already paired
fixed-recorded = a game already has an action
fixed-later_rounds = more rounds than that are already paired
fixed-locked = a round is locked
fixed-missed = a late entry has already missed a round; give them byes of another value instead
fixed-final_locked = the last round is locked
fixed-third_place_begun = the match for third place has begun
fixed-finished = the event is finished

table = round { $round } table { $table } ({ $names })

## What a change takes away

game-place-table = table { $table }
game-place-board = table { $table }, board { $board }
game-place-game = table { $table }, game { $game }
lost-game-finished = Round { $round }, { $place }: { $names } ({ $result })
lost-game-under_way = Round { $round }, { $place }: { $names } (has moves, no result yet)
loss-annulled = { $game } is annulled.
loss-not_needed = { $game } is not needed any more, and stops counting.
loss-struck_out = { $game } is struck out, and counts for neither side.
loss-reseated = { $game } gets other players, and loses its result.
loss-entry = { $name } is struck out of the standings.
loss-table = Round { $round }, table { $table }: { $names } is dissolved before play.
loss-reseeded = Round { $round }, table { $table }: { $names } is replaced by { $others }.
loss-idle_tables = { $count } tables are dissolved before play.

## What is wrong with a field

fault = { $field }: { $cause }
fault-required = a value is required
fault-unknown_field = there is no such field; expected { $known }
fault-invalid = { $cause }
fault-too_long = use at most { $most } characters
fault-too_many = give at most { $most }
fault-out_of_range = give a number from { $least } to { $most }
fault-no_round_left = the last round is published already; enter them for round { $round } and then give them a table there, or add a round to the event
fault-control_character = remove the line break or control character
fault-implausible_date = give a date from 1800 to 2999
fault-before_start = the end is before the start
fault-repeated = an item is listed twice
fault-reason_required = say why, for the log
fault-bad_cursor = pass the next_cursor of the page before, unchanged
fault-bad_idempotency_key = use from 1 to 255 characters
fault-bad_username = use up to 100 letters, digits and . _ - @ +
fault-password_length = use from { $least } to { $most } characters
fault-wrong_password = this is not the current password
fault-no_such_player = the register has no such player
fault-birth_year_differs = it differs from the year of birth_date
fault-unknown_time_zone = give an IANA time zone, such as Europe/Tallinn or Asia/Shanghai
fault-swiss_only = only a Swiss has this setting
fault-round_robin_only = only a round robin has this setting
fault-unsound_scoring = a win must pay more than a loss, a draw must lie between them, and a bye cannot pay more than a win or anything less than 0
fault-impossible_result = the two results add up to more than one win, or only one of them is a forfeit
fault-occupied = { $point } is given twice
fault-no_such_move = the game has { $most } moves
fault-bad_date = write a date that exists as 2027-03-27, and a time with its offset as 2027-03-27T10:00:00+02:00
fault-bad_email = give an address with an @
fault-in_the_future = this is in the future
fault-unknown_preset = choose one of { $known }
fault-unfit_for_baku = Baku acceleration needs a win to be worth two draws, and a loss nothing
fault-entries_to_keep_apart = list at least two entries with “by”: “entries”, and none otherwise
fault-no_such_entry = this event has no such entry
fault-no_such_pairing = this round has no such pairing
fault-self_pairing = nobody can play themselves
fault-table_taken = table { $table } would be used twice
fault-has_requested_bye = that entry has a requested bye in this round; cancel it first
fault-two_byes = the players left to pair are odd, so the round would have two byes
fault-empty_edit = give something to dissolve, add, renumber or pair
fault-no_byes_in_a_round_robin = a round robin has no requested byes; postpone the game, or enter a forfeit
fault-not_every_entry = list every entry of the event once
fault-drawn_by_hand = lots drawn by hand take no seed and keep nobody apart

## Warnings

warning-rematch = These have already played each other: { $names }.
warning-kept_apart = These are to be kept apart in this round: { $names }.
warning-second_bye = { $names } has already had a bye or a win by forfeit.
warning-three_in_a_row = { $names } would open, or not open, three times running.
warning-seat_imbalance = { $names } would have had one seat three times more often than the other.
warning-off_schedule = The Berger tables do not seat these so in this round: { $names }.
warning-unavailable = Paired although withdrawn, on a bye, not checked in or not yet entered: { $names }.
warning-unpaired = Left without a table or a bye: { $names }.
warning-stale_draft = Results, entries or settings have changed since this draft was made. Delete it and pair again to take them into account.
warning-results_missing = These games have no result yet, and would be paired as drawn: { $tables }.
warning-not_checked_in = Not checked in: { $names }.
warning-no_show = Did not come to the last round: { $names }. Withdraw them?
warning-too_many_rounds = With { $entries } entries, more than { $most } rounds cannot be paired without rematches. Play a round robin instead.

## Why a round is paired as it is

paired-by_hand = Paired by hand.
paired-two_games = Each opens one of the two games; the above is about who opens the first.
paired-by_berger = Paired by the Berger tables.
paired-in_group = Both are in the score group of { $high }.
paired-by_float = { $higher } floats down from the score group of { $high }, and { $lower } up from that of { $low }.
due-neither = { $name } has played no game yet.
due-to-open = { $name } { $strength ->
    [absolute] must open
    [strong] is due to open, having opened less often than not
   *[mild] is due to open, not having opened last time
}.
due-not-to-open = { $name } { $strength ->
    [absolute] must not open
    [strong] is due not to open, having opened more often than not
   *[mild] is due not to open, having opened last time
}.
opens-preferences = { $name } opens, which suits both.
opens-stronger_preference = { $name } opens, since the stronger of the two claims is met.
opens-alternation = { $name } opens, reversing the last time that their seats differed.
opens-higher_ranked = { $name } opens, since between equal claims that of the higher-ranked player is met.
opens-lot = { $name } opens, by the lot drawn before round 1 and the start numbers.
bye-by_hand = Given by hand.
bye-allocated = The bye goes to the lowest score that leaves the others pairable, here { $score }.{ $barred ->
    [0] {""}
   *[other] {" "}Of the { $below } ranked lower, { $barred } already had a bye or a win by forfeit.
}{ $others ->
    [0] {""}
   *[other] {" "}Giving it to anyone else ranked lower would pair the rest worse, or go to someone who has missed more rounds.
}

## Presets

preset-world_championship_qualifier = World Championship qualifier (QT)
preset-world_championship_open = World Championship open (BT)
preset-world_championship_final = World Championship final (AT)
preset-youth = Youth championship
preset-meijin_league = Meijin league (Japan)
preset-china_swiss = Swiss (China)
preset-taiwan_swiss = Swiss (Taiwan)

## Cases

error-conflict_of_interest = You cannot decide this case: { $why }. Another official must.
conflict-party = you are a party to it
conflict-own_ruling = you have already ruled on it
error-wrong_case_state = That cannot be done while the case is in this state: { $state }.
case-open = Open
case-ruled = Ruled
case-appealed = Appealed
case-final = Final
case-withdrawn = Withdrawn
error-cannot_undo = The ruling cannot be wholly undone. { $obstacles } To overturn it and let that stand, go ahead despite later play (despite_later_play).
obstacle-result = The result that it set has since been replaced or annulled.
obstacle-record = The game has been played on from the position that it was taken back to.
obstacle-replay = The replay has begun, or its table is gone.
obstacle-clock = The game has been played on with the adjusted clock.
obstacle-rounds = The player can return, but later rounds were paired without them.
error-result_ruled = A ruling set this, so only an appeal or a new case can change it.
error-disqualified = { $name } is disqualified. Only an appeal can undo that.
error-disputes_open = These cases await a decision: { $ids }. Rule on them, or withdraw them, first.
error-registration_closed = This event takes no registrations now. Ask its organizer.
error-already_registered = This registration has already arrived, and awaits the organizer’s answer.
thing-dispute = case
thing-attachment = attachment
thing-token = API token
thing-registration = registration
who-people = signed-in users, and no API token,
who-parties = this event’s staff and the players concerned
who-appellants = the parties, or an arbiter for them,
who-claimants = whoever brought it, or an arbiter with no part in it,
who-committee = the members of this event’s committee
fault-not_for_tokens = an API token cannot be an organizer
fault-not_published_here = no published round of this event has it
fault-no_such_action = the game’s record has no such action
fault-too_many_cases = you already have ten cases waiting; add a statement to one of them
fault-not_a_picture = send a PNG, JPEG or PDF file
fault-committee_only = only the committee votes
fault-not_a_juror = list each member of the committee once, and none who has a part in the case
fault-no_majority = more than half of the committee must be in favour; members who may vote: { $count }
fault-appeals_only = there is no earlier ruling to uphold or overturn
fault-upheld_with_remedies = upholding a ruling orders nothing new; overturn it to order something else
fault-contradictory_remedies = order one result and one take-back at most, and neither with a replay
fault-needs_a_game = this remedy needs a case about a game
fault-not_positive = give a number above 0, and at most 100
fault-nothing_to_rewind = keep fewer than the record’s { $count } actions
warning-disputed = These games are under dispute, and their results may change: { $tables }.
disputed-board = The board in dispute
claim-fresh = White has not replied, so White can claim the win (articles 9.6 to 9.8).
claim-lapsed = White has replied, so the claim has lapsed and play goes on (articles 9.6 to 9.8).
claim-lasting = White has replied, but an overline can be claimed as long as the game runs (articles 9.6 to 9.8).
remedy-set_result = The result is set: { $results }.
gets-win = { $name } wins
gets-draw = { $name } gets a draw
gets-loss = { $name } loses
gets-forfeit_win = { $name } wins by forfeit
gets-forfeit_loss = { $name } loses by forfeit
remedy-rewind = The game is taken back. Actions kept: { $keep }.
remedy-replay = The game is annulled, and is to be played again.
remedy-adjust_clock = The clock of { $name } is adjusted by { $seconds } s.
remedy-warning = { $name } is warned.
remedy-second_warning = { $name } is warned a second time in this game, and loses it.
remedy-deduct_points = Points deducted from { $name }: { $points }.
remedy-disqualify = { $name } is disqualified.
error-ruled_higher = A higher instance settled this result in case { $id }. Only that instance can change it, on appeal from this case.
fault-no_committee = nobody on the committee may vote on this; an organizer must appoint members under Staff

## Guards

status-408 = Request Timeout
status-429 = Too Many Requests
error-request_timeout = The request came too slowly. Send it again.
error-rate_limited = There were too many such requests from your address. Try again in { $seconds } s.
error-too_many_streams = Too many people are following live. Try again shortly, or reload now and then.
