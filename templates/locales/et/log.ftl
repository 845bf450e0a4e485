## The page

log-title = Logi
log-filter-round = Voor
log-filter-game = Partii
log-filter-entry = Mängija või võistkond
log-filter-topic = Muudatuse liik
log-filter-author = Muutja
log-filter-link = Isikliku lingiga
log-filter-any = Kõik
log-filters = Täpsusta
log-apply = Näita
log-show-all = Näita kõiki
log-nothing-found = Sellele valikule ei vasta ükski muudatus.
log-older = Varasemad muudatused
log-newest = Tagasi uusimate juurde
log-details = Üksikasjad ({ $count })
log-became = uus väärtus
log-reason = Põhjus
log-see-game = Vaata partiid
log-see-case = Vaata vaidlust
log-day = { $weekday ->
    [1] Esmaspäev
    [2] Teisipäev
    [3] Kolmapäev
    [4] Neljapäev
    [5] Reede
    [6] Laupäev
   *[7] Pühapäev
}, { $day }. { $month ->
    [1] jaanuar
    [2] veebruar
    [3] märts
    [4] aprill
    [5] mai
    [6] juuni
    [7] juuli
    [8] august
    [9] september
    [10] oktoober
    [11] november
   *[12] detsember
} { $year }
log-topic-results = Tulemused ja punktid
log-topic-moves = Käigud ja kirjed
log-topic-rounds = Voorud
log-topic-entries = Osalejad
log-topic-cases = Vaidlused
log-topic-event = Turniir ja seaded
log-topic-staff = Ametnikud

## People, tables and results, in the log and in case files

told-a-user = endine kasutaja
told-a-player = registrist eemaldatud mängija
told-an-entry = eemaldatud osaleja
told-event = „{ $name }“
told-an-event = teine turniir
told-seat-first = avaja
told-seat-second = teine mängija
told-a-table = laud, mida enam pole
told-table = { $round }. voor, laud { $table } ({ $first } – { $second })
told-board = { $round }. voor, laud { $table }, mängulaud { $board } ({ $first } – { $second })
told-game-of-match = { $round }. voor, laud { $table }, partii { $game } ({ $first } – { $second })
told-no-result = tulemus puudub
told-result = { $outcome } ({ $score })
told-draw = viik
told-both = { $results }
told-the-result = Tulemus
told-the-game = Partii
told-struck-out = Kirjest maha tõmmatud
told-written-in = Kirjesse lisatud
told-aspect-of = { $game }: { $aspect }
told-status-active = { $result }
told-status-annulled = tühistatud
told-status-not_needed = pole vaja
told-rewound = Partii viiakse varasemasse seisu.
told-rewound-to = Partii viiakse tagasi { $move ->
    [0] tühja lauani
   *[other] { $move }. käigu järgsesse seisu
}.
told-time-added = { $name } saab kellale aega juurde: { $time }.
told-time-taken = { $name } kaotab kellalt aega: { $time }.
told-level-arbiter = Kohtunik
told-level-chief_arbiter = Peakohtunik
told-level-committee = Apellatsioonikomisjon

## Who made a change

log-someone = Keegi
log-program = Kasutaja { $name } programm „{ $token }“
log-unknown = { $who } tegi muudatuse, mida oskab kirjeldada ainult Tengeni uuem versioon.

## The event

log-event_created = { $who } lõi turniiri.
log-event_changed = { $who } muutis seadeid.
log-event_finished = { $who } lõpetas turniiri.
log-event_reopened = { $who } avas turniiri uuesti.
log-trf_imported = { $who } importis turniiri TRF-failist.
log-archive_replaced = { $who } asendas turniiri arhiiviga, mis tühistas { $count ->
    [one] ühe muudatuse
   *[other] { $count } muudatust
} mängu käigus. Turniiri senine seis on eraldi alles: { $event }.
log-kept-as-copy = { $who } asendas turniiri arhiiviga: { $event }. See koopia säilitab selle senise seisu.
log-series_changed = { $who } muutis, millisesse sarja turniir kuulub.
log-series-joined = { $who } lisas turniiri sarja.
log-series-left = { $who } eemaldas turniiri sarjast.
log-playoff_created = { $who } lõi lisamatši: { $event }.
log-for-place = Mängitav koht
log-playoff_settled = { $who } lõpetas lisamatši, mille punktid otsustavad siin jagatud kohad: { $event }.
log-staff_changed = { $who } muutis ametniku rolli: { $name }.
log-staff-appointed = { $who } määras ametniku: { $name }.
log-staff-dismissed = { $who } eemaldas ametniku: { $name }.
log-token_created = { $who } andis programmile juurdepääsu turniirile.
log-token_revoked = { $who } lõpetas programmi juurdepääsu turniirile.

## Entries

