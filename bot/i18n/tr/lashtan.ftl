# This Turkish translation is model-written. The English in ../en is its source.
# No suffix is attached to a variable, since its vowel harmony cannot be known.

choice-lashtan = Laştan Kalesi
choice-simple = basit: üç sezon
choice-advanced = gelişmiş: kale açık artırmasıyla
command-play-lashtan = Malları gemiden gemiye dağıt, kira pazarlığı yap; 2–4 kişilik
    .variant = Seçmezsen basit oyun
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

lashtan-title = Laştan Kalesi ({ $variant ->
        [advanced] gelişmiş
       *[simple] basit
    })
lashtan-pitch = Malları gemiden gemiye dağıt, kapabildiğini kap, boş gemiler{ $variant ->
        [advanced] {" "}ve kale
       *[simple] {""}
    } için pazarlık et. Sandığı en dolu olan kazanır.

## Goods and terms

colour-red = kırmızı
colour-yellow = sarı
colour-green = yeşil
colour-blue = mavi
rent = { $percent ->
        [1] %{ $amount }
       *[0] { $amount } mal
    }
phase-sow = Şu an açık artırma yok. `/move` ile ya da tahtadaki listelerden mal dağıt.
phase-lease = Şu an boş gemiler açık artırmada. `/lease`, `/pass` ya da tahtadaki düğmeleri kullan.
phase-castle = Şu an kale açık artırmada. `/bid`, `/agree`, `/pass` ya da tahtadaki düğmeleri kullan.
tie-break-castle = kalenin kiracısı
tie-break-ship = son sezonda gemi kiralayan oyuncu

# What people may type for each word, parted by spaces. Letter case and accents do not matter.
# Fillers are passed over. Among them are the suffixes that follow a number, as in A2'den.
lashtan-typed =
    .red = kırmızı kırmızıyı kırmızıyla
    .yellow = sarı sarıyı sarıyla
    .green = yeşil yeşili yeşille
    .blue = mavi maviyi maviyle
    .percent = yüzde
    .filler = dağıt gemi gemisi gemiden gemisinden numaralı en son sonda sonuncu mal tane adet sezon sezonluk için ile den ten

## Choices. A select's line holds 100 characters, a button 80, and a form's title or label 43.

lashtan-sow-from = Dağıt: { $ship }, { $count } mal, son durak { $target }
lashtan-sow = { $ship }, en son { $colour }: { $captured ->
        [0] { $target } gemisinde biter, mal kapmaz
       *[other] { $target } gemisinden { $captured } mal kap
    }
lashtan-offer = { $ship } için { $rent } teklif et
lashtan-ask = { $ship } için { $rent } iste
lashtan-take = { $ship } gemisini tut: kira { $rent }
lashtan-accept = Kabul et: { $ship } için { $rent }, kiracı { $tenant }
lashtan-pass = { $ship } için pas geç
lashtan-decline = { $ship } gemisini kızağa çek: bu sezon kiraya verme
lashtan-castle-bid = { $seasons } sezon için { $amount } teklif et, her oyuncuya { $share } öde
lashtan-castle-agree = Kabul et: { $seasons } sezon için { $amount } mal, payın { $share }
lashtan-castle-pass = Kale için pas geç
lashtan-deals = Teklif kabul et ya da gemi tut
lashtan-refusals = Pas geç ya da gemini kızağa çek
lashtan-my-deals = Kabul et, tut, reddet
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

lashtan-status-sow = Sezon { $season }/{ $seasons }. Önce bir gemi, sonra en son düşecek rengi seç.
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
lashtan-tie-break = Mallar eşitti; { $by } öne geçti.

## What happened

lashtan-sowed = { $seat }, { $ship } gemisinden { $count } mal dağıttı; en son { $colour }, { $target } gemisine düştü{ $captured ->
        [0] {"."}
       *[other] . **{ $captured }** mal kaptı.
    }
lashtan-skipped = { $seat } pas geçti: dağıtabileceği gemisi yok.
lashtan-settled = **Sezon { $season } bitti.** Kale { $took } mal topladı{ $kept ->
        [0] {"."}
       *[other] ; bölünemeyen { $kept } mal kalede kaldı.
    }
