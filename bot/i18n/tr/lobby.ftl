## The lobby

button-join = Katıl
button-leave = Ayrıl
button-add-computer = Bilgisayar ekle
button-remove-computer = Bilgisayar çıkar
button-start = Başlat
button-make-casual = Puansız yap
button-make-rated = Puanlı yap
lobby-seated = Masadakiler: { $names }
lobby-seats = { $least }–{ $most } kişiyle oynanır. Masadaki herkes Başlat'a basabilir.
lobby-pace-live = Canlı tempo: 2 dakika sonra hatırlatılır, 4 dakikada süre dolar.
lobby-pace-daily = Günlük tempo: 12 saat sonra hatırlatılır, 24 saatte süre dolar.
choice-slow = yavaş: tur başına 3 gün
lobby-pace-slow = Yavaş tempo: bir buçuk gün sonra hatırlatılır, 3 günde süre dolar.
lobby-pace-untimed = Süresiz: dilediğin kadar düşün.
lobby-closes = Oyun başlamazsa bu lobi { $when } kapanır.
lobby-closed = { $expired ->
        [expired] { $title } lobisi çok beklediği için kapandı.
       *[other] { $title } lobisi kapandı.
    } `/play` ile yenisini açabilirsin.
lobby-dms = Katılanlara kartları özel mesajla gelir. `/settings me` bunu kapatır.
lobby-casual = **Puansız**: puanlar değişmez, ipucu serbest.
lobby-rated = **Puanlı**: sonuç puanını etkiler, ipucu yok.
permission =
    .view_channel = Kanalı Görüntüle
    .send_messages = Mesaj Gönder
    .send_messages_in_threads = Alt Başlıklarda Mesaj Gönder
    .attach_files = Dosya Ekle
    .connect = Bağlan
refused-channel-busy = Bu kanalda zaten bir masa var; `/board` ile görebilirsin. Başka bir kanalda ya da alt başlıkta oynayabilir, ya da masayı `/table end` ile kapatabilirsin.
refused-too-many-tables = Bu sunucuda { $limit } masa açık, daha fazlası olmuyor. Önce birinin bitmesi gerek.
refused-already-started = Bu oyun başladı bile. Yeni gelen birine `/table replace` ile koltuk verilebilir.
refused-already-seated = Zaten bu masada oturuyorsun.
refused-table-full = { $seats } koltuğun hepsi dolu.
refused-too-few-players = Bu oyun için en az { $least } oyuncu gerek. Birinin katılmasını bekle ya da bilgisayar ekle.
refused-not-in-private-thread = Bu özel alt başlıkta değilim. Beni burada etiketleyerek ekle, sonra yeniden dene.
refused-thread-locked = Bu alt başlık kilitli. Bir moderatör kilidi açsın ya da başka bir yerde oyna.
refused-not-in-server = Bu sunucuya yalnızca komutlarım eklenmiş, o yüzden buraya yazamıyorum. Bir moderatör beni davet bağlantısıyla ekleyebilir.
refused-computers-are-casual = Bilgisayarlı masalar hep puansızdır. Puanlı oyun için bilgisayar ekleme.
refused-missing-permissions = Burada masa açabilmem için şu izinler gerek: { $names }. Bir moderatör bunları verebilir.
