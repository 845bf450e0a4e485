## Every page

skip-to-content = Liigu sisu juurde
language = Keel
sections = Jaotised
events = Turniirid
analysis = Analüüsilaud
desk = Töölaud
sign-in = Logi sisse
sign-out = Logi välja
username = Kasutajanimi
password = Parool
print = Prindi
search = Otsi
save = Salvesta
cancel = Loobu
older = Varasemad turniirid
nothing-yet = Siin pole veel midagi.
not-possible = See ei õnnestunud
error-form_expired = See vorm on aegunud. Laadige leht uuesti ja saatke vorm veel kord.

## An event

overview = Ülevaade
start-list = Stardinimekiri
pairings = Paarid
standings = Paremusjärjestus
crosstable = Risttabel
hall-screen = Saaliekraan
report = Lõpparuanne
scoresheets = Protokollid
check-in-list = Kohalolu nimekiri
schedule = Ajakava
format = Süsteem
format-round_robin = Ringsüsteem
format-swiss = Šveitsi süsteem
state-upcoming = Tulekul
state-running = Käimas
state-finished = Lõppenud
opening-rule = Avangureegel
wins = Viied ja keelatud käigud
wins-automatic = Lõpetavad partii kohe
wins-claimed = Võitu tuleb nõuda
time-control = Ajakontroll
clock-fischer = { $minutes } min + { $seconds } s käigu kohta
clock-periods = { $minutes } min, seejärel { $moves } käiku iga { $period } min kohta
clock-periods-with-quota = { $quota } käiku { $minutes } min jooksul, seejärel { $moves } käiku iga { $period } min kohta
clock-byo_yomi = { $minutes } min, seejärel { $periods } × { $seconds } s
tiebreaks = Lisanäitajad
players = Mängijad
rounds = Voorud
round = Voor
round-number = { $round }. voor
venue-time = Ajad on toimumiskoha ajavööndis: { $zone }.
day-and-time = { $day }, { $time }
time-on-day = { $day } kell { $time }
after-round = Pärast { $round }. vooru
everyone = Kõik
struck-out = Katkestanud ja tabelist kustutatud
follow-on-your-phone = Jälgige telefonis

## Tables

column-number = Nr
column-rank = Koht
column-name = Nimi
column-country = Riik
column-club = Klubi
column-rating = Reiting
column-points = Punktid
column-table = Laud
column-opens = Avaja
column-second = Teine
column-result = Tulemus
column-opponent = Vastane
column-performance = Sooritus
column-present = Kohal
by-table = Laudade järgi
by-name = Nimede järgi
why = Miks?
draft = Mustand
locked = Lukus
withdrawn = Katkestanud
results-changed = Pärast selle vooru paaride koostamist parandati üht varasemat tulemust. Paarid jäävad kehtima.
see-game = Partii
byes = Partiita
adjustments = Lisatud või maha võetud punktid
cut-terms = Läbikriipsutatud väärtused ei lähe arvesse.

byekind-pairing = Vaba voor
byekind-full = Vaba voor täispunktiga
byekind-half = Vaba voor poole punktiga
byekind-zero = Vaba voor punktideta
byekind-rest = Puhkevoor
byekind-absent = Puudub
byekind-not_entered = Polnud osaleja

tiebreak-buchholz = Buchholz
tiebreak-buchholz_cut1 = Kärbitud Buchholz 1
tiebreak-buchholz_cut2 = Kärbitud Buchholz 2
tiebreak-buchholz_cut3 = Kärbitud Buchholz 3
tiebreak-buchholz_median1 = Mediaan-Buchholz
tiebreak-buchholz_median2 = Mediaan-Buchholz 2
tiebreak-sonneborn_berger = Berger
tiebreak-direct_encounter = Omavaheline kohtumine
tiebreak-wins = Võidud
tiebreak-games_won = Võidud laua taga
tiebreak-progressive = Progress
tiebreak-koya = Koya
tiebreak-average_opponent_rating = Vastaste reiting
tiebreak-opponents_buchholz = Vastaste Buchholz
tiebreak-playoff = Lisamatš

## A game

