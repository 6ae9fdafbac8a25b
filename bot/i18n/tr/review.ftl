command-review = Son oyunundan ders çıkar: kazanma şansın, en pahalı turların ve daha iyileri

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
