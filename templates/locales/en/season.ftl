## The register

member-number = Member number
member-until = Member until
renjunet-id = RenjuNet id
online-name = Online name
column-uid = Tengen uid
section = Section
id-scheme-external_id = external id
id-scheme-member_number = member number
id-scheme-renjunet_id = RenjuNet id
id-scheme-online_name = online name
flaw-bad_uid = “{ $value }” is not a uid that Tengen has given. For a new player, leave that cell empty.
flaw-bad_payment = “{ $value }” does not say what is paid. Write a sum such as 7.50, or yes for the whole fee.
register-export = Export the register
register-export-hint = Everyone, with their private details. You can edit the file and import it again: keep its last column, which says who is who.
rows-differ = Rows that differ from the register: { $count }. They are listed first. The register changes only if you tick the box below.
duplicates = Likely duplicates
duplicates-hint = These have like names, no id, birth or gender that differs, and were never in one event. The one that you keep gets the other’s events.
duplicates-keep = Keep this one
duplicates-two-people = They are two people
duplicates-told-apart = { $name } and their namesake stay two players.
duplicates-none = Nobody seems to be in the register twice.

## Ratings

starting-rating = Starting rating
starting-ratings = Starting ratings
starting-date = Its date
starting-rating-hint = What the federation’s own list gave this player. Events from that day on move it.
starting-rating-save = Set the starting rating
starting-rating-saved = The starting rating is saved. The list follows in a moment.
starting-rating-removed = The starting rating is removed.
starting-rating-was = Started from { $rating } on { $date }.
starting-ratings-hint = Import your federation’s own list with its date, and this one goes on from it. Without starting ratings, everyone begins near 1900.
starting-ratings-count = Players with a starting rating: { $count }
starting-ratings-import = Import starting ratings
starting-ratings-file-hint = A list with the columns Name and Rating. Whoever is not in the register is added. Nothing is stored before you have seen the preview.
starting-ratings-date = The date of these ratings
starting-ratings-date-hint = Events from this day on move them. Earlier events are taken to be in them already.
starting-ratings-imported = Starting ratings are given. Players: { $count }.
fault-register_only = only a list that goes into the register can have this
fault-no_ratings_in_file = the list has no ratings; it needs a column headed Rating
rating-lists = Dated lists
rating-lists-hint = Each new event revises past ratings a little. A dated list stays as it was, and events can be seeded from it.
rating-list-of = List of { $date }
rating-list-running = Current list
rating-list-date = Date of the list
rating-list-date-hint = It counts the events that have ended by this day, which may be in the past.
rating-list-keep = Keep this list
rating-list-kept = The list of { $date } is kept. Players: { $count }.
rating-list-delete = Delete
rating-list-delete-effect = A list that is kept anew for that day may differ, if results have been added or corrected since.
thing-rating_list = rating list of
error-rating_list_exists = A list of that day is kept already. Delete it first if it is to be worked out again.
fault-nobody_rated_by_then = nobody has a rated game or a starting rating by that day
seed-which-list = Which list
seed-clear-unlisted = Those who are not on the list count as unrated
seed-unlisted = Not on the list: { $names }.
seeded-nothing = No rating changes. Players on the list: { $count }.
scales-mixed = This would mix two scales. { $evidence } These players are not on the list, and keep their ratings: { $names }.
scale-is-lower = The list is typically { $points } points below the ratings that its players entered with.
scale-is-higher = The list is typically { $points } points above the ratings that its players entered with.
scale-is-its-own = None of its players here has a starting rating, so the list has a scale of its own, around 1900.
scales-cure = To keep to one scale, cancel and count them as unrated, or ask an admin to import starting ratings.
counts-for = What it counts for
counts-both = The standings and the rating
counts-rating = The rating only. The standings stay as they are, with 0 : 0 if the game has no result yet.
counts-standings = The standings only. The game is not rated or, if you correct it, the old result stays rated.
counts-now-both = { $result } counts for the standings and the rating.
counts-now-rating = { $result } counts for the rating only.
counts-now-standings = { $result } counts for the standings only.
counts-winner = { $name } wins
counts-draw = Draw
counts-in-standings = In the standings
counts-event-unrated = This event is not rated, so only its exports show the difference.
counts-back = Back to the round
result-rated-as = For rating, the result is { $result }.
rated-otherwise = Rated differently
log-for-rating = For rating
log-not-rated = not rated
log-rated_result_changed = { $who } changed what { $game } counts for in ratings.
logged-rated_result_changed = Result changed for rating
log-results_imported = { $who } imported the event from a table of past results.
logged-results_imported = Past results imported

## Fees and membership