opening = Avang
moves = Käigud
record-disagrees = Käikude kirje näitab muud tulemust kui see, mis on arvesse läinud.

## The analysis board

analysis-hint = Seisu ülesseadmiseks puudutage punkte või kleepige partii. Seejärel valige „Hinda“ ja puudutage punkti, et näha, miks see on lubatud või keelatud.
analysis-tool = Mida puudutus teeb
analysis-no-point = „{ $word }“ ei ole laua punkt: punktid on vahemikus a1–o15.
analysis-no-game = Sellest ei saa partiid välja lugeda. Kirjutage käigud kujul h8 h9 h10 või kleepige terve SGF- või PSQ-fail.
analysis-stones = Musti { $black }, valgeid { $white }
analysis-makes = – tekib { $fouls }
analysis-none-forbidden = Keelatud punkte pole.
analysis-back = Tagasi seisu juurde
analysis-key = Punane riba on tõeline rida ja ruut lõpetab selle. Sinine riba ainult näib reana ja nurjub risti kohal.
tool-judge = Hinda
tool-black = Must
tool-white = Valge
tool-erase = Kustuta
paste-moves = Tippige või kleepige partii mis tahes notatsioonis
set-up = Sea üles
clear = Tühjenda laud
forbidden-points = Mustale keelatud
winning-points = Punktid, kus must saab viie

## The scoresheet

sheet-date = Kuupäev
sheet-swaps = Vahetus pärast käiku
sheet-offers = Pakkumiste arv
sheet-not-picked = Valimata pakkumised
sheet-black = Lõpetas mustadega
sheet-time-left = Järelejäänud aeg
sheet-signature = Allkiri

## The desk

users = Kasutajad
new-user = Uus kasutaja
role = Roll
role-admin = Administraator
role-organizer = Korraldaja
role-member = Liige
role-chief_arbiter = Peakohtunik
role-arbiter = Kohtunik
role-scorer = Sekretär
role-committee = Komisjon
new-password = Uus parool
staff = Ametnikud
add = Lisa
remove = Eemalda
new-event = Uus turniir
create = Loo
preset = Mall
swiss-rounds = Voorud (ainult šveitsi süsteemis)
cycles = Ringid (ainult ringsüsteemis)
location = Toimumiskoht
start-date = Esimene päev
end-date = Viimane päev
time-zone = Ajavöönd
require-check-in = Mängijad peavad kohalolu märkima
settings = Seaded
next-step = Järgmiseks
next-enter = Lisage mängijad.
next-enter-teams = Lisage võistkonnad.
next-check-in = Märkige mängijate kohalolu, seejärel koostage 1. vooru paarid.
next-pair = Koostage { $round }. vooru paarid.
next-publish = Vaadake { $round }. vooru mustand üle ja avaldage see.
next-results = Sisestage { $round }. vooru tulemused. Puudu: { $count }.
next-finish = Kõik tulemused on olemas. Lõpetage turniir.
next-done = Turniir on lõppenud. Käikude kirjeid saab endiselt sisestada.
go = Mine sinna
pair-round = Koosta { $round }. vooru paarid
pair-by-hand = Koosta paarid käsitsi
allow-rematches = Koosta paarid, lubades korduskohtumist
draw-lots = Loosi
compatriots-apart = Viimaseid voore, kus kaasmaalased ei kohtu
finish = Lõpeta turniir
finish-early = Lõpeta enne tähtaega
reopen = Ava turniir uuesti
entries = Osalejad
find-player = Otsige mängijat ladina või omakeelses kirjas
from-register = Registris
enter-player = Lisa osalejaks
who-is-this = Kes see on?
may-be-registered = See võib olla keegi, kes on juba registris.
is-someone-else = Keegi teine: lisa uus mängija
walk-in = Uus mängija
family-name = Perekonnanimi
given-name = Eesnimi
native-name = Omakeelne nimi
check-in = Märgi kohalolu
more = Veel
withdraw = Märgi katkestanuks
come-back = Võta tagasi turniirile
open-game = Pooleli partii
open-forfeit = lõpeb loobumiskaotusega
open-loss = lõpeb kaotusega
open-keep = jääb pooleli
give-bye = Anna vaba voor
requested-byes = Taotletud vabad voorud
publish = Avalda
delete-draft = Kustuta mustand
dissolve = Tühista laud
add-table = Lisa laud
pair-rest = Koosta ülejäänute paarid
lock = Lukusta voor
unlock = Tee voor lukust lahti
unpair = Tühista vooru paarid
result-wins = { $name } võidab
result-draw = Viik
result-forfeit = { $name } saab loobumisvõidu
result-double-forfeit = Mõlemale loobumiskaotus
result-missing = Puudub
enter-record = Sisesta käikude kirje
send = Saada
confirm = Palun kinnitage
reason = Põhjus logi jaoks
go-ahead = Jätka

