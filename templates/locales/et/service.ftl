## Errors

status-400 = Vigane päring
status-401 = Autentimata
status-403 = Keelatud
status-404 = Ei leitud
status-405 = Meetod pole lubatud
status-409 = Konflikt
status-413 = Sisu on liiga suur
status-422 = Sisu ei saa töödelda
status-500 = Serveri sisemine viga
status-503 = Teenus pole saadaval

error-unreadable = Päringut ei õnnestunud lugeda: { $cause }. Saatke üks JSON-objekt UTF-8 kodeeringus.
error-sign_in_required = Logige enne sisse ja saatke pääsutõend kujul „Authorization: Bearer …“.
error-invalid_credentials = Kasutajanimi või parool on vale või on kasutaja blokeeritud.
error-invalid_token = Tõend on aegunud, tühistatud või kehtetu. Uuendage seda või logige uuesti sisse.
error-forbidden = Seda võivad teha ainult { $who }.
error-not_found = Ei leitud: { $thing } { $id }.
error-method_not_allowed = See aadress ei toeta meetodit { $method }. Lubatud on { $allowed }.
error-stale_version = Keegi on seda vahepeal muutnud: teie nägite versiooni { $seen }, praegune on { $current }. Lugege see enne muutmist uuesti.
error-simultaneous_change = Keegi tegi samal hetkel vastuolulise muudatuse. Midagi ei salvestatud; proovige uuesti.
error-username_taken = Kasutaja nimega { $username } on juba olemas. Valige teine nimi.
error-player_linked = See mängija on juba seotud kasutajaga { $username }. Eemaldage enne see seos.
error-last_admin = See on ainus administraator, kes saab sisse logida. Määrake enne mõni teine kasutaja administraatoriks.
error-user_in_use = See kasutaja on mõne turniiri ametnik või esineb selle logis. Blokeerige ta selle asemel.
error-external_id_taken = See { $kind } on juba mängijal { $name } (mängija { $id }). Kasutage seda mängijat või parandage ID.
error-player_in_use = See mängija osaleb turniiril, on kuupäevaga reitingunimekirjas või seotud kasutajaga ning teda ei saa kustutada.
error-player_not_deleted = See mängija on veel registris. Kustutage tema andmed seal, siis kaob ka tema ajalugu.
error-event_finished = Turniir on lõppenud, seega selle tulemusi, osalejaid ja paare muuta ei saa. Avage see enne uuesti.
error-event_not_finished = Turniir pole lõppenud, seega pole midagi uuesti avada.
error-event_has_games = Turniiril või selle logis on käikude kirjeid või tulemusi, mis läheksid kustutamisel kaotsi. Muutke turniir selle asemel privaatseks.
error-setting_fixed = Välja { $field } ei saa enam muuta: { $why }.
error-already_entered = { $name } on juba selle turniiri osaleja.
error-entry_paired = { $name } on { $round }. vooru paarides. Märkige ta katkestanuks või tühistage enne see paar.
error-too_many_entries = Selle süsteemiga turniiril saab olla kuni { $most } osalejat. Jagage turniir rühmadeks.
error-too_few_entries = Vooruks on vaja vähemalt kaht osalejaks lisatud mängijat, kelle kohalolu on märgitud (kui seda nõutakse), kes pole katkestanud ja kellel pole vaba vooru.
error-schedule_fixed = Mängukava tuleneb stardinumbritest ja ühe vooru paarid on juba koostatud. Tühistage enne voorud.
error-round_exists = { $round }. vooru paarid on juba koostatud.
error-all_rounds_paired = Selle turniiri kõigi { $total } vooru paarid on koostatud.
error-round_out_of_order = Järgmisena tuleb koostada { $round }. vooru paarid.
error-later_round_exists = Selle vooru põhjal on koostatud hilisema vooru paarid. Tühistage enne { $round }. voor.
error-round_published = { $round }. voor on juba avaldatud. Selle tagasivõtmiseks tühistage vooru paarid.
error-round_not_published = { $round }. voor on alles mustand, mida saab ainult muuta, avaldada või kustutada.
error-rounds_remaining = { $played ->
    [0] Ühtegi vooru pole veel avaldatud.
   *[other] { $total } voorust on avaldatud ainult { $played }. Mängige ülejäänud või kustutage mustand, kui see on olemas, ja lõpetage turniir põhjendusega enne tähtaega.
}
error-results_missing = Nendel partiidel pole veel tulemust: { $tables }. Sisestage need enne.
error-game_annulled = See partii on tühistatud ja seda ei saa enam muuta.
error-record_unreadable = Mootori see versioon ei suuda salvestatud käikude kirjet järgida, seega ei saa sinna midagi lisada. Asendage kogu kirje.
error-nothing_to_take_back = Partiis pole veel ühtegi toimingut.
error-not_your_turn = Seda toimingut ei saa teie teha. Mängija käib ainult oma käigukorral, vastab vahetusvõimalusele enne vastase toimingut ning alistub, nõuab võitu või teatab aja ületamisest ainult oma värvi eest.
error-verdict_withheld = Selles partiis tuleb võitu nõuda, seega ei hinnata käike avalikult enne partii lõppu.
error-colour_mismatch = Selle kirje järgi jääb mustadega mängima { $black }, mis ei vasta teatatule. Kontrollige protokollist vahetusi: mõni võib olla vahele jäänud.
error-last_organizer = Turniir jääks korraldajata. Määrake enne teine korraldaja.
error-no_legal_pairing = { $round }. vooru paare ei saa reeglite järgi koostada: iga variant nõuaks korduskohtumist, keelatud paari, teist vaba vooru või paari, kus mõlemad peavad avama või kumbki ei tohi avada. Koostage paarid käsitsi (by_hand), lubage korduskohtumine (allow_rematches) või lõpetage turniir enne tähtaega. Turniir jääb avatuks.
group-too-large = { $round }. vooru paare ei saa reeglite järgi koostada: { $players } mängijast { $group } hoitakse üksteisest lahus ja ülejäänuid on neile vastasteks liiga vähe. Leevendage seadet keep_apart, lubage neil kohtuda nii vähe kui võimalik (allow_rematches) või koostage paarid käsitsi (by_hand). Turniir jääb avatuks.
error-override_required = { $warnings } Jätkamiseks esitage põhjus ja override: { $codes }.
error-already_seated = Osalejal { $name } on { $round }. voorus juba laud või vaba voor. Tühistage enne see laud või kustutage mustand.
error-table_started = Partiil on käikude kirje või tulemus, seega jääb see laud muutmata: { $table }.
error-round_has_games = { $round }. voorus on { $count } { $count ->
    [one] partii
   *[other] partiid
}, millel on tulemus või käikude kirje. Et paarid siiski tühistada, saatke give_up_games ja põhjus; partiid jäävad logisse.
error-round_locked = { $round }. voor on lukus. Peakohtunik saab selle lukust avada.
error-open_games = Osalejal { $name } pole veel tulemust: { $tables }. Märkige väljal open_games, kuidas see lõpeb: forfeit, loss või keep.
error-status_unchanged = { $name } { $status ->
    [withdrawn] on juba katkestanud
   *[other] ei ole katkestanud
}.
error-cannot_keep_apart = Ei leitud numeratsiooni, mis hoiaks kaasmaalased lahus { $rounds ->
    [one] viimases voorus
   *[other] viimases { $rounds } voorus
}. Valige vähem voore.
about-game = Partii { $id }: { $cause }
error-body_too_large = Päring on suurem kui { $most } KB. Saatke korraga vähem.
error-invalid = { $faults }.
error-idempotency_key_reused = Seda Idempotency-Key väärtust on viimase 24 tunni jooksul kasutatud teise päringu jaoks. Kasutage iga päringu jaoks uut võtit.
error-internal = Serveris läks midagi valesti ja midagi ei salvestatud. Põhjus on serveri logis.
error-unavailable = Andmebaas pole praegu saadaval. Proovige varsti uuesti.
error-too_many_uploads = Praegu saadetakse liiga palju faile. Midagi ei salvestatud; proovige varsti uuesti.

