## The list at the door

name-or-number = Nimi või number
entered-count = Osalejaid
nobody-entered = Osalejaid veel pole.
door-filter = Näita
only-absent = Pole veel kohal
only-unpaid = Maksmata
door-keys = Kirjutage nimi või number ja vajutage kohalolu märkimiseks klahvi Enter. Mitme vaste seast saab valida klahvidega ↑ ja ↓.
door-several = Vasteid on mitu. Kirjutage edasi või valige klahvidega ↑ ja ↓.
door-nobody = Selles nimekirjas vasteid pole.
door-already = juba kohalolijaks märgitud
marked-present = { $name } on märgitud kohalolijaks.
marked-absent = { $name } pole enam kohalolijaks märgitud.
marked-paid = { $name } on maksnud.
marked-unpaid = { $name } pole maksnud.
check-in-all = Märgi kõik kohalolijaks
check-in-all-question = Kas märkida kõik kohalolijaks?
check-in-all-effect = Pärast seda ei näita nimekiri enam, kes on tegelikult kohale tulnud.
all-checked-in = Kõik on märgitud kohalolijaks: { $count } võrra rohkem kui enne.
clear-check-in = Alusta otsast
clear-check-in-question = Kas kustutada kõigi kohalolumärked?
clear-check-in-effect = Kõigi kohalolu tuleb siis uuesti märkida, nagu uuel mängupäeval. Voorud, mille paarid on koostatud, ei muutu.
check-in-cleared = Kustutatud kohalolumärkeid: { $count }.
check-in-is-off = Kohalolu märkimine on välja lülitatud: paaridesse pannakse kõik osalejad.
check-in-is-over = Kohalolu märkimine on lõppenud, sest pole enam vooru, mida see mõjutaks.
check-in-after-draft = { $round }. voorul on mustand. Et praegu saabunu saaks mängida, muutke mustandit või koostage vooru paarid uuesti.
turn-on-check-in = Lülita kohalolu märkimine sisse
turn-on-check-in-question = Kas lülitada kohalolu märkimine sisse, kuigi mäng on alanud?
turn-on-check-in-effect = Kes pole kohalolijaks märgitud, jääb välja voorudest, mille paarid on veel koostamata.
check-in-turned-on = Kohalolu märkimine on sisse lülitatud.

## Entering someone

add-players = Lisa mängijaid
add-teams = Lisa võistkondi
is-here = On kohal: märgi ka kohalolu
enter-and-check-in = Lisa ja märgi kohalolu
search-finds-register = Nimekirja otsing leiab mängijaid ka siit.
nobody-else-in-register = Registris pole rohkem kedagi, keda lisada.
more-details = Rohkem andmeid
year-of-birth = Sünniaasta
field-fixed = 1. vooru paarid on koostatud ja sellega on osalejate ring lukus. Kellegi lisamiseks tühistage kõigepealt paarid.
field-finished = Turniir on lõpetatud. Osalejate muutmiseks avage see uuesti.
newcomers-join = Praegu lisatud osalejad liituvad { $round }. voorus.
newcomers-join-last = Viimane, { $round }. voor on avaldatud. Uuele osalejale saab selles laua määrata ainult käsitsi.
last-round-question = Kas lisada { $name } viimaseks vooruks osalejaks?
last-round-effect = { $round }. voor on viimane ja juba avaldatud. Uuel osalejal pole partiid, kuni määrate talle vooru lehel laua.
enter-for-round = Lisa { $round }. vooruks
who-is-named = Kes on { $name }?
this-is-them = See on tema
someone-new = Uus mängija
add-as-someone-else = Keegi teine: lisa uus mängija
arrived = { $name } on osalejaks lisatud.
arrived-present = { $name } on osalejaks lisatud ja kohalolijaks märgitud.
arrived-again = { $name } oli juba osaleja.
arrived-again-present = { $name } oli juba osaleja ja on märgitud kohalolijaks.
joins-in-round = Ta liitub { $round }. voorus.
new-details-stored = Registrist puudunud andmed lisati.
new-details-not-stored = Uusi andmeid ei salvestatud, sest teil pole õigust selle mängija andmeid muuta.
told-in-sentences = { $sentences }

