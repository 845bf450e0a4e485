## Streams, tokens and searches

role-viewer = Vaatleja
role-mirror = Peegli saal
viewer-hint = Vaatleja on ülekande jaoks: ta näeb käike viivituseta ega muuda midagi.
fault-only_for_tokens = see roll saab olla ainult API-tõendil
fault-unknown_subject = valige nende seast, komadega eraldatult: { $known }
fault-not_by_moves = käimasolevaid partiisid saab otsida ainult mängija ja turniiri järgi

## A round’s records from one file

records-import = Impordi vooru käikude kirjed
records-import-hint = Üks SGF- või tekstifail mitme partiiga. Iga partii leitakse mängijate nimede või käikude kohal oleva rea järgi, näiteks „table: 3“. Salvestatakse kas kõik või mitte ükski.
records-check = Kontrolli faili
records-store = { $count ->
    [one] Salvesta { $count } kirje
   *[other] Salvesta { $count } kirjet
}
records-stored = { $count ->
    [one] { $round }. voorust on salvestatud { $count } kirje.
   *[other] { $round }. voorust on salvestatud { $count } kirjet.
}
records-nothing-new = Kõik failis olevad kirjed on juba salvestatud.
records-obstructed = Midagi ei salvestata enne, kui need on parandatud. Seejärel kontrollige faili uuesti.
records-replace = Asenda salvestatud kirjed, mis erinevad
records-outcome = Käikude kirje
record-outcome-added = Uus
record-outcome-extended = Jätkab salvestatut
record-outcome-replaced = Asendab salvestatu
record-outcome-unchanged = Juba salvestatud
record-of-file = Faili { $number }. partii, rida { $line }: { $cause }
record-of-file-named = Faili { $number }. partii ({ $names }), rida { $line }: { $cause }
record-fault-unplaced = Ei lauda ega mängijaid pole loetaval kujul antud. Lisage käikude kohale rida „table: 3“ või „# Nimi (Black) - Nimi“. SGF-is pange partii nimeks „Table 3“.
record-fault-no_such_players = Need mängijad selles voorus ei kohtu. Kontrollige vooru ja nimede kirjapilti.
records-refused = Midagi ei salvestatud. { $causes }
record-fault-other_opponent = Need mängijad selles voorus ei kohtu. Kas see on laud { $table }, { $first } – { $second }? Kontrollige nimede kirjapilti.
notice-result_not_stored = Failis on tulemus, mida käikudest ei nähtu, nagu alistumise korral. Seda ei salvestata: sisestage see koos vooru tulemustega.
record-fault-several_games = See sobib mitme partiiga: { $tables }. Täpsustage käikude kohal reaga, näiteks „table: 3.2“, või pange SGF-is partii nimeks „Table 3.2“.
record-fault-no_such_table = Selles voorus pole laual „{ $table }“ partiid.
record-fault-players_elsewhere = Kirjas on laud { $table }, kuid selle mängijad mängivad laual { $other }.
record-fault-other_round = Faili järgi on see { $round }. voorust.
record-fault-same_game = Ka faili { $number }. partii on laua { $table } kohta. Eemaldage üks neist.
record-fault-other_record = Laual { $table } on juba teine kirje. Selle asendamiseks valige „Asenda“.
record-fault-colours_unclear = Pole selge, kes mängis mustadega. Nimetage failis mõlemad mängijad värvi järgi või märkige värvid enne koos tulemusega.
record-fault-irregular_without_reason = See kirje ei vasta reeglitele ja vajab põhjendust.
notice-game_without_moves = Käikudeta partii jäeti vahele.

## Requests to other hosts

fault-no_web_address = sisestage täielik aadress, mille alguses on https:// või http://
fault-not_public = see aadress ei ole avalikus internetis; teenuse haldaja saab selle võrgu lubada muutujaga TENGEN_WEBHOOK_NETWORKS
fault-token_refused = server ei tunnista seda saali tõendina; kopeerige see uuesti või looge serveri lehel „Avaldamine“ uus
send-failure-not_public = Aadress ei ole avalikus internetis.
send-failure-unknown_host = Aadressi nime ei leitud: ühendus puudub või nimi on valesti kirjutatud.
send-failure-no_connection = Selle aadressiga pole ühendust.
send-failure-timeout = Vastus ei saabunud õigeks ajaks.
send-failure-insecure = Turvalist ühendust ei õnnestunud luua. Sertifikaat võib olla vale või peaks aadressi alguses olema http://.
send-failure-redirected = Aadress ainult suunab teisele ja suunamist ei järgita. Sisestage lõplik aadress, võib-olla algusega https://.
send-failure-status = Teine pool vastas veaga { $status }.
send-failure-not_tengen = Sellel aadressil ei vasta Tengen, mis peegleid vastu võtab.
send-failure-token_refused = Server ei tunnista enam tõendit. Kui peegel seal lõpetati, võidakse turniiri nüüd seal juhtida: küsige järele, enne kui siia midagi juurde sisestate. Muul juhul looge seal uus tõend ja sisestage see siia.
send-failure-copy_diverges = Serveri koopias on muudatusi, mida selles arvutis pole, seega ei saadetud midagi. Need on serveri logis.
send-failure-refused = Server keeldus: { $detail }