thing-address = aadress
thing-adjustment = punktiparandus
thing-bye = soovitud vaba voor voorus
thing-category = kategooria või silt
thing-entry = osaleja
thing-event = turniir
thing-game = partii
thing-opening_rule = avangureegel
thing-player = mängija
thing-round = voor
thing-staff = ametnik kasutaja ID-ga
thing-user = kasutaja

who-admins = administraatorid
who-organizers = administraatorid ja korraldajad
who-registrars = administraatorid, korraldajad ja peakohtunikud
who-keepers = administraatorid, selle mängija registrisse kandja ja tema turniiride korraldajad
who-inspect = selle turniiri ametnikud
who-score = selle turniiri sekretärid, kohtunikud ja korraldajad
who-arbitrate = selle turniiri kohtunikud ja korraldajad
who-direct = selle turniiri peakohtunik ja korraldajad
who-own = selle turniiri korraldajad

fixed-paired = ühe vooru paarid on juba koostatud
fixed-recorded = ühes partiis on juba toiming tehtud
fixed-later_rounds = paarid on juba koostatud rohkemateks voorudeks
fixed-locked = üks voor on lukus
fixed-missed = hiljem lisatud osaleja on juba voorust puudunud; andke talle selle asemel teise väärtusega vabad voorud
fixed-final_locked = viimane voor on lukus
fixed-third_place_begun = kolmanda koha matš on alanud
fixed-finished = turniir on lõppenud