currency = Currency
currency-hint = Its three letters, such as EUR, JPY or CNY.
category-fee = Its own fee
entering-category-fee = { $category }: { $fee }.
fault-not_a_sum = give a sum such as 20 or 7.50
fault-not_a_currency = give its code of three letters, such as EUR or JPY
payments = Payments
payments-hint = Each entry’s fee, and what is paid and owed. Fill in the column Paid, and import the file again.
payments-import = Import what is paid
checks-membership = Warn about players who are not members
checks-membership-hint = The list at the door marks those whose membership ends before the event does.
no-member = Not a member
non-members = Membership
non-members-hint = These are not members on the event’s last day. They can still play. Open a name to renew.
member-only-until = Until { $date }
membership-unknown = No membership is recorded
log-setting-currency = Currency
log-setting-checks-membership = Warning about membership
log-category-fee = fee { $fee }
log-payments_imported = { $who } imported what is paid.
logged-payments_imported = Payments imported

## Clubs and countries

tiebreak-buchholz_cuts = Buchholz cut until parted
key-repeated-cuts = “Buchholz cut until parted” counts the level players whom the cuts put below this one. A player’s card shows the deciding sum.
club-standings = Clubs and countries
standings-by-club = Clubs
standings-by-country = Countries
sum-of-ranks = Sum of places
club-standings-key = Each has the points of its best players, up to { $count }. A tie goes to the one with more of them, and then to the lower sum of their places.
club-standings-empty = Nobody who has played has one in the register.
best-of-club = How many players of each count
best-of-club-hint = With a number, the public pages rank clubs and countries by the points of their best players.
log-setting-best-of-club = Players who count for a club

## Prizes

prize = Prize
prizes = Prizes
prize-list = Who gets what
ceremony-list = List for the ceremony
prizes-on-offer = What there is to win
prizes-overall = Overall
prize-category = Category
prize-amount = Money
prize-money-for = Place { $place }: money
prize-item = Cup, medal or gift
prize-received = Received
prize-ties = When players are level on points
prize-ties-tiebreaks = The money follows the tie-breaks
prize-ties-shared = They share the money equally
one-prize-each = One prize a person
prize-terms-tiebreaks = Prizes follow the tie-breaks. Those whom none separates share their money.
prize-terms-shared = Those who are level on points share their money equally. Cups and gifts follow the tie-breaks.
prize-terms-one-each = Each takes only their largest prize, and the others pass to the next in line.
prize-number-1 = First prize
prize-number-2 = Second prize
prize-number-3 = Third prize
prize-number = Prize { $number }
prize-shared-by = money shared by { $count }
prize-totals = Fund: { $fund } · Awarded: { $awarded } · Left over: { $left }
prizes-so-far = The event is not finished. This is how the prizes would go now.
prizes-level = No tie-break separates those marked with =, so each is listed with that place’s cup or gift. A play-off or a lot can part them.
prizes-none = There are no prizes to list.
prizes-saved = The prizes are saved.
prizes-add-category = For prizes by age, gender or rank, add a category in the settings.
fault-empty_prize = give this place money or a thing, or remove the places after it
log-setting-prizes = Prizes
log-setting-prize-ties = Prizes of those who are level
log-setting-one-prize-each = One prize a person
log-category-prizes = prizes: { $prizes }
certificate = Certificate
certificates = Certificates
certificates-winners = Winners
certificates-hint = Sheets: { $count }. They are printed in this page’s language, which you can change at its foot.
certificates-early = The event is not finished, so these places may still change.
certificate-place-1 = First place
certificate-place-2 = Second place
certificate-place-3 = Third place
certificate-place = Place { $rank }
certificate-for-taking-part = For taking part
certificate-points = Score: { $points }
certificate-alone = Only for { $name }
table-cards = Table cards
table-cards-hint = Two to a sheet. Cut along the frame, and fold along the dotted line.

## What an imported event does not know

log-setting-unknown = Not known
unknown-format = the format
unknown-rounds = the rounds
unknown-openers = who opened
openers-are-unknown = It is not known who opened these games.
rounds-are-unknown = Games whose round is not known are listed in groups, which say nothing of their order.
group-of-games = Group { $number } of games

## A series in sections

error-no_sections = This series has no event that single players can still enter. Add its sections to it first.
row-no_section = { $name } is not known to fit any section. Correct the year of birth or the gender, or add one of these to the option sections: { $sections }.
row-several_sections = { $name } fits several sections. Set the option narrowest, or add one of these to the option sections: { $sections }.
row-unknown_section = No open section is called “{ $value }”. Correct it for { $name }, or add one of these to the option sections: { $sections }.
rows-not-eligible = These are not known to meet this event’s limits on year of birth or gender: { $names }. Correct the register, or enter them with despite_eligibility.
fault-bad_section_choices = write it as 5:12, with a row and an event of this series that still takes entries
fault-no_section = the player is not known to fit any section; name one of these to ask all the same: { $sections }
fault-several_sections = the player fits several sections; name one of these: { $sections }
fault-no_open_section = this section takes no registrations
plain-fault-no_section = By this year of birth and gender, no section fits. Correct them, or choose one anyway, and the organizer decides.
plain-fault-several_sections = Several sections fit. Choose one, and send the form again.
fate-fits_none = Fits no section
fate-fits_several = Fits several sections
fate-no_such_section = Unknown section
preview-fits-none = The year of birth or the gender is missing, or outside the limits. For a player in the register, the register’s count unless you overwrite them.
preview-no-such-section = No section that takes entries is called “{ $value }”.
row-choose-section = Choose a section…
section-despite-limits = { $name }, whatever its limits
series-narrowest = Whoever fits several goes into the narrowest
series-narrowest-hint = A child of ten then plays under 12, and not under 18.
series-roster-hint = One list for all sections, with the columns Name, Year of birth and Gender. A column Section can name anyone’s own. Nothing is stored before you have seen the preview.
series-sorting = Players for all sections
series-sorting-hint = One list or one form sorts the players into the events above, by the limits in each event’s settings.
series-registration-form = The registration form, to send to players
series-registration-closed = For one registration form, open the registration in each event’s settings.
series-unclear-requests = Registrations that fit no section, or several
request-fits-none = Asked for { $event }, and fits no section.
request-fits-these = Asked for { $event }. Fits: { $sections }.
series-register = Register
series-register-hint = Your details decide which of these sections you play in.
series-registered-for = Section: { $event }.

