## The list of cases

case-none-yet = Sellel turniiril pole ühtegi vaidlust algatatud.
case-about-conduct = Käitumine või kindla lauaga sidumata küsimus
case-conduct-of = Käitumine: { $names }
case-claimed-by = Nõude esitas { $name }, { $time }

## Opening a case

case-choose-subject = Mille üle vaieldakse?
case-choose-pairing = Paari koostamise üle
case-choose-match = Kogu matši üle
case-choose-conduct = Kellegi käitumine või kindla lauaga sidumata küsimus
case-choose-again = Vali midagi muud
case-subject-gone = Selle partii või laua kohta ei saa te vaidlust algatada. Võimalik, et see ei lähe enam arvesse.
case-table-of-round = Voor { $round }, laud { $table }
case-board-number = Mängulaud { $number }
case-game-number = Partii { $number }
case-claim = Nõue
case-claim-hint = Kirjeldage, mis juhtus ja mida te taotlete.
case-name-move = Märgi vaidlusalune käik
case-set-up-position = Pane seis analüüsilauale
case-position-attached = Kaasa läheb analüüsilaua seis, kus vaidlusalune punkt on { $point }.
case-white-replied = Valge on juba vastanud
case-concerns = Keda puudutab
case-also-concerns = Keda veel puudutab
case-nobody = Mitte kedagi
case-opened = Vaidlus on algatatud.
fault-bad_case_position = seis pole loetav; pange see uuesti analüüsilauale
fault-move_is_gone = partiis pole enam seda käiku; valige teine

## A case’s file

case-all = Kõik vaidlused
case-go-to-ruling = Lahenda
case-see-game = Partii
case-see-replay = Korduspartii
case-see-printed = Otsus printimiseks
case-see-log = Logis
case-seat-first = Avaja
case-seat-second = Teine mängija
case-result-now = Praegune tulemus
case-parties = Pooled
case-in-dispute = Vaidluse all
case-disputed-stone = Musta kivi punktis { $point }
case-engine-verdict = Programmi hinnang
case-frozen-record = Käikude kirje vaidluse algatamise hetkel
case-statements = Selgitused ja fotod
case-add-statement = Lisa selgitus
case-statement = Selgitus
case-statement-added = Selgitus on lisatud.
case-add-photograph = Lisa foto või skann
case-file = PNG-, JPEG- või PDF-fail
case-caption = Mida see kujutab
case-photograph-added = Fail on vaidlusele lisatud.
case-exhibit = Tõend { $number }
case-exhibit-pdf = PDF-fail, mis prinditakse eraldi.
case-unsent = Vaidlus on vahepeal edasi liikunud, seega jäi see salvestamata. Kopeerige tekst, kui seda veel vajate.
plain-error-wrong_case_state = Keegi teine on vahepeal selle vaidlusega tegelenud. Selle olek on nüüd „{ $state }“.

## Where a case stands

case-in-force = Kehtiv otsus
case-course = Otsused ja apellatsioonid
case-verdict-dismissed = { $level } jättis nõude rahuldamata.
case-verdict-ruled = { $level } tegi järgmise otsuse.
case-verdict-upheld = { $level } jättis otsuse jõusse.
case-verdict-overturned = { $level } tühistas otsuse ega määranud midagi selle asemele.
case-verdict-replaced = { $level } tühistas otsuse ja tegi järgmise uue otsuse.
case-stays-dismissed = Nõue jääb rahuldamata.
case-order-lasts = Edasise mängu tõttu ei saanud seda varasemat korraldust täielikult tühistada: { $order }
case-fate-uphold = Apellatsiooni korras jõusse jäetud
case-fate-overturn = Apellatsiooni korras tühistatud
case-articles-cited = Reeglite punktid
case-vote-true = Poolt
case-vote-false = Vastu
case-awaits-arbiter = Vaidlus ootab kohtuniku otsust.
case-awaits-chief_arbiter = Apellatsioon ootab peakohtuniku otsust.
case-awaits-committee = Apellatsioon ootab apellatsioonikomisjoni otsust.
case-appealable-until = Apellatsiooni saab esitada kuni { $time }.
case-appeal-time-ended = Otsus on lõplik. Apellatsiooni tähtaeg oli { $time }.
case-is-final = Otsus on lõplik ja seda ei saa edasi kaevata.

## Appeals and withdrawals