log-entry_added = { $who } lisas osaleja: { $name }.
log-registration-approved = { $who } kinnitas registreerumise: { $name }.
log-first-round = Mängib alates voorust
log-entry_changed = { $who } muutis osaleja andmeid: { $name }.
log-checked-in = { $who } märkis kohalolu: { $name }.
log-entries_checked_in = { $who } märkis kõigi kohalolu.
log-entries-checked-out = { $who } eemaldas kõigi kohalolumärked.
log-checked-out = { $who } eemaldas kohalolumärke: { $name }.
log-entry_removed = { $who } eemaldas osaleja nimekirjast: { $name }.
log-entry_withdrawn = { $who } märkis osaleja katkestanuks: { $name }.
log-entry_returned = { $who } võttis osaleja tagasi: { $name }.
log-entries_imported = { $who } lisas osalejad nimekirjafailist.
log-team_changed = { $who } muutis võistkonda { $name }.
log-bye_changed = { $who } muutis vaba vooru: { $name }, { $round }.
log-bye-given = { $who } andis vaba vooru: { $name }, { $round }.
log-bye-cancelled = { $who } tühistas vaba vooru: { $name }, { $round }.
log-bye = Vaba voor
log-points_adjusted = { $who } korrigeeris punkte: { $name }.
log-adjustment_removed = { $who } võttis punktiparanduse tagasi: { $name }.
log-lots_drawn = { $who } loosis stardinumbrid.
log-seed = Loosimist saab korrata algväärtusega { $seed }.
log-lots_undone = { $who } tühistas loosimise, nii et stardinumbrid järgivad reitinguid.
log-seeded_from_ratings = { $who } võttis mängijate reitingud reitingutabelist.
log-registration_received = Saabus registreerumine.
log-registration_declined = { $who } lükkas registreerumise tagasi.
log-qualifiers_entered = { $who } lisas osalejateks edasipääsenud. Valikturniir: { $event }.
log-section_emptied = { $who } viis selle rühma osalejad üle teise rühma: { $event }.
log-section_merged = { $who } liitis selle rühmaga teise rühma: { $event }.
log-entered = Lisatud
log-taken-out = Eemaldatud
log-player_details_changed = { $who } muutis registris mängija andmeid: { $name }.
log-player_erased = { $who } kustutas mängija isiklikud andmed: { $name }.
log-players_merged = { $who } liitis mängija kaks registrikirjet: { $name }.
log-field-checked-in = Kohalolu märgitud
log-field-paid = Makstud
log-field-fixed-table = Kindel laud
log-field-labels = Sildid
log-field-playoff-score = Lisamatš või loos
log-field-name = Nimi
log-field-captain = Kapten
log-field-starts-at = Algus
log-field-ends-at = Lõpp

## Rounds. In Russian, the round is in the genitive.

log-round = { $round }. voor
log-a-round = üks voorudest
log-round_paired = { $who } koostas paaride mustandi: { $round }.
log-draft_edited = { $who } muutis mustandit: { $round }.
log-draft_deleted = { $who } kustutas mustandi: { $round }.
log-round_published = { $who } avaldas paarid: { $round }.
log-round_repaired = { $who } muutis avaldatud paare: { $round }.
log-round_unpaired = { $who } tühistas paarid: { $round }.
log-round_locked = { $who } lukustas tulemused: { $round }.
log-round_unlocked = { $who } tegi tulemused lukust lahti: { $round }.
log-round_times_changed = { $who } muutis aegu: { $round }.
log-lineup_handed_in = { $who } esitas koosseisu: { $name }, { $round }.
log-lineups_revealed = { $who } avalikustas koosseisud: { $round }.
log-lineups-fell-due = Tähtaeg saabus ja koosseisud avalikustati: { $round }.
log-table = Laud { $table }
log-without-a-game = Partiita
log-nobody = mitte keegi
log-game-held = { $result }, { $count ->
    [0] käikude kirjeta
    [one] üks käik
   *[other] { $count } käiku
}
log-despite = Seda tehti hoiatustest hoolimata: { $warnings }.
log-despite-rematch = korduskohtumine
log-despite-kept_apart = lahus hoitavate mängijate kohtumine
log-despite-second_bye = teine vaba voor
log-despite-three_in_a_row = sama roll kolm korda järjest
log-despite-seat_imbalance = üht rolli kolme võrra rohkem kui teist
log-despite-off_schedule = kavaväline paar
log-despite-unavailable = mängija, kes ei saa mängida
log-despite-unpaired = lauata jäänud mängija
log-despite-stale_draft = aegunud mustand
log-despite-results_missing = puuduvad tulemused
log-despite-not_checked_in = kohalolumärketa mängijad
log-despite-no_show = eelmisest voorust puudunud mängija
log-despite-too_many_rounds = osalejate arvu kohta liiga palju voore
log-despite-disputed = vaidlustatud partiid

## Games

