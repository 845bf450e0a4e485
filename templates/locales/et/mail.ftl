## Letters

mail-greeting = Tere, { $name }!
mail-footer = Nende kirjade keelt saate valida ja neist loobuda siin:
mail-keep-link = Hoidke see kiri alles: selle linki läheb üks kord vaja igas seadmes, millega mängite.
mail-needs-link = Uues seadmes avage kõigepealt isiklik link, mis teile selle turniiri jaoks saadeti.
mail-subject-link = Teie link turniiriks „{ $event }“
mail-subject-pairing = Uued paarid turniiril „{ $event }“
mail-subject-turn = Teie kord turniiril „{ $event }“
mail-subject-warning = Teie aeg hakkab turniiril „{ $event }“ otsa saama
mail-subject-password = Valige uus parool
mail-body-link = See link avab ilma kontota teie lehe turniiril „{ $event }“. Igaüks, kellel see on, saab teie nimel tegutseda, seega ärge seda jagage.
mail-body-pairing = Teile on turniiril „{ $event }“ määratud vastane.
mail-body-turn = Turniiril „{ $event }“ on teie kord.
mail-body-warning = Teie tähtaeg turniiril „{ $event }“ on lähedal. Kui te selle ületate, kaotate partii.
mail-body-password = Keegi on küsinud kontole { $username } uut parooli. Kui see olite teie, avage see link tunni jooksul. Muidu jääb teie parool samaks.
mail-game = { $round }. voor, vastane { $name }
mail-game-starts = { $round }. voor, vastane { $name }: algus { $time }
mail-game-deadline = { $round }. voor, vastane { $name }: käigu tähtaeg { $time }

## Pages

error-email_unavailable = See teenus ei saada e-kirju. Teenuse haldaja saab meiliserveri määrata muutujaga TENGEN_SMTP_URL.
links-mail = Saada link e-postiga neile, kellel seda pole
link-mail = Saada e-kiri
takes-no-email = E-posti aadress puudub või kirjadest on loobutud
links-mailing = { $sentences }
links-mailed = { $count ->
    [one] { $count } link on teel.
   *[other] { $count } linki on teel.
}
links-unreachable = Registris pole e-posti aadressi või kirjadest on loobutud: { $names }.
mail-choices = Teie e-kirjad
mail-wanted = Soovin oma partiide kohta e-kirju
mail-wanted-hint = Teie lingid, uued paarid, teie käigukord ja hoiatus enne tähtaega.
mail-goes-on = Salvestatud. Teile saadetakse e-kirju.
mail-stopped = Teile ei saadeta enam e-kirju.
forgotten-password = Unustasite parooli?
forgotten-password-hint = Kui olete oma kontole e-posti aadressi lisanud, saadetakse sinna link uue parooli valimiseks.
send-password-link = Saada mulle link
password-link-asked = Kui sellel kontol on e-posti aadress, on link teel.
password-link-or-admin = Kui linki ei tule, küsige seda administraatorilt.
own-email = E-post parooli taastamiseks
own-email-hint = Millekski muuks seda ei kasutata. Eemaldamiseks jätke väli tühjaks.
own-email-saved = Parooli taastamise link saadetakse aadressile { $address }.
own-email-removed = Teie kontol pole enam e-posti aadressi.
