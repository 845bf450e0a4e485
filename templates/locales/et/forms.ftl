## What becomes of a form

already-saved = See oli juba salvestatud.
saving = Salvestamine…
not-saved = Salvestamata
not-sent = Ühendus puudub. Andmed saadetakse kohe, kui see taastub, seega hoidke leht avatuna.
held-back = Saatmata, sest eelnev jäi salvestamata
needs-answer = See ootab teie vastust
draft-restored = Teie siia kirjutatu on taastatud. See pole veel salvestatud.
menu = Menüü
answer = Vasta
dismiss = Sulge
out-of-touch = Ühendus puudub. Näidatav teave võib olla aegunud.
session-ended = Teid on välja logitud. Logige uuesti sisse, siis ei lähe midagi kaotsi.
rescued-texts = Midagi ei salvestatud. Siit saate oma kirjutatu kopeerida.
fault-not_a_number = sisestage arv numbritega

## For people, in place of the messages for programs

plain-error-sign_in_required = Te pole sisse logitud.
plain-error-invalid_token = Te pole sisse logitud.
plain-error-stale_version = Keegi teine muutis seda hetk tagasi. Vaadake praegune seis üle ja proovige uuesti.
plain-error-not_found = Seda pole olemas, see on eemaldatud või teil puudub sellele juurdepääs.
plain-fault-required = täitke see väli
plain-fault-invalid = seda väärtust ei saa kasutada
plain-fault-unknown_field = see leht on aegunud; laadige see uuesti
plain-fault-bad_cursor = see link on aegunud; alustage esimeselt lehelt
plain-fault-bad_date = sisestage olemasolev kuupäev
plain-fault-birth_year_differs = see ei ühti sünniajaga

## The desk's frame

public-page = Avalik leht

## Accounts

user-added = { $name } saab nüüd sisse logida.
user-changed = { $name }: konto on salvestatud.
user-disabled = Ei saa sisse logida
new-password-hint = Parooli säilitamiseks jätke tühjaks.
role-hint = Korraldaja loob turniire. Liikme saab määrata turniiri ametnikuks.
own-password-hint = Seejärel logitakse teid kõikjal välja.
password-changed = Teie parool on muudetud. Logige sisse uue parooliga.
linked-player = Tema leht registris

## API tokens

tokens-hint = Tõend lubab programmil, näiteks otseülekande laual, tegutseda sellel turniiril ühes rollis.
token-name = Programmi nimi
new-token = Uus tõend
revoke-question = Kas tühistada programmi „{ $name }“ tõend?
revoke-effect = Programm lakkab sellel turniiril kohe töötamast.
token-revoked = Programmi „{ $name }“ tõend on tühistatud.

## Fields

answer-true = Jah
answer-false = Ei

## The encodings of files

encoding-utf-8 = Mis tahes keel (UTF-8)
encoding-utf-16le = Mis tahes keel (UTF-16)
encoding-windows-1251 = Kirillitsa
encoding-windows-1252 = Lääne-Euroopa
encoding-gbk = Lihtsustatud hiina
encoding-big5 = Traditsiooniline hiina
encoding-shift_jis = Jaapani
encoding-euc-kr = Korea
file-changed = Fail on pärast valimist muutunud. Valige see uuesti.