log-actions_added = { $who } { $count ->
    [0] täiendas käikude kirjet
    [one] sisestas käigu
   *[other] sisestas { $count } käiku
}: { $game }.
log-record_replaced = { $who } kirjutas käikude kirje ümber: { $game }.
log-record-entered = { $who } sisestas protokolli: { $game }.
log-draw_offered = { $who } pakkus viiki: { $game }.
log-offered-by = Pakkuja
log-action_taken_back = { $who } viis käikude kirje varasemasse seisu: { $game }.
log-time_left_noted = { $who } märkis järelejäänud aja: { $game }.
log-result_entered = { $who } sisestas tulemuse – { $game }: { $result }.
log-some-result-entered = { $who } sisestas tulemuse: { $game }.
log-result_changed = { $who } parandas tulemust: { $game }.
log-result_cleared = { $who } võttis tulemuse tagasi: { $game }.
log-results_entered = { $who } sisestas mitu tulemust korraga.
log-played-black = Mustadega mängis

## Cases. In Russian, the case is in the dative.

log-a-case = ühes vaidluses
log-case-at = vaidluses: { $game }
log-case-concerning = vaidluses (osalised: { $names })
log-dispute_opened = { $who } algatas menetluse { $case }.
log-dispute_ruled = { $who } tegi otsuse { $case }.
log-claim-dismissed = { $who } jättis nõude rahuldamata { $case }.
log-ruling-upheld = { $who } jättis otsuse jõusse { $case }.
log-ruling-overturned = { $who } tühistas otsuse { $case }.
log-decided-by = Otsustaja
log-dispute_appealed = { $who } esitas otsuse peale apellatsiooni { $case }.
log-dispute_withdrawn = { $who } võttis nõude või apellatsiooni tagasi { $case }.
log-claim-withdrawn = { $who } võttis nõude tagasi { $case }.
log-appeal-withdrawn = { $who } võttis apellatsiooni tagasi { $case }.
log-statement_added = { $who } lisas selgituse { $case }.
log-attachment_added = { $who } lisas foto või skanni { $case }.

## Settings

log-true = jah
log-false = ei
log-none = määramata
log-public = Kõik
log-private = Ametnikud ja mängijad
log-baku = Bakuu
log-leavers-strike_out = kustutatakse tabelist
log-leavers-forfeit = saab ülejäänud partiides loobumiskaotuse
log-unplayed-face_value = Tegelike punktide järgi
log-unplayed-fide = FIDE reeglite järgi
log-tie-playoff = otsustatakse lisamatšiga
log-tie-holder = jätab tiitli selle kaitsjale
log-tie-draw = jääb püsima
log-bond-club = Sama klubi mängijad
log-bond-country = Sama riigi mängijad
log-scoring = võit { $win }, viik { $draw }, kaotus { $loss }, vaba voor { $bye }
log-born-from = sündinud aastal { $year } või hiljem
log-born-to = sündinud aastal { $year } või varem
log-apart-from = { $names } (alates { $from }. voorust)
log-apart-until = { $names } (voorud { $from }–{ $to })
log-setting-name = Nimi
log-setting-teams = Võistkonnaturniir
log-setting-boards = Mängulauad
log-setting-scoring = Punktid
log-setting-match-points = Matšipunktid
log-setting-eligibility = Kes võib osaleda
log-setting-format = Süsteem
log-setting-opening-rule = Avangureegel
log-setting-wins = Viied ja keelatud käigud
log-setting-players-enter-actions = Mängijad sisestavad käigud ise
log-setting-move-delay-seconds = Avalike käikude viivitus sekundites
log-setting-time-control = Ajakontroll
log-setting-time-zone = Ajavöönd
log-setting-location = Toimumiskoht
log-setting-description = Kirjeldus
log-setting-start-date = Esimene päev
log-setting-end-date = Viimane päev
log-setting-visibility = Kes näeb
log-setting-rated = Läheb reitinguarvestusse
log-setting-rounds = Voorud
log-setting-cycles = Ringid (ainult ringsüsteemis)
log-setting-games-per-pairing = Partiisid voorus või matšis
log-setting-first-table = Esimene laud
log-setting-top-seed-opens = Number 1 on 1. voorus avaja
log-setting-acceleration = Kiirendus
log-setting-keep-apart = Mängijate lahus hoidmine
log-setting-require-check-in = Mängijad peavad kohalolu märkima
log-setting-registration-open = Mängijad saavad registreeruda
log-setting-appeal-minutes = Apellatsiooni tähtaeg minutites
log-setting-second-warning-loses = Teine hoiatus partiis toob kaotuse
log-setting-entry-fee = Osavõtutasu
log-setting-late-entry-bye = Hilinenud osaleja vahelejäänud voor
log-setting-early-leavers = Ringsüsteemis varakult katkestanu
log-setting-tiebreaks = Lisanäitajad
log-setting-unplayed = Mängimata voorud lisanäitajates
log-setting-unrated-rating = Reitinguta mängija arvestuslik reiting
log-setting-categories = Kategooriad
log-setting-reserves = Varumängijad
log-setting-empty-boards = Mängulaudu, mis võivad tühjaks jääda
log-setting-primary = Järjestuse põhinäitaja
log-setting-lineup-minutes = Koosseisude tähtaeg, minutit enne vooru
log-setting-tie = Viigiseis
log-setting-playoff-games = Lisamatši partiisid korraga
log-setting-holder = Tiitlikaitsja
log-setting-third-place = Kolmanda koha matš
