## The register

member-number = Liikmenumber
member-until = Liige kuni
renjunet-id = RenjuNeti ID
online-name = Võrgunimi
column-uid = Tengeni uid
section = Rühm
id-scheme-external_id = väline ID
id-scheme-member_number = liikmenumber
id-scheme-renjunet_id = RenjuNeti ID
id-scheme-online_name = võrgunimi
flaw-bad_uid = „{ $value }“ ei ole Tengeni antud uid. Uue mängija puhul jätke see lahter tühjaks.
flaw-bad_payment = „{ $value }“ ei näita, kui palju on makstud. Kirjutage summa, näiteks 7.50, või kogu tasu puhul „jah“.
register-export = Ekspordi register
register-export-hint = Kõik mängijad koos isikuandmetega. Faili saab muuta ja uuesti importida: jätke alles viimane veerg, mis näitab, kes on kes.
rows-differ = Registrist erinevaid ridu: { $count }. Need on loendi alguses. Register muutub ainult siis, kui märgite allpool ruudu.
duplicates = Tõenäolised topeltkirjed
duplicates-hint = Neil on sarnased nimed, ID, sünniaeg ega sugu ei erine ja nad pole kunagi olnud samal turniiril. See, kelle alles jätate, saab ka teise turniirid.
duplicates-keep = Jäta see alles
duplicates-two-people = Need on eri inimesed
duplicates-told-apart = { $name } ja tema nimekaim jäävad eri mängijateks.
duplicates-none = Keegi ei paista olevat registris kaks korda.

## Ratings

starting-rating = Algreiting
starting-ratings = Algreitingud
starting-date = Selle kuupäev
starting-rating-hint = Mängija reiting alaliidu enda nimekirjas. Seda muudavad turniirid alates sellest päevast.
starting-rating-save = Määra algreiting
starting-rating-saved = Algreiting on salvestatud. Nimekiri uueneb hetke pärast.
starting-rating-removed = Algreiting on eemaldatud.
starting-rating-was = Algreiting { $rating } seisuga { $date }.
starting-ratings-hint = Importige oma alaliidu nimekiri koos kuupäevaga ja siinne arvestus jätkub sealt. Algreitinguteta alustavad kõik umbes 1900 pealt.
starting-ratings-count = Algreitinguga mängijaid: { $count }
starting-ratings-import = Impordi algreitingud
starting-ratings-file-hint = Nimekiri veergudega Nimi ja Reiting. Keda registris pole, see lisatakse. Enne eelvaadet ei salvestata midagi.
starting-ratings-date = Nende reitingute kuupäev
starting-ratings-date-hint = Neid muudavad turniirid alates sellest päevast. Varasemad turniirid loetakse juba arvestatuks.
starting-ratings-imported = Algreitingud on määratud. Mängijaid: { $count }.
fault-register_only = see saab olla ainult registrisse imporditaval nimekirjal
fault-no_ratings_in_file = nimekirjas pole reitinguid; vaja on veergu pealkirjaga Reiting
rating-lists = Kuupäevaga nimekirjad
rating-lists-hint = Iga uus turniir täpsustab veidi varasemaid reitinguid. Kuupäevaga nimekiri ei muutu ja selle järgi saab määrata turniiride asetuse.
rating-list-of = Nimekiri seisuga { $date }
rating-list-running = Jooksev nimekiri
rating-list-date = Nimekirja kuupäev
rating-list-date-hint = Arvesse lähevad selleks päevaks lõppenud turniirid. Päev võib olla ka minevikus.
rating-list-keep = Säilita see nimekiri
rating-list-kept = Nimekiri seisuga { $date } on säilitatud. Mängijaid: { $count }.
rating-list-delete = Kustuta
rating-list-delete-effect = Sama päeva kohta uuesti säilitatud nimekiri võib tulla teistsugune, kui tulemusi on vahepeal lisatud või parandatud.
thing-rating_list = reitingunimekiri seisuga
error-rating_list_exists = Selle päeva nimekiri on juba säilitatud. Uuesti arvutamiseks kustutage see enne.
fault-nobody_rated_by_then = selleks päevaks pole kellelgi reitingupartiid ega algreitingut
seed-which-list = Milline nimekiri
seed-clear-unlisted = Nimekirjast puudujad loetakse reitinguta mängijateks
seed-unlisted = Nimekirjast puuduvad: { $names }.
seeded-nothing = Ükski reiting ei muutu. Nimekirjas olevaid mängijaid: { $count }.
scales-mixed = Nii läheks kaks skaalat segamini. { $evidence } Need mängijad puuduvad nimekirjast ja nende reiting jääb samaks: { $names }.
scale-is-lower = Nimekirja reitingud on tavaliselt { $points } punkti võrra madalamad kui need, millega mängijad osalejaks lisati.
scale-is-higher = Nimekirja reitingud on tavaliselt { $points } punkti võrra kõrgemad kui need, millega mängijad osalejaks lisati.
scale-is-its-own = Ühelgi siin osaleval nimekirja mängijal pole algreitingut, seega on nimekirjal oma skaala, 1900 ümber.
scales-cure = Ühe skaala hoidmiseks loobuge ja lugege nad reitinguta mängijateks või paluge administraatoril algreitingud importida.
counts-for = Kus seda arvestatakse
counts-both = Paremusjärjestuses ja reitingus
counts-rating = Ainult reitingus. Paremusjärjestus ei muutu; kui partiil veel tulemust pole, läheb sinna 0 : 0.
counts-standings = Ainult paremusjärjestuses. Partii ei lähe reitingusse; parandamise korral jääb reitingusse vana tulemus.
counts-now-both = { $result } läheb arvesse paremusjärjestuses ja reitingus.
counts-now-rating = { $result } läheb arvesse ainult reitingus.
counts-now-standings = { $result } läheb arvesse ainult paremusjärjestuses.
counts-winner = { $name } võidab
counts-draw = Viik
counts-in-standings = Paremusjärjestuses
counts-event-unrated = See ei ole reitinguturniir, seega on erinevust näha ainult eksporditud failides.
counts-back = Tagasi vooru juurde
result-rated-as = Reitingu jaoks on tulemus { $result }.
rated-otherwise = Reitingus teisiti
log-for-rating = Reitingus
log-not-rated = ei lähe reitingusse
log-rated_result_changed = { $who } muutis partii arvestamist reitingus: { $game }.
logged-rated_result_changed = Tulemus reitingu jaoks muudetud
log-results_imported = { $who } importis turniiri varasemate tulemuste tabelist.
logged-results_imported = Varasemad tulemused imporditud