## Who may enter

event-limits = Osalemistingimused: { $limits }.
limit-born-between = sünniaasta { $from }–{ $to }
limit-born-from = sünniaasta { $from } või hilisem
limit-born-to = sünniaasta { $to } või varasem
limit-gender = sugu „{ $gender }“
shortfall-outside = { $name } ei vasta turniiri osalemistingimustele
shortfall-birth-year = { $name }: sünniaasta pole teada
shortfall-gender = { $name }: sugu pole teada
give-a-year = Sisestage möödunud aasta neljakohalise arvuna, näiteks 2012.
save-and-enter = Salvesta ja lisa
admit-all-the-same = Lisa ikkagi
plain-error-not_eligible = Pole teada, et { $name } vastaks selle turniiri sünniaasta- või soopiirangutele.

## Registrations

registrations-waiting = Vastust ootavad registreerumised
registrations-join-teams = Registreerumise kinnitamiseks lisage mängija võistkonda.
registration-answered = Keegi on sellele registreerumisele juba vastanud.
decline-question = Kas lükata tagasi registreerumine, mille esitas { $name }?
decline-effect = See kustutatakse koos e-posti aadressi ja telefoninumbriga. Kedagi ei teavitata, seega soovi korral kirjutage talle enne.
registration-declined = Registreerumine on tagasi lükatud: { $name }.
registration-arrived = Teie registreerumine on kohale jõudnud.
registration-private = Sünniaega, e-posti aadressi ega telefoninumbrit ei avalikustata.
register-another = Registreeri veel keegi
register-as = Registreeru kui { $name }

## One entry

start-number-is = Nr { $number }
games-and-results = Partiid ja tulemused
entry-details = Sellel turniiril
details-saved = { $name }: andmed on salvestatud.
fee-is = Osavõtutasu on { $fee }.
fixed-table-hint = Osalejale, kes ei saa lauda vahetada.
entry-rating-hint = Registris olev reiting ei muutu.
labels-hint = Kategooria võib põhineda sildil, näiteks „veteran“.
playoff-score-hint = Kui see on lisanäitaja, võidab suurem arv.
fault-give_points = sisestage punktid, näiteks 1 või 0.5
bye-worth = Selle väärtus
bye-worth-half = Pool võitu
bye-worth-zero = Punktideta
bye-worth-full = Võit
bye-given = { $name } on { $round }. voorus vaba.
cancel-bye = Tühista vaba voor
bye-cancelled = { $name } pole enam { $round }. voorus vaba.
points-direction = Võta maha või lisa
points-deduct = Võta maha
points-give = Lisa
points-reason-hint = Seda näidatakse osaleja kaardil punktide kõrval.
adjust-points = Muuda punktisummat
points-adjusted = { $name }: punktisummat on muudetud ({ $points }).
take-back-points = Võta tagasi
take-back-points-question = { $name }: kas võtta punktimuudatus { $points } tagasi?
points-taken-back = { $name }: punktimuudatus { $points } ei lähe enam arvesse.

## Leaving

open-table = Voor { $round }, laud { $table }, vastane { $opponent }
fault-say_how_games_end = ühel partiil pole veel tulemust; määrake, kuidas see lõpeb
withdraw-question = Kas märkida { $name } katkestanuks?
open-games-forfeited = Siin saab ta loobumiskaotuse:
open-games-lost = See loetakse laua taga kaotatuks:
open-games-kept = See jääb pooleli ja vajab veel tulemust:
leaver-not-paired = Teda ei panda enam paaridesse. Mängitud partiid jäävad arvesse.
leaver-forfeits = Ta ei mängi ühtegi oma ülejäänud partiidest.
leaver-forfeits-match = Ta saab igas veel mängimata matšis loobumiskaotuse.
leaver-losses = Need ei lähe siis enam arvesse:
still-in-draft = Ta on { $round }. vooru mustandis. Muutke mustandit või koostage selle vooru paarid uuesti.
has-withdrawn = { $name } on katkestanud.
come-back-question = Kas võtta { $name } turniirile tagasi?
come-back-effect = Ta mängib taas voorudes, mille paarid on veel koostamata.
is-back = { $name } on turniiril tagasi.
remove-entry = Eemalda osaleja
remove-entry-hint = Osaleja, keda pole kordagi paaridesse pandud, saab täielikult eemaldada.
remove-entry-question = Kas eemaldada { $name } turniirilt?
remove-entry-effect = Osaleja eemaldatakse koos vabade voorudega ja järgmised stardinumbrid nihkuvad ettepoole. Register ei muutu.
remove-entry-paid = Kustub ka märge, et ta on maksnud { $paid }.
remove-entry-lineups = Kustuvad ka võistkonna koosseisud.
entry-removed = { $name } on turniirilt eemaldatud.

