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
    .amount = Toplam kaç mal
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

haggling-typed =
    .offer = teklif teklifim teklifediyorum teklifederim teklifet veririm veriyorum vereyim
        öderim ödüyorum çıkarım çıkıyorum artırıyorum
    .propose = olurmu nasıl nedersin uyarmı olsun diyelim
    .ask = isterim istiyorum iste
    .yes = evet tamam tamamdır olur peki kabul kabulet kabulediyorum kabulettim anlaştık aldım
        alırım alıyorum tuttum tutuyorum verdimgitti varım uyar
    .no = hayır yok olmaz pas pasgeç pasgeçiyorum geçiyorum istemem istemiyorum almayayım kalsın
        yokum vazgeçtim çekiliyorum reddediyorum kabuletmiyorum vermiyorum
    .stay = sonteklifim sonsözüm sonfiyat sonfiyatım teklifimgeçerli
    .half = yarı yarısı yarım yarıyarıya
    .third = üçtebir
    .thirds = üçteiki
    .quarter = çeyrek çeyreği dörttebir
    .quarters = dörtteüç
    .ship = gemi
    .castle = kale
    .rest = hepsi kalanlar gerisi
    .talk = ilk ikinci onu ona onda ondan onun onlar onla biri birine yarın
    .filler = ben benden sana kira lütfen teşekkürler teşekkürederim sağol ozaman hadi

## Choices. A select's line holds 100 characters, a button 80, and a form's title or label 43.

lashtan-offer = { $ship } için { $rent } teklif et
lashtan-ask = { $ship } için { $rent } iste
lashtan-take = { $ship } gemisini tut: kira { $rent }
lashtan-accept = Kabul et: { $ship } için { $rent }, kiracı { $tenant }
lashtan-pass = { $ship } için pas geç
lashtan-decline = { $ship } gemisini kızağa çek: bu sezon kiraya verme
lashtan-castle-bid = { $seasons } sezon için { $amount } teklif et, her oyuncuya { $share } öde
lashtan-castle-agree = Kabul et: { $seasons } sezon için { $amount } mal, payın { $share }
lashtan-deals = Teklif kabul et ya da gemi tut
lashtan-refusals = Pas geç ya da gemini kızağa çek
lashtan-button-offer = Teklif ver
lashtan-button-ask = Kira iste
lashtan-button-pass-all = Kalanlara pas
lashtan-button-bid = Teklif ver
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
lashtan-form-amount = Toplam mal
    .example = 20
lashtan-term = { $seasons } sezon: { $least }–{ $most } mal teklif edebilirsin
lashtan-term-too-dear = { $seasons } sezon: malın yetmiyor
lashtan-amount = { $amount }, her oyuncuya { $share } ödersin
lashtan-confirm = Şu anki şartlar böyle. El sıkışmak için bas.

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
lashtan-standing-bid = { $seat }, **{ $seasons } sezon için { $amount } mal** veriyor; yani sezon başına { $rate }. Kabul edilirse diğer oyuncuların her biri hemen **{ $share }** mal alır, { $seat } toplam { $cost } mal öder. Oyun { $last }. sezonun sonunda biter.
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

## The cards

auction-ship = 🚢 **{ $ship }** yaklaşık **{ $goods }** mal toplar. Sahibi: { $seat }.
auction-castle = 🏰 **Kale** geçen sezon { $took } mal topladı; sezon başına yaklaşık **{ $goods }** mal getirir.
auction-worth = {" "}(yaklaşık { $goods } mal)
auction-bid-terms = Teklifi veren hemen { $cost } mal öder, diğer her oyuncu **{ $share }** alır; oyun { $last }. sezonun sonunda biter.{ $seasons ->
        [1] {""}
       *[other] {" "}Teklif sezon başına { $rate } ediyor.
    }
auction-whose-offer = Kimin teklifi? Birine bas ya da şöyle yaz: “{ $tenant } kabul”.
auction-offer =
    .first = { $seat } teklif veriyor: **{ $rent }**{ $worth }.
    .up = { $seat } artırıyor: **{ $rent }**{ $worth }.
    .down = { $seat } teklifini düşürüyor: **{ $rent }**{ $worth }.
    .same = { $seat } teklifinde ısrarlı: **{ $rent }**{ $worth }.
auction-ask =
    .first = { $seat } kira istiyor: **{ $rent }**{ $worth }.
    .up = { $seat } kirayı yükseltiyor: **{ $rent }**{ $worth }.
    .down = { $seat } kirayı indiriyor: **{ $rent }**{ $worth }.
    .same = { $seat } kirada ısrarlı: **{ $rent }**{ $worth }.