## Fees and membership

currency = Valuuta
currency-hint = Kolmetäheline kood, näiteks EUR, JPY või CNY.
category-fee = Oma osavõtutasu
entering-category-fee = { $category }: { $fee }.
fault-not_a_sum = sisestage summa, näiteks 20 või 7.50
fault-not_a_currency = sisestage kolmetäheline kood, näiteks EUR või JPY
payments = Maksed
payments-hint = Iga osaleja osavõtutasu, makstud summa ja võlg. Täitke veerg Makstud ja importige fail uuesti.
payments-import = Impordi maksed
checks-membership = Hoiata mängijate puhul, kes pole liikmed
checks-membership-hint = Saabujate nimekirjas märgitakse need, kelle liikmesus lõpeb enne turniiri lõppu.
no-member = Pole liige
non-members = Liikmesus
non-members-hint = Need ei ole turniiri viimasel päeval liikmed. Mängida saavad nad siiski. Liikmesuse pikendamiseks klõpsake nimel.
member-only-until = Kuni { $date }
membership-unknown = Liikmesust pole kirjas
log-setting-currency = Valuuta
log-setting-checks-membership = Liikmesuse hoiatus
log-category-fee = osavõtutasu { $fee }
log-payments_imported = { $who } importis maksed.
logged-payments_imported = Maksed imporditud

## Clubs and countries

tiebreak-buchholz_cuts = Buchholz, kärbitud erinevuseni
key-repeated-cuts = „Buchholz, kärbitud erinevuseni“ näitab, mitu võrdsete punktidega mängijat jääb kärbete järel sellest mängijast tahapoole. Otsustav summa on näha mängija kaardil.
club-standings = Klubid ja riigid
standings-by-club = Klubid
standings-by-country = Riigid
sum-of-ranks = Kohtade summa
club-standings-key = Igaüks saab oma parimate mängijate punktid; arvesse läheb neist kuni { $count }. Võrdsuse korral on eespool see, kellel on neid rohkem, ja seejärel see, kelle kohtade summa on väiksem.
club-standings-empty = Ühelgi mänginul pole seda registris märgitud.
best-of-club = Mitu mängijat igaühest arvesse läheb
best-of-club-hint = Kui arv on antud, järjestatakse avalikel lehtedel klubid ja riigid parimate mängijate punktide järgi.
log-setting-best-of-club = Klubi arvestusse minevad mängijad

