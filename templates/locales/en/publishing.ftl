## Streams, tokens and searches

role-viewer = Viewer
role-mirror = Hall of a mirror
viewer-hint = A viewer is for a broadcast: it sees moves without the delay, and changes nothing.
fault-only_for_tokens = only an API token can have this role
fault-unknown_subject = give any of { $known }, with commas between
fault-not_by_moves = running games are found only by player and by event

## A round’s records from one file

records-import = Import a round’s records
records-import-hint = One SGF or text file with many games. Each is found by its players’ names, or by a line such as “table: 3” above its moves. Either all are stored or none.
records-check = Check the file
records-store = { $count ->
    [one] Store { $count } record
   *[other] Store { $count } records
}
records-stored = { $count ->
    [one] { $count } record of round { $round } is stored.
   *[other] { $count } records of round { $round } are stored.
}
records-nothing-new = The file has no record that is not stored already.
records-obstructed = Nothing is stored until these are mended. Then check the file again.
records-replace = Replace the stored records that differ
records-outcome = Its record
record-outcome-added = New
record-outcome-extended = Goes on from the stored one
record-outcome-replaced = Replaces the stored one
record-outcome-unchanged = Stored already
record-of-file = Game { $number } of the file, at line { $line }: { $cause }
record-of-file-named = Game { $number } of the file ({ $names }), at line { $line }: { $cause }
record-fault-unplaced = Neither its table nor its players are given in a way that can be read. Above its moves put a line “table: 3”, or “# Name (Black) - Name”. In SGF, call the game “Table 3”.
record-fault-no_such_players = These players do not meet in this round. Check the round and the spelling.
records-refused = Nothing was stored. { $causes }
record-fault-other_opponent = These players do not meet in this round. Is it table { $table }, { $first } – { $second }? Check the spelling.
notice-result_not_stored = The file states a result that its moves do not show, as after a resignation. That is not stored: enter it with the round’s results.
record-fault-several_games = It fits several games: { $tables }. Say which, with a line such as “table: 3.2” above its moves, or in SGF by calling the game “Table 3.2”.
record-fault-no_such_table = This round has no game at table “{ $table }”.
record-fault-players_elsewhere = It says table { $table }, but its players sit at table { $other }.
record-fault-other_round = The file says that it is from round { $round }.
record-fault-same_game = Game { $number } of the file is for table { $table } too. Remove one of them.
record-fault-other_record = Table { $table } has another record already. Choose “replace” to put this one in its place.
record-fault-colours_unclear = It is not clear who had Black. Name both players by colour in the file, or note the colours with the result first.
record-fault-irregular_without_reason = It is an irregular record, which needs a reason.
notice-game_without_moves = A game without moves was skipped.

## Requests to other hosts

fault-no_web_address = give a whole address that starts with https:// or http://
fault-not_public = this address is not on the public internet; whoever runs this service can allow its network with TENGEN_WEBHOOK_NETWORKS
fault-token_refused = the server does not take this as a hall’s token; copy it again, or make a new one on its Publishing page
send-failure-not_public = The address is not on the public internet.
send-failure-unknown_host = The address’s name was not found: there is no connection, or it is misspelt.
send-failure-no_connection = There is no connection to that address.
send-failure-timeout = No answer came in time.
send-failure-insecure = No secure connection could be made. The certificate may be wrong, or the address may need http://.
send-failure-redirected = The address only points to another, which is not followed. Give the final one, perhaps with https://.
send-failure-status = The other side answered with the error { $status }.
send-failure-not_tengen = What answers at that address is not a Tengen that takes mirrors.
send-failure-token_refused = The server no longer takes the token. If the mirror was ended there, the event may now be run there: ask before you enter more here. Otherwise make a new token there, and enter it here.
send-failure-copy_diverges = The server’s copy has changes that this computer lacks, so nothing was sent. They are in its log.
send-failure-refused = The server refused: { $detail }

## Webhooks

publishing = Publishing
webhooks = Webhooks
thing-webhook = webhook
thing-delivery = delivery
new-webhook = New webhook
webhooks-hint = A program, such as a chat bot, is sent each change that the public can see. Its author gives you the address.
webhooks-private = Nothing is sent while the event is private.
webhooks-none = This event has no webhook.
webhook-address = The program’s address
webhook-touching = Only changes to
webhook-touching-hint = With none ticked, all are sent.
webhook-every-change = Every change
subject-pairings = Pairings
subject-results = Results
subject-moves = Moves
subject-standings = Standings
subject-entries = Entries
subject-event = The event and its times
webhook-add = Add the webhook
webhook-secret-once = Added. Give this secret to the program’s author, to check that what comes is from here. It is not shown again.
webhook-active = Active
webhook-retrying = Failing
webhook-given_up = Given up
webhook-next-try = Later changes wait behind this one. The next try is at { $time }.
webhook-given-up-hint = It has been given up. Nothing is lost: once you try again, it is sent all that it has missed.
webhook-given-up-notice = A webhook has been given up, since its program does not take what is sent.
webhook-try-now = Try again now
webhook-resumed = It is being tried again.
webhook-remove-question = Remove the webhook to { $host }?
webhook-remove-effect = It is sent nothing more, not even what is waiting. A new one gets a new secret.
webhook-removed = The webhook to { $host } is removed.
deliveries = Last deliveries
deliveries-none = Nothing has been sent yet. The next change will be.
delivery-delivered = Delivered
delivery-waiting = Waiting
delivery-failed = { $count ->
    [one] Failed once
   *[other] Failed { $count } times
}
delivery-send-again = Send again
delivery-queued = It will be sent again, after whatever is waiting.

## The mirror

