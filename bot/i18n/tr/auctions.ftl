# This Turkish translation is model-written. The English in ../en is its source.
# No suffix is attached to a variable, since its vowel harmony cannot be known.

command-lease = Boş gemilerin açık artırması
command-lease-offer = Başkasının boş gemisine kira teklif et
    .rent = Mal sayısı (5 gibi) ya da geminin topladığından bir pay (%40 gibi)
    .ship = Birden fazla kiralık gemi varsa hangisi
command-lease-ask = Boş gemin için bir kira iste; bu kirayı veren gemiyi tutar
    .rent = Mal sayısı (5 gibi) ya da geminin topladığından bir pay (%40 gibi)
    .ship = Birden fazla kiralık gemi varsa hangisi
command-lease-take = Bir gemiyi istenen kirayla tut
    .ship = Hangi gemi
    .rent = İstendiğini gördüğün kira
command-lease-accept = Boş gemine gelen bir teklifi kabul et
    .ship = Hangi gemi
    .offer = Kimin teklifi ve kirası: “B %40” gibi
command-lease-decline = Boş gemini bu sezon kiraya verme
    .ship = Birden fazla kiralık gemi varsa hangisi
command-pass = Kale için, bir gemi için ya da yanıtlamadığın bütün gemiler için pas geç
    .ship = Yalnızca bu gemi
command-bid = Kale için teklif ver
    .amount = Kaç mal. Bütün oyunculara bölünür; diğerlerinin payını sen ödersin
    .seasons = Kaç sezon için: 1–3
command-agree = Kale için verilen son teklifi kabul et

## Goods and terms

phase-lease = Şu an boş gemiler açık artırmada. `/lease`, `/pass` ya da tahtanın altındaki düğmeleri kullan.
phase-castle = Şu an kale açık artırmada. `/bid`, `/agree`, `/pass` ya da tahtanın altındaki düğmeleri kullan.

auction-typed =
    .percent = yüzde
    .goods = mal tane adet
    .seasons = sezon sezonluğuna
    .a = {""}
    .b = {""}
    .c = {""}
    .d = {""}
    .filler = gemi numara için ile

## Choices. A select's line holds 100 characters, a button 80, and a form's title or label 43.

lashtan-offer = { $ship } için { $rent } teklif et
lashtan-ask = { $ship } için { $rent } iste
lashtan-take = { $ship } gemisini tut: kira { $rent }
lashtan-accept = Kabul et: { $ship } için { $rent }, kiracı { $tenant }
lashtan-pass = { $ship } için pas geç
lashtan-decline = { $ship } bu sezon boş kalsın
lashtan-castle-bid = { $seasons } sezona { $amount }: herkese { $share } mal öde
lashtan-castle-agree = { $seasons } sezona { $amount }: kabul et, { $share } mal al
lashtan-deals = Teklif kabul et ya da gemi tut
lashtan-refusals = Pas geç ya da gemini boş bırak
lashtan-button-offer = Teklif ver
lashtan-button-ask = Kira iste
lashtan-button-pass-all = Kalanlara pas
lashtan-form-offer = { $ships_count ->
        [1] { $ships } için teklif ver
       *[other] Teklif ver
    }
lashtan-form-ask = { $ships_count ->
        [1] { $ships } için kira iste
       *[other] Kira iste
    }
lashtan-form-ship = Gemi
lashtan-form-rent = Kira: 0–24 mal ya da %0–%100
    .example = 5 ya da %40
lashtan-form-bid = Kale için teklif ver
lashtan-form-term = Kaç sezon için
lashtan-form-amount = Teklifin ({ $players } oyuncuya bölünür)
lashtan-term = { $seasons } sezon: { $least }–{ $most } mal teklif edebilirsin. Oyun { $last }. sezonda biter
lashtan-term-too-dear = { $seasons } sezon: malın yetmiyor
lashtan-amount = { $amount } mal: diğer her oyuncuya { $share } mal ödersin

