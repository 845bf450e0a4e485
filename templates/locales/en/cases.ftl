## The list of cases

case-none-yet = No case has been opened in this event.
case-about-conduct = Conduct, or no one table
case-conduct-of = The conduct of { $names }
case-claimed-by = Claimed by { $name }, { $time }

## Opening a case

case-choose-subject = What is it about?
case-choose-pairing = About the pairing
case-choose-match = About the whole match
case-choose-conduct = Someone’s conduct, or no one table
case-choose-again = Choose something else
case-subject-gone = You cannot open a case about that game or table. It may have stopped counting.
case-table-of-round = Round { $round }, table { $table }
case-board-number = Board { $number }
case-game-number = Game { $number }
case-claim = The claim
case-claim-hint = Say what happened, and what you ask for.
case-name-move = Name the disputed move
case-set-up-position = Set the position up on the analysis board
case-position-attached = The position from the analysis board goes with it, with { $point } in dispute.
case-white-replied = White has already replied
case-concerns = It concerns
case-also-concerns = It also concerns
case-nobody = Nobody
case-opened = The case is opened.
fault-bad_case_position = the position cannot be read; set it up again on the analysis board
fault-move_is_gone = the game no longer has that move; pick another

## A case’s file

case-all = All cases
case-go-to-ruling = Decide it
case-see-game = The game
case-see-replay = The replay
case-see-printed = The ruling, to print
case-see-log = In the log
case-seat-first = Opener
case-seat-second = Second player
case-result-now = Result at present
case-parties = Parties
case-in-dispute = In dispute
case-disputed-stone = Black’s stone at { $point }
case-engine-verdict = The engine’s verdict
case-frozen-record = The record when the case was opened
case-statements = Statements and photographs
case-add-statement = Add a statement
case-statement = Statement
case-statement-added = The statement is added.
case-add-photograph = Add a photograph or a scan
case-file = A PNG, JPEG or PDF file
case-caption = What it shows
case-photograph-added = The file is added to the case.
case-exhibit = Exhibit { $number }
case-exhibit-pdf = A PDF file, which is printed by itself.
case-unsent = The case has moved on meanwhile, so this was not saved. Copy it if you still need it.
plain-error-wrong_case_state = Someone else has acted on this case meanwhile. It is now “{ $state }”.

## Where a case stands

case-in-force = The decision in force
case-course = Rulings and appeals
case-verdict-dismissed = { $level } dismissed the claim.
case-verdict-ruled = { $level } ruled as follows.
case-verdict-upheld = { $level } upheld the ruling.
case-verdict-overturned = { $level } overturned the ruling, and ordered nothing in its place.
case-verdict-replaced = { $level } overturned the ruling, and ruled as follows.
case-stays-dismissed = The claim stays dismissed.
case-order-lasts = Later play kept this earlier order from being wholly undone: { $order }
case-fate-uphold = Upheld on appeal
case-fate-overturn = Overturned on appeal
case-articles-cited = Articles
case-vote-true = In favour
case-vote-false = Against
case-awaits-arbiter = The case awaits an arbiter’s ruling.
case-awaits-chief_arbiter = The appeal awaits the chief arbiter.
case-awaits-committee = The appeal awaits the appeals committee.
case-appealable-until = It can be appealed until { $time }.
case-appeal-time-ended = It is final. The time for an appeal ended at { $time }.
case-is-final = It is final, and cannot be appealed.

## Appeals and withdrawals

case-appeal = Appeal against the ruling
case-appeal-grounds = Grounds for the appeal
case-hand-in-appeal = Hand the appeal in
case-appeal-handed-in = The appeal is handed in.
case-appealed-by = { $name } appealed, { $time }
case-withdraw-claim = Withdraw the claim
case-withdraw-claim-means = The case is closed without a ruling, and cannot be opened again.
case-claim-was-withdrawn = The claim is withdrawn.
case-withdraw-appeal = Withdraw the appeal
case-withdraw-appeal-means = This decision then becomes final:
case-appeal-was-withdrawn = The appeal is withdrawn, so the ruling is final.

## The ruling’s form

ruling-title-arbiter = Your ruling
ruling-title-appeal = Your decision on the appeal
ruling-decision = The ruling that is appealed against
ruling-decision-uphold = Uphold it
ruling-decision-overturn = Overturn it
ruling-game = The game
ruling-game-stands = Leave it as it is
ruling-game-restored = Leave it as it was before that ruling
ruling-game-set_result = Set the result
ruling-game-rewind = Take the game back
ruling-game-replay = Annul and replay
ruling-game-untouchable = This ruling cannot change the game’s result or its record.
ruling-result-ruled-higher = A higher instance settled the result in another case.
ruling-result = Result
ruling-choose = Choose…
ruling-clock = The clocks
ruling-clock-stays = Leave them as they are
ruling-clock-give = Give time to { $name }
ruling-clock-take = Take time from { $name }
ruling-seconds = Seconds
ruling-sanction = A sanction
ruling-second-sanction = Another sanction
ruling-sanction-none = None
ruling-sanction-warning = Give a warning
ruling-sanction-deduct_points = Deduct points
ruling-sanction-disqualify = Disqualify
ruling-against = Against
ruling-points = Points
ruling-reason = Grounds
ruling-articles = Articles of the rules, between commas
ruling-votes = The committee’s votes on this decision
ruling-abstains = Does not vote
ruling-review = Review the ruling
ruling-review-hint = You see all that it changes before it is given.
fault-choose_a_result = choose the result
fault-choose_a_move = pick the last move that stays
fault-choose_whom = choose who gets it
plain-fault-nothing_to_rewind = that takes nothing back; pick an earlier move
plain-fault-needs_a_game = this case is about no game
plain-fault-not_a_juror = the committee has changed meanwhile; check the votes
plain-fault-appeals_only = there is no ruling to uphold or overturn yet

## What a ruling would do

ruling-question = Give this ruling?
ruling-give = Give the ruling
ruling-given = The ruling is given.
ruling-dismisses = The claim is dismissed, and nothing changes.
ruling-upholds = The earlier ruling is upheld.
ruling-overturns = The earlier ruling is overturned.
ruling-list-undone = These orders are undone:
ruling-list-lasting = Later play keeps these from being wholly undone:
ruling-list-orders = These orders will be in force:
ruling-list-losses = What stops counting:
ruling-list-games = What changes in the games:
ruling-list-standings = What changes in the standings:
ruling-line = { $label }: { $value }
ruling-result-remains = The result that was entered by hand stays: { $result }.
ruling-will-be-final = This ruling will be final.
case-new-game = A new game
case-placing = place { $place } (points: { $points })

## The printed ruling

printed-title = Ruling
printed-back = Back to the case
printed-signatures = Signatures
printed-received = Has been told of the ruling

## The names that rulings are signed with

full-name = Full name
full-name-hint = Rulings and the log use it in place of the username.
own-name = Your name
own-name-saved = Rulings and the log now call you { $name }.
own-name-removed = Your full name is removed.