## Past results

past-results = Past results
past-results-import = Import past results
past-results-lead = A spreadsheet with a row for each game becomes finished, rated events.
past-results-hint = CSV, Excel or OpenDocument, with a row for each game and the columns Event, Date, Round, First, Second and Result. Round may be blank or missing. A result is written as 1-0, ½-½, 0,5 or +/-. Nothing is stored before you have seen the preview.
past-first-opened = The first player of each row opened the game
past-first-opened-hint = Leave it if you are not sure. The events then say that this is not known.
past-choose-file-again = Choose the file again each time that you send this form.
past-column-date = Date
past-column-first = First player
past-column-second = Second player
past-column-first-id = First player’s id
past-column-second-id = Second player’s id
past-results-summary = New events: { $events } · Their games: { $games } · New players: { $players } · Events that are here already: { $stored }
past-results-imported = The results are imported. Events: { $events }. Games: { $games }.
past-event-create = New
past-event-unchanged = Here already
past-event-differs = Here already, with other games
past-event-error = Has a row to mend
past-games-count = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
past-rounds-count = { $count ->
    [one] { $count } round
   *[other] { $count } rounds
}
past-rounds-missing = rounds that stay empty: { $rounds }
past-without-round = games without a round: { $count }
past-rows-to-mend = Rows to correct in the file, or to leave out
past-who-are-they = Who are these?
past-maybe-misspelled = Misspelled?
past-who-are-they-hint = Each answer holds for every row that spells the name like this. If two people in the table have one name, add columns with their ids.
past-same-as = The same as { $name } in row { $row }
past-keep-stored = Leave the events that are here as they are, and import the rest
past-new-players = New players
past-new-players-hint = These are added to the register. A misspelled name would become a second player, so look them over.
flaw-no_past_headings = One column each must be headed event, date, first, second and result. Add a row of headings, or list the columns with the option columns, as in event,date,round,first,second,result.
preview-flaw-no_past_headings = Say below which column holds the event, the date, each player and the result.
flaw-no_past_games = The file lists no games.
flaw-no_event = The row names no event.
flaw-no_day = The game has no date. Write it in this row, or in the event’s first.
flaw-bad_round = “{ $value }” is not a round from 1 to 99. If the round is not known, leave the cell empty.
fault-bad_name_choices = write it as 5.1:12,7.2:new,8.1:same,9:skip
row-who_is_it = “{ $name }” may be { $players }. Add one of those in brackets to the option rows, or { $place }:new if it is someone else.
row-plays_themselves = { $name } is on both sides. Correct the row, or tell the two apart with the columns first_id and second_id.
row-twice_in_round = { $name } is in round { $round } in row { $earlier } too. Correct the round, give two events two names, tell namesakes apart with first_id and second_id, or add { $row }:skip to the option rows.
row-repeated_game = These two meet in the same round in row { $earlier }. Remove one of the rows, or add { $row }:skip to the option rows.
row-too_many_games = An event has at most { $most } rounds, and this game fits into none. Split the event by giving its parts different names.
row-event_differs = “{ $event }” is here already, and does not have this game. Correct it there, delete it to import it anew, or set the option keep_stored to import only the other events.
preview-row-plays_themselves = { $name } is on both sides. Correct the row or, for two people of one name, add columns with their ids.
preview-row-twice_in_round = { $name } is in round { $round } in row { $earlier } too. Correct the round, or give two events two names. For two people of one name, add columns with their ids.
preview-row-repeated_game = These two meet in the same round in row { $earlier }.
preview-row-event_differs = “{ $event }” is here already, and does not have this game. Correct it there, delete it in its settings to import it anew, or tick below to leave it as it is.
round-unknown = Round not known
round-is-empty = No game of this round is known.
trf-would-invent = TRF gives each game its round and its opener, which this event does not know. Export its tables instead.
trf-finished = The event is over, and counts for the ratings
trf-finished-hint = Every game needs its result. The same file is stored only once.
notice-imported_before = This file was imported before, as this event. Nothing was changed.
notice-rated_as_of_today = The file gives no date, so its games are rated as of today. Enter the event’s dates in its settings.
