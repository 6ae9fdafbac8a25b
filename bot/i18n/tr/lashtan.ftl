# This Turkish translation is model-written. The English in ../en is its source.
# No suffix is attached to a variable, since its vowel harmony cannot be known.

choice-lashtan = Laştan Kalesi
choice-simple = basit: üç sezon
choice-advanced = ileri düzey: kale de kiralanır
command-play-lashtan = Malları gemiden gemiye dağıt, kira pazarlığı yap. 2–4 kişilik
    .variant = Oyun basit mi olsun, ileri düzey mi? Seçmezsen basit olur

lashtan-title = Laştan Kalesi ({ $variant ->
        [advanced] ileri düzey
       *[simple] basit
    })
lashtan-pitch = Malları gemiden gemiye dağıt, kapabildiğini kap, boş gemiler{ $variant ->
        [advanced] {" "}ve kale
       *[simple] {""}
    } için pazarlık et. En çok malı toplayan kazanır.

## Goods and terms

colour-red = kırmızı
colour-yellow = sarı
colour-green = yeşil
colour-blue = mavi
rent = { $percent ->
        [1] %{ $amount }
       *[0] { $amount } mal
    }
phase-sow = Şu an açık artırma yok. `/move` ile ya da tahtadaki düğmelerle mal dağıt.
tie-break-castle = kalenin kiracısı
tie-break-ship = son sezonda gemi kiralayan oyuncu

# What people may type for each word, parted by spaces. Letter case and accents do not matter.
# Fillers are passed over, and any word may take suffixes.
lashtan-typed =
    .red = kırmızı kızıl
    .yellow = sarı turuncu
    .green = yeşil
    .blue = mavi lacivert
    .a = {""}
    .b = {""}
    .c = {""}
    .d = {""}
    .to = →
    .capture = kap kaptı kapmaz kapmadı biter düştü
    .filler = dağıt dağıttı oyna gemi numara en son mal tane ile ve sıra olsun düşsün kalsın lütfen
        den ten

## Choices. A select's line holds 100 characters, a button 80, and a form's title or label 43.

lashtan-brief-sow = { $sowing } +{ $captured }
# The dash is as wide as a count, so that a greyed-out button keeps its column.
lashtan-no-sow = { $sowing } ––
lashtan-no-capture =
    .too-few = +0: { $ships } → son gemide 3 mal yok.
    .rented = +0: { $ships } → son gemi kirada.
lashtan-last-colour = en son { $colour }
lashtan-whole-order = { $order } sırasıyla
lashtan-sow = { $ship }, { $order }: { $captured ->
        [0] { $target } gemisinde biter, mal kapmaz
       *[other] { $target } gemisinden { $captured } mal kap
    }

## Arrange. A row of buttons must fit a phone, so their labels are short.

lashtan-arrange = Sırala
    .elsewhere = Malı koyacağın yeri seç…
    .left = { $colour } ({ $count } kaldı)
    .take-back = Geri koy
    .cancel = Vazgeç
    .sow = { $sowing } dağıt: { $captured ->
        [0] mal kapmaz
       *[other] { $captured } mal kap
    }
    .rest = Hazırsan dağıt. Kalan mallar gösterdiğim gibi düşer.
    .ready = Her malın yeri belli. Dağıtalım mı?
lashtan-which-colour =
    .last = **{ $ship }** gemisine **en son** hangi renk düşsün?
    .own = **{ $ship }** gemisinde hangi renk kalsın?
    .castle = **Kaleye** hangi renk gitsin?
    .ship = **{ $ship }** gemisine hangi renk düşsün?
lashtan-falling =
    .last = En son { $ship }: { $goods }
    .own = { $ship }: { $goods } kalır
    .castle = Kale: { $goods }
    .ship = { $ship }: { $goods }

## What is being decided

lashtan-status-sow = Sezon { $season }/{ $seasons }. Gemiyi ve son rengi seç.
lashtan-season = Sezon { $season }/{ $seasons }.
lashtan-aim = En çok malı toplayan kazanır. Düğmeler gemiyi, son düşen rengi ve kaç mal kapacağını gösterir.
lashtan-holds = { $seat } { $chest } **{ $count }** { $colours }
lashtan-in-chest = sandıkta:
lashtan-tie-break = Mal sayıları eşit, bu yüzden { $by } kazandı.

## What happened

lashtan-sowed = { $seat }: { $ship } { $colour } → { $target }{ $captured ->
        [0] {""}
       *[other] , **+{ $captured }** mal
    }
lashtan-skipped = { $seat } mal dağıtamıyor, sırası geçti.
lashtan-settled = **{ $season }. sezon bitti.**
lashtan-castle-shared = Kaledeki { $took } mal paylaşıldı.{ $kept ->
        [0] {""}
       *[other] {" "}Geriye { $kept } mal kaldı.
    }
lashtan-castle-paid-tenant = Kalenin kiracısı { $seat }, kaledeki { $took } malı aldı.
lashtan-rent-paid = { $tenant }, { $ship } gemisiyle { $collected } mal topladı (kira: { $rent }). Gemi sahibi { $owner }, { $paid } mal aldı.{ $forgiven ->
        [0] {""}
       *[other] {" "}Ödenemeyen { $forgiven } mallık kira silindi.
    }
lashtan-account = { $seat }: **{ $total } mal** ({ $entries }).
lashtan-entry =
    .before = sandıkta { $goods }
    .from_ships = kiraladığı gemilerden +{ $goods }
    .from_castle = kaleden +{ $goods }
    .rent_paid = ödediği kira −{ $goods }
    .rent_received = aldığı kira +{ $goods }
lashtan-load = { $seat }: { $ships ->
        [0] hiç gemi dolduramadı
       *[other] { $ships } gemi doldurdu
    }{ $left ->
        [0] {""}
       *[other] , sandığında { $left } mal kaldı
    }.