mirror = Mirror
thing-mirror = mirror of the event
who-mirrors = API tokens with the role “mirror”
error-event_mirrored = This is a copy of an event that is run in a hall, so it cannot be changed here. Make the change there, or have an organizer end the mirror.
error-mirror_out_of_step = The parcel does not follow on what this copy holds. Read what it holds, and send again.
mirror-unfit-other = The token is for another event, which has entries of its own. Make one for an empty event, or for this event’s copy.
mirror-unfit-elsewhere = The server has this event already, and the token is for another. Make the token on that event’s Publishing page.
mirror-unfit-sending = The token’s event is itself being sent to a server. Make the token on the server, not in the hall.
mirror-hint = An event that runs on a computer in the hall can be followed on your federation’s server. Start on the server, and enter here what it gives you.
mirror-in-hall = This is the hall’s computer
mirror-in-hall-hint = On the server, open this event’s Publishing page. If it is not there yet, choose “Import an event”, and “Live from a hall”.
mirror-address = The server’s address
mirror-token = The hall’s token
mirror-connect = Start sending
mirror-connected = The server has answered. This page shows how far its copy has come.
mirror-pair-anew = Pair anew
mirror-on-server = This is the server
mirror-on-server-hint = Once a hall uses the token, this event becomes a read-only copy of the hall’s, settings included.
mirror-make-token = Make a token for the hall
mirror-token-name = The hall
mirror-token-made = Enter these two on the hall’s computer, on the event’s Publishing page. The token is not shown again.
mirror-sending = The server’s copy
mirror-up-to-date = It is up to date.
mirror-behind = { $count ->
    [one] It is { $count } change behind, since { $time }.
   *[other] It is { $count } changes behind, since { $time }.
}
mirror-lag = { $count ->
    [0] No contact with the server
    [one] Server: { $count } change behind
   *[other] Server: { $count } changes behind
}
mirror-keeps-trying = The hall goes on as usual, and sending is tried again by itself.
mirror-stopped = Nothing reaches the server.
hall-silent = No news from the hall since { $time }. This may be out of date.
mirror-clocks-differ = The clocks of this computer and the server differ by { $count } min, so delayed moves come out at the wrong time there. Set this computer’s clock.
mirror-spectators = For spectators
mirror-last-contact = Last contact
mirror-replace-copy = Replace the server’s copy
mirror-replace-copy-question = Replace the server’s copy with this event?
mirror-replace-copy-effect = What was entered only on the server no longer counts. The server keeps it in a private event, for you to look up.
mirror-replace-copy-done = The server’s copy is being replaced.
mirror-disconnect = Stop sending
mirror-disconnect-question = Stop sending to the server?
mirror-disconnect-effect = Its copy stays as it is now, and read-only until an organizer ends the mirror there.
mirror-disconnect-done = The event is no longer sent to the server.
mirror-receiving = A copy of the hall’s event
mirror-receiving-hint = End the mirror once the event is over, or to run it from here if the hall’s computer fails.
mirror-copy-notice = This is a read-only copy of an event that is run in a hall. Last contact with the hall: { $time }.
mirror-take-over = End the mirror
mirror-take-over-question = End the mirror, and run the event here?
mirror-take-over-effect = The hall’s token stops working, and whatever the hall has not sent yet will not come.
mirror-take-over-done = The mirror has ended, and the event can be changed here.
mirror-from-hall = Live from a hall
mirror-from-hall-hint = For an event that runs on a computer in the hall. This makes an empty event, which becomes its live copy once you give the hall a token.
mirror-make-event = Make the empty event
mirror-event-made = { $name } is ready. Now make a token for the hall.

## In the log

log-receiver = Sent to
log-webhook_added = { $who } added a webhook.
log-webhook_removed = { $who } removed a webhook.
log-mirror_connected = { $who } began sending the event from the hall to a server.
log-mirror_disconnected = { $who } stopped sending the event to the server.
log-mirror_started = The event became the copy of a hall’s, by a token of { $who }.
log-mirror_ended = { $who } ended the mirror.
logged-webhook_added = Webhook added
logged-webhook_removed = Webhook removed
logged-mirror_connected = Sending to a server began
logged-mirror_disconnected = Sending to a server stopped
logged-mirror_started = Became the copy of a hall’s event
logged-mirror_ended = Mirror ended

## On other sites

sharing = For your own site
sharing-private = A private event cannot be shown on another site.
sharing-live = Live, in a page of yours
sharing-calendar = Calendar
sharing-calendar-hint = A calendar that subscribes to this address shows the rounds, and follows when their times change.
add-to-calendar = Add to a calendar
sharing-folder = Static pages
sharing-folder-hint = The event as it is now, with every game, as a folder that any web space can hold. It also opens from a disk.
sharing-folder-download = Download as ZIP
folder-as-of = As of { $time }.
folder-all-games = All games (SGF)
embed-part = What to show
embed-standings = Standings
embed-pairings = Pairings
embed-crosstable = Crosstable
embed-board = A board
embed-overlay = A board over a video stream
embed-latest-round = Always the latest
embed-team-board = Board of the match
embed-top = Rows at most
embed-height = Height in pixels
embed-all-rows = All
embed-readers-language = The reader’s own
embed-theme = Colours
embed-theme-light = Light
embed-theme-auto = Light or dark, as the reader’s device
embed-snippet-hint = Paste this into your page’s source. It keeps itself up to date, and uses no cookie.
embed-overlay-hint = In your streaming program, add a browser source of 600 by 800 with this address. It shows nothing while the table has no game.
embed-not-found = There is nothing public to show here.
embed-no-pairings = The pairings will appear here once they are published.
embed-no-game = There is no game at this table in this round.
embed-out-of-touch = No connection. This may be out of date.
