# This Turkish translation is model-written. The English in ../en is its source.
# No suffix is attached to a variable, since its vowel harmony cannot be known.

choice-cartagena = Cartagena
choice-jamaica = Jamaika: kartlar gizli
choice-tortuga = Tortuga: kartlar açık
command-play-cartagena = Tünelde korsan yarışı, 2–5 kişilik
    .variant = Kartlar gizli mi olsun, açık mı? Seçmezsen gizli olur (Jamaika)
    .moves_per_turn = Bir turda en çok kaç hamle yapılsın? Seçmezsen 3 olur

cartagena-title = Cartagena ({ $variant ->
        [tortuga] Tortuga
       *[jamaica] Jamaika
    })
cartagena-pitch = Altı korsanını kaleden filikaya ilk sen ulaştır. Kartlar { $variant ->
        [tortuga] açık
       *[jamaica] gizli
    }. Sıran gelince { $moves_per_turn ->
        [1] tek hamle
       *[other] en çok { $moves_per_turn } hamle
    } yaparsın.

## Cards and places

# Short forms, so that the fullest text board fits in one message.
symbol-flag = bayrak
symbol-bottle = şişe
symbol-key = anahtar
symbol-sword = kılıç
symbol-hat = şapka
symbol-pistol = silah
# The rule sheet's own names, to begin a line.
cartagena-card =
    .flag = Korsan bayrağı
    .bottle = Şişe
    .key = Anahtar
    .sword = Kılıç
    .hat = Korsan şapkası
    .pistol = Silah
cartagena-boat = filika

# What people may type for each word, parted by spaces. Letter case and accents do not matter.
# Fillers are passed over. Any word may take suffixes, so a stem such as bayrağ is listed once.
cartagena-typed =
    .flag = bayrak bayrağ kurukafa kafatası
    .bottle = şişe rom
    .key = anahtar
    .sword = kılıç hançer bıçak bıçağ kama pala
    .hat = şapka
    .pistol = silah tabanca tüfek tüfeğ piştov
    .forward = ileri ilerle ilerlet ilerlesin ilerliyor ilerletiyor
    .back = geri gerile geriçek
    .to = →
    .draw = çek çekti
    .end = bitir bitiriyor bitti son tamam dur pas
    .start = baş başlangıç kale zindan
    .boat = filika kayık kayığ tekne gemi sandal
    .then = sonra ve ardından birde
    .filler = korsan kart bölge kare numara hamle tur sıra sıram ile için oyna oynat kullan git gitsin dön
        dönsün dönüyor gel gidiyor oynuyor götür gönder al at lütfen dan den tan ten daki deki taki teki

## Choices. Three brief ones share a phone's line.

cartagena-forward = { $card }: { $origin } → { $target }
cartagena-back = Geri: { $origin } → { $target }
cartagena-back-draws = { $move } ({ $drawn } kart çek)
cartagena-back-for = { $move } ({ $cards } çek)
cartagena-end = Turu bitir
cartagena-pirate-on = { $space }. bölge
cartagena-go-back = Geri
cartagena-you-drew = Çektiğin kartlar: { $cards }
cartagena-brief-forward = { $origin }→{ $target }
cartagena-brief-back = { $origin }→{ $target } +{ $drawn }
cartagena-my-hand = Kartlarım
cartagena-moves = { $move }. hamle (en çok { $moves }).
cartagena-hand = Kartların: { $cards }
cartagena-holds = { $seat } { $cards }
cartagena-next-cards = Sıradaki kartlar: { $cards }
cartagena-aim = Altı korsanını filikaya ilk sen bindir. Kart oyna, aynı şekli taşıyan ilk boş bölgeye git. Kart çekmek için gerideki korsanların yanına dön.
cartagena-count = { $count } { $symbol }
cartagena-no-cards = hiç kart yok

## What happened

cartagena-turn = { $seat }: { $moves }
cartagena-advanced = { $symbol } { $origin } → { $target }
cartagena-went-back = geri { $origin } → { $target }
cartagena-retreated = { $move } ({ $draw })
cartagena-drew = { $count ->
        [0] çekecek kart kalmadı
       *[other] { $count } kart çekti
    }