auction-passed = { $seat } pas geçti.
auction-withdrew = { $seat } teklifini geri çekti.
auction-no-bid = { $seat } teklif vermiyor.
auction-refused = { $seat } teklifi reddetti.
auction-price = İstediği: **{ $seasons } sezon için { $amount } mal**.
auction-raise-or-withdraw = Teklif reddedildi; { $seat } artırabilir ya da çekilebilir.
auction-remark = *“{ $words }”*
auction-quoted = { $seat }: { $words }
auction-about = { $ship }: { $said }
auction-awaited = ⏳ Yanıtı beklenen: { $people }.
auction-decides-next = Ardından { $seats } karar verecek.
auction-reply =
    .ship = Dokun ya da yazarak yanıtla: “%45”, “3 mal”, “anlaştık”, “hayır”.
    .castle = Dokun ya da yazarak yanıtla: “iki sezon için 20”, “anlaştık”, “hayır”.
auction-button =
    .take = { $rent } ile tut
    .offer = { $rent } teklif et
    .stay = Son sözüm { $rent }
    .keep = Teklifim geçerli
    .offer-other = Teklif ver…
    .pass = Ben yokum
    .accept = Kabul: { $tenant }, { $rent }
    .ask = { $rent } iste
    .ask-other = Kira iste…
    .decline = Kızağa çek
    .agree = Kabul et, { $share } mal al
    .bid = { $seasons } sezona { $amount } ver
    .bid-other = Teklif ver…
    .no-bid = Teklif verme
    .refuse = Bu teklifi reddet
    .withdraw = Teklifi geri çek
auction-lot = **{ $ship }**: { $terms_count ->
        [0] teklif yok
       *[other] { $terms }
    }.
auction-declined = { $seat }, { $ship } gemisini kiraya vermedi; gemi bu sezon kızağa çekildi.
auction-unwanted = { $seat }, { $ship } gemisinden vazgeçti. Başka isteyen olmadığı için gemi bu sezon kızağa çekildi.
auction-castle-refused = Kaleyi kiralayan olmadı: { $seats } reddetti, { $seat } teklifini geri çekti.

## Plain words

refused-no-game-to-type-in = Şu an bir oyunda değilsin. `/play` ile bir oyun başlat; sonra hamlelerini buraya yazabilirsin.
refused-chat-too-late = Bu bana geç ulaştı, o yüzden bir şey yapmadım. Hâlâ istiyorsan yeniden gönder.
refused-not-haggling = Açık artırma sürüyor ama bunu bir yanıt olarak anlayamadım. Şunları dene: “%40”, “B3 için 5”, “iki sezon için 20”, “anlaştık” ya da “hayır”.
refused-goods-or-percent = { $amount } mal mı, %{ $amount } mi? Hangisi olduğunu yaz.
refused-name-the-term = Kaç sezon için? Şöyle yaz: “bir sezon için { $amount }”. En çok 3 sezon olur.
refused-no-terms-to-keep = O gemi için henüz bir kira söylemedin. “%40” gibi bir kira söyle.

## Refusals

refused-not-a-ship = “{ $text }” diye bir gemi yok. Gemi adları `A2` gibi yazılır.
refused-name-the-ship = Hangi gemi? Şunlardan biri olabilir: { $ships }. Adını yaz ya da kartını yanıtla.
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
refused-bid-out-of-range = { $seasons } sezon için { $least }–{ $most } mal teklif edebilirsin; yalnızca sayıyı yaz. Oyuncu başına düşen pay (aşağı yuvarlanır) sezon başına öncekinden fazla olmalı, malın da diğerlerine ödemeye yetmeli.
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

    Geminin kartına dokun, kartı yazarak yanıtla (“%40”, “hayır”) ya da `/lease` ve `/pass` komutlarını kullan.
    ⚖️ Bütün boş gemiler aynı anda kiraya çıkar, sıra beklenmez. Kira 0–24 mal ya da %0–%100 olabilir.
    ⚖️ Kimsenin kiralamadığı gemi o sezon kızağa çekilir.
lashtan-rules-castle = **Kale açık artırması**, gelişmiş oyunda 4. sezondan önce yapılır. Teklifte kaç sezon için kaç mal verdiğini söylersin: 2 sezon için 20 mal gibi. Herkes kabul ederse teklifi veren, bu miktarı oyuncu sayısına böler ve diğerlerinin her birine hemen o kadar öder. Artık kalenin bütün geliri kiracınındır; kira süresi dolunca oyun biter.

    Resimde A'nın 2 sezon için 20 mallık teklifi kabul edildi; A da B'ye 10 mal ödedi.

    Kalenin kartına dokun, kartı yazarak yanıtla ya da `/bid`, `/agree` ve `/pass` komutlarını kullan.
    ⚖️ Teklif 1–3 sezon içindir. Malın ödemeye yetmeli, teklifin de sezon başına öncekinden fazla kazandırmalıdır.
    ⚖️ Biri pas geçerse teklifi veren ya artırır ya da o da pas geçer. Pas geçerse kale kiralanmaz.
