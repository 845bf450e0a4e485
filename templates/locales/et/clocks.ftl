## The clock

clocks = Kellad
span-short = { $time }
span-days = { $days } p
span-days-and-hours = { $days } p { $hours } t
clock-correspondence = { $main } kummalegi, ühele käigule kuni { $move }
moves-due = { $count ->
    [one] { $count } käigule
   *[other] { $count } käigule
}
error-game_not_started = Partii pole veel alanud. Oodake, kuni kell käivitub.
error-clock_paused = Partii on peatatud kohtuniku otsusel või lahendamata vaidluse tõttu. Oodake, kuni see jätkub.
error-time_is_up = Aeg sai läbi enne, kui see kohale jõudis.
error-no_clock = Siin kell ei käi: partii on lõppenud või avamata või ei pea teenus selle turniiri kelli.
fault-needed_by_server_clocks = valige ajakontroll, mille järgi teenus aega arvestab

## At the board

game-awaits-earlier = See partii algab, kui eelmine on lõppenud.
game-not-started = Partii pole veel alanud
game-paused = Kohtunik on partii peatanud
game-paused-by-case = Peatatud vaidluse lahendamiseni
game-starts-in = Partii alguseni on
game-starts-at = Algus: { $time }
clock-runs-in = Kella käivitumiseni on
move-due-by = Käigu tähtaeg on { $time }.
on-leave-until = { $name } on puhkusel kuni { $time }.
drawn-by-length = Partii jõudis turniiril lubatud viimase käiguni ja lõppes viigiga. Mängija, kes suudab näidata kindlat võitu, võib algatada vaidluse.
out-of-touch-at-board = Ühendus puudub. Teie kell võib käia.
sound-on-turn = Helimärguanne, kui on minu kord
absentee-forfeits-in = { $name } pole kohale ilmunud, loobumiskaotuseni on
did-not-show-up = Õigeks ajaks ei ilmunud: { $names }.
draw-offered-by-opponent = Vastane pakub viiki.
seat-is-yours = Teie
no-game-in-round = Teil pole { $round }. voorus partiid.
go-to-move-due = Järgmine: teie kord, vastane { $name }
let-play = Luba mängida
let-play-question = Kas tühistada tulemus ja lubada neil mängida?
let-play-effect = Kell käivitub kohe ja lubatud hilinemist, kui see on määratud, arvestatakse otsast peale. Kes selle mitteilmumise tõttu katkestanuks märgiti, võetakse turniirile tagasi.
game-goes-on = Partii käib.

## A player's own page

say-ready = Olen valmis
you-are-ready = Olete valmis.
board-opens-itself = Laud avaneb ise.
opponent-ready = { $name } on valmis.
opponent-not-ready = { $name } pole veel valmis.
own-time-left = Teie partii käib. Teie aeg:
round-starts-in = Järgmise vooru alguseni on
keep-page-open = Hoidke see vahekaart avatuna. Iga partii avaneb siin kohe, kui see algab.
next-game = Järgmine: { $round }. voor, vastane { $name }
own-running-games = Teie partiid ja teie aeg igas partiis
own-moves-due = { $count ->
    [one] Teie kord on { $count } partiis
   *[other] Teie kord on { $count } partiis
}
own-first-deadline = Lähim tähtaeg on { $time }.
own-no-move-due = Praegu pole vaja käia
own-no-move-due-detail = Ükski teie kell ei käi.
own-move-due-by = Teie käik, tähtaeg { $time }
their-move-due-by = Vastase käik, tähtaeg { $time }
leave = Puhkus
leave-length = Päevi
game-will-open = Siin avaneb kohe teie partii, vastane on { $name }.
own-lateness = Loobumiskaotus, kui hilinemine ületab { $time }
leave-length-hint = Täispäevades, alates praegusest hetkest.
leave-days-left = { $count ->
    [one] Teil on jäänud { $count } puhkusepäev.
   *[other] Teil on jäänud { $count } puhkusepäeva.
}
own-leave-until = Teie kellad seisavad kuni { $time }.
take-leave = Võta puhkust
take-leave-question = { $count ->
    [one] Kas võtta { $count } päev puhkust?
   *[other] Kas võtta { $count } päeva puhkust?
}
take-leave-effect = Teie kellad peatuvad kõigis teie selle turniiri partiides. Käike saate endiselt teha, kuid päevi tagasi ei saa.
leave-taken = Teie kellad on peatatud.
fault-days_of_leave = sisestage vähemalt üks päev, kuid mitte rohkem, kui teil on jäänud ({ $count })
fault-no_leave = sellel turniiril puhkust ei anta