table = { $round }. voor, laud { $table } ({ $names })

## What a change takes away

game-place-table = laud { $table }
game-place-board = laud { $table }, mängulaud { $board }
game-place-game = laud { $table }, partii { $game }
lost-game-finished = { $round }. voor, { $place }: { $names } ({ $result })
lost-game-under_way = { $round }. voor, { $place }: { $names } (käike on, tulemust veel pole)
loss-annulled = { $game } tühistatakse.
loss-not_needed = { $game } pole enam vajalik ega lähe arvesse.
loss-struck_out = { $game } tõmmatakse maha ega lähe kummalegi poolele arvesse.
loss-reseated = { $game } saab teised mängijad ja jääb tulemuseta.
loss-entry = { $name } eemaldatakse paremusjärjestusest.
loss-table = { $round }. voor, laud { $table }: paar { $names } tühistatakse enne mängu.
loss-reseeded = { $round }. voor, laud { $table }: paari { $names } asemele tuleb { $others }.
loss-idle_tables = Enne mängu tühistatakse { $count } lauda.

## What is wrong with a field

fault = { $field }: { $cause }
fault-required = väärtus on kohustuslik
fault-unknown_field = sellist välja ei ole; lubatud on { $known }
fault-invalid = { $cause }
fault-too_long = kasutage kuni { $most } märki
fault-too_many = lubatud on kuni { $most }
fault-out_of_range = sisestage arv vahemikus { $least } kuni { $most }
fault-no_round_left = viimane voor on juba avaldatud; lisage osaleja alates { $round }. voorust ja andke talle seal laud või lisage turniirile voor
fault-control_character = eemaldage reavahetus või juhtmärk
fault-implausible_date = sisestage kuupäev aastatest 1800 kuni 2999
fault-before_start = lõpp on enne algust
fault-repeated = üks element on loendis kaks korda
fault-reason_required = märkige logi jaoks põhjus
fault-bad_cursor = edastage eelmise lehe next_cursor muutmata kujul
fault-bad_idempotency_key = kasutage 1 kuni 255 märki
fault-bad_username = kasutage kuni 100 tähte, numbrit ja märki . _ - @ +
fault-password_length = kasutage { $least } kuni { $most } märki
fault-wrong_password = see ei ole praegune parool
fault-no_such_player = registris sellist mängijat ei ole
fault-birth_year_differs = see erineb välja birth_date aastast
fault-unknown_time_zone = sisestage IANA ajavöönd, näiteks Europe/Tallinn või Asia/Shanghai
fault-swiss_only = see seade on ainult šveitsi süsteemis
fault-round_robin_only = see seade on ainult ringsüsteemis
fault-unsound_scoring = võit peab andma rohkem kui kaotus, viik peab jääma nende vahele, vaba voor ei tohi anda rohkem kui võit ja miski ei tohi anda alla 0
fault-impossible_result = kaks tulemust annavad kokku rohkem kui ühe võidu või on ainult üks neist loobumine
fault-occupied = { $point } on antud kaks korda
fault-no_such_move = käike on partiis { $most }
fault-bad_date = kirjutage tegelik kuupäev kujul 2027-03-27 ja kellaaeg koos ajanihkega kujul 2027-03-27T10:00:00+02:00
fault-bad_email = sisestage aadress, milles on @
fault-in_the_future = see on tulevikus
fault-unknown_preset = valige üks neist: { $known }
fault-unfit_for_baku = Bakuu kiirenduse jaoks peab võit olema väärt kaht viiki ja kaotus null punkti
fault-entries_to_keep_apart = kui on „by“: „entries“, loetlege vähemalt kaks osalejat, muul juhul mitte ühtegi
fault-no_such_entry = sellel turniiril sellist osalejat ei ole
fault-no_such_pairing = selles voorus sellist paari ei ole
fault-self_pairing = keegi ei saa mängida iseendaga
fault-table_taken = laud { $table } oleks kasutusel kaks korda
fault-has_requested_bye = sellel osalejal on selles voorus soovitud vaba voor; tühistage see enne
fault-two_byes = paarita mängijaid on jäänud paaritu arv, seega saaks vaba vooru kaks mängijat
fault-empty_edit = märkige, mida tühistada, lisada, ümber nummerdada või paari panna
fault-no_byes_in_a_round_robin = ringsüsteemis ei saa vaba vooru soovida; lükake partii edasi või sisestage loobumine
fault-not_every_entry = loetlege turniiri iga osaleja üks kord
fault-drawn_by_hand = käsitsi loosimisel ei kasutata juhuarvude seemet ega hoita kedagi lahus