lashtan-account = { $seat }: { $entries }. Toplam **{ $total }**.
lashtan-entry =
    .before = sandıkta { $goods }
    .from_ships = kiraladığı gemilerden +{ $goods }
    .from_castle = kaleden +{ $goods }
    .rent_paid = ödediği kira −{ $goods }
    .rent_received = aldığı kira +{ $goods }
    .forgiven = silinen kira borcu { $goods }
lashtan-loaded = Gemiler { $season }. sezon için yüklendi: { $loads }.
lashtan-load = { $seat } { $ships } gemi ({ $goods } mal gemilerde, { $left } mal sandıkta)
lashtan-season-began = **Sezon { $season }** başlıyor. İlk hamleyi, gemileriyle birlikte malı en az olan { $seat } yapacak.
lashtan-offered = { $seat }, { $ship } için **{ $rent }** teklif etti.
lashtan-asked = { $seat }, { $ship } için **{ $rent }** istedi.
lashtan-passed-ship = { $seat }, { $ship } için pas geçti.
lashtan-leased = 🤝 { $tenant }, { $ship } gemisini **{ $rent }** karşılığında kiraladı. Kirayı { $owner } alacak.
lashtan-laid-up = { $ship } bu sezon kızağa çekildi.
lashtan-bid = { $seat }, kaleye **{ $seasons } sezon için { $amount } mal** teklif etti.
lashtan-agreed = { $seat } teklifi kabul etti.
lashtan-passed-castle = { $seat } kale için pas geçti.
lashtan-castle-leased = 🤝 { $seat } kaleyi { $seasons } sezonluğuna kiraladı, diğer oyuncuların her birine { $share } mal ödedi.
lashtan-castle-unleased = Kaleyi kiralayan olmadı.
lashtan-result = { $goods } mal
lashtan-chart-caption = Her oyuncunun başlangıçtaki ve her sezonun sonundaki malları.

## The text board

lashtan-count = { $count } { $colour }
lashtan-goods = { $count ->
        [0] boş
       *[other] { $count } ({ $colours })
    }
lashtan-chest = Sandık, { $seat }: { $goods }.
lashtan-ship = { $ship }: { $goods }.
lashtan-ship-leased = { $ship }: { $goods }; kiracısı { $tenant }, kirası { $rent }.
lashtan-ship-laid-up = { $ship }: kızakta.
lashtan-ships-open = { $ships }: kiralık.
lashtan-castle = Kale: { $goods }.
lashtan-castle-tenant = { $seat }, { $season }. sezonun sonuna kadar kalenin kiracısı.

## Why a hint is good

lashtan-why-sow = { $captured ->
        [0] Şimdi mal kapmazsın ama denediğim hamleler içinde seni en iyi duruma bu getiriyor.
       *[other] { $captured } mal kaparsın; denediğim hamleler içinde seni en iyi duruma da bu getiriyor.
    } Malların sırası da önemli: { $order }
lashtan-why-ship = Bence o gemi kiralanırsa bu sezon yaklaşık { $goods } mal toplar.
lashtan-why-castle = Bence kale sezon başına yaklaşık { $goods } mal toplar.

## Refusals

refused-not-a-sowing = “{ $text }” ne demek, anlayamadım. Bir gemi ve en son düşecek rengi yaz: `A2 mavi` ya da `2 mavi` gibi. Bütün sırayı da yazabilirsin: `2 rygbrygb` (r kırmızı, y sarı, g yeşil, b mavi).
refused-not-a-ship = “{ $text }” diye bir gemi yok. Gemi adları `A2` gibi yazılır.
refused-name-the-colour = En son hangi renk düşsün? { $ship } gemisinde { $colours } var.
refused-name-the-ship = Hangi gemi? Şunlardan biri olabilir: { $ships }.
refused-wrong-phase = { $phase }
refused-cannot-sow = { $ship } gemisini dağıtamazsın. Gemi senin olmalı, kirada olmamalı ve en az 3 mal taşımalı: { $sowable }.
refused-wrong-goods = Bütün sırayı yazarken { $ship } gemisindeki her malı, dilediğin sırayla bir kez yaz: { $cargo } (r kırmızı, y sarı, g yeşil, b mavi). Ya da yalnızca son rengi söyle.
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
refused-cannot-afford-bid = { $seasons } sezon için en az { $least } teklif etmek gerek; sandığın ise ancak { $most } mallık teklife yetiyor. Daha kısa bir süre dene, kabul et ya da pas geç.
refused-no-bid = Kabul edilecek bir teklif yok. Teklif verebilir ya da pas geçebilirsin.
refused-your-own-bid = Son teklif zaten senin. Onu diğerlerinin kabul etmesi gerek.
refused-bid-changed = Teklif artık { $seasons } sezon için { $amount } mal; bu yüzden hiçbir şeyi kabul etmiş olmadın.
refused-bidder-must-wait = Diğerleri yanıt verene kadar teklifin geçerli. Bu arada istersen artırabilirsin.