## The arbiter's screen

next-watch-games = Voor on avaldatud. Selle partiid algavad ja lõpevad automaatselt.
no-game-on-the-clock = Üheski partiis kell ei käi. Partiid ilmuvad siia, kui nende voor on avaldatud.
games-on-count = { $count ->
    [one] { $count } partii käib
   *[other] { $count } partiid käib
}
not-connected-count = { $count } ühenduseta
moves-made = { $count ->
    [one] { $count } käik
   *[other] { $count } käiku
}
presence-connected = Ühendatud
presence-away = Ühenduseta
presence-not_seen = Pole veel ilmunud
pause-clock = Peata
resume-clock = Jätka
pause-round = Peata kõik
resume-round = Jätka kõiki
table-paused = Laud { $table } on peatatud.
table-resumed = Laud { $table } jätkab.
round-paused = { $round }. vooru kellad on peatatud.
round-resumed = { $round }. vooru kellad käivad jälle.
adjust-clock = Lisa või vähenda aega
whose-clock = Kelle kell
clock-unit-minutes = Minutid, näiteks 2 või 0.5
clock-unit-days = Päevad, näiteks 2 või 0.5
give-time = Lisa
take-time = Vähenda
fault-clock_amount = sisestage arv, mis on üle 0 ja kuni 100
fault-more_than_is_left = see on kogu mängija aeg või rohkemgi. Võtke vähem maha või sisestage tulemus
time-now-left = { $change } Nüüd on tal aega { $time }.
forfeit-in = Loobumiskaotuseni

## Automatic rounds

automation-will-pair = { $round }. vooru paarid koostatakse ja avaldatakse automaatselt: { $time }.
automation-will-publish = { $round }. vooru mustand avaldatakse automaatselt: { $time }.
automation-will-finish = Kui ükski vaidlus pole pooleli, lõpetatakse turniir automaatselt: { $time }.
automation-needs-time = Voorud järgnevad automaatselt, kui 1. voor on alanud. Määrake seadetes selle algusaeg või koostage ja avaldage paarid ise.
automation-stopped = Automaatsed voorud on peatunud.
stopped-by-case = Vaidlus ootab otsust. Voorud jätkuvad, kui see on lahendatud.
stopped-by-too-few = Paaride koostamiseks on vähem kui kaks mängijat. Lisage osalejaid, märkige neid kohalolijaks või lõpetage turniir.
stopped-by-pairing = Reeglitele vastavaid paare ei leidu. Koostage ja avaldage selle vooru paarid ise või lõpetage turniir.
stopped-by-warnings = Vooru kohta on hoiatusi, mida saab eirata ainult inimene. Koostage ja avaldage paarid ise.
stopped-by-taking-back = See voor võeti käsitsi tagasi. Koostage ja avaldage paarid ise, siis järgnevad ülejäänud voorud automaatselt.
stopped-otherwise = Järgmine samm lükati tagasi. Põhjuse nägemiseks proovige seda ülevaate lehel.

## Leagues