## Warnings

warning-rematch = Need on juba omavahel mänginud: { $names }.
warning-kept_apart = Need tuleb selles voorus lahus hoida: { $names }.
warning-second_bye = { $names } on juba saanud vaba vooru või loobumisvõidu.
warning-three_in_a_row = { $names } oleks kolm korda järjest avaja või kolm korda järjest teine mängija.
warning-seat_imbalance = { $names } oleks olnud ühes rollis kolme partii võrra rohkem kui teises.
warning-off_schedule = Bergeri tabelite järgi nad selles voorus nii ei mängi: { $names }.
warning-unavailable = Paari pandud, kuigi on katkestanud, vaba vooruga, kohalolu märkimata või veel osalejaks lisamata: { $names }.
warning-unpaired = Jäid ilma lauata ja vaba vooruta: { $names }.
warning-stale_draft = Pärast selle mustandi koostamist on tulemused, osalejad või seaded muutunud. Nende arvestamiseks kustutage mustand ja koostage paarid uuesti.
warning-results_missing = Nendel partiidel pole veel tulemust ja paaride koostamisel loetaks need viigiks: { $tables }.
warning-not_checked_in = Kohalolu märkimata: { $names }.
warning-no_show = Eelmisse vooru ei ilmunud: { $names }. Kas märkida katkestanuks?
warning-too_many_rounds = { $entries } osalejaga ei saa korduskohtumisteta mängida üle { $most } vooru. Mängige selle asemel ringsüsteemis.

## Why a round is paired as it is