cartagena-drew-these = { $cards } çekti
cartagena-stranded = { $seat } hamle yapamıyor, sırası geçti ({ $draw }).
cartagena-row-laid = Ortaya yeni kartlar açıldı.
cartagena-reshuffled = Oynanan kartlar karıştırıldı, yeni deste hazır.
cartagena-escaped = { $seat } altı korsanını da filikaya bindirdi!
cartagena-result = filikada { $aboard } korsan, toplam { $distance } bölge ilerledi
cartagena-chart-caption = Yarış nasıl geçti? Grafik, kimin toplam kaç bölge ilerlediğini gösteriyor (en çok 222).

## The text board

cartagena-crew = { $seat }: kalede { $waiting } korsan; { $spaces_count ->
        [0] tünelde kimse yok
       *[other] bölge { $spaces }
    }; filikada { $aboard }. Elinde { $cards }.
cartagena-cards = { $count } kart
cartagena-row = Açık kartlar, çekilme sırasıyla: { $cards }.
cartagena-spaces = { $card }: { $spaces } boş.
cartagena-taken = { $space } ({ $symbol }, { $pirates })
cartagena-occupied = Dolu bölgeler (şekil, korsan sayısı): { $spaces }.
cartagena-deck = Destede { $count } kart var. Kale 0, filika 37 numara.

## Why a hint is good

# Here and in the refusals, [filika] matches the word that `space` gives in values.ftl.
cartagena-why-end = { $held ->
        [0] Kartın yok. Turu bitirirsen geri gitmen gerekmez.
       *[other] Turu bitir, { $held } kartını sakla. İleride daha çok işine yarayabilir.
    }
cartagena-why-leap = Aynı şekli taşıyan { $passed } dolu bölgeyi atlar, tek kartla { $spaces } bölge ilerlersin.
cartagena-why-ladder = Korsanlarından biri { $spaces } bölge ilerler. Yine { $symbol } oynarsan bir başkası onun üstünden atlar: { $origin } → { $onward }.
cartagena-why-draw = { $spaces } bölge ilerlersin. Sonra { $pair }. bölgedeki iki korsanın yanına dönüp 2 kart çekebilirsin.
cartagena-why-farthest = { $spaces } bölge ilerlersin. Hiçbir kartın seni daha uzağa götürmüyor.
cartagena-why-rear = En gerideki korsanın { $spaces } bölge ilerler. Unutma, altısı da filikaya binmeli.
cartagena-why-step = { $spaces } bölge ilerlersin, elinde { $held } kart kalır.
cartagena-why-rebound = { $spaces } bölge geri gidip { $drawn } kart çekersin. Sonra { $symbol } oynarsan aynı korsan { $onward ->
        [filika] filikaya biner
       *[other] { $onward }. bölgeye varır
    }.
cartagena-why-cheapest = { $spaces } bölge geri gidip { $drawn } kart çekersin. Kart çekmenin en kârlı yolu şu an bu.
cartagena-why-back = { $spaces } bölge geri gidip { $drawn } kart çekersin, elinde { $held } kart olur. Kart çekmenin tek yolu geri gitmek.
cartagena-why-boat = Korsanlarından biri filikaya biner, { $left ->
        [0] sen de oyunu kazanırsın.
       *[other] geriye { $left } korsan kalır.
    }

## Refusals

refused-not-a-cartagena-move = “{ $text }” ne demek, anlayamadım. Bir bölge ve bir kart yaz: `9 bayrak` gibi. `geri 8` ya da `bitir` de olur. Kartlar: bayrak, şişe, anahtar, kılıç, şapka, silah. Birkaç hamleyi virgülle ayırabilirsin: `geri 8, 0 anahtar, bitir`.
refused-which-move = { $space }. bölgedeki korsan ne yapsın? { $held_count ->
        [0] Kartın yok, yalnızca geri gidebilir. Numaranın yanına **geri** yaz.
       *[other] Numaranın yanına kartlarından birini ({ $held }) ya da **geri** yaz.
    }
refused-which-pirate = Hangi korsan? Bölgesini de yaz: { $spaces_or }.
refused-no-such-move = Böyle bir hamle yapamazsın. { $held_count ->
        [0] Hiç kartın kalmadı.
       *[other] Şu an { $held_or } oynayabilirsin.
    } Yapabileceğin hamleleri görmek için `/move` yaz.
refused-ends-elsewhere = Sen { $named } yazdın ama bu hamle başka yerde biter: { $space } → { $target }. Hamleyi oynamadım, düzeltip yeniden gönder.
refused-no-pirate-there = { $space ->
        [filika] Filikada
       *[other] { $space }. bölgede
    } korsanın yok. Korsanlarının yerleri: { $yours }.