## What is being decided

lashtan-status-lease = Sezon { $season }/{ $seasons } başlamadan **boş gemiler kiralanıyor.** Kiracı gemiye düşen bütün malları alır, sahibine de kira öder.
lashtan-status-castle = **Kale kiralık!** Kalenin bütün gelirini kiracısı alır; kira süresi dolunca oyun biter. Kale ancak herkes kabul ederse kiralanır.
lashtan-lot = **{ $ship }**: { $terms_count ->
        [0] teklif yok
       *[other] { $terms }
    }. { $awaited } bekleniyor.
lashtan-lot-asking = istenen kira { $rent }
lashtan-lot-offer = { $seat } { $rent } veriyor
lashtan-castle-took = Geçen sezon kale { $goods } mal topladı.
lashtan-no-bid = Henüz teklif yok; en az { $least } mal verilebilir. Kale kiralanmazsa oyun 4. sezonun sonunda biter.
lashtan-who-agreed = Kabul edenler: { $seats }.
lashtan-who-passed = Pas geçenler: { $seats }.

## What happened

lashtan-leased = 🤝 { $tenant }, { $ship } gemisini **{ $rent }** karşılığında kiraladı. Kirayı { $owner } alacak.
lashtan-bid = { $seat }, kaleye **{ $seasons } sezon için { $amount } mal** teklif etti.
lashtan-agreed = { $seat } teklifi kabul etti.
lashtan-castle-leased = 🤝 { $seat } kaleyi { $seasons } sezonluğuna kiraladı, diğer oyuncuların her birine { $share } mal ödedi.
lashtan-castle-unleased = Kaleyi kiralayan olmadı.

## Why a hint is good

lashtan-why-ship = Bence o gemi kiralanırsa bu sezon yaklaşık { $goods } mal toplar.
lashtan-why-castle = Bence kale sezon başına yaklaşık { $goods } mal toplar.

## The calls

auction-ship = **{ $ship }** kiralık; yaklaşık **{ $goods }** mal toplar. Sahibi: { $seat }.
auction-castle = 🏰 **Kale** geçen sezon { $took } mal topladı; sezon başına yaklaşık **{ $goods }** mal getirir.
auction-worth = {" "}(yaklaşık { $goods } mal)
auction-offer =
    .first = { $seat }, { $ship } için **{ $rent }** veriyor{ $worth }.
    .up = { $seat }, { $ship } için teklifini artırdı: **{ $rent }**{ $worth }.
    .down = { $seat }, { $ship } için teklifini düşürdü: **{ $rent }**{ $worth }.
    .same = { $seat }, { $ship } için yine **{ $rent }** veriyor{ $worth }.
auction-ask =
    .first = { $seat }, { $ship } için **{ $rent }** istiyor{ $worth }.
    .up = { $seat }, { $ship } için kirayı yükseltti: **{ $rent }**{ $worth }.
    .down = { $seat }, { $ship } için kirayı indirdi: **{ $rent }**{ $worth }.
    .same = { $seat }, { $ship } için yine **{ $rent }** istiyor{ $worth }.
auction-passed = { $seat }, { $ship } için pas geçti.
auction-withdrew = { $seat } teklifini geri çekti.
auction-no-bid = { $seat } teklif vermiyor.
auction-refused = { $seat } teklifi reddetti.
auction-raise-or-withdraw = Teklif reddedildi; { $seat } artırabilir ya da çekilebilir.
auction-quoted = { $seat }: { $words }
auction-button =
    .take = { $ship } kirala: { $rent }
    .offer = { $ship } için { $rent } ver
    .stay = { $ship }: yine { $rent }
    .pass = { $ship } için pas
    .accept = { $ship } kabul: { $tenant }, { $rent }
    .ask = { $ship } için { $rent } iste
    .decline = { $ship } boş kalsın
    .other = { $ship }: başka fiyat…
    .other-ship = Başka gemi…
    .other-bid = Başka teklif…
    .no-bid = Pas
    .refuse = Bu teklifi reddet
    .withdraw = Teklifimi geri çek
    .choices = Seçeneklerim