## Webhooks

publishing = Avaldamine
webhooks = Veebihaagid
thing-webhook = veebihaak
thing-delivery = saadetis
new-webhook = Uus veebihaak
webhooks-hint = Programmile, näiteks vestlusrobotile, saadetakse iga avalikult nähtav muudatus. Aadressi saate programmi autorilt.
webhooks-private = Kuni turniir on privaatne, ei saadeta midagi.
webhooks-none = Sellel turniiril pole veebihaake.
webhook-address = Programmi aadress
webhook-touching = Ainult need muudatused
webhook-touching-hint = Kui ükski pole märgitud, saadetakse kõik.
webhook-every-change = Kõik muudatused
subject-pairings = Paarid
subject-results = Tulemused
subject-moves = Käigud
subject-standings = Paremusjärjestus
subject-entries = Osalejad
subject-event = Turniir ja selle ajad
webhook-add = Lisa veebihaak
webhook-secret-once = Lisatud. Andke see saladus programmi autorile, et ta saaks kontrollida, kas saadetised tulevad siit. Seda ei näidata uuesti.
webhook-active = Töötab
webhook-retrying = Tõrgub
webhook-given_up = Peatatud
webhook-next-try = Hilisemad muudatused ootavad selle järel. Järgmine katse: { $time }.
webhook-given-up-hint = Katsetest on loobutud. Midagi pole kadunud: kui uuesti proovite, saadetakse kõik vahele jäänu.
webhook-given-up-notice = Üks veebihaak on peatatud, sest selle programm ei võta saadetisi vastu.
webhook-try-now = Proovi kohe uuesti
webhook-resumed = Proovitakse uuesti.
webhook-remove-question = Kas eemaldada veebihaak aadressile { $host }?
webhook-remove-effect = Sinna ei saadeta enam midagi, ka mitte ootel olevat. Uus veebihaak saab uue saladuse.
webhook-removed = Veebihaak aadressile { $host } on eemaldatud.
deliveries = Viimased saadetised
deliveries-none = Midagi pole veel saadetud. Järgmine muudatus saadetakse.
delivery-delivered = Kohale jõudnud
delivery-waiting = Ootel
delivery-failed = { $count ->
    [one] Ebaõnnestus üks kord
   *[other] Ebaõnnestus { $count } korda
}
delivery-send-again = Saada uuesti
delivery-queued = See saadetakse uuesti pärast ootel olevaid.

## The mirror

mirror = Peegel
thing-mirror = peegel turniirile
who-mirrors = API-tõendid rolliga „mirror“
error-event_mirrored = See on saalis juhitava turniiri koopia, seega ei saa seda siin muuta. Tehke muudatus saalis või paluge korraldajal peegel lõpetada.
error-mirror_out_of_step = Pakett ei jätka seda, mis selles koopias on. Lugege koopia seisu ja saatke uuesti.
mirror-unfit-other = Tõend on teise turniiri jaoks, millel on oma osalejad. Looge tõend tühjale turniirile või selle turniiri koopiale.
mirror-unfit-elsewhere = See turniir on serveris juba olemas, kuid tõend on teise jaoks. Looge tõend selle turniiri lehel „Avaldamine“.
mirror-unfit-sending = Turniiri, mille tõend see on, saadetakse samuti serverisse. Looge tõend serveris, mitte saalis.
mirror-hint = Saali arvutis juhitavat turniiri saab jälgida teie alaliidu serveris. Alustage serveris ja sisestage sealt saadud andmed siia.
mirror-in-hall = See on saali arvuti
mirror-in-hall-hint = Avage serveris selle turniiri leht „Avaldamine“. Kui turniiri seal veel pole, valige „Impordi turniir“ ja „Otse saalist“.
mirror-address = Serveri aadress
mirror-token = Saali tõend
mirror-connect = Alusta saatmist
mirror-connected = Server vastas. See leht näitab, kui kaugele selle koopia on jõudnud.
mirror-pair-anew = Seo uuesti
mirror-on-server = See on server
mirror-on-server-hint = Kui saal tõendit kasutab, saab sellest turniirist saali turniiri kirjutuskaitstud koopia, koos seadetega.
mirror-make-token = Loo saalile tõend
mirror-token-name = Saal
mirror-token-made = Sisestage need kaks saali arvutis turniiri lehel „Avaldamine“. Tõendit ei näidata uuesti.
mirror-sending = Serveri koopia
mirror-up-to-date = See on ajakohane.
mirror-behind = { $count ->
    [one] See on { $count } muudatuse võrra maas. Mahajäämuse algus: { $time }.
   *[other] See on { $count } muudatuse võrra maas. Mahajäämuse algus: { $time }.
}
mirror-lag = { $count ->
    [0] Serveriga pole ühendust
    [one] Server: { $count } muudatus maas
   *[other] Server: { $count } muudatust maas
}
mirror-keeps-trying = Saalis jätkub kõik tavapäraselt ja saatmist proovitakse automaatselt uuesti.
mirror-stopped = Serverisse ei jõua midagi.
hall-silent = Viimased teated saalist: { $time }. Andmed võivad olla aegunud.
mirror-clocks-differ = Selle arvuti ja serveri kellad erinevad { $count } min võrra, seega ilmuvad viivitusega käigud seal valel ajal. Seadke selle arvuti kell õigeks.
mirror-spectators = Pealtvaatajatele
mirror-last-contact = Viimane ühendus
mirror-replace-copy = Asenda serveri koopia
mirror-replace-copy-question = Kas asendada serveri koopia selle turniiriga?
mirror-replace-copy-effect = Ainult serveris sisestatu ei lähe enam arvesse. Server säilitab selle privaatse turniirina, kust saate seda vaadata.
mirror-replace-copy-done = Serveri koopiat asendatakse.
mirror-disconnect = Lõpeta saatmine
mirror-disconnect-question = Kas lõpetada serverisse saatmine?
mirror-disconnect-effect = Serveri koopia jääb praegusesse seisu ja on kirjutuskaitstud, kuni korraldaja seal peegli lõpetab.
mirror-disconnect-done = Turniiri ei saadeta enam serverisse.
mirror-receiving = Saali turniiri koopia
mirror-receiving-hint = Lõpetage peegel, kui turniir on läbi või kui saali arvuti tõrke tõttu on vaja turniiri siit juhtida.
mirror-copy-notice = See on saalis juhitava turniiri kirjutuskaitstud koopia. Viimane ühendus saaliga: { $time }.
mirror-take-over = Lõpeta peegel
mirror-take-over-question = Kas lõpetada peegel ja juhtida turniiri siin?
mirror-take-over-effect = Saali tõend lakkab töötamast ja see, mida saal pole veel saatnud, jääb tulemata.
mirror-take-over-done = Peegel on lõpetatud ja turniiri saab siin muuta.
mirror-from-hall = Otse saalist
mirror-from-hall-hint = Saali arvutis juhitava turniiri jaoks. Luuakse tühi turniir, millest saab selle reaalajas koopia, kui annate saalile tõendi.
mirror-make-event = Loo tühi turniir
mirror-event-made = { $name } on valmis. Nüüd looge saalile tõend.