paired-by_hand = Paar on koostatud käsitsi.
paired-two_games = Kumbki avab ühe kahest partiist; eelnev käib selle kohta, kes avab esimese.
paired-by_berger = Paar on koostatud Bergeri tabelite järgi.
paired-in_group = Mõlemad on punktigrupis { $high }.
paired-by_float = { $higher } liigub alla punktigrupist { $high } ja { $lower } üles punktigrupist { $low }.
due-neither = { $name } pole veel ühtegi partiid mänginud.
due-to-open = { $name } { $strength ->
    [absolute] peab avama
    [strong] peaks avama, sest on avanud vähem kui pooled partiid
   *[mild] peaks avama, sest eelmisel korral ei avanud
}.
due-not-to-open = { $name } { $strength ->
    [absolute] ei tohi avada
    [strong] ei peaks avama, sest on avanud rohkem kui pooled partiid
   *[mild] ei peaks avama, sest avas eelmisel korral
}.
opens-preferences = Avab { $name }, mis sobib mõlemale.
opens-stronger_preference = Avab { $name }, sest kahest eelistusest täidetakse tugevam.
opens-alternation = Avab { $name }, vastupidi viimasele korrale, kui nende rollid erinesid.
opens-higher_ranked = Avab { $name }, sest võrdsete eelistuste korral täidetakse kõrgemal kohal oleva mängija oma.
opens-lot = Avab { $name }, enne 1. vooru tõmmatud loosi ja stardinumbrite järgi.
bye-by_hand = Antud käsitsi.
bye-allocated = Vaba vooru saab väikseima punktisummaga mängija, kelleta saab ülejäänud paari panna; siin on see summa { $score }.{ $barred ->
    [0] {""}
   *[other] {" "}Tagapool olevast { $below } mängijast on { $barred } juba saanud vaba vooru või loobumisvõidu.
}{ $others ->
    [0] {""}
   *[other] {" "}Kui anda see mõnele teisele tagapool olijale, tuleksid ülejäänud paarid halvemad või saaks selle keegi, kes on puudunud rohkematest voorudest.
}

## Presets

preset-world_championship_qualifier = MM-i valikturniir (QT)
preset-world_championship_open = MM-i lahtine turniir (BT)
preset-world_championship_final = MM-i finaalturniir (AT)
preset-youth = Noorte meistrivõistlused
preset-meijin_league = Meijini liiga (Jaapan)
preset-china_swiss = Šveitsi süsteem (Hiina)
preset-taiwan_swiss = Šveitsi süsteem (Taiwan)

## Cases

