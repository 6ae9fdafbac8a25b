# This Turkish translation is model-written. The English in ../en is its source.
# No suffix is attached to a variable, since its vowel harmony cannot be known.

choice-cartagena = Cartagena
choice-jamaica = Jamaika: kartlar gizli
choice-tortuga = Tortuga: kartlar açık
command-play-cartagena = Tünelde korsan yarışı, 2–5 kişilik
    .variant = Kartlar gizli mi, açık mı; seçmezsen Jamaika
    .moves_per_turn = Bir turda en fazla kaç hamle; seçmezsen 3

cartagena-title = Cartagena ({ $variant ->
        [tortuga] Tortuga
       *[jamaica] Jamaika
    })
cartagena-pitch = Altı korsanını kaleden filikaya herkesten önce ulaştır. Kartlar { $variant ->
        [tortuga] açık
       *[jamaica] gizli
    }; her turda { $moves_per_turn ->
        [1] tek hamle
       *[other] en fazla { $moves_per_turn } hamle
    } yapılır.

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
cartagena-pirate-on = Korsan: bölge { $space }
cartagena-go-back = Geri
cartagena-you-drew = Çektiğin kartlar: { $cards }
cartagena-brief-forward = { $origin }→{ $target }
cartagena-brief-back = { $origin }→{ $target } +{ $drawn }
cartagena-my-hand = Kartlarım
cartagena-moves = Hamle { $move } (en fazla { $moves }).
cartagena-hand = Kartların: { $cards }
cartagena-holds = { $seat } { $cards }
cartagena-next-cards = Sıradaki kartlar: { $cards }
cartagena-aim = Altı korsanını filikaya ilk sen bindir. Kart, bir korsanı o simgeli ilk boş bölgeye götürür; gerideki korsanların yanına dönünce kart çekersin.
cartagena-count = { $count } { $symbol }
cartagena-no-cards = hiç kart yok

## What happened

cartagena-turn = { $seat }: { $moves }
cartagena-advanced = { $symbol } { $origin } → { $target }
cartagena-went-back = geri { $origin } → { $target }
cartagena-retreated = { $move } ({ $draw })
cartagena-drew = { $count ->
        [0] 0 kart çekti, deste bitti
       *[other] { $count } kart çekti
    }
cartagena-drew-these = { $cards } çekti
cartagena-stranded = { $seat } hamle yapamadığı için pas geçti ({ $draw }).
cartagena-row-laid = Yeni bir kart sırası açıldı.
cartagena-reshuffled = Oynanan kartlar karıştırıldı, yeni deste hazır.
cartagena-escaped = { $seat } altı korsanını da filikaya bindirdi!
cartagena-result = filikada { $aboard } korsan, toplam yol { $distance }
cartagena-chart-caption = Tur tur yarış: her tayfanın aldığı toplam yol, 222 üzerinden.

## The text board

cartagena-crew = { $seat }: kalede { $waiting } korsan; { $spaces_count ->
        [0] tünelde kimse yok
       *[other] bölge { $spaces }
    }; filikada { $aboard }. Elinde { $cards }.
cartagena-cards = { $count } kart
cartagena-row = Açık kartlar, çekilme sırasıyla: { $cards }.
cartagena-spaces = Boş { $card } bölgeleri: { $spaces }.
cartagena-taken = { $space } ({ $symbol }, { $pirates })
cartagena-occupied = Dolu bölgeler (simge, korsan sayısı): { $spaces }.
cartagena-deck = Destede { $count } kart var. Kale 0, filika 37 numara.

## Why a hint is good

cartagena-why-end = { $held ->
        [0] Oynayacak kartın yok; durursan yerini korursun.
       *[other] Durursan { $held } kartın sonraki turlara kalır; o zaman daha uzağa götürebilir.
    }
cartagena-why-leap = Aynı simgeli { $passed } dolu bölgeyi atlayıp tek kartla { $spaces } bölge ilerlersin.
cartagena-why-ladder = { $spaces } bölge ilerleyip o bölgeyi doldurursun; bu tur bir { $symbol } daha oynarsan üstünden atlarsın: { $origin } → { $onward }.
cartagena-why-draw = { $spaces } bölge ilerlersin; oradan { $pair } numaralı bölgedeki ikiliye dönersen iki kart çekersin.
cartagena-why-farthest = { $spaces } bölge ilerlersin; hiçbir kartın bundan fazlasını kazandırmıyor.
cartagena-why-rear = En gerideki korsanlarından biri { $spaces } bölge ilerler; kazanmak için altısı da filikaya binmeli.
cartagena-why-step = { $spaces } bölge ilerlersin; elinde { $held } kart kalır.
cartagena-why-rebound = { $spaces } bölge geri gidip { $drawn } kart çekersin; bu tur { $symbol } oynarsan o korsan kaybettiği yolu geri alır (varış: { $onward }).
cartagena-why-cheapest = { $spaces } bölge geri gidip { $drawn } kart çekersin. Başka hiçbir geri hamle kart başına daha az yol kaybettirmiyor.
cartagena-why-back = { $spaces } bölge geri gidip { $drawn } kart çekersin; elinde { $held } kart olur. Kart çekmenin tek yolu geri gitmektir.
cartagena-why-boat = Bir korsanın filikaya biner, { $left ->
        [0] sen de oyunu kazanırsın.
       *[other] geriye { $left } korsan kalır.
    }

## Refusals

