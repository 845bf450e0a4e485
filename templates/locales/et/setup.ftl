## The desk's events

events-search = Nimi või koht
events-page-of = Leht { $page } / { $total }
events-none-found = Ühegi turniiri nimes ega toimumiskohas neid sõnu ei ole.
events-none-yet = Turniire veel ei ole.
events-not-on-staff = Avalik leht
event-is-private = Privaatne
players-count = { $count } { $count ->
    [one] mängija
   *[other] mängijat
}
teams-count = { $count } { $count ->
    [one] võistkond
   *[other] võistkonda
}
entries-count = { $count } { $count ->
    [one] osaleja
   *[other] osalejat
}
rounds-count = { $count } { $count ->
    [one] voor
   *[other] vooru
}
games-count = { $count } { $count ->
    [one] partii
   *[other] partiid
}
boards-count = Võistkonnad { $count } mängulaual
round-of-rounds = Voor { $round } / { $total }

## A new event

new-event-what = Mis ja millal
new-event-how = Kuidas mängitakse
new-event-who = Kes osalevad
new-event-later = Kella, lisanäitajad ja muu leiate seadetest, kui turniir on loodud.
create-event = Loo turniir
event-created = „{ $name }“ on loodud.
start-from = Võta aluseks
event-name = Nimi
own-format = Oma süsteem
sides = Kes mängivad
sides-players = Üksikmängijad
sides-teams = Võistkonnad
rated-hint = Pärast lõppu, kui turniir on avalik.
check-in-hint = Šveitsi süsteemis pannakse paari ainult need, kelle kohalolu on märgitud.
registration-open-hint = Mängijad esitavad soovi avalikul lehel ja teie kinnitate selle.

## Opening rules and time zones as choices

rule-option-soosorv-n = Soosõrv, muu arvuga
rule-option-taraguchi-n = Taraguchi, muu arvuga
rule-option-rejection = Välistamissüsteem
rule-offers = Viiendate käikude arv
rule-first = Esimene reegel
rule-second = Teine reegel
rule-third = Kolmas reegel
fault-three_different_rules = valige kolm erinevat reeglit
zones-well-known = Läänest itta
zones-others = Kõik muud kohad
plain-fault-unknown_time_zone = valige ajavöönd loendist
plain-fault-unknown_preset = valige üks loendist

## Importing an event

import-event = Impordi turniir
import-trf-hint = Jätkab šveitsi või ringsüsteemis turniiri, mida alustati teises paaride koostamise programmis.
import-archive-hint = Arhiiv on terve turniir, nagu see programm selle lehel „Allalaadimised“ salvestab. Hilisem arhiiv uuendab sama turniiri.
as-in-the-file = Nagu failis
import-date-order = Kuupäeva osade järjekord
import-encoding = Kodeering
fault-rule_not_in_file = failis pole avangureeglit nimetatud, seega valige see siin
fault-no_file_chosen = valige fail
fault-say_who = märkige, kes see on; kaks rida ei saa olla sama mängija
import-who-is-it = Need mängijad võivad juba registris olla. Märkige, kes nad on, ja importige fail uuesti.
import-line = { $name }, real { $line }
event-imported = „{ $name }“ on imporditud.
archive-created = „{ $name }“ on imporditud.
archive-updated = „{ $name }“ on uuendatud.
archive-unchanged = Arhiivis pole turniiri „{ $name }“ kohta midagi uut.
archive-replaced = „{ $name }“ on asendatud arhiiviga.
plain-error-archive_diverges = Salvestatud turniiris on muudatusi, mida selles arhiivis pole, seega ei imporditud midagi. Ainult siin: { $stored }. Ainult arhiivis: { $archive }. Et arhiiv siiski kasutusele võtta, märkige ülal ruut ja importige uuesti.

## An event's overview