## In the log

log-receiver = Saaja
log-webhook_added = { $who } lisas veebihaagi.
log-webhook_removed = { $who } eemaldas veebihaagi.
log-mirror_connected = { $who } alustas turniiri saatmist saalist serverisse.
log-mirror_disconnected = { $who } lõpetas turniiri saatmise serverisse.
log-mirror_started = Turniirist sai saali turniiri koopia. Tõendi omanik: { $who }.
log-mirror_ended = { $who } lõpetas peegli.
logged-webhook_added = Veebihaak lisatud
logged-webhook_removed = Veebihaak eemaldatud
logged-mirror_connected = Serverisse saatmine alustatud
logged-mirror_disconnected = Serverisse saatmine lõpetatud
logged-mirror_started = Sai saali turniiri koopiaks
logged-mirror_ended = Peegel lõpetatud

## On other sites

sharing = Lisa oma veebilehele
sharing-private = Privaatset turniiri ei saa teisel veebilehel näidata.
sharing-live = Reaalajas teie lehel
sharing-calendar = Kalender
sharing-calendar-hint = Selle aadressi tellinud kalender näitab voore ja uueneb, kui nende ajad muutuvad.
add-to-calendar = Lisa kalendrisse
sharing-folder = Staatilised lehed
sharing-folder-hint = Turniiri praegune seis koos kõigi partiidega kaustana, mis sobib igasse veebimajutusse. See avaneb ka kettalt.
sharing-folder-download = Laadi alla ZIP-failina
folder-as-of = Seisuga { $time }.
folder-all-games = Kõik partiid (SGF)
embed-part = Mida näidata
embed-standings = Paremusjärjestus
embed-pairings = Paarid
embed-crosstable = Risttabel
embed-board = Laud
embed-overlay = Laud videoülekande peal
embed-latest-round = Alati viimane
embed-team-board = Matši mängulaud
embed-top = Ridu kõige rohkem
embed-height = Kõrgus pikslites
embed-all-rows = Kõik
embed-readers-language = Lugeja keel
embed-theme = Värvid
embed-theme-light = Hele
embed-theme-auto = Hele või tume, lugeja seadme järgi
embed-snippet-hint = Kleepige see oma lehe lähtekoodi. See uueneb ise ega kasuta küpsiseid.
embed-overlay-hint = Lisage oma ülekandeprogrammis selle aadressiga brauseriallikas mõõtudega 600 × 800. Kuni laual pole partiid, ei näita see midagi.
embed-not-found = Siin pole midagi avalikku näidata.
embed-no-pairings = Paarid ilmuvad siia, kui need on avaldatud.
embed-no-game = Selles voorus sellel laual partiid pole.
embed-out-of-touch = Ühendus puudub. Andmed võivad olla aegunud.