## More of an event

boards = Mängulauad
moves-delayed = Partii lõpuni näidatakse käike { $seconds } s viivitusega.

## Records

records = Käikude kirjed
records-missing = Käikude kirjeta
records-disagreeing = Kirje ja tulemus ei ühti
move-table = Vii sellele lauale

## Players and entries

grade = Järk või tiitel
external-id = Väline ID
gender = Sugu
gender-female = Naine
gender-male = Mees
gender-other = Muu
birth-date = Sünniaeg
birth-year = Või sünniaasta
email = E-post
phone = Telefon
account = Konto
link = Seo selle mängijaga
unlink = Eemalda seos
own-password = Parooli muutmine
current-password = Praegune parool
fixed-table = Kindel laud
labels = Sildid, komadega eraldatud
playoff-score = Lisamatš või loos
paid = Makstud
owed = Maksta
overpaid = Enam makstud
leaving = Turniirilt lahkumine
entry-hint = Vabade voorude, katkestamise ja muude andmete jaoks avage nimi.
lots-by-hand = Sisesta käsitsi loositud numbrid
undo-lots = Nummerda uuesti reitingu järgi

## Settings

description = Kirjeldus
visibility = Kes näeb
visibility-public = Kõik
visibility-private = Ametnikud ja mängijad
entry-fee = Osavõtutasu
move-delay-seconds = Avalike käikude viivitus sekundites
rated = Läheb reitinguarvestusse
games-per-pairing = Partiisid voorus või matšis
early-leavers = Ringsüsteemis varakult katkestanu
leavers-strike_out = kustutatakse tabelist
leavers-forfeit = saab ülejäänud partiides loobumiskaotuse
acceleration = Kiirendus
acceleration-none = Puudub
acceleration-baku = Bakuu
late-entry-bye = Hilinenud osaleja vahelejäänud voor
top-seed-opens = Number 1 on 1. voorus avaja
keep-apart = Mängijate lahus hoidmine
keep-apart-by = Kes ei tohi kohtuda
bond-club = Sama klubi mängijad
bond-country = Sama riigi mängijad
bond-entries = Valitud mängijad
from-round = Alates voorust
to-round = Kuni vooruni
win = Punktid võidu eest
draw = Punktid viigi eest
loss = Punktid kaotuse eest
pairing-bye = Punktid vaba vooru eest, kui need erinevad võidu omadest
unplayed = Mängimata voorud lisanäitajates
unplayed-face_value = Tegelike punktide järgi
unplayed-fide = FIDE reeglite järgi
unrated-rating = Reitinguta mängija arvestuslik reiting
categories = Kategooriad
born-from = Varaseim sünniaasta
born-to = Hiliseim sünniaasta
ranks = Järgud, komadega eraldatud
label = Silt
clock-kind-fischer = Ajalisaga
clock-kind-periods = Käiguperioodidega
clock-kind-byo_yomi = Byo-yomiga
main-seconds = Põhiaeg minutites
increment-seconds = Lisasekundeid käigu kohta
main-moves = Käike põhiajal
period-minutes = Perioodi pikkus minutites
period-seconds = Perioodi pikkus sekundites
period-moves = Käike perioodis
periods = Perioodide arv
starts-at = Algus
ends-at = Lõpp
delete-event = Kustuta turniir
delete-player = Kustuta mängija

## Cases