go-enter = Lisa osalejaid
go-check-in = Märgi kohalolu
go-draft = Ava mustand
go-results = Sisesta tulemused
go-cases = Ava vaidlused
checked-in-count = Kohal
withdrawn-count = { $count } katkestas
waiting-count = Ootel registreerumisi
results-in = Tulemusi sisestatud
round-stage-unpaired = Tulemas
round-stage-draft = Mustand
round-stage-playing = Käib
round-stage-complete = Lõppenud
rounds-follow-entries = Voorude arv tuleneb osalejate arvust.
set-round-times = Määra ajad
leaders = Liidrid
print-outs = Printimiseks ja kuvamiseks
pairings-of-round = { $round }. vooru paarid
scoresheets-of-round = { $round }. vooru protokollid
other-ways-to-pair = Muud võimalused jätkata
pair-ahead-hint = Eelmise vooru lõppu ootamata.
pair-by-hand-hint = Tühi mustand, kus paigutate kõik ise.
allow-rematches-hint = Ainult nii palju kui vaja, kui muidu paare koostada ei saa.
finish-early-hint = Ülejäänud voorud jäävad mängimata.
too-few-to-pair = Vooruks on vaja kaht mänguvalmis osalejat: lisatud, kohalolu märgitud (kui seda nõutakse), pole katkestanud ega vaba vooruga.
holder-missing = Viigilise matši korral jääb tiitel selle hoidjale, seega märkige enne, kes see on.
draft-made = { $round }. vooru mustand on valmis. Seda näevad ainult ametnikud.
plain-error-no_legal_pairing = { $round }. vooru paare ei saa reeglite järgi koostada: vaja oleks korduskohtumist, lahus hoitavate kohtumist, teist vaba vooru või paari, kus mõlemad peavad avama või kumbki ei tohi avada. Valige jätkamiseks muu võimalus.
finish-question = Kas lõpetada turniir?
finish-drops-rounds = { $total } voorust on mängitud ainult { $played }. Ülejäänud jäetakse ära ja praegune paremusjärjestus muutub lõplikuks.
finish-effect = Tulemusi ja paare ei saa siis muuta, kuni turniir uuesti avatakse. Käikude kirjeid saab endiselt sisestada.
finish-settles-tie = Selle järjestus läheb siis arvesse turniiril, mille lisamatš see on.
finish-leaves-ties = Need kohad jäävad jagamisele, kui neid lisamatšiga ei otsustata:
event-finished = Turniir on lõppenud.
reopen-question = Kas avada turniir uuesti?
reopen-effect = Tulemusi saab siis jälle muuta. Turniir ei lähe reitingusse enne, kui see uuesti lõpetatakse.
event-reopened = Turniir on uuesti avatud.

## Start numbers

start-numbers = Stardinumbrid
numbers-by-seeding = Need järgivad asetust, kui te neid ei loosi.
numbers-by-lot = Need on loositud.
draw-lots-question = Kas loosida stardinumbrid?
draw-lots-effect = Kõik saavad uue numbri, seega juba prinditud nimekirjad enam ei kehti.
undo-lots-question = Kas tühistada loosimine?
undo-lots-effect = Loositud numbrid kaovad ja kõik saavad uue numbri asetuse järgi.
lots-drawn = Numbrid on loositud.
lots-entered = Numbrid on salvestatud.
lots-undone = Numbrid järgivad jälle asetust.
fault-lot_taken = see number on ka osalejal { $name }

## Staff

staff-choose = Valige…
staff-add = Lisa ametnikuks
staff-person = Isik
staff-change-role = Muuda
staff-role-of = Roll: { $name }
staff-nobody = Ametnikke ei ole.
staff-new-account = Loo konto kellelegi teisele
staff-roles = Mida iga roll teha võib
may-committee = Loeb vaidlusi ja lahendab apellatsioone.
may-scorer = Sisestab tulemusi ja käikude kirjeid.
may-arbiter = Lisaks märgib kohalolu, annab vabu voore ja lahendab vaidlusi.
may-chief_arbiter = Peale selle lisab osalejaid, koostab paare ja muudab seadeid.
may-organizer = Lisaks valib ametnikud ja saab turniiri kustutada.
staff-appointed = { $name } on nüüd ametnik: { $role }.
dismiss-question = Kas eemaldada { $name } ametnike seast?
dismiss-effect = Ta kaotab selle rolli kohe. Tema sisestatu jääb alles.
staff-dismissed = { $name } on ametnike seast eemaldatud.

## The cards of Settings