## Prizes

prize = Auhind
prizes = Auhinnad
prize-list = Kes mida saab
ceremony-list = Autasustamise nimekiri
prizes-on-offer = Mida võib võita
prizes-overall = Üldarvestus
prize-category = Kategooria
prize-amount = Raha
prize-money-for = { $place }. koht: raha
prize-item = Karikas, medal või kingitus
prize-received = Kätte saadud
prize-ties = Kui mängijatel on võrdselt punkte
prize-ties-tiebreaks = Raha jagatakse lisanäitajate järgi
prize-ties-shared = Raha jagatakse võrdselt
one-prize-each = Üks auhind inimese kohta
prize-terms-tiebreaks = Auhinnad jagatakse lisanäitajate järgi. Need, keda ükski lisanäitaja ei erista, jagavad raha omavahel.
prize-terms-shared = Võrdsete punktidega mängijad jagavad raha võrdselt. Karikad ja kingitused antakse lisanäitajate järgi.
prize-terms-one-each = Igaüks saab ainult oma suurima auhinna ja ülejäänud lähevad järgmistele.
prize-number-1 = Esimene auhind
prize-number-2 = Teine auhind
prize-number-3 = Kolmas auhind
prize-number = { $number }. auhind
prize-shared-by = raha jagatud { $count } mängija vahel
prize-totals = Fond: { $fund } · Välja antud: { $awarded } · Jääk: { $left }
prizes-so-far = Turniir pole lõppenud. Nii jaguneksid auhinnad praegu.
prizes-level = Märgiga = tähistatuid ei erista ükski lisanäitaja, seega on selle koha karikas või kingitus kirjas neil kõigil. Järjestuse saab otsustada lisamatši või loosiga.
prizes-none = Auhindu ei ole.
prizes-saved = Auhinnad on salvestatud.
prizes-add-category = Vanuse, soo või järgu järgi auhindade andmiseks lisage seadetes kategooria.
fault-empty_prize = määrake sellele kohale raha või ese või eemaldage järgnevad kohad
log-setting-prizes = Auhinnad
log-setting-prize-ties = Auhinnad võrdsete punktide korral
log-setting-one-prize-each = Üks auhind inimese kohta
log-category-prizes = auhinnad: { $prizes }
certificate = Diplom
certificates = Diplomid
certificates-winners = Võitjad
certificates-hint = Diplomeid: { $count }. Need prinditakse selle veebilehe keeles, mida saab muuta allservas.
certificates-early = Turniir pole lõppenud, seega võivad need kohad veel muutuda.
certificate-place-1 = Esimene koht
certificate-place-2 = Teine koht
certificate-place-3 = Kolmas koht
certificate-place = { $rank }. koht
certificate-for-taking-part = Osavõtu eest
certificate-points = Punkte: { $points }
certificate-alone = Ainult { $name }
table-cards = Lauakaardid
table-cards-hint = Kaks tükki lehel. Lõigake mööda raami ja murdke mööda punktiirjoont.

## What an imported event does not know

log-setting-unknown = Teadmata
unknown-format = süsteem
unknown-rounds = voorud
unknown-openers = avajad
openers-are-unknown = Pole teada, kes need partiid avas.
rounds-are-unknown = Partiid, mille voor pole teada, on loetletud gruppidena, mis ei näita nende järjekorda.
group-of-games = { $number }. partiigrupp

## A series in sections

