list-separator = {", "}
sentence-separator = {" "}
list-more = ja veel { $count }

## Refused actions

refused-action = Toiming { $place }: { $cause }
refusal-bad_notation = „{ $text }“ ei ole toiming. Kirjutage punkt vahemikus a1 kuni o15 või pass, swap, stay, extend, declare:3, offer:g8,i7, pick:g8, strike:rif, resign:white, flag:black, flag:both, draw või claim:white.
refusal-unexpected_action = Reeglid nõuavad praegu muud: { $expects }.
refusal-occupied = Punktis { $point } on juba kivi.
refusal-outside_zone = { $side ->
    [1] Esimene kivi pannakse punkti { $from }, mitte punkti { $point }.
   *[other] { $point } on väljaspool keskmist ruutu { $side }×{ $side }. Valige punkt vahemikus { $from } kuni { $to }.
}
refusal-opening_not_allowed = See reegel ei luba avangut { $opening }. Valige kolmandale kivile teine koht.
refusal-pass_not_allowed = Tuleb panna kivi. Enne kuuendat kivi ega avangu pikendamise ajal passida ei tohi.
refusal-count_out_of_range = Pakkumiste arv peab olema 1 kuni { $count }.
refusal-wrong_offer_count = Must peab pakkuma täpselt { $count } { $count ->
    [one] viienda käigu
   *[other] viiendat käiku
}.
refusal-symmetric_offers = Pakkumised { $first } ja { $second } on sama käik: { $symmetry } jätab nelja kivi seisu samaks ja viib ühe pakkumise teiseks. Asendage üks neist.
refusal-repeated_offer = { $point } on pakutud kaks korda. Asendage üks neist.
refusal-not_offered = Käiku { $point } ei pakutud. Valige üks pakkumistest.
refusal-not_listed = { $rule } ei ole nende reeglite seas, mida saab veel maha tõmmata.
refusal-claim_rejected = Sellel mängijal pole midagi nõuda või on nõudeõigus aegunud. Mäng jätkub.
refusal-game_over = Partii on juba lõppenud.
refusal-too_complex = Selles seisus on üksteisest sõltuvaid näivaid kolmi palju rohkem, kui mängus tekkida saab, ja seda ei hinnata.

due-stone = kivi
due-pass = pass
due-swap = vahetus
due-stay = vahetusest loobumine
due-extend = pikendamine
due-declare = pakkumiste arv
due-offer = pakkumised
due-pick = valik pakkumiste seast
due-strike = reegli mahatõmbamine

symmetry-quarter_turn_left = veerandpööre vastupäeva
symmetry-half_turn = poolpööre
symmetry-quarter_turn_right = veerandpööre päripäeva
symmetry-vertical_mirror = peegeldus püsttelje suhtes
symmetry-horizontal_mirror = peegeldus rõhttelje suhtes
symmetry-rising_mirror = peegeldus tõusva diagonaali suhtes
symmetry-falling_mirror = peegeldus langeva diagonaali suhtes

## The state of a game

colour-black = Must
colour-white = Valge
seat-first = avaja
seat-second = teine mängija
next = { $colour } ({ $seat }) on käigul. Oodatakse: { $expects }.

outcome-five = { $winner } võidab käiguga { $move }, mis teeb viis ritta.
outcome-forbidden_move = Valge võidab: musta käik { $move } on keelatud, sest tekib { $fouls }.
outcome-resignation = { $winner } võidab: { $loser } alistus.
outcome-time = { $winner } võidab: { $loser } ületas aja.
outcome-pass_pass = Viik: mõlemad mängijad passisid järjest.
outcome-board_full = Viik: laud on täis.
outcome-agreement = Viik kokkuleppel.
outcome-both_out_of_time = Viik: mõlemad mängijad ületasid aja.

## Explanations

foul-overline = pikk rida
foul-double_four = topeltneli
foul-double_three = topeltkolm

line-horizontal = Horisontaalil
line-vertical = Vertikaalil
line-rising = Tõusval diagonaalil
line-falling = Langeval diagonaalil