refused-already-aboard = Filikadaki korsan ileri gidemez. Hâlâ yolda olan birini seç.
refused-card-not-held = Elinde { $symbol } yok. { $held_count ->
        [0] Hiç kartın kalmadı. Geri gidip kart çek.
       *[other] Onun yerine { $held_or } oynayabilirsin.
    }
refused-card-not-seen = O hamle için elinde henüz { $symbol } yok. Önce geri gidip kart çek. Ne çektiğini gördükten sonra yeni hamleni yaz.
refused-nowhere-back = { $space ->
        [filika] Filikadaki
       *[other] { $space }. bölgedeki
    } korsan geri gidemez. Arkasında 1 ya da 2 korsanlı bölge yok, kaleye de dönülmez. Başka bir hamle seç.
refused-move-first = Önce en az bir hamle yapmalısın.
refused-later-move = { $number }. hamle oynanamıyor: { $reason }
refused-line-too-long = Fazla hamle yazdın. Sıran { $moves }. hamleden sonra bitiyor. Fazlasını silip yeniden gönder.

## The rules. ⚖️ marks a ruling: something the rule sheet leaves open.

cartagena-rules-aim = Altı korsanın kaleden (0 numaralı bölge) kaçıyor. Önlerinde 36 bölgelik bir tünel var. **Altısını da filikaya ilk bindiren kazanır.**

    Herkes 6 kartla başlar. Sıran gelince 1, 2 ya da 3 hamle yaparsın. İki tür hamle var:
    • **İleri** gidersen bir kart harcarsın.
    • **Geri** gidersen kart çekersin.

    ⚖️ Bu işaretin olduğu kuralları biz koyduk.
    ⚖️ İleri ve geri hamleleri istediğin sırayla yapabilirsin. Masayı açan kişi hamle sayısını azaltabilir.
    ⚖️ Oyun sırası kurayla belirlenir, A başlar. Tünelin altı bölgelik her parçasında her şekilden bir tane vardır.
cartagena-rules-forward = **İleri.** Bir kart oyna ve bir korsanını seç. Korsanın, karttaki şeklin olduğu ilk **boş** bölgeye gider. Öyle bir bölge yoksa filikaya biner.

    Resimde A korsan bayrağı oynuyor. Bayraklı 12. ve 17. bölgeler dolu, korsanı 9'dan ta 23'e gidiyor.

    Hamleye dokun ya da `/move 9 bayrak` yaz.
cartagena-rules-back = **Geri.** Bir korsanını seç. Korsanın geriye doğru gider, **bir ya da iki** korsanlı ilk bölgede durur. O korsanların kimin olduğu fark etmez. Orada kaç korsan varsa o kadar kart çekersin. Boş ve üç korsanlı bölgeleri atlarsın.

    Resimde A'nın korsanı 8'den 6'ya dönüyor. Orada iki korsan var, A da iki kart çekiyor.

    Hamleye dokun ya da `/move geri 8` yaz.
    ⚖️ Kaleye dönemezsin. Filikadan geri dönebilirsin.
    ⚖️ Çektiğin kartları hemen oynayabilirsin. Elinde istediğin kadar kart tutabilirsin.
cartagena-rules-cards = Destede her şekilden 17 tane, toplam 102 kart var.

    {"**"}Jamaika:** Kartlar gizlidir, desteden çekersin. Kartların özel mesajla gelir. **Kartlarım** düğmesi de onları yalnızca sana gösterir.
    {"**"}Tortuga** (resimdeki): Kartlar açıktır. Ortadaki 12 karttan sırayla çekersin. Bunlar bitince yenileri dizilir.

    ⚖️ Kimde kaç kart olduğunu herkes bilir.
    ⚖️ Kartlar sen çekerken biterse yenileri hemen dizilir.
    ⚖️ Deste bitince oynanan kartlar karıştırılır. Yine yetmezse kalan kartları çekersin.
    ⚖️ Sıran geldiğinde hiç hamle yapamıyorsan bir kart çekersin ve sıran geçer.
cartagena-rules-end = Bir oyuncunun altıncı korsanı filikaya bindiği anda oyun biter.

    ⚖️ Diğerleri filikadaki korsan sayısına göre sıralanır. Eşitlikte, toplamda daha çok ilerleyen öne geçer.
    ⚖️ Son hamleni yapınca sıran kendiliğinden geçer. Daha erken durmak için **Turu bitir** düğmesine dokun.

    Bütün hamlelerini tek satırda da yazabilirsin: `/move geri 8, 0 anahtar, bitir`.