error-no_sections = Selles sarjas pole turniiri, kuhu saaks veel üksikmängijaid lisada. Lisage sarja enne rühmad.
row-no_section = { $name } ei sobi teadaolevalt ühtegi rühma. Parandage sünniaasta või sugu või lisage valikusse sections üks neist: { $sections }.
row-several_sections = { $name } sobib mitmesse rühma. Määrake valik narrowest või lisage valikusse sections üks neist: { $sections }.
row-unknown_section = Avatud rühma nimega „{ $value }“ ei ole. Parandage see mängijal { $name } või lisage valikusse sections üks neist: { $sections }.
rows-not-eligible = Pole teada, et need mängijad vastaksid turniiri sünniaasta- või soopiirangutele: { $names }. Parandage registrit või lisage nad valikuga despite_eligibility.
fault-bad_section_choices = kirjutage kujul 5:12, st rida ja selle sarja turniir, kuhu saab veel osalejaid lisada
fault-no_section = mängija ei sobi teadaolevalt ühtegi rühma; et siiski taotleda, nimetage üks neist: { $sections }
fault-several_sections = mängija sobib mitmesse rühma; nimetage üks neist: { $sections }
fault-no_open_section = sellesse rühma ei saa registreeruda
plain-fault-no_section = Selle sünniaasta ja sooga ei sobi ükski rühm. Parandage andmeid või valige siiski rühm ja korraldaja otsustab.
plain-fault-several_sections = Sobib mitu rühma. Valige üks ja saatke vorm uuesti.
fate-fits_none = Ei sobi ühtegi rühma
fate-fits_several = Sobib mitmesse rühma
fate-no_such_section = Tundmatu rühm
preview-fits-none = Sünniaasta või sugu puudub või ei vasta piirangutele. Registris oleva mängija puhul kehtivad registri andmed, kui te neid üle ei kirjuta.
preview-no-such-section = Ühegi osalejaid vastu võtva rühma nimi ei ole „{ $value }“.
row-choose-section = Valige rühm…
section-despite-limits = { $name }, piirangutest hoolimata
series-narrowest = Kes sobib mitmesse, läheb kõige kitsamasse
series-narrowest-hint = Kümneaastane mängib siis rühmas U12, mitte U18.
series-roster-hint = Üks nimekiri kõigi rühmade jaoks, veergudega Nimi, Sünniaasta ja Sugu. Veerus Rühm saab igaühele rühma ise määrata. Enne eelvaadet ei salvestata midagi.
series-sorting = Kõigi rühmade mängijad
series-sorting-hint = Üks nimekiri või üks vorm jaotab mängijad ülaltoodud turniiridele iga turniiri seadetes olevate piirangute järgi.
series-registration-form = Registreerumisvorm mängijatele saatmiseks
series-registration-closed = Ühise registreerumisvormi saamiseks avage registreerumine iga turniiri seadetes.
series-unclear-requests = Registreerumised, mis ei sobi ühtegi rühma või sobivad mitmesse
request-fits-none = Soovis rühma „{ $event }“, kuid ei sobi ühtegi rühma.
request-fits-these = Soovis rühma „{ $event }“. Sobivad: { $sections }.
series-register = Registreeru
series-register-hint = Teie andmetest sõltub, millises neist rühmadest te mängite.
series-registered-for = Rühm: { $event }.

## Past results