case-appeal = Kaeba otsus edasi
case-appeal-grounds = Apellatsiooni põhjendus
case-hand-in-appeal = Esita apellatsioon
case-appeal-handed-in = Apellatsioon on esitatud.
case-appealed-by = Apellatsiooni esitas { $name }, { $time }
case-withdraw-claim = Võta nõue tagasi
case-withdraw-claim-means = Vaidlus lõpetatakse otsuseta ja seda ei saa uuesti avada.
case-claim-was-withdrawn = Nõue on tagasi võetud.
case-withdraw-appeal = Võta apellatsioon tagasi
case-withdraw-appeal-means = Siis jääb lõplikuks see otsus:
case-appeal-was-withdrawn = Apellatsioon on tagasi võetud, seega on otsus lõplik.

## The ruling’s form

ruling-title-arbiter = Teie otsus
ruling-title-appeal = Teie otsus apellatsiooni kohta
ruling-decision = Edasi kaevatud otsus
ruling-decision-uphold = Jäta jõusse
ruling-decision-overturn = Tühista
ruling-game = Partii
ruling-game-stands = Jäta muutmata
ruling-game-restored = Jäta nii, nagu oli enne seda otsust
ruling-game-set_result = Määra tulemus
ruling-game-rewind = Võta käigud tagasi
ruling-game-replay = Tühista ja määra korduspartii
ruling-game-untouchable = See otsus ei saa muuta partii tulemust ega käikude kirjet.
ruling-result-ruled-higher = Kõrgem aste on tulemuse määranud teises vaidluses.
ruling-result = Tulemus
ruling-choose = Valige…
ruling-clock = Kellad
ruling-clock-stays = Jäta muutmata
ruling-clock-give = Lisa aega: { $name }
ruling-clock-take = Võta aega maha: { $name }
ruling-seconds = Sekundid
ruling-sanction = Karistus
ruling-second-sanction = Veel üks karistus
ruling-sanction-none = Puudub
ruling-sanction-warning = Tee hoiatus
ruling-sanction-deduct_points = Võta punkte maha
ruling-sanction-disqualify = Diskvalifitseeri
ruling-against = Kellele
ruling-points = Punktid
ruling-reason = Põhjendus
ruling-articles = Reeglite punktid, komadega eraldatult
ruling-votes = Komisjoni hääled selle otsuse kohta
ruling-abstains = Ei hääleta
ruling-review = Vaata otsus üle
ruling-review-hint = Enne otsuse tegemist näete kõike, mida see muudab.
fault-choose_a_result = valige tulemus
fault-choose_a_move = valige viimane alles jääv käik
fault-choose_whom = valige, kellele see määratakse
plain-fault-nothing_to_rewind = nii ei võeta midagi tagasi; valige varasem käik
plain-fault-needs_a_game = see vaidlus ei puuduta ühtegi partiid
plain-fault-not_a_juror = komisjoni koosseis on vahepeal muutunud; kontrollige hääli
plain-fault-appeals_only = veel pole otsust, mida jõusse jätta või tühistada

## What a ruling would do

ruling-question = Kas teha see otsus?
ruling-give = Tee otsus
ruling-given = Otsus on tehtud.
ruling-dismisses = Nõue jäetakse rahuldamata ja midagi ei muutu.
ruling-upholds = Varasem otsus jäetakse jõusse.
ruling-overturns = Varasem otsus tühistatakse.
ruling-list-undone = Need korraldused tühistatakse:
ruling-list-lasting = Edasise mängu tõttu ei saa neid täielikult tühistada:
ruling-list-orders = Kehtima hakkavad need korraldused:
ruling-list-losses = Mis ei lähe enam arvesse:
ruling-list-games = Mis muutub partiides:
ruling-list-standings = Mis muutub paremusjärjestuses:
ruling-line = { $label }: { $value }
ruling-result-remains = Käsitsi sisestatud tulemus jääb kehtima: { $result }.
ruling-will-be-final = See otsus jääb lõplikuks.
case-new-game = Uus partii
case-placing = { $place }. koht (punkte: { $points })

## The printed ruling

printed-title = Otsus
printed-back = Tagasi vaidluse juurde
printed-signatures = Allkirjad
printed-received = Otsusega tutvunud

## The names that rulings are signed with

full-name = Täisnimi
full-name-hint = Otsustes ja logis kasutatakse seda kasutajanime asemel.
own-name = Teie nimi
own-name-saved = Otsustes ja logis on teie nimi nüüd { $name }.
own-name-removed = Teie täisnimi on eemaldatud.