auction-how-to-bid = Teklif { $players } oyuncuya bölünür. Diğerlerinin payını hemen ödersin.
auction-if-agreed = Herkes kabul ederse { $seat } diğer her oyuncuya hemen **{ $share } mal** öder. Oyun { $last }. sezonun sonunda biter.
auction-left = { $seat }, { $ship } gemisinden vazgeçti.
auction-your-answer = ⏳ { $person }, ne diyorsun?
auction-how =
    .talk = Dokun ya da buraya yaz: { $examples }.
    .reply = Dokun ya da bu mesajı yanıtla: { $examples }. Yalnızca yanıtları ve beni etiketleyen mesajları duyarım.
auction-examples =
    .lease = “%45”, “3 mal”, “anlaştık”, “pas”
    .castle = “iki sezon için 20”, “anlaştık”, “pas”
auction-question =
    .guess = Bunu mu demek istedin? Sen dokunmadan bir şey olmaz.
    .open = Şunları yapabilirsin.
auction-hidden = Discord yazdığını benden gizledi. Etiketi açık bırakarak yanıtla ya da rolümü değil, beni etiketle.
auction-edited = Mesajı düzenlemek bir şeyi değiştirmez. Bu şartlar hâlâ geçerli.
auction-lot = **{ $ship }**: { $terms_count ->
        [0] teklif yok
       *[other] { $terms }
    }.
auction-declined = { $seat }, { $ship } gemisini kiraya vermedi. Gemi bu sezon boş kalıyor.
auction-unwanted = { $seat }, { $ship } için pas geçti. Başka isteyen olmadığı için gemi bu sezon boş kalıyor.
auction-castle-refused = Kaleyi kiralayan olmadı: { $seats } reddetti, { $seat } teklifini geri çekti.

## Plain words

refused-no-game-to-type-in = Şu an bir oyunda değilsin. `/play` ile bir oyun başlat; sonra hamlelerini buraya yazabilirsin.
refused-chat-too-late = Bu bana geç ulaştı, o yüzden bir şey yapmadım. Hâlâ istiyorsan yeniden gönder.

## Refusals

refused-auction-over = Şu an burada açık artırma yok, o yüzden bir şey yapmadım. Sırada ne olduğunu `/board` ile gör.
refused-not-a-ship = “{ $text }” diye bir gemi yok. Gemi adları `A2` gibi yazılır.
refused-name-the-ship = Hangi gemi? Şunlardan biri olabilir: { $ships }. Komutu geminin adıyla yeniden gönder.
refused-ship-not-open = { $ship } kiralık değil ya da az önce gitti. Hâlâ kiralık olanlar: { $open }.
refused-your-own-ship = { $ship } senin gemin. Kira isteyebilir, bir teklifi kabul edebilir ya da kiralamayı reddedebilirsin.
refused-not-your-ship = Bunu yalnızca { $ship } gemisinin sahibi yapabilir. Sen teklif verebilir, gemiyi istenen kirayla tutabilir ya da pas geçebilirsin.
refused-rent-out-of-range = Kira ya 0–24 maldır (`5` gibi) ya da geminin topladığından %0–%100 arası bir paydır (`%40` gibi).
refused-no-asking-rent = { $ship } için henüz kira istenmedi. Teklif verebilirsin.
refused-no-such-offer = { $tenant } şu an { $ship } için bir teklif vermiş değil.
refused-rent-changed = { $ship } için kira artık { $rent }; bu yüzden anlaşma yapılmadı.
refused-no-ship-to-offer-on = Kiralık olarak yalnızca senin gemilerin kaldı. Kira isteyebilir, bir teklifi kabul edebilir ya da kiralamayı reddedebilirsin.
refused-no-ship-of-yours = Kiralık gemin yok. Başka bir gemiye teklif verebilir ya da pas geçebilirsin.
refused-nothing-to-pass = Başkalarının bütün gemilerine yanıt verdin. Kendi gemin için bir teklifi kabul et ya da kiralamayı reddet.
refused-nothing-to-take = Kirası belirlenmiş, tutabileceğin bir gemi yok. Teklif verebilirsin.
refused-nothing-to-accept = Gemilerin için böyle bir teklif yok. Kira isteyebilir ya da kiralamayı reddedebilirsin.
refused-no-auctions-here = O komut Laştan Kalesi'nin açık artırmaları içindir. Bu oyunda `/move` kullan.
refused-seasons-out-of-range = Kale 1, 2 ya da 3 sezonluğuna kiralanır.
refused-bid-out-of-range = { $seasons } sezon için { $least }–{ $most } mal teklif edebilirsin. Teklifin sezon başına öncekinden fazla kazandırmalı, malın da ödemeye yetmeli.
refused-cannot-afford-bid = { $seasons } sezon için en az { $least } teklif etmek gerek; sandığın ise ancak { $most } mallık teklife yetiyor. { $seasons ->
        [1] Daha ucuz bir süre yok; şu an teklif veremezsin.
       *[other] Daha kısa bir süre dene, kabul et ya da pas geç.
    }
