## A record in words

no-record = Sellel partiil pole veel käikude kirjet.
first-move = Esimene käik
previous-move = Eelmine käik
next-move = Järgmine käik
last-move = Viimane käik
step-hint = Partiis saab liikuda nooleklahvidega.
record-stones_only = Kirja on pandud ainult kivid, mitte vahetused ega pakkumised.
record-irregular = Reeglitest kõrvalekalle, mille kohtunik jättis jõusse:
act-swap = Vahetus
act-stay = Vahetuseta
act-extend = Pikendus
act-pass = Pass
act-declare = Teatatud pakkumisi: { $count }
act-offer = Pakutud: { $points }
act-strike = Välistatud: { $rule }
act-resign = { $who } alistub
act-flag = { $who } ületas aja
act-flag_both = Mõlemad ületasid aja
act-draw = Viik kokkuleppel
act-claim = { $who } nõuab võitu
make-offers = Tee pakkumised
type-actions = Käigud ja muud toimingud
undo = Võta tagasi
endings = Lõpeta partii
record-complete = See on kogu partii

## How a game stands

place-at-table = { $round }. voor · { $table }. laud
place-with-board = { $round }. voor · { $table }. laud · { $board }. mängulaud
place-with-game = { $round }. voor · { $table }. laud · { $game }. partii
the-board = Laud
seat-nobody = Mängija puudub
colour-unknown = Värv teadmata
game-won = { $name } võitis
game-won-by-forfeit = { $name } sai loobumisvõidu
game-drawn = Viik
game-forfeited-by-both = Mõlemale loobumiskaotus
game-without-winner = Võitjat pole ({ $result })
game-without-result = Tulemust veel pole
game-in-draft = See voor pole veel avaldatud.
game-lacks-player = Sellest partiist on üks mängija veel puudu.
turn-of = Käigul on { $name }
your-turn-black = Teie kord, mängite mustadega
your-turn-white = Teie kord, mängite valgetega
stone-black = must kivi
stone-white = valge kivi
awaited-stone = Käik { $number }: { $stone }{ $side ->
    [0] {""}
    [1] {" "}keskpunkti
   *[other] {" "}kesksesse { $side }×{ $side } ruutu
}.
awaited-stone-or-offers = 5. käik kesksesse { $side }×{ $side } ruutu või { $count } pakkumist.
awaited-swap = Vahetage värve või jätke need samaks ja mängige edasi.
awaited-swap-or-offers = Vahetage värve, tehke 5. käik või pakkuge { $count } viiendat käiku.
awaited-extend = Vahetage värve, jätke need samaks või lisage kaks kivi.
awaited-declare = Mitu viiendat käiku pakutakse?
awaited-offer = Märkige lauale { $count } { $count ->
    [one] viies käik
   *[other] viiendat käiku
}; sümmeetrilisi ei tohi olla.
awaited-pick = Valige üks pakkumistest 5. käiguks.
awaited-strike = Välistage üks avangureeglitest.
draw-offered-by = { $name } pakub viiki.
draw-offered-by-you = Olete pakkunud viiki.
record-not-followed = Osa sellest kirjest ei vasta reeglitele, seega võib partii laual pooleli jääda. Parandage protokolli.
game-case = Vaidlus: { $claim }
game-appeal-until = Otsuse peale saab esitada apellatsiooni kuni { $time }.
game-is-replay = See on tühistatud partii korduspartii.
go-to-replay = Ava korduspartii
go-to-standing-game = Ava kehtiv partii

## Entering a game move by move

offer-instead = Paku hoopis viiendaid käike
place-instead = Pane hoopis üks kivi
accept-draw = Nõustu viigiga
own-resign = Alistu
own-flag = Minu aeg on läbi
own-claim = Nõua võitu
own-draw = Paku viiki
type-moves = Kirjuta käigud
enter-moves = Sisesta
back-to-last-move = Tagasi viimase käigu juurde
move-entered = Käik { $number } on sisestatud.
actions-entered = Sisestatud.
game-ended = Partii on lõppenud. { $result }.
end-game-question = Kas lõpetada partii?
second-pass-draws = Ka eelmine käik oli pass. Teine pass lõpetab partii viigiga.
ending-is-final = { $result }. Seda saavad tagasi võtta ainult ametnikud.
refused-move = Käik { $number }: { $cause }
refused-after-move = Pärast käiku { $number }: { $cause }
refused-out-of-turn = Praegu on vastase kord.
plain-refusal-bad_notation = „{ $text }“ pole käiguna loetav. Punkti tähistavad ladina täht ja arv, a1 kuni o15.
clash-move = Keegi jõudis ette: käik { $number } on { $point }. Teie oma jäi sisestamata. Enne jätkamist kontrollige lauda.
clash-shorter = Käiku { $number } pole laual: keegi võttis selle tagasi või jäi see salvestamata. Teie oma jäi sisestamata. Enne jätkamist kontrollige lauda.
clash-step = Keegi muutis seda partiid vahetult enne teid. Teie toiming jäi sisestamata. Enne jätkamist kontrollige käikude loendit.
fault-mark_offers = Märkige kõigepealt pakkumised lauale.

## Taking moves back