## A team

team-name = Võistkonna nimi
team-members = Nimekiri
change-team = Muuda võistkonda
captain-hint = Kapten logib koosseisude esitamiseks sisse.
team-size = Mängijaid: vähemalt { $least }, kuni { $most }.
roster-board = Mängulaud { $board }
roster-reserve = Varumängija
team-empty = Võistkonnas pole veel kedagi.
team-full = Võistkond on täis.
team-order-fixed = Vooru paarid on koostatud, seega saab mängijaid lisada ainult lõppu.
member-up = Liiguta üles
member-down = Liiguta alla
drop-member = Eemalda võistkonnast
has-registered = On registreerunud
add-unregistered = Lisa mängija, keda registris pole
save-team = Salvesta võistkond
team-saved = Võistkond „{ $name }“ on salvestatud.
team-lineups-kept = Koosseisudesse jäävad samad mängijad uues järjekorras.
team-question = Kas salvestada võistkond „{ $name }“?
team-save-anyway = Salvesta ikkagi
team-changed-meanwhile = Keegi teine salvestas äsja selle nimekirja, mille teie oma asendaks:
team-lineups-lost = Nendes koosseisudes on lahkuv mängija ja need tuleb uuesti esitada:
team-namesakes = Need lisatakse uute mängijatena, kuigi registris on selline nimi olemas:

## The register

nobody-in-register = Registris pole sellist nime.
namesake-question = Kas { $name } on juba registris?
register-has-namesakes = Registris on:
player-registered = { $name } on nüüd registris.
plain-error-external_id_taken = See { $kind } on juba teisel mängijal: { $name }. Kasutage seda mängijat või parandage ID.
private-details-hidden = Sünniaega, e-posti aadressi ja telefoninumbrit näevad ainult administraatorid ja selle mängija turniiride korraldajad. Salvestamine neid ei muuda.
only-keepers-edit = Neid saavad muuta administraator, mängija registrisse kandja ja tema turniiride korraldajad.
player-history = Muudatuste ajalugu
whole-history = Kõik mängijad
account-hint = Kontoga saab mängija turniiridele registreeruda ja ise oma käike sisestada.
account-linked = Konto { $user } omanik on nüüd { $name }.
account-unlinked = Konto { $user } omanik pole enam { $name }.
find-duplicate = Duplikaadi nimi
no-duplicates = Kellelgi teisel seda nime pole.
merge-button = Liida
merge-question = Kas liita { $duplicate } mängijaga { $name }?
merge-effect = Duplikaat kustutatakse. Selle partiid ja konto lähevad üle sellele mängijale ning ükski tulemus ei muutu. Seda ei saa tagasi võtta.
merge-events = Nendel turniiridel on siis kirjas see mängija:
merge-gained = Sellele mängijale lisandub:
merge-lost = Need duplikaadi andmed lähevad kaotsi:
players-merged = { $duplicate } on liidetud mängijaga { $name }.
erase-hint = Juhuks, kui mängija palub oma andmed kustutada. Enne kustutamist näete, mis kaob.
erase-button = Kustuta andmed
erase-question = { $name }: kas kustutada andmed?
erase-details = Need kustutatakse:
erase-effect = Isikuandmed kaovad ka registri ajaloost ja ootel registreerumised kustutatakse. Partiid ja tulemused jäävad alles. Seda ei saa tagasi võtta.
erase-renames = Nendel turniiridel on siis nimeks „{ $name }“:
erase-ends-links = Tema isiklikud lingid lakkavad töötamast ja ootel taotlused kustutatakse. Võistkonna link jääb alles.
details-erased = Andmed on kustutatud.
delete-player-hint = See mängija ei osale ühelgi turniiril ja tal pole kontot.
delete-player-question = Kas kustutada { $name } registrist?
delete-player-effect = Nimi jääb registri ajalukku alles. Seda ei saa tagasi võtta.
player-deleted = { $name } on registrist kustutatud.
anonymize-history-question = Kas kustutada nimi { $name } ajaloost?
anonymize-history-effect = Selle kustutatud mängija kõigis muudatustes asendatakse nimi numbriga. Seda ei saa tagasi võtta.
history-anonymized = Nimi on ajaloost kustutatud.

