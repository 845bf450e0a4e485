## A round

game-place-title = { $round }. voor, { $place }: { $names }
round-no-tables = Selles voorus pole veel laudu.
round-final = Finaal
round-semi-finals = Poolfinaalid
round-quarter-finals = Veerandfinaalid
round-note-third-place = 3. koht
round-marks-opener = avab selle partii.
round-key-to-figures = Iga nime all: stardinumber, reiting ja punktid enne seda vooru.
round-key-without-points = Iga nime all: stardinumber ja reiting.
round-controls = Toimingud
round-menu = Selle laua muud toimingud
round-game-page = Laud ja protokoll
round-empty-board = mängijata
round-match-winner = Võitja
round-not-paired = Paarita
round-note-by-hand = Käsitsi
round-note-playoff = Lisamatš
round-note-not-needed = Pole vaja
round-note-ruled = Otsusega
round-note-disagrees = Kirje erineb
round-note-forfeit = Loobumine
round-note-under-way = Käimas
round-to-print = Printimiseks:

## Keying results

round-jump = Mine lauale
round-key-move = Vali laud
round-key-space = Tühik
round-key-left = Vasak võidab
round-key-right = Parem võidab
round-key-forfeits = Vasaku või parema loobumisvõit
round-next-missing = Järgmine puuduv tulemus
round-no-such-table = Selles voorus pole sellise numbriga lauda.
round-takes-no-result = Klahvivajutust ei arvestatud: sellele partiile ei saa siin tulemust sisestada.
round-none-chosen = Klahvivajutust ei arvestatud: ükski tulemus pole puudu. Tulemuse parandamiseks valige enne selle laud.
keyed-no-result = tulemus puudub
keyed-won = { $signs } ({ $name } võidab)
keyed-forfeited = { $signs } ({ $name } saab loobumisvõidu)
keyed-without-winner = { $signs }
keyed-saved = { $game }, { $stored }.
keyed-already = { $game }, { $stored }. See oli juba sisestatud.
keyed-clash = Keegi teine sisestas äsja tulemuse, mis jääb kehtima: { $stored }. Teie oma oli: { $wanted }. Parandamiseks sisestage enda oma uuesti.
keyed-about = { $game }. { $sentence }
keyed-enter = Sisesta tulemus
keyed-enter-question = Kas sisestada see tulemus?
keyed-correct = Paranda tulemus
keyed-correct-question = Kas parandada see tulemus?
keyed-withdraw = Võta tulemus tagasi
keyed-withdraw-question = Kas võtta see tulemus tagasi?
keyed-now = Praegu: { $result }
keyed-afterwards = Pärast: { $result }
round-losses = Kaotsi läheb:

## A draft, and pairing by hand

round-draft-hint = Mustandit näevad ainult ametnikud.
round-show-reasons = Näita, miks nad kohtuvad
round-hide-reasons = Peida põhjused
round-by-hand = Paiguta käsitsi
round-swap-seats = Vaheta avajat
round-give-bye = Anna vaba voor
round-bye-given = { $name } saab vaba vooru.
round-rest-paired = Kõigi ülejäänute paarid on koostatud.
round-table-seated = Laual { $table } mängivad nüüd { $names }.
round-table-dissolved = Laud { $table } on tühistatud: { $names }.
round-dissolve-question = Kas tühistada laud { $table }, { $names }?
round-dissolve-effect = Voor on avaldatud. Mõlemad jäävad partiita, kuni nad uuesti lauda paigutate.

## A round’s steps

round-pair-next = Koosta { $round }. vooru paarid
round-drafted = { $round }. vooru paarid on koostatud. Vaadake need üle ja avaldage.
round-published = { $round }. voor on avaldatud.
round-publish-question = Kas avaldada { $round }. voor sellegipoolest?
round-publish-outdated = Paremusjärjestus, mille järgi sellele turniirile edasi pääseti, on vahepeal muutunud.
round-delete-question = Kas kustutada { $round }. vooru mustand?
round-delete-effect = Koos sellega kaovad käsitsi tehtud muudatused. Vooru paarid saate uuesti koostada.
round-draft-deleted = { $round }. vooru mustand on kustutatud.
round-unpair-question = Kas tühistada { $round }. vooru paarid?
round-unpaired = { $round }. vooru paarid on tühistatud.
round-now-locked = { $round }. voor on lukus. Selle tulemusi ei saa muuta.
round-now-unlocked = { $round }. voor on lukust lahti.

## Line-ups

lineup-heading = { $round }. vooru koosseisud
lineup-progress = Esitatud: { $count }/{ $all }.
lineup-handed-in = Esitatud
lineup-are-revealed = Selle vooru koosseisud on avalikustatud.
lineup-opponent = Vastane: { $name }.
lineup-opponent-at = Vastane: { $name }, laud { $table }.
lineup-opponent-unknown = Vastane pole veel teada.
lineup-no-match = Selles voorus matši pole.
lineup-opens-odd = Avab paaritutel mängulaudadel.
lineup-opens-even = Avab paarisarvulistel mängulaudadel.
lineup-tick-exactly = Märkige { $most }. Nad mängivad selles järjekorras.
lineup-tick-between = Märkige { $least } kuni { $most }. Nad mängivad selles järjekorras.
lineup-saved = { $team } mängib { $round }. voorus koosseisus: { $names }.
lineup-change = Muuda koosseisu
lineup-change-question = Kas muuta seda koosseisu?
lineup-missing = Koosseis on esitamata: { $names }.
lineup-missing-until = Need võistkonnad pole koosseisu esitanud (tähtaeg { $time }):
lineup-missing-for-good = Need võistkonnad pole koosseisu esitanud ja mängivad oma nimekirja esimeste mängijatega:
lineup-reveal-question = Kas avalikustada { $round }. vooru koosseisud kohe?
lineup-reveal-effect = Pärast seda ei saa kaptenid enam koosseisu esitada.
lineup-revealed = { $round }. vooru koosseisud on avalikustatud.

## Records

records-progress = Sisestatud: { $count }/{ $all }
records-missing-hint = Protokolli sisestamiseks avage partii.
records-none-missing = Kõigil mängitud partiidel on käikude kirje.
records-disagreeing-hint = Arvesse läheb sisestatud tulemus. Kontrollige protokolli ja parandage see, mis on vale.
records-counts = Arvesse läheb
records-shows = Kirje järgi
