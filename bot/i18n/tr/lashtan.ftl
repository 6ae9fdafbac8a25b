# This Turkish translation is model-written. The English in ../en is its source.
# No suffix is attached to a variable, since its vowel harmony cannot be known.

choice-lashtan = Laştan Kalesi
choice-simple = basit: üç sezon
choice-advanced = gelişmiş: kale açık artırmasıyla
command-play-lashtan = Malları gemiden gemiye dağıt, kira pazarlığı yap; 2–4 kişilik
    .variant = Seçmezsen basit oyun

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
    .too-few = +0: { $ships }, 3 malı olmayan bir gemide bitiyor.
    .rented = +0: { $ships }, kiradaki bir gemide bitiyor.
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
    .rest = İstediğin an dağıt. Kalanlar gösterildiği gibi düşer.
    .ready = Bütün mallar yerinde. Dağıtalım mı?
lashtan-which-colour =
    .last = **{ $ship }** gemisine **en son** hangi renk düşsün?
    .own = **{ $ship }** gemisinde hangi renk kalsın?
    .castle = **Kaleye** hangi renk gitsin?
    .ship = **{ $ship }** gemisine hangi renk düşsün?
lashtan-falling =
    .last = En son, { $ship } gemisine: { $goods }
    .own = { $ship } gemisinde kalan: { $goods }
    .castle = Kaleye: { $goods }
    .ship = { $ship } gemisine: { $goods }

## What is being decided

lashtan-status-sow = Sezon { $season }/{ $seasons }. Bir gemi ve en son düşecek rengi seç.
lashtan-season = Sezon { $season }/{ $seasons }.
lashtan-aim = En çok malı toplayan kazanır. Her düğme bir gemiyi, en son düşecek rengi ve kaç mal kapacağını gösterir.
lashtan-holds = { $seat } { $chest } **{ $count }** { $colours }
lashtan-in-chest = sandıkta:
lashtan-tie-break = Mallar eşitti; { $by } öne geçti.

## What happened

lashtan-sowed = { $seat }: { $ship } { $colour } → { $target }{ $captured ->
        [0] {""}
       *[other] , **+{ $captured }** mal
    }
lashtan-skipped = { $seat } pas geçti: dağıtabileceği gemisi yok.
lashtan-settled = **Sezon { $season } bitti.**
lashtan-castle-shared = Kaledeki { $took } mal paylaşıldı.{ $kept ->
        [0] {""}
       *[other] {" "}{ $kept } mal arttı.
    }
lashtan-castle-paid-tenant = Kaledeki { $took } malı, kalenin kiracısı { $seat } aldı.
lashtan-rent-paid = { $tenant }, { $ship } gemisini { $rent } ile kiralamıştı; gemi { $collected } mal topladı. { $owner } { $paid } mal kira aldı.{ $forgiven ->
        [0] {""}
       *[other] {" "}Kiracının ödeyemediği { $forgiven } mal borç silindi.
    }
lashtan-account = { $seat } toplam **{ $total } mal**: { $entries }.
lashtan-entry =
    .before = sandıkta { $goods }
    .from_ships = kiraladığı gemilerden +{ $goods }
    .from_castle = kaleden +{ $goods }
    .rent_paid = ödediği kira −{ $goods }
    .rent_received = aldığı kira +{ $goods }
lashtan-load = { $seat } { $ships ->
        [0] hiç gemi dolduramadı
       *[other] { $ships } gemi doldurdu
    }{ $left ->
        [0] {""}
       *[other] , sandığında { $left } mal kaldı
    }.
lashtan-season-began = **Sezon { $season }.** En az malı olan { $seat } başlıyor.
lashtan-result = { $goods } mal
lashtan-result-afloat = { $result }, { $afloat } tanesi hâlâ gemilerde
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
lashtan-ship-laid-up = { $ship }: bu sezon boş kalıyor.
lashtan-ships-open = { $ships }: kiralık.
lashtan-castle = Kale: { $goods }.
lashtan-castle-tenant = { $seat }, { $season }. sezonun sonuna kadar kalenin kiracısı.

## Why a hint is good

lashtan-why-capture = { $captured ->
        [0] Şimdi mal kapmazsın.
       *[other] { $captured } mal kaparsın.
    }
lashtan-why-most = { $captured } mal kaparsın; hiçbir hamlen daha fazlasını kapmıyor.
lashtan-why-leased = Kiraladığın gemilere { $goods } mal düşer.
lashtan-why-reply = { $most ->
        [0] Ardından { $seat } hiç mal kapamaz.
       *[other] Ardından { $seat } en fazla { $most } mal kapabilir.
    }
lashtan-why-again = Başka kimse dağıtamadığı için sıra yine sende olur.
lashtan-why-last = Bu hamleyle sezon biter.

## Refusals

refused-not-a-sowing = “{ $text }” ne demek, anlayamadım. Bir gemi ve en son düşecek rengi yaz: `A2 mavi` ya da `2 mavi` gibi. Bütün sırayı seçmek için **Sırala** düğmesine dokun.
refused-name-the-colour = En son hangi renk düşsün? { $ship } gemisinde { $colours } var.
refused-ends-in-another-ship = { $ship } dağıtılınca son mal { $named } değil, { $target } gemisine düşer; bu yüzden dağıtmadım.
refused-wrong-phase = { $phase }
refused-cannot-sow = { $ship } gemisini dağıtamazsın. En az 3 malı olan gemilerinden birini seç: { $sowable }.
refused-wrong-goods = { $ship } gemisindeki mallar bunlar değil. Her malı bir kez ya da yalnızca son rengi yaz. İstersen **Sırala** düğmesine dokun.

## The rules. ⚖️ marks a ruling: something the rule sheet leaves open.

lashtan-rules-aim = Üç gemisi ve bir sandığı olan bir tüccarsın. **Oyunun sonunda sandığında en çok mal olan kazanır.**

    Gemiler halka olur (A1, A2, A3, B1 diye sürer, A1 ile kapanır); her biri 8 malla başlar. Oyuncular sırayla mallarını halka boyunca dağıtır ve mal kapar. Kimse dağıtamaz olunca sezon biter. Basit oyun üç, gelişmiş oyun en az dört sezon sürer.

    ⚖️ işareti, kural kitapçığının açık bıraktığı yerlerde bizim kararlarımızı gösterir.
    ⚖️ Dört renk vardır; her gemi her renkten iki malla başlar. Hiçbir şey gizli değildir.
lashtan-rules-sowing = **Mal dağıtmak.** En az 3 mal taşıyan bir gemini seç. Bir mal gemide kalır, biri kaleye gider, kalanlar sonraki gemilere birer birer düşer.

    {"**"}Mal kapmak.** Son malın düştüğü gemide 3 ya da daha çok mal olursa, o malı ve gemideki aynı renkten bütün malları alırsın. Resimde A, A2'yi mavi en sona gelecek şekilde dağıttı ve B2'den 4 mal kaptı.

    Hamleye dokun ya da `/move A2 mavi` yaz. Her malın nereye düşeceğini seçmek için **Sırala** düğmesine dokun.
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
lashtan-rules-end = **Oyunun sonu.** Basit oyun 3. sezonun sonunda biter. Gelişmiş oyun 4. sezonun sonunda ya da kalenin kira süresi dolunca biter.

    Rengi ne olursa olsun, en çok malı olan kazanır. Eşitlikte önce kalenin kiracısı, sonra son sezonda gemi kiralayan öne geçer. Eşitlik yine bozulmazsa birincilik paylaşılır.