past-results = Varasemad tulemused
past-results-import = Impordi varasemad tulemused
past-results-lead = Tabelist, kus igal partiil on oma rida, saavad lõppenud reitinguturniirid.
past-results-hint = CSV, Excel või OpenDocument, kus igal partiil on oma rida ning veerud on Turniir, Kuupäev, Voor, Esimene, Teine ja Tulemus. Voor võib olla tühi või puududa. Tulemus kirjutatakse kujul 1-0, ½-½, 0,5 või +/-. Enne eelvaadet ei salvestata midagi.
past-first-opened = Partii avas iga rea esimene mängija
past-first-opened-hint = Kui te pole kindel, jätke märkimata. Turniiride juures on siis kirjas, et see pole teada.
past-choose-file-again = Valige fail uuesti iga kord, kui selle vormi saadate.
past-column-date = Kuupäev
past-column-first = Esimene mängija
past-column-second = Teine mängija
past-column-first-id = Esimese mängija ID
past-column-second-id = Teise mängija ID
past-results-summary = Uusi turniire: { $events } · Nende partiisid: { $games } · Uusi mängijaid: { $players } · Juba olemas olevaid turniire: { $stored }
past-results-imported = Tulemused on imporditud. Turniire: { $events }. Partiisid: { $games }.
past-event-create = Uus
past-event-unchanged = Juba olemas
past-event-differs = Juba olemas, teiste partiidega
past-event-error = Mõni rida vajab parandamist
past-games-count = { $count ->
    [one] { $count } partii
   *[other] { $count } partiid
}
past-rounds-count = { $count ->
    [one] { $count } voor
   *[other] { $count } vooru
}
past-rounds-missing = tühjaks jäävad voorud: { $rounds }
past-without-round = vooruta partiisid: { $count }
past-rows-to-mend = Read, mis tuleb failis parandada või välja jätta
past-who-are-they = Kes need on?
past-maybe-misspelled = Kirjaviga?
past-who-are-they-hint = Iga vastus kehtib kõigi ridade kohta, kus nimi on nii kirjutatud. Kui tabelis on kaks samanimelist inimest, lisage veerud nende ID-dega.
past-same-as = Sama mis { $name } real { $row }
past-keep-stored = Jäta olemasolevad turniirid muutmata ja impordi ülejäänud
past-new-players = Uued mängijad
past-new-players-hint = Need lisatakse registrisse. Valesti kirjutatud nimest tekiks teine mängija, seega vaadake nimed üle.
flaw-no_past_headings = Vaja on üht veergu iga pealkirjaga event, date, first, second ja result. Lisage pealkirjarida või loetlege veerud valikus columns, näiteks event,date,round,first,second,result.
preview-flaw-no_past_headings = Märkige allpool, millises veerus on turniir, kuupäev, kumbki mängija ja tulemus.
flaw-no_past_games = Failis pole ühtegi partiid.
flaw-no_event = Real pole turniiri nime.
flaw-no_day = Partiil pole kuupäeva. Kirjutage see sellele reale või turniiri esimesele reale.
flaw-bad_round = „{ $value }“ ei ole voor vahemikus 1 kuni 99. Kui voor pole teada, jätke lahter tühjaks.
fault-bad_name_choices = kirjutage kujul 5.1:12,7.2:new,8.1:same,9:skip
row-who_is_it = „{ $name }“ võib olla { $players }. Lisage valikusse rows üks sulgudes olevatest väärtustest või { $place }:new, kui see on keegi teine.
row-plays_themselves = { $name } on mõlemal poolel. Parandage rida või eristage mängijad veergudega first_id ja second_id.
row-twice_in_round = { $name } mängib { $round }. voorus ka real { $earlier }. Parandage voor, andke eri turniiridele eri nimed, eristage nimekaimud veergudega first_id ja second_id või lisage valikusse rows väärtus { $row }:skip.
row-repeated_game = Need kaks kohtuvad samas voorus ka real { $earlier }. Eemaldage üks ridadest või lisage valikusse rows väärtus { $row }:skip.
row-too_many_games = Turniiril on kuni { $most } vooru ja see partii ei mahu neist ühtegi. Jagage turniir osadeks, andes neile eri nimed.
row-event_differs = „{ $event }“ on juba olemas ja seda partiid seal ei ole. Parandage see seal, kustutage turniir uuesti importimiseks või määrake valik keep_stored, et importida ainult teised turniirid.
preview-row-plays_themselves = { $name } on mõlemal poolel. Parandage rida või lisage kahe samanimelise inimese puhul veerud nende ID-dega.
preview-row-twice_in_round = { $name } mängib { $round }. voorus ka real { $earlier }. Parandage voor või andke eri turniiridele eri nimed. Kahe samanimelise inimese puhul lisage veerud nende ID-dega.
preview-row-repeated_game = Need kaks kohtuvad samas voorus ka real { $earlier }.
preview-row-event_differs = „{ $event }“ on juba olemas ja seda partiid seal ei ole. Parandage see seal, kustutage turniir selle seadetes, et see uuesti importida, või märkige allpool ruut, et see muutmata jätta.
round-unknown = Voor teadmata
round-is-empty = Sellest voorust pole teada ühtegi partiid.
trf-would-invent = TRF nõuab igale partiile vooru ja avajat, mis pole sellel turniiril teada. Eksportige selle asemel tabelid.
trf-finished = Turniir on lõppenud ja läheb reitingusse
trf-finished-hint = Igal partiil peab olema tulemus. Sama fail salvestatakse ainult üks kord.
notice-imported_before = See fail on juba selle turniirina imporditud. Midagi ei muudetud.
notice-rated_as_of_today = Failis pole kuupäeva, seega lähevad partiid reitingusse tänase kuupäevaga. Sisestage turniiri kuupäevad selle seadetes.
