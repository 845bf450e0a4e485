## The list of events, and a series

programme-running = Praegu käimas
programme-upcoming = Tulekul
programme-finished = Möödunud
event = Turniir
champion-of = Meister · { $event }
story-seeded = Otse pääsenud:
story-qualified-from = Edasi pääsenud turniirilt „{ $event }“:
story-qualifies = Pääses edasi
story-playoff = Need mängijad jäid võrdseks, seega otsustab nende järjestuse lisamatš.

## An event's first page

event-desk = Selle turniiri töölaud
about-event = Turniirist
how-to-enter = Kuidas osaleda
entering-open = Registreerumine on avatud. Stardinimekirja jõuate siis, kui korraldaja selle kinnitab.
entering-by-organizer = Osalejaid paneb kirja korraldaja. Siin selleks vormi pole.
entering-fee = Osavõtutasu on { $fee }.
entering-no-limits = Vanuse- ega soopiiranguid pole.
entering-check-in = Mängijad peavad enne esimest vooru kohalolu märkima.
entered-so-far = Seni kirjas: { $count }
games-finished = Partiisid lõppenud: { $count }/{ $total }
round-starts = { $round } algab: { $time }
all-pairings = Kõik paarid
all-boards = Kõik lauad
all-standings = Kogu paremusjärjestus
top-places = Eesotsas
winners = Võitjad
follow-game = Jälgi jälle partiid

## Pairings and tables

find-name = Otsige nime
nobody-of-that-name = Selles voorus ei leitud kedagi.
points-so-far = { $points } p
key-opens = ▸ avab partii
games-in-a-match = Partiisid matšis
game-number = Partii { $number }
report-interim = Vahearuanne
key-playoff = Veerus „Lisamatš“ tähendab suurem arv paremat kohta lisamatšis, mitte seal saadud punkte.
key-ratings = Reitingud on need, millega mängijad sellele turniirile tulid.
key-upper-opens = Ülemine mängija on avaja ja tulemuses on tema punktid eespool.
why-these-pairings = Miks just need paarid?
later-rounds = Järgmised voorud
schedule-may-change = Kuni esimese vooruni muutub see koos osalejate ja loosiga.
standings-final = Pärast viimast vooru
standings-before-start = Enne esimest vooru
during-round = { $round }. vooru ajal · lõpetamata partiisid: { $count }
column-tiebreak = LN{ $number }
column-performance-short = Soorit.
other-events = Mängija leht
crosstable-key = Iga vooru tulemuse all on vastase number, koos märgiga ▸, kui avaja oli selle rea osaleja. ○ on vaba voor oma punktidega ja – tähendab, et partiid polnud.
crosstable-key-opponents = Igas lahtris on selle rea osaleja tulemus veeru numbrit kandva vastase vastu.
crosstable-key-signs = 1 on võit, ½ viik ja 0 kaotus; + ja − on loobumisvõit ja -kaotus.
crosstable-key-teams = Võistkonna tulemus on tema mängulaudade summa.
place-and-date = Koht ja kuupäev

## Knockouts and matches

eliminated = Välja langenud
knockout-order = Kohad sõltuvad sellest, kui kaugele mängija jõudis. Samas voorus välja langenud jagavad kohta, kui matš või lisanäitaja neid ei erista.
bracket-key = Number nime ees on asetus. Kõrgeima asetusega osalejad saavad võimalikud vabad voorud ja kohtuvad omavahel võimalikult hilja.
match-of-games = Partiisid selles matšis: { $count }.
match-won = { $name } võidab matši.
match-title-kept = { $name } säilitab tiitli.
match-title-kept-level = Matš jäi viiki, seega säilitab tiitli { $name }.
match-title-taken = { $name } võidab tiitli.
match-without-winner = Matš lõppes võitjata.

## The hall screen

hall-show = Näita
hall-list-tables = Paarid laudade järgi
hall-list-names = Paarid nimede järgi
hall-list-standings = Paremusjärjestus
hall-seconds = Sekundeid lehe kohta
hall-apply = Rakenda

## The search for games

search-player = Mängija
search-which = Milline „{ $name }“?
search-no-such-name = Nime „{ $name }“ siin ei leidu.
search-no-games = Sellele otsingule ei vasta ükski lõppenud partii.
filter-remove = Otsi ilma selleta

## Opening rules

rules-explained = Avangureeglid
rules-purpose = Vaba mängu korral võidab must. Avangureegel tasakaalustab mängu: üks mängija asetab esimesed kivid ja teine võib valida endale meelepärase värvi.
rules-openings = 26 avangut
rules-openings-hint = Esimesed kolm kivi moodustavad ühe neist, ükskõik kuidas lauda pöörata või peegeldada. Igaüks viib selle avangu partiide juurde.
rule-championships = Maailmameistrivõistlused: { $years }
rule-how-to-read = Avaja alustab mustadega. Pärast vahetust tähendavad „must“ ja „valge“ seda, kes parajasti selle värviga mängib. Diagrammid näitavad üht võimalikku kulgu: kivi peab olema varjutatud ruudus ja kolmnurgad on pakkumised.
rule-then = Edasi käivad mängijad kordamööda, ükskõik kuhu. Viis kivi reas võidab. Must kaotab topeltkolme, topeltnelja või pika reaga.
rule-example = Selle sammu näide
rule-statistics = Kuidas selle reegliga partiid on lõppenud