open-league = Ava kõik voorud
open-league-question = Kas avada kõik voorud kohe?
open-league-effect = See avaldab kõik voorud ({ $rounds }) kõigile osalejatele ({ $count }). Hiljem ei saa keegi liituda. Algusajata voor algab kohe.
league-opened = Kõik voorud on avatud.
next-season = Järgmine hooaeg
go-next-season = Järgmine hooaeg: täida liigad tõusjate ja langejate järgi
next-season-hint = Iga liiga suurus jääb samaks. Iga grupi viimased langevad ja kõik vabad kohad lähevad madalama liiga parimatele. Andke ühe liiga gruppidele sama number.
league = Liiga
league-level = { $number }. liiga
no-league = Pole liiga
declines-next-season = Järgmisel hooajal ei mängi
relegated-count = Langejaid igast grupist
next-season-name = Uue hooaja nimi
fill-anew = Täidetav hooaeg
new-season = Uus hooaeg
fill-anew-hint = Seni loobunud on märgitud. Uuesti täitmine võib mängijaid ka gruppide vahel ümber paigutada.
season-preview = Näita, kes kus mängib
season-fill = Täida liigad
season-filled = Järgmise hooaja liigad on täidetud.
next-open-league = Avage kõik voorud.
tied-across-groups = Võrdne teise grupi mängijaga
season-tie-question = Kas täita liigad võrdsest seisust hoolimata?
season-tie = Neil on eri gruppides sama koht ja samad punktid, kuid nad satuvad eri liigadesse: { $names }. Eelistatakse eespool oleva grupi mängijat. Hiljem saate nad uuel hooajal ümber paigutada.
log-no-shows = Vahele jäänud voore: { $count }.
promoted = Tõuseb
relegated = Langeb
league-unfinished = Turniir „{ $name }“ pole lõpetatud, seega pole selle kohad lõplikud. Lõpetage see kõigepealt.
fault-not_in_series = kõik turniirid peavad kuuluma sellesse sarja
fault-other_leagues = sellel hooajal on teistsugune arv gruppe

## Settings

preset-online_open = Lahtine veebiturniir
preset-correspondence_league = Kirimängu liiga
clock-kind-correspondence = Kirimäng
main-days = Põhiaeg päevades
move-days = Ühe käigu piiraeg päevades
fault-not_days = sisestage päevade arv, mis on üle 0 ja kuni 730
who-runs-clocks = Kes aega arvestab
who-runs-clocks-hint = Veebis teevad mängijad käike oma lehel ja ajaületus fikseeritakse automaatselt.
clocks-announced = Kellad saalis
clocks-server = See teenus, veebis mängimiseks
card-online = Veebis mängimine
lateness-minutes = Lubatud hilinemine minutites
lateness-hint = Kes pole selleks ajaks ilmunud, saab loobumiskaotuse. Kui väli on tühi, võib hilineda kogu oma mõtlemisaja.
no-shows-allowed = Mitteilmumisi katkestanuks märkimiseni
blank-for-never = Tühi väli tähendab „mitte kunagi“.
automatic-rounds = Koosta ja avalda iga vooru paarid automaatselt
automatic-rounds-hint = Ajakavas määratud ajal või kohe, kui eelmine voor on lõppenud.
notice-minutes = Avaldamine, minutit enne algust
draw-after-move = Viik pärast käiku
leave-days = Puhkusepäevi igale mängijale
fault-wait_in_minutes = sisestage minutite arv, näiteks 10 või 0.5

## In the log

log-setting-clocks = Kes aega arvestab
log-setting-lateness = Lubatud hilinemine
log-setting-no-shows = Mitteilmumisi katkestanuks märkimiseni
log-setting-automatic-rounds = Automaatsed voorud
log-setting-notice = Vooru etteteatamisaeg
log-setting-draw-after-move = Viik pärast käiku
log-setting-leave-days = Puhkusepäevad
log-player_ready = { $who } teatas, et on valmis: { $game }.
log-game_forfeited = { $who } määras mitteilmumise eest loobumiskaotuse: { $game }.
log-clocks_paused = { $who } peatas kella: { $game }.
log-clocks_resumed = { $who } pani kella uuesti käima: { $game }.
log-round-clocks_paused = { $who } peatas kõik kellad: { $round }.
log-round-clocks_resumed = { $who } pani kõik kellad uuesti käima: { $round }.
log-clock_adjusted = { $who } muutis kellanäitu: { $game }.
log-clocks_restored = { $who } oli rivist väljas { $time }; seda aega ei arvestatud üheltki kellalt maha.
log-leave_taken = { $who } vormistas puhkuse: { $name }. Päevi: { $days }.
log-automation_stopped = { $who } peatas automaatsed voorud ja ootab ametnikke.
logged-player_ready = Mängija valmis
logged-game_forfeited = Loobumiskaotus mitteilmumise eest
logged-clocks_paused = Kellad peatatud
logged-clocks_resumed = Kellad taas käivitatud
logged-clock_adjusted = Kellanäit muudetud
logged-clocks_restored = Katkestuse aeg tagastatud
logged-leave_taken = Puhkus võetud
logged-automation_stopped = Automaatsed voorud peatatud