settings-contents = Sellel lehel
card-about = Turniir
card-admission = Osalemine ja kohalolu
card-pairing = Paaride koostamine
card-play = Mängureeglid
card-scoring = Punktid
card-saved = Salvestatud: { $card }.
card-unsaved = Veel salvestamata
fixed-because-entered = Ei saa muuta, sest turniiril on osalejaid.
fixed-because-paired = Ei saa muuta, sest 1. vooru paarid on koostatud.
fixed-because-missed = Ei saa muuta, sest hiljem lisatud osaleja on voorust puudunud. Andke talle selle asemel teistsugused vabad voorud.
fixed-because-recorded = Ei saa muuta, sest ühes partiis on käike tehtud.
fixed-because-locked = Ei saa muuta, kuni mõni voor on lukus.
fixed-because-final_locked = Ei saa muuta, kuni viimane voor on lukus.
fixed-because-third_place_begun = Ei saa muuta, sest see matš on alanud.
fixed-because-finished = Ei saa muuta enne turniiri uuesti avamist.
settings-fixed-meanwhile = Midagi ei salvestatud: turniir on edasi läinud ja üks teie muudetud seade on nüüd lukus. { $why }
settings-changed-meanwhile = Midagi ei salvestatud: keegi teine muutis äsja sama seadet. Tema valikut näete logist. Et see enda omaga asendada, salvestage uuesti.
settings-void-question = Kas salvestada ja need maha tõmmata?
settings-void-effect = Selle seadega:
fault-fewer_than_paired = sisestage vähemalt { $count }, sest nii mitme vooru paarid on koostatud
fault-not_points = sisestage punktid vahemikus 0 kuni 100, kuni kahe komakohaga
fault-not_minutes = sisestage üle 0 ja kuni 1440 minutit
fault-tiebreak_repeated = see on juba eespool olemas
fault-skipped_time = toimumiskohas jääb see kellaaeg kella edasikeeramisel vahele
zone-keeps-times = Kell 10:00 algav voor algab ka teises ajavööndis kell 10:00.
series-tab = Sari
schedule-order-question = Kas salvestada ajakava, kus voorud pole järjekorras?
schedule-out-of-order = { $round }. voor algab enne { $earlier }. vooru.
plain-fault-entries_to_keep_apart = märkige vähemalt kaks
plain-fault-no_such_entry = üks neist ei osale enam turniiril
eligibility-limits = Kes võib osaleda
anyone = Piiranguta
entry-fee-hint = Näiteks 7.50. Kategoorial võib olla oma tasu.
round-robin-cycles = Kõik kohtuvad omavahel
cycles-1 = Üks kord
cycles-2 = Kaks korda
games-per-pairing-hint = 1 või 2, et kumbki saaks korra avada. Matšis või olümpiasüsteemis kuni 24.
first-table-hint = Kui tühi, siis 1 või sarjas järgmine vaba number.
higher-seed-opens = Esimese partii avab kõrgema asetusega mängija
early-leavers-hint = Vara tähendab enne, kui pooled tema partiid on mängitud.
third-place-hint = Selle saab lisada ka pärast poolfinaale.
move-delay-hint = Ametnikud ja mõlemad mängijad näevad neid kohe.
bye-points = Punktid vaba vooru eest
bye-points-hint = Kui tühi, siis nagu võidu eest.
clock-kind = Kella tüüp
clock-kind-none = Teatamata
main-moves-hint = Kui tühi, siis ükskõik mitu.
tiebreak-in-order = { $number }. lisanäitaja
tiebreak-none = Puudub
tiebreaks-hint = Võrdsete punktidega osalejad järjestatakse nende järgi, alustades esimesest.
unrated-rating-hint = Kui tühi, siis vastaste reitingut ei kasutata, kuni keegi on reitinguta.
categories-hint = Igal kategoorial on oma paremusjärjestus neile, kes vastavad kõigile selle tingimustele.
category-new = Uus kategooria
keep-apart-hint = Neid ei panda nendes voorudes omavahel paari. Tühjad vooruväljad tähendavad esimesest voorust viimaseni.
keep-apart-rule = { $number }. reegel
keep-apart-new = Uus reegel
remove-on-saving = Eemalda
delete-question = Kas kustutada „{ $name }“?
delete-event-takes = Koos sellega kustutatakse:
paired-rounds-count = { $count } koostatud paaridega { $count ->
    [one] voor
   *[other] vooru
}
delete-event-effect = Seda ei saa tagasi võtta. Mängijad jäävad registrisse.
delete-event-impossible = Tulemuste, käikude kirjete või vaidlustega turniiri ei saa kustutada. Peitmiseks tehke see nähtavaks ainult ametnikele ja mängijatele.
named-thing-deleted = „{ $name }“ on kustutatud.