cases = Vaidlused
case-number = Vaidlus { $number }
open-case = Algata vaidlus
next-rule = Vaidlus ootab otsust.
disputed = Vaidlustatud
disqualified = Diskvalifitseeritud
game-disputed = See partii on vaidlustatud.
game-annulled = See partii tühistati ega lähe arvesse.
result-by-ruling = Tulemus määrati otsusega.
by-ruling = Otsusega
action = Vaidlustatud toiming
summary = Nõue
parties = Osapooled
frozen-record = Käikude kirje vaidluse algatamise ajal
statements = Selgitused ja fotod
add-statement = Lisa selgitus
add-photograph = Lisa foto või skann
text = Selgitus
file = Fail
caption = Mida see näitab
ruling = Otsus
grounds-of-ruling = Põhjendus
articles = Reeglite punktid, komadega eraldatud
remedies = Meetmed
keep = Alles jäetavaid toiminguid
seconds = Sekundid, + või −
preview = Eelvaade
decision = Varasem otsus
votes = Hääled
appeal = Apellatsioon
grounds = Alused
appeal-minutes = Apellatsiooni tähtaeg minutites
second-warning-loses = Teine hoiatus partiis toob kaotuse

## Registration and tokens

register = Registreeru turniirile
registration-open = Mängijad saavad registreeruda
registration-sent = Teie registreerumine jõudis kohale. Stardinimekirja jõuate siis, kui korraldaja selle kinnitab.
registrations = Registreerumised
approve = Kinnita
decline = Lükka tagasi
api-tokens = API-tõendid programmidele
token-once = Kopeerige tõend kohe. Seda ei näidata uuesti.
revoke = Tühista

## The log

log = Logi
logged-action_taken_back = Toiming tagasi võetud
logged-actions_added = Käigud sisestatud
logged-adjustment_removed = Punktiparandus eemaldatud
logged-attachment_added = Fail vaidlusele lisatud
logged-bye_changed = Vaba voor muudetud
logged-dispute_appealed = Apellatsioon esitatud
logged-dispute_opened = Vaidlus algatatud
logged-dispute_ruled = Otsus tehtud
logged-dispute_withdrawn = Nõue või apellatsioon tagasi võetud
logged-draft_deleted = Mustand kustutatud
logged-draft_edited = Mustand muudetud
logged-draw_offered = Viik pakutud
logged-entry_added = Osalejaks lisatud
logged-entry_changed = Osaleja andmed muudetud
logged-entry_removed = Osaleja eemaldatud
logged-entry_returned = Turniirile tagasi võetud
logged-entry_withdrawn = Katkestanud
logged-event_changed = Seaded muudetud
logged-event_created = Turniir loodud
logged-event_finished = Turniir lõpetatud
logged-event_reopened = Turniir uuesti avatud
logged-lots_drawn = Loosimine tehtud
logged-lots_undone = Loosimine tühistatud
logged-player_details_changed = Mängija andmed muudetud
logged-points_adjusted = Punktid korrigeeritud
logged-record_replaced = Käikude kirje asendatud
logged-registration_declined = Registreerumine tagasi lükatud
logged-registration_received = Registreerumine saabunud
logged-result_changed = Tulemus parandatud
logged-result_cleared = Tulemus tagasi võetud
logged-result_entered = Tulemus sisestatud
logged-results_entered = Tulemused sisestatud
logged-round_locked = Voor lukustatud
logged-round_paired = Vooru paarid koostatud
logged-round_published = Voor avaldatud
logged-round_repaired = Paarid parandatud
logged-round_times_changed = Ajad muudetud
logged-round_unlocked = Voor lukust lahti tehtud
logged-round_unpaired = Vooru paarid tühistatud
logged-staff_changed = Ametnikud muudetud
logged-statement_added = Selgitus lisatud
logged-time_left_noted = Järelejäänud aeg märgitud
logged-token_created = API-tõend loodud
logged-token_revoked = API-tõend tühistatud
no-committee = Otsustama peab komisjon, kuid selles pole ühtki hääleõiguslikku liiget. Korraldaja peab liikmed määrama jaotises „Ametnikud“.