## The rules. ⚖️ marks a ruling: something the rule sheet leaves open.

lashtan-rules-aim = Üç gemisi ve bir sandığı olan bir tüccarsın. **Oyunun sonunda sandığında en çok mal olan kazanır.**

    Gemiler halka olur (A1, A2, A3, B1 diye sürer, A1 ile kapanır); her biri 8 malla başlar. Oyuncular sırayla mallarını halka boyunca dağıtır ve mal kapar. Kimse dağıtamaz olunca sezon biter. Basit oyun üç, gelişmiş oyun en az dört sezon sürer.

    ⚖️ işareti, kural kitapçığının açık bıraktığı yerlerde bizim kararlarımızı gösterir.
    ⚖️ Dört renk vardır; her gemi her renkten iki malla başlar. Hiçbir şey gizli değildir.
lashtan-rules-sowing = **Mal dağıtmak.** En az 3 mal taşıyan bir gemini seç. Bir mal gemide kalır, biri kaleye gider, kalanlar sonraki gemilere birer birer düşer.

    {"**"}Mal kapmak.** Son malın düştüğü gemide 3 ya da daha çok mal olursa, o malı ve gemideki aynı renkten bütün malları alırsın. Resimde A, A2'yi mavi en sona gelecek şekilde dağıttı ve B2'den 4 mal kaptı.

    Hamleye dokun ya da `/move A2 mavi` yaz. Bütün sırayı belirlemek için: `/move A2 rrygb` (r kırmızı, y sarı, g yeşil, b mavi).
    ⚖️ Sırayı sen seçersin. Kendininki dahil herkesin gemisinden mal kapabilirsin.
    ⚖️ Dağıtım halka boyunca sürer, kızaktaki (o sezon boş ve kiracısız kalan) gemiler atlanır. Dağıtacak gemin yoksa sıran geçer.
lashtan-rules-season = Kimse dağıtamaz olunca **sezon biter.** Ardından, bizim belirlediğimiz şu sırayla ⚖️:
    1. Kiradaki geminin malları kiracısına, diğer bütün gemilerin malları kaleye gider.
    2. Kalenin malları eşit paylaşılır. Bölünemeyenler kalede kalır.
    3. Kiracılar kiralarını öder, gemilerin kira süresi biter.

    {"**"}Yeni sezon.** Sekizer malla kaç gemi doldurabiliyorsan o kadarını yüklersin. 20 malın varsa iki gemi dolar, 4 mal sandığında kalır, üçüncü gemin boş durur.

    ⚖️ Yüzdeler aşağı yuvarlanır. Ödenemeyen kira silinir.
    ⚖️ Yeni sezona malı en az olan oyuncu başlar.
    ⚖️ Öderken ve yüklerken sende en çok olan renkler kullanılır.
lashtan-rules-ships = **Boş gemiler açık artırmaya çıkar.** Kiradaki gemi bir kumbaradır: kimse ondan mal dağıtamaz ya da kapamaz; içine düşen her şey kiracısının olur. Kira, belli sayıda mal ya da geminin topladığının bir yüzdesidir. Resimde A, B3'ü %40'a kiralamış.

    • Diğerleri **teklif verebilir**, gemiyi istenen kirayla **tutabilir** ya da **pas geçebilir**.
    • Sahibi **kira isteyebilir**, dilediği teklifi **kabul edebilir** ya da kiralamayı **reddedebilir**.

    Düğmeleri ya da `/lease` ve `/pass` komutlarını kullan.
    ⚖️ Bütün boş gemiler aynı anda kiraya çıkar, sıra beklenmez. Kira 0–24 mal ya da %0–%100 olabilir.
    ⚖️ Kimsenin kiralamadığı gemi o sezon kızağa çekilir.
