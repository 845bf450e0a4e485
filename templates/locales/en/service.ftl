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
error-external_id_taken = { $name } (player { $id }) already has that external id. Use that player, or correct the id.
error-player_in_use = This player is entered in an event or linked to a user, and cannot be deleted.
error-event_finished = The event is finished, so its results, entries and pairings are frozen. Reopen it first.
error-event_not_finished = The event is not finished, so there is nothing to reopen.
error-event_has_games = The event holds records or results, which deleting it would lose. Make it private instead.
error-setting_fixed = { $field } can no longer change: { $why }.
error-already_entered = { $name } is already entered in this event.
error-entry_paired = { $name } is paired in round { $round }. Withdraw them instead, or undo that pairing first.
error-too_many_entries = An event of this format takes at most { $most } entries. Split it into sections.
error-too_few_entries = A round needs at least two players to pair. Add entries first.
error-schedule_fixed = The schedule follows from the start numbers, and a round is already paired. Undo the rounds first.
error-round_exists = Round { $round } is already paired.
error-all_rounds_paired = All { $total } rounds of this event are paired.
error-round_out_of_order = The next round to pair is round { $round }.
error-later_round_exists = Only the last round can be undone. Undo round { $round } first.
error-round_published = Round { $round } is already published.
error-round_not_published = Round { $round } is still a draft. Publish it first.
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
error-body_too_large = The request is larger than { $most } KB. Send less at a time.
error-invalid = { $faults }.
error-idempotency_key_reused = This Idempotency-Key was used for another request within the last 24 hours. Use a new key for each request.
error-internal = Something went wrong on the server, and nothing was saved. Its log has the cause.
error-unavailable = The database is unavailable just now. Try again shortly.

thing-address = address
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
fixed-finished = the event is finished

table = round { $round } table { $table } ({ $names })

## What is wrong with a field

fault = { $field }: { $cause }
fault-required = a value is required
fault-unknown_field = there is no such field; expected { $known }
fault-invalid = { $cause }
fault-too_long = use at most { $most } characters
fault-too_many = give at most { $most }
fault-out_of_range = give a number from { $least } to { $most }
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