## Importing a list

fault-no_roster = valige fail või kleepige read
another-file = Teine fail selle asemele
how-it-is-read = Kuidas nimekirja loetakse
roster-automatic = Tuvastatakse automaatselt
letters-of-file = Faili märgistik
roster-read-as = Faili lugemisel kasutatud märgistik: { $encoding }. Kui nimed paistavad valed, muutke ülal lugemisviisi.
letters-hint = Kui nimed paistavad valed, valige teine.
order-of-dates = 03/04/2010 tähendab
dates-written-day_first = 3. aprill
dates-written-month_first = 4. märts
column-lettered = Veerg { $letter }
column-left-out = Jäta välja
columns-left-out = Välja jäetavad veerud: { $columns }
whole-name = Täisnimi
date-or-year-of-birth = Sünniaeg või -aasta
overwrite-register = Uuenda registris olevate mängijate andmeid nimekirja järgi
admit-ineligible = Lisa ka need, kelle osalemisõigus pole teada
fate-new = Uus
fate-known = Registris
fate-entered = Juba osaleja
fate-not_eligible = Osalemisõigus pole teada
fate-skipped = Välja jäetud
fate-refused = Vajab vastust
row-numbered = Rida { $row }
row-choose = Valige…
row-leave-out = Jäta see rida välja
more-rows = Veel ridu, mis vastust ei vaja: { $count }
preview-again = Uuenda eelvaadet
settle-rows-first = Tehke märgitud ridadel valik ja uuendage eelvaadet. Midagi pole veel salvestatud.
roster-imported = Nimekiri on imporditud. Mängijaid: { $count }.

## In a preview, in place of the messages that name the options of an import

preview-flaw-damaged = Fail on rikutud või poolik. Salvestage see uuesti.
preview-flaw-not_text = See pole tekstifail. Kui siiski on, valige allpool selle märgistik.
preview-flaw-not_a_table = See pole tabel. Saatke paroolita CSV-, Exceli või OpenDocumenti fail.
preview-flaw-undecodable = Rea { $line } tähed pole loetavad. Valige allpool faili märgistik.
preview-flaw-no_headings = Ühegi veeru pealkiri pole Nimi ega Perekonnanimi. Määrake allpool, mida iga veerg sisaldab.
preview-flaw-no_name_column = Määrake allpool, millises veerus on nimi või perekonnanimi.
preview-flaw-repeated_column = Kahes veerus on samad andmed. Jätke allpool üks neist välja.
preview-flaw-which_sheet = Failis on mitu töölehte. Valige allpool üks.
preview-flaw-ambiguous_date = Kuupäevas { $value } võib ees olla nii päev kui ka kuu. Määrake ülal, kuidas on nimekirjas kuupäevad kirjutatud.
preview-row-ambiguous_player = See mängija võib juba registris olla. Valige, kes see on.
preview-row-namesakes_taken = See võib olla mängija, kes on kirjas ka teisel real. Jätke rida välja, kui see pole uus mängija.
preview-row-id_of_another = Üks selle rea ID-dest kuulub teise nimega mängijale. Valige, kes see on.
preview-row-id_taken = Üks selle rea ID-dest kuulub teise rea mängijale. Uus mängija lisatakse ilma selleta.
preview-row-repeated = See näib olevat sama mängija kui real { $earlier }.
preview-row-repeated_id = Real { $earlier } on sama ID, kuid see saab olla ainult ühel mängijal.