error-conflict_of_interest = Te ei saa seda vaidlust lahendada: { $why }. Seda peab tegema teine ametnik.
conflict-party = olete selle osapool
conflict-own_ruling = olete selles juba otsuse teinud
error-wrong_case_state = Seda ei saa teha, kui vaidlus on selles olekus: { $state }.
case-open = Avatud
case-ruled = Otsustatud
case-appealed = Edasi kaevatud
case-final = Lõplik
case-withdrawn = Tagasi võetud
error-cannot_undo = Otsust ei saa täielikult tagasi pöörata. { $obstacles } Et otsus tühistada ja see nii jätta, jätkake hilisemast mängust hoolimata (despite_later_play).
obstacle-result = Otsusega määratud tulemus on hiljem asendatud või tühistatud.
obstacle-record = Partiid on taastatud seisust edasi mängitud.
obstacle-replay = Korduspartii on alanud või selle lauda enam ei ole.
obstacle-clock = Partiid on muudetud kellaga edasi mängitud.
obstacle-rounds = Mängija saab naasta, kuid hilisemate voorude paarid koostati temata.
error-result_ruled = See on määratud otsusega, seega saab seda muuta ainult apellatsiooni või uue vaidlusega.
error-disqualified = { $name } on diskvalifitseeritud. Seda saab tühistada ainult apellatsiooniga.
error-disputes_open = Need vaidlused ootavad otsust: { $ids }. Tehke enne otsused või võtke vaidlused tagasi.
error-registration_closed = Sellele turniirile ei saa praegu registreeruda. Pöörduge korraldaja poole.
error-already_registered = See registreerumine on juba kohale jõudnud ja ootab korraldaja vastust.
thing-dispute = vaidlus
thing-attachment = manus
thing-token = API-tõend
thing-registration = registreerumine
who-people = sisse loginud kasutajad (mitte API-tõendiga)
who-parties = selle turniiri ametnikud ja asjaomased mängijad
who-appellants = osapooled või nende nimel kohtunik
who-claimants = vaidluse algataja või sellega mitteseotud kohtunik
who-committee = selle turniiri apellatsioonikomisjoni liikmed
fault-not_for_tokens = API-tõend ei saa olla korraldaja
fault-not_published_here = seda pole selle turniiri üheski avaldatud voorus
fault-no_such_action = partii käikude kirjes sellist toimingut ei ole
fault-too_many_cases = teil on juba kümme vaidlust ootel; lisage selgitus ühele neist
fault-not_a_picture = saatke PNG-, JPEG- või PDF-fail
fault-committee_only = hääletab ainult komisjon
fault-not_a_juror = loetlege iga komisjoni liige üks kord ja jätke välja vaidlusega seotud liikmed
fault-no_majority = poolt peab olema üle poole komisjonist; hääleõiguslikke liikmeid: { $count }
fault-appeals_only = pole varasemat otsust, mida jõusse jätta või tühistada
fault-upheld_with_remedies = otsuse jõusse jätmisel midagi uut ei määrata; millegi muu määramiseks tühistage otsus
fault-contradictory_remedies = määrake kõige rohkem üks tulemus ja üks tagasivõtmine ning kumbagi mitte koos korduspartiiga
fault-needs_a_game = see meede eeldab vaidlust partii kohta
fault-not_positive = sisestage arv, mis on suurem kui 0 ja kõige rohkem 100
fault-nothing_to_rewind = jätke alles vähem toiminguid, kui kirjes on ({ $count })
warning-disputed = Nende partiide üle käib vaidlus ja tulemused võivad muutuda: { $tables }.
disputed-board = Vaidlusalune seis
claim-fresh = Valge pole vastanud, seega saab ta võitu nõuda (artiklid 9.6–9.8).
claim-lapsed = Valge on vastanud, seega on nõudeõigus aegunud ja mäng jätkub (artiklid 9.6–9.8).
claim-lasting = Valge on vastanud, kuid pika rea eest saab võitu nõuda partii lõpuni (artiklid 9.6–9.8).
remedy-set_result = Määratakse tulemus: { $results }.
gets-win = { $name } võidab
gets-draw = { $name } saab viigi
gets-loss = { $name } kaotab
gets-forfeit_win = { $name } saab loobumisvõidu
gets-forfeit_loss = { $name } saab loobumiskaotuse
remedy-rewind = Partii viiakse varasemasse seisu. Alles jääb toiminguid: { $keep }.
remedy-replay = Partii tühistatakse ja mängitakse uuesti.
remedy-adjust_clock = Mängija { $name } kella muudetakse { $seconds } s võrra.
remedy-warning = { $name } saab hoiatuse.
remedy-second_warning = { $name } saab selles partiis teise hoiatuse ja kaotab partii.
remedy-deduct_points = Osalejalt { $name } võetakse punkte maha: { $points }.
remedy-disqualify = { $name } diskvalifitseeritakse.
error-ruled_higher = Selle tulemuse otsustas kõrgem aste vaidluses { $id }. Seda saab muuta ainult sama aste, kui praeguses vaidluses esitatakse apellatsioon.
fault-no_committee = ükski komisjoni liige ei tohi selle üle hääletada; korraldaja peab lehel „Ametnikud“ liikmed määrama

## Guards

status-408 = Päring aegus
status-429 = Liiga palju päringuid
error-request_timeout = Päring saabus liiga aeglaselt. Saatke see uuesti.
error-rate_limited = Teie aadressilt tuli liiga palju selliseid päringuid. Proovige uuesti { $seconds } s pärast.
error-too_many_streams = Otseülekannet jälgib liiga palju inimesi. Proovige varsti uuesti või laadige lehte aeg-ajalt uuesti.