## Qualifiers and sections

choose-source = Varasem etapp
show-its-standings = Näita paremusjärjestust
no-source-yet = Edasipääsejad tulevad lõppenud turniirilt, kuid sellist veel ei ole.
prospect-qualified = Pääses edasi
prospect-passed_over = Vahele jäetud
prospect-in_line = Järjekorras
prospect-entered_otherwise = Osaleb niigi
prospect-left = Katkestas
next-in-line = Järjekorras järgmine: { $name }
next-place-is-shared = Järgmine koht on jagamisel. Otsustage see enne, kui mõne äraütleja vahele jätate.
play-off-place = Pea { $rank }. koha lisamatš
declines = Ütleb ära
pass-over = Jäta vahele
pass-over-question = Kas eemaldada { $name } sellelt turniirilt?
place-goes-to = Koha saab { $name }.
place-stays-empty = Kohta pole enam kellelegi anda.
passed-over = { $name } on vahele jäetud. { $effect }
change-qualifiers = Muuda kohtade arvu või äraütlejaid
qualifying-places = Mitu pääseb edasi
who-declines = Märkige need, kes ära ütlevad
enter-qualifiers = Lisa edasipääsejad
qualifiers-entered = Osalejaks on lisatud { $count } { $count ->
    [one] edasipääseja
   *[other] edasipääsejat
}.
requalify-question = Kas lisada edasipääsejad uuesti?
requalify-drops = Need kaotavad koha ja eemaldatakse sellelt turniirilt:
stages-after-draft = Edasipääsejaid ja rühmi saab muuta ainult seni, kuni ühegi vooru paare pole koostatud. Muutmiseks kustutage 1. vooru mustand.
other-sections-hint = Seni, kuni kummalgi turniiril pole paare koostatud.
who-moves = Kes viiakse üle
to-section = Rühma
section-to-merge = Liidetav rühm
entry-moved = { $name } on viidud üle rühma „{ $event }“.
merge-section-question = Kas liita „{ $event }“ selle turniiriga?
merge-section-effect = Selle osalejad ({ $count }) tulevad siia, kui nad pole katkestanud, ja see rühm jääb nendeta. Neile jääb kategooriana oma paremusjärjestus.
section-merged = „{ $event }“ on liidetud.
outside-limits-question = Kas eirata rühma piiranguid?
outside-limits-effect = Kõigi üleviidavate kohta pole teada, et nad vastavad rühma sünniaasta- või soopiirangutele.
seed-hint = Annab igale mängijale selle serveri nimekirja reitingu selle asemel, millega ta osalejaks lisati.
seed-question = Kas määrata asetus reitingunimekirja järgi?
seed-effect = Need reitingud muutuvad ja muutuda võivad ka stardinumbrid:
seeded = Nimekirja reitingu sai { $count } { $count ->
    [one] mängija
   *[other] mängijat
}.

## Play-offs

place-is-shared = { $rank }. koht on jagamisel
place-shared-by = { $rank }. koht: { $names }
playoff-players = Kes mängivad lisamatši
playoff-games-each = Partiisid iga paari vahel
start-playoff = Alusta lisamatši
playoff-started = { $rank }. koha lisamatš on loodud eraldi turniirina.
playoff-under-way = Lisamatš käib
third-place-offer = Poolfinaalide kaotajad jagavad kolmandat kohta, kui nad selle peale ei mängi.
add-third-place = Lisa kolmanda koha matš
third-place-added = Kolmanda koha matš on lisatud finaalivooru.

## Series

new-series = Uus sari
series-created = Sari „{ $name }“ on loodud.
series-saved = Sari on salvestatud.
series-details = Nimi ja kirjeldus
series-add-event = Lisa turniir
series-add-hint = Sarja ametnikud saavad ka selle turniiri ametnikeks.
series-event-added = „{ $name }“ on sarja lisatud.
series-event-removed = „{ $name }“ on sarjast eemaldatud. Selle ametnikud jäävad alles.
series-take-out = Eemalda
series-none = See turniir ei kuulu ühtegi sarja.
series-all = Kõik sarjad
delete-series-effect = Selle turniirid jäävad alles, igaüks eraldi:

## Cities that name a time zone

zone-utc = Maailmaaeg
zone-asia-shanghai = Peking, Shanghai

## Encodings

found-by-itself = Tuvastatakse automaatselt