refused-no-bid = Kabul edilecek bir teklif yok. Teklif verebilir ya da pas geçebilirsin.
refused-your-own-bid = Son teklif zaten senin. Onu diğerlerinin kabul etmesi gerek.
refused-bid-changed = Teklif artık { $seasons } sezon için { $amount } mal; bu yüzden hiçbir şeyi kabul etmiş olmadın.
refused-bidder-must-wait = Diğerleri yanıt verene kadar teklifin geçerli. Bu arada istersen artırabilirsin.

## The rules. ⚖️ marks a ruling: something the rule sheet leaves open.

lashtan-rules-ships = **Boş gemiler açık artırmaya çıkar.** Kiradaki gemi bir kumbaradır: kimse ondan mal dağıtamaz ya da kapamaz; içine düşen her şey kiracısının olur. Kira, belli sayıda mal ya da geminin topladığının bir yüzdesidir. Resimde A, B3'ü %40'a kiralamış.

    • Diğerleri **teklif verebilir**, gemiyi istenen kirayla **tutabilir** ya da **pas geçebilir**.
    • Sahibi **kira isteyebilir**, dilediği teklifi **kabul edebilir** ya da kiralamayı **reddedebilir**.

    Sana sorulunca bir düğmeye dokun, yazarak yanıtla (“%40”, “pas”) ya da `/lease` ve `/pass` komutlarını kullan.
    ⚖️ Bütün boş gemiler aynı anda kiraya çıkar, sıra beklenmez. Kira 0–24 mal ya da %0–%100 olabilir.
    ⚖️ Kimsenin kiralamadığı gemi o sezon kızağa çekilir.
lashtan-rules-castle = **Kale açık artırması**, gelişmiş oyunda 4. sezondan önce yapılır. Teklifte kaç sezon için kaç mal verdiğini söylersin: 2 sezon için 20 mal gibi. Herkes kabul ederse teklifi veren, bu miktarı oyuncu sayısına böler ve diğerlerinin her birine hemen o kadar öder. Artık kalenin bütün geliri kiracınındır; kira süresi dolunca oyun biter.

    Resimde A'nın 2 sezon için 20 mallık teklifi kabul edildi; A da B'ye 10 mal ödedi.

    Sana sorulunca bir düğmeye dokun, yazarak yanıtla ya da `/bid`, `/agree` ve `/pass` komutlarını kullan.
    ⚖️ Teklif 1–3 sezon içindir. Malın ödemeye yetmeli, teklifin de sezon başına öncekinden fazla kazandırmalıdır.
    ⚖️ Biri pas geçerse teklifi veren ya artırır ya da o da pas geçer. Pas geçerse kale kiralanmaz.