verdict-legal = Musta käik { $point } on lubatud: ei teki pikka rida, topeltnelja ega topeltkolme (artiklid { $articles }).
verdict-five = Musta käik { $point } teeb täpselt viis ritta ja võidab, ükskõik mis veel tekib (artikkel { $articles }).
verdict-forbidden = Musta käik { $point } on keelatud: tekib { $fouls } (artiklid { $articles }).
verdict-white_legal = Valge käik { $point } ei tee viit ja valgel keelatud käike ei ole (artikkel { $articles }).
verdict-white_five = Valge käik { $point } teeb ritta viis või rohkem ja võidab (artikkel { $articles }).

extension-legal = Musta käik { $point } oleks lubatud, kuigi näib topeltkolmena.
extension-five = Musta käik { $point } teeks ka viie, seega ei loeta seda kolme pikendamiseks.
extension-forbidden = Musta käik { $point } oleks keelatud: tekiks { $fouls }.

pattern-five = { $line } on { $stones } viis.
pattern-overline = { $line } on { $stones } pikk rida: kuus või rohkem kivi reas.
pattern-white_overline = { $line } on { $stones } pikk rida, mis toob valgele võidu.
pattern-four = { $line } on { $stones } { $count ->
    [one] neli: { $points } teeb sellest viie.
   *[other] avatud neli: kumbki käikudest { $points } teeb sellest viie.
}
pattern-false_four = { $line } ei ole { $stones } neli: { $points } teeks pika rea, mitte viie.
pattern-three = { $line } on { $stones } kolm: { $points } oleks seejärel lubatud ja teeks sellest avatud nelja.
pattern-three_without_legal_extension = { $line } on { $stones } näiv kolm: avatud nelja teeks sellest ainult { $points }.
pattern-three_without_room = { $line } on { $stones } näiv kolm: valged kivid või laua serv ei jäta avatud neljale ruumi.
pattern-three_beside_overline = { $line } on { $stones } näiv kolm: pärast käiku { $points } tekiks nelja ühest otsast pikk rida, seega ei ole see avatud neli.

move-is-a-pass = Käik { $move } on pass.
diagram-title = Rendžulaud, millel on { $count } { $count ->
    [one] käik
   *[other] käiku
}

## The steps of an opening rule

step-stone = { $who } paneb { $stone }. kivi { $side ->
    [0] ükskõik kuhu
    [1] keskpunkti
   *[other] keskmisse ruutu { $side }×{ $side }
}.
step-barred = Avangud { $openings } ei ole lubatud.
step-swap = { $who } võib värvid vahetada.
step-swap_or_extend = { $who } võib värvid vahetada, vahetusest loobuda või avangut pikendada: lisada ükskõik kuhu valge ja musta kivi ning anda samad kolm valikut vastasele.
step-declare = { $who } teatab, mitu viiendat käiku pakutakse: 1 kuni { $most }.
step-offer = Must pakub ükskõik kuhu { $count ->
    [0] nii mitu
   *[other] { $count }
} viiendat käiku, mille seas ei tohi olla omavahel sümmeetrilisi.
step-pick = Valge valib ühe pakkumise 5. kiviks ja paneb 6. kivi ükskõik kuhu.
step-stone_or_offer = Must paneb 5. kivi keskmisse ruutu { $side }×{ $side }. Kui vahetult enne vahetust ei olnud, võib must selle asemel pakkuda ükskõik kuhu { $count } viiendat käiku, mille seas ei tohi olla omavahel sümmeetrilisi; valge valib neist ühe ja paneb 6. kivi ning vahetust enam ei tule.
step-first_strike = Avaja tõmbab maha ühe reeglitest { $rules }.
step-second_strike = Teine mängija tõmbab maha veel ühe ja mängitakse kolmanda järgi.

## The names of the opening rules

rule-free = Vaba avang
rule-rif = RIF
rule-swap = Vahetus
rule-yamaguchi = Yamaguchi
rule-soosorv = Soosõrv
rule-tarannikov = Tarannikov
rule-taraguchi = Taraguchi
rule-sakata = Sakata
rule-super_sakata = Super-Sakata
rule-with-offers = { $rule }-{ $offers }
rule-rejection = Välistamissüsteem ({ $rules })