take-back = Võta tagasi
take-back-several = Võta mitu käiku tagasi
take-back-question = Kas võtta käigud tagasi?
undo-question = Kas võtta partii lõpp tagasi?
undo-finished = Partii on lõppenud ja selle kirjest kaoks viimane toiming.
taken-back = { $number ->
    [0] Tagasi võetud. Laud on tühi.
   *[other] Tagasi võetud. Laual on seis pärast käiku { $number }.
}
edit-removes-result = See eemaldab tulemuse „{ $old }“. Partii jääb tulemuseta.
edit-changes-result = See asendab tulemuse „{ $old }“ tulemusega „{ $new }“.
edit-also-voids = See mõjutab ka teisi partiisid:
picker-legend = Viimane alles jääv käik
picker-which-move = Milline käik?
picker-named = Valitud on käik { $number }.
picker-hint = Valige see laualt või loendist.
picker-empty-board = Mitte ükski: tühi laud
picker-nothing-stays = Kogu partii võetakse tagasi ja laud jääb tühjaks.
picker-all-stay = Kõik käigud jäävad alles. Tagasi võetakse ainult see, mis järgnes viimasele käigule.
picker-one-goes = Viimaseks jääb käik { $kept }. Käik { $last } võetakse tagasi.
picker-several-go = Viimaseks jääb käik { $kept }. Käigud { $first }–{ $last } võetakse tagasi.
fault-pick_a_move = Valige viimane alles jääv käik.

## Copying a scoresheet

scoresheet = Protokoll
copy-scoresheet = Sisesta protokoll
correct-scoresheet = Paranda protokolli
next-scoresheet = Järgmine puuduv protokoll
to-the-board = Sisesta käikhaaval
sheets-missing = Veel puuduvaid protokolle: { $count }
record-kind = Protokollis on
record-kind-stones_only = Ainult kivid
record-kind-full = Vahetused ja pakkumised
record-kind-irregular = Kõrvalekalle reeglitest
who-had-black = Kes mängis mustadega?
sheet-moves = Või kirjutage või kleepige käigud
sheet-placing = Klõpsake lauale käik { $number }. Kivi parandamiseks lohistage või klõpsake seda.
sheet-mending = Klõpsake punkti, kus käik { $number } peab olema.
sheet-inserting = Klõpsake lauale puuduv käik { $number }. Järgmiste käikude numbrid suurenevad.
sheet-unread = Ühendus puudub. Laud uueneb teksti järgi kohe, kui ühendus taastub.
sheet-insert = Lisa ette
show-on-board = Näita laual
save-and-next = Salvesta ja ava järgmine
sheet-saved = Partii { $first } – { $second } protokoll on salvestatud, selles on { $count } { $count ->
    [one] käik
   *[other] käiku
}.
sheet-removed = Partii { $first } – { $second } käikude kirje on eemaldatud.
sheet-question = Kas salvestada see protokoll?
sheet-save-anyway = Salvesta
sheet-remove = Eemalda kirje
sheet-removes-record = Protokoll on tühi, seega eemaldab salvestamine käikude kirje ({ $count } { $count ->
    [one] käik
   *[other] käiku
}).
sheet-came-meanwhile = Keegi teine on selle partii vahepeal sisestanud: { $moves }. Teie protokoll asendab selle.
sheet-disagrees = Need käigud annavad tulemuse „{ $shown }“, kuid kehtima jääb „{ $standing }“. Kontrollige, kes mängis mustadega.
sheet-other-black = Selle kirje ja avangureegli järgi mängis mustadega { $name }. Valige see nimi või kontrollige vahetusi.
sheet-bad-line = Rida { $line } pole loetav 15×15 laual mängitud rendžupartii osana. Kontrollige, et rida oleks terve ning must ja valge käiksid kordamööda.
sheet-no-game = Siit ei leitud ühtegi partiid. Kasutage käikude loendit või vormingut SGF või PSQ.
sheet-is-xml = RenjuNeti andmebaasi ei tohi siin kasutada. Kasutage käikude loendit või vormingut SGF või PSQ.
fault-several_games = Selles tekstis on mitu partiid. Jätke alles üks, mille sees pole tühja rida ja kus h8 esineb ainult korra.
fault-which_letters = Vanemates raamatutes jäetakse veerg I vahele. Valige, kuidas veerud siin tähistatud on.
fault-which_encoding = Mõni täht pole loetav. Valige, mis kirjas on failis olevad nimed.
fault-say_who_had_black = Valige, kes mängis mustadega. Ainult kividest see ei selgu.
fault-empty_scoresheet = Enne salvestamist klõpsake kivid lauale või kirjutage käigud.
fault-choose_game_file = Valige fail, milles partii on.
game-file = Käikude loend või SGF- või PSQ-fail
column-letters = Veergude tähed
script-of-names = Nimede kirjasüsteem
find-out = Tuvasta failist

## Notes beside the record

black-noted = Märgitud, et mustadega mängis { $name }.
fault-colours_need_result = Sisestage kõigepealt tulemus või käigud.
time-on-clocks = Kelladele jäänud aeg
time-left-noted = Allesjäänud aeg on märgitud.
fault-clock_time = sisestage minutid ja sekundid, näiteks 12:34