lashtan-season-began = **{ $season }. sezon.** Malı en az olan başlar: { $seat }.
lashtan-result = { $goods } mal
lashtan-result-afloat = { $result }, { $afloat } tanesi hâlâ gemilerde
lashtan-chart-caption = Oyunun başında ve her sezonun sonunda kimin kaç malı vardı?

## The text board

lashtan-count = { $count } { $colour }
lashtan-goods = { $count ->
        [0] boş
       *[other] { $count } ({ $colours })
    }
lashtan-chest = Sandık { $seat }: { $goods }.
lashtan-ship = { $ship }: { $goods }.
lashtan-ship-leased = { $ship }: { $goods }; kiracısı { $tenant }, kirası { $rent }.
lashtan-ship-laid-up = { $ship }: bu sezon boş kalıyor.
lashtan-ships-open = { $ships }: kiralık.
lashtan-castle = Kale: { $goods }.
lashtan-castle-tenant = { $seat }, { $season }. sezonun sonuna kadar kalenin kiracısı.

## Why a hint is good

lashtan-why-capture = { $captured ->
        [0] Bu kez mal kapmazsın.
       *[other] { $captured } mal kaparsın.
    }
lashtan-why-most = En çok malı böyle kaparsın: { $captured } mal.
lashtan-why-leased = Kiraladığın gemilere { $goods } mal düşer.
lashtan-why-reply = { $most ->
        [0] Sonra { $seat } hiç mal kapamaz.
       *[other] Sonra { $seat } en çok { $most } mal kapar.
    }
lashtan-why-again = Başka kimse dağıtamaz, yine sen oynarsın.
lashtan-why-last = Bu hamleyle sezon biter.

## Refusals

refused-not-a-sowing = “{ $text }” ne demek, anlayamadım. Bir gemi ve en son düşecek rengi yaz: `A2 mavi` ya da `2 mavi` gibi. Her malın yerini seçmek için **Sırala** düğmesine dokun.
refused-name-the-colour = En son hangi renk düşsün? { $ship } gemisinde { $colours_and } var.
refused-ends-in-another-ship = { $ship } gemisinden dağıtılan son mal, { $named } gemisine değil, { $target } gemisine düşer. Malları dağıtmadım, düzeltip yeniden gönder.
refused-wrong-phase = { $phase }
refused-cannot-sow = { $ship } gemisinden mal dağıtamazsın. Şunlardan birini seç: { $sowable_or }.
refused-wrong-goods = Yazdığın renkler { $ship } gemisindeki mallarla uyuşmuyor. Ya bütün malları sırayla yaz ya da yalnızca son rengi. **Sırala** düğmesini de kullanabilirsin.

## The rules. ⚖️ marks a ruling: something the rule sheet leaves open.

lashtan-rules-aim = Sen bir tüccarsın. Üç gemin, bir de sandığın var. **Oyunun sonunda sandığında en çok mal olan kazanır.**

    Gemiler halka şeklinde dizilir: A1, A2, A3, B1… sonra yine A1. Her gemi 8 malla başlar. Sıran gelince bir geminin mallarını dağıtır, mal kapmaya çalışırsın. Kimse dağıtamayınca sezon biter. Basit oyun üç, ileri düzey oyun en az dört sezon sürer.

    ⚖️ Bu işaretin olduğu kuralları biz koyduk.
    ⚖️ Dört renk var. Her gemi her renkten iki malla başlar. Hiçbir şey gizli değil.
lashtan-rules-sowing = **Mal dağıtmak.** İçinde en az 3 mal olan bir gemini seç. Bir mal gemide kalır, biri kaleye gider. Kalanlar sonraki gemilere birer birer düşer. Uygun gemin yoksa sıran geçer.

    {"**"}Mal kapmak.** Son malın düştüğü gemide en az 3 mal olursa o gemiden son malın rengindekileri alırsın. Resimde A, A2'yi dağıttı, maviyi en son bıraktı ve B2'den 4 mal kaptı.

    Hamleye dokun ya da `/move A2 mavi` yaz. Her malın yerini seçmek için **Sırala** düğmesine dokun.
    ⚖️ Malların sırasını sen seçersin. Kendi gemilerin dahil her gemiden mal kapabilirsin.
    ⚖️ Mallar halka boyunca dağıtılır. O sezon kiralanmayıp boş kalan gemiler atlanır.
lashtan-rules-season = Kimse dağıtamayınca **sezon biter.** Sonra şunlar olur (sırasını biz belirledik ⚖️):
    1. Kiradaki geminin malları kiracısına, diğer bütün gemilerin malları kaleye gider.
    2. Kalenin malları eşit paylaşılır. Artanlar kalede kalır.
    3. Kiracılar kiralarını öder, gemilerin kira süresi biter.

    {"**"}Yeni sezon.** Malın yettiği sürece gemilerine sekizer mal yüklersin. 20 malın varsa iki gemin dolar, 4 mal sandığında kalır. Üçüncü gemin boş kalır.

    ⚖️ Yüzdeler aşağı yuvarlanır. Ödenemeyen kira silinir.
    ⚖️ Yeni sezonu malı en az olan başlatır.
    ⚖️ Kira öderken ve gemi yüklerken önce sende en çok olan renkleri kullanırsın.
lashtan-rules-end = **Oyunun sonu.** Basit oyun 3, ileri düzey oyun 4 sezon sürer. Kale kiralandıysa oyun, kira süresi dolunca biter.

    En çok malı olan kazanır, renkler fark etmez. Eşitlikte önce kalenin kiracısı, sonra son sezonda gemi kiralayan öne geçer. Eşitlik yine bozulmazsa birincilik paylaşılır.