lashtan-rules-castle = **Kale açık artırması**, gelişmiş oyunda 4. sezondan önce yapılır. Teklifte kaç sezon için kaç mal verdiğini söylersin: 2 sezon için 20 mal gibi. Herkes kabul ederse teklifi veren, bu miktarı oyuncu sayısına böler ve diğerlerinin her birine hemen o kadar öder. Artık kalenin bütün geliri kiracınındır; kira süresi dolunca oyun biter.

    Resimde A'nın 2 sezon için 20 mallık teklifi kabul edildi; A da B'ye 10 mal ödedi.

    Düğmeleri ya da `/bid`, `/agree` ve `/pass` komutlarını kullan.
    ⚖️ Teklif 1–3 sezon içindir. Malın ödemeye yetmeli, teklifin de sezon başına öncekinden fazla kazandırmalıdır.
    ⚖️ Biri pas geçerse teklifi veren ya artırır ya da o da pas geçer. Pas geçerse kale kiralanmaz.
lashtan-rules-end = **Oyunun sonu.** Basit oyun 3. sezonun sonunda biter. Gelişmiş oyun 4. sezonun sonunda ya da kalenin kira süresi dolunca biter.

    Rengi ne olursa olsun, en çok malı olan kazanır. Eşitlikte önce kalenin kiracısı, sonra son sezonda gemi kiralayan öne geçer. Eşitlik yine bozulmazsa birincilik paylaşılır.

    Laştan Kalesi'ni Arash Eslami, Bazipedia stüdyosunda, Bender Kong'un geleneksel oyunlarından esinlenerek tasarladı. Portside resmî bir uyarlama değildir.

## The lesson

lashtan-lesson-sow = Amacın en dolu sandığa sahip olmak. Sıran gelince gemilerinden birini boşaltırsın: bir mal gemide kalır, biri kaleye gider, kalanlar halkadaki sonraki gemilere düşer. **Aşağıdan bir gemi, sonra da bir renk seç.**
    .done = Mal dağıtmak işte bu! Son malın düştüğü gemide en az 3 mal oldu, sen de oradaki aynı renkten bütün malları kaptın.
    .again = Önce bir gemi, sonra bir renk seç.
lashtan-lesson-capture = Son malı ve düştüğü gemideki aynı renkten bütün malları kaparsın. A2'den dağıtınca son mal B2'ye düşer. **Kapabildiğin kadar çok mal kap.**
    .done = Mavi, üç mavinin yanına düştü; dördü de sandığına girdi.
    .again = Daha iyisini yapabilirsin. B2'de en çok hangi renk var?
lashtan-lesson-offer = Yeni sezon başlıyor ve B'nin malı B3'ü doldurmaya yetmedi. Onu kiralarsan, kira düşüldükten sonra içindeki her şey senin olur. Yüzde vermek güvenlidir, çünkü yalnızca geminin topladığından ödersin. **Bir teklif ver**, örneğin %40.
    .done = Şimdi B kabul edebilir, daha fazlasını isteyebilir ya da reddedebilir. Başkaları da senden fazlasını verebilir.
    .again = Herkes pas geçerse gemi kızağa çekilir ve hiçbir şey kazandırmaz. Teklif ver düğmesini dene.
lashtan-lesson-accept = Bu kez senin A3 gemin boş. Kiraya vermezsen sana hiçbir şey kazandırmaz. İki teklif geldi: **daha iyi olanı kabul et.**
    .done = Artık A3'e düşen malların yarısı senin.
    .again = Yüzde, geminin topladığından sana düşen paydır. Büyük olanı kabul et.
lashtan-lesson-bid = Gelişmiş oyunda kale de açık artırmaya çıkar. Kalenin geliri normalde paylaşılır; ama kiracı, diğerlerine peşin ödeyip hepsini alır. **Bir teklif ver**, örneğin 2 sezon için 20 mal.
    .done = B kabul ederse teklifinin yarısını ona hemen ödersin; oyun bitene kadar kalenin bütün geliri senin olur.
    .again = Pas geçebilirsin ama nasıl işlediğini görmek için Teklif ver düğmesini dene.