refused-not-a-cartagena-move = “{ $text }” ne demek, anlayamadım. Bir bölge ve bir kart yaz: `9 bayrak` gibi. `geri 8` ya da `bitir` de olur. Kartlar: bayrak, şişe, anahtar, kılıç, şapka, silah. Bütün turu virgülle yazabilirsin: `geri 8, 0 anahtar, bitir`.
refused-which-move = { $space } numaralı bölgedeki korsan ne yapsın? { $held_count ->
        [0] Kartın yok, yalnızca geri gidebilir: geri sözcüğünü ekle.
       *[other] Elindeki kartlardan birini ({ $held }) ya da geri sözcüğünü ekle.
    }
refused-which-pirate = Hangi korsan? Bölgesini de yaz: { $spaces }.
refused-no-such-move = Buna uyan bir hamlen yok. { $held_count ->
        [0] Hiç kartın kalmadı.
       *[other] Oynayabileceklerin: { $held }.
    } Sen yazarken `/move` bütün hamleleri listeler.
refused-ends-elsewhere = { $space } numaralı bölgeden yapılan bu hamle { $named } değil, { $target } numaralı bölgede biter; bu yüzden oynamadım.
refused-no-pirate-there = { $space } numaralı bölgede korsanın yok. Korsanlarının yerleri: { $yours }.
refused-already-aboard = Filikadaki korsan ileri gidemez. Hâlâ yolda olan birini seç.
refused-card-not-held = Elinde { $symbol } yok. { $held_count ->
        [0] Hiç kartın kalmadı; geri gidip kart çek.
       *[other] Oynayabileceklerin: { $held }.
    }
refused-card-not-seen = Tek satırda yalnızca yazarken gördüğün kartları oynayabilirsin; o hamleye { $symbol } kalmıyor. Önce geri git, ne çektiğine bak, sonra devam et.
refused-nowhere-back = { $space } numaralı bölgedeki korsan geri gidemez: gerisinde bir ya da iki korsanlı bölge yok, başlangıç da sayılmaz.
refused-move-first = Turu bitirmeden önce en az bir hamle yapmalısın.
refused-later-move = Hamle { $number } olmuyor. Önceki hamlelerden sonra: { $reason }
refused-line-too-long = Turun { $moves } hamleden sonra biterdi.

## The rules. ⚖️ marks a ruling: something the rule sheet leaves open.

cartagena-rules-aim = Altı korsanın kaleden (0 numaralı bölge) kaçıyor; önlerinde 36 bölgelik bir tünel var. **Altısını da filikaya ilk bindiren kazanır.**

    Herkes 6 kartla başlar. Sıran gelince bir hamle yapmak zorundasın. İki tür hamle var:
    • **ileri**: bir kart harcarsın;
    • **geri**: kart çekmenin tek yolu budur.

    ⚖️ işareti, kural kitapçığının açık bıraktığı yerlerde bizim kararlarımızı gösterir.
    ⚖️ Masa daha azını seçmediyse bir turda, dilediğin türden en fazla üç hamle yapabilirsin.
    ⚖️ Koltuklar kurayla belirlenir, A başlar. Altı bölgelik her parçada her simge bir kez bulunur.
cartagena-rules-forward = **İleri.** Bir kart oyna ve korsanlarından birini seç. Korsan, o simgeyi taşıyan ilk **boş** bölgeye ilerler. Öyle bir bölge yoksa filikaya biner.

    Resimde korsan bayrağı, A'nın korsanını 9'dan ta 23'e götürüyor; çünkü 12 ve 17'deki bayraklar dolu.

    Hamleye dokun ya da `/move 9 bayrak` yaz.
cartagena-rules-back = **Geri.** Korsanlarından birini seç. Korsan, gerisinde **bir ya da iki** korsan bulunan en yakın bölgeye döner; kimin korsanı oldukları fark etmez. Orada kaç korsan varsa o kadar kart çekersin. Boş bölgeler de üç korsanlı bölgeler de atlanır.

    Resimde A'nın korsanı 8'den, iki korsanın durduğu 6'ya dönüyor; A iki kart çekiyor.

    Hamleye dokun ya da `/move geri 8` yaz.
    ⚖️ Başlangıca dönülmez. Filikadan geri dönmek serbesttir.
    ⚖️ Çektiğin kartları aynı turda oynayabilirsin. Elindeki kart sayısının sınırı yoktur.
cartagena-rules-cards = Destede her simgeden 17 tane, toplam 102 kart var.

    {"**"}Jamaika:** kartlar gizlidir ve desteden çekilir. Kartların özel mesajla gelir; **Kartlarım** düğmesi de onları yalnızca sana gösterir.
    {"**"}Tortuga** (resimdeki): kartlar açıktır. Ortadaki 12 açık kartlık sıradan, baştan başlayarak çekersin.

    ⚖️ Kimde kaç kart olduğunu herkes bilir.
    ⚖️ Açık kartlar biter bitmez yeni bir sıra açılır.
    ⚖️ Deste bitince oynanan kartlar karıştırılır. Onlar da yoksa ne kaldıysa onu çekersin.
    ⚖️ Turun başında yapabileceğin hamle yoksa bir kart çekersin ve sıra geçer.
cartagena-rules-end = Bir oyuncunun altıncı korsanı filikaya bindiği anda oyun biter.

    ⚖️ Diğerleri önce filikadaki korsan sayısına, sonra korsanlarının aldığı toplam yola göre sıralanır.
    ⚖️ Son hamleden sonra tur kendiliğinden biter. Daha erken durmak için **Turu bitir** düğmesine bas.

    Bütün bir tur tek satıra sığar: `/move geri 8, 0 anahtar, bitir`.
