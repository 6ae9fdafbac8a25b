# This Turkish translation is model-written. The English in ../en is its source.

command-review = Son oyunundan ders çıkar: kazanma şansın, en pahalı turların ve daha iyileri
command-puzzle = Günün bulmacası, herkes için aynı
    .game = Hangi oyun

## Trying a turn

button-type-it = Yazarak oyna
practice-your-move = Hamlen ya da bütün turun
practice-so-far = Şimdiye kadar: { $moves }
cartagena-practice-example = geri 8, 0 anahtar, bitir
lashtan-practice-example = A2 mavi ya da sırayla bütün mallar: A2 rygb

## Reviews

button-review = İncele
button-overview = Genel bakış
button-step-through = Tur tur gez
button-find-better = Daha iyisini bul
button-show-better = En iyisini göster
button-next-slip = Sıradaki pahalı tur
button-play-on-here = Buradan devam et
refused-nothing-to-review = İncelenecek bitmiş bir oyunun yok. Bir oyun ancak bittikten sonra incelenebilir.

review-played-on = **{ $title }** seçtiğin konumdan sürüyor. Bu oyun istatistiklerine girmez.
review-coming = Oyun gözden geçiriliyor…
review-heading = **İnceleme: { $title }**
    Tur tur kazanma şansları, yüzde olarak. En alttaki şerit: { $seat }.
review-progress = Turlar değerlendiriliyor: { $done }/{ $turns }…
review-accuracy = { $seat }: isabet **%{ $accuracy }**
review-costliest = En pahalı turlar işaretli. Bir turun bedeli, denk bir rakibe karşı en iyi turun ne kadar fazla şans vereceğidir. Birini seç ve daha iyisini bulmayı dene.
review-flawless = Bu oyuncunun hiçbir turu kayda değer bir şey kaybettirmedi.
review-slip = { $rank }. Tur { $number }: bedeli %{ $loss }
review-another = Başka bir oyuncuyu incele
review-chart = { $seat } için kazanma şansı. { $chances }.
review-point = { $number }. turdan sonra: %{ $chance }

review-turn = **Tur { $number }/{ $turns }**: { $seat }
review-played = Oynanan: { $moves }
    Denk bir rakibe karşı kazanma şansından yaklaşık **%{ $loss }** götürdü.
review-find-better = Daha iyisini bulabilir misin?
review-tried = Denemen: { $moves }
review-mark =
    .found = ✅ **Buldun!** Bedeli yaklaşık %{ $loss }; oynanan turun bedeli: %{ $before }.
    .nearer = 🟡 **Daha iyi**, ama en iyisi değil: bedeli yaklaşık %{ $loss }; oynanan turun bedeli: %{ $before }.
    .no-better = ❌ **Daha iyi değil:** bedeli yaklaşık %{ $loss }; oynanan turun bedeli: %{ $before }.
review-better = **Bulunan en iyi tur:** { $moves }
review-price = ⚖️ Karşılığında: { $reason }
review-no-reason = Nedeni tek bir sayıda görünmüyor: bilgisayar ikisini de sürdürünce bu daha iyi çıktı.
review-chances = Şu anki şanslar: { $chances }
review-chance = { $letter } %{ $chance }
review-gave-up = Bu tur kazanma şansından yaklaşık **%{ $loss }** götürdü.

cartagena-why =
    .escapes = Oyunu hemen kazanıyor.
    .rival-escapes = { $best ->
        [0] Sıradaki oyuncunun kesin galibiyetini önlüyor.
       *[other] Sıradaki oyuncuya kesin galibiyet bırakıyor.
    }
    .cards = Elde kalan kart: { $played } yerine { $best }.
    .spaces = Toplam ilerlenen bölge: { $played } yerine { $best }.
    .aboard = Filikadaki korsan: { $played } yerine { $best }.
    .rearmost = En gerideki korsanın yeri: { $played } yerine { $best }.
    .jump = Kimse kıpırdamazsa oradan en uzun sıçrayışın: { $played } yerine { $best }.
    .rival-jump = Sıradaki oyuncuya kalan en uzun sıçrayış: { $played } yerine { $best }.
    .rival-draw = Sıradaki oyuncunun tek hamlede çekebileceği kart: { $played } yerine { $best }.
lashtan-why =
    .captured = Kapılan mal: { $played } yerine { $best }.
    .rival-capture = Sıradaki oyuncunun kapabileceği en çok mal: { $played } yerine { $best }.
    .next-capture = Kimse dağıtmazsa oradan kapabileceğin en çok mal: { $played } yerine { $best }.
    .exchange = Her seferinde en iyi gemi ve renk seçilirse dört dağıtımda kaptıkların eksi rakibin kaptıkları: { $played } yerine { $best }.
    .ships = Dağıtabileceğin gemi sayısı: { $played } yerine { $best }.
    .rival-ships = Diğerlerinin dağıtabileceği gemi sayısı: { $played } yerine { $best }.
    .settled-lead = Sezon hesabından sonra mal farkın: { $played } yerine { $best }.
    .searched = Daha ileriye bakınca bilgisayar bunu yaklaşık { $best } mal daha değerli buluyor.
    .deal = Seni büyük olasılıkla yaklaşık { $best } mal daha önde bırakır.
    .proposal = Şartların kabul edilirse seni büyük olasılıkla yaklaşık { $best } mal daha geride bırakır.
    .takings = Gemi yaklaşık { $best } mal toplar, kirası da yaklaşık { $played } mal tutar.

## Puzzles

button-start-over = Baştan başla
button-show-answer = Cevabı göster
button-another-puzzle = Başka bulmaca
button-share = Paylaş
button-try-puzzle = Sen de dene

puzzle-which = **Günün bulmacaları**
puzzle-status =
    .solved = ✅ { $game }: çözüldü. Seri: { $streak }
    .open = 🧩 { $game }: henüz çözülmedi. Seri: { $streak }
puzzle-daily = 🧩 **{ $game }**: { $day } gününün bulmacası
puzzle-extra = 🧩 **{ $game }**: ek bulmaca { $number }
puzzle-right = ✅ **Çözdün!** { $moves }
puzzle-answer = **Cevap:** { $moves }
puzzle-then = Sonra { $letter }: { $moves }
puzzle-streak = 🔥 Üst üste gün: **{ $streak }**
puzzle-shared = 🧩 **{ $name }**, { $day } gününün { $game } bulmacasını çözdü.
    { $marks } Deneme: { $tries }. Üst üste gün: { $streak }.
puzzle-shared-already = Bunu zaten paylaştın.
puzzle-copy = Buradan bir sunucu kanalına gönderemiyorum; kopyalayabilirsin:

cartagena-puzzle = Sen A oyuncususun. **Bu turda**, üç hamlede bütün korsanlarını filikaya bindir. Tek bir yolu var.
    .wrong = ❌ Böyle bir korsan dışarıda kalıyor.
    .why = Başka hiçbir üç hamle kazandırmıyor; en uzun sıçrayışla başlamak da.
lashtan-puzzle = Sen A oyuncususun ve sezon bitmek üzere. Öyle dağıt ki sezon sonunda kaptığın mallar **eksi B oyuncusunun kaptıkları** en çok olsun. B en iyi karşılığı verir.
    .wrong = ❌ Daha iyi bir dağıtım var.
    .why = Senin kaptıkların eksi B oyuncusunun kaptıkları: **{ $net }**. Şimdi en çok malı ({ $greedy }) kaparsan bu fark yalnızca { $greedy_net } olur.
