## /status

command-status = Yöneticiler için: botun bu kanaldaki izinlerini ve takılan oyunları gör
refused-status-for-managers = `/status` için “Sunucuyu Yönet” iznin olmalı. Oyunun takıldıysa `/board` yaz.
status-heading =
    .channel = **Bu kanalda**
    .games = **Takılan oyunlar**
    .host = **Botun sahibine özel**
status-ability =
    .boards = Tahta gönderme
    .pictures = Resim gösterme
    .threads = Yeni masalara alt başlık açma
    .tournaments = Turnuva düzenleme
    .reactions = Sohbetteki teklifleri işaretleme
status-cannot = ❌ { $what }: { $names_and } izni gerekiyor.
status-grant = -# Eksik izinleri Kanalı Düzenle → İzinler bölümünden verebilirsin.
status-chat =
    .on = 💬 Sohbeti okuyabiliyorum. Ama yalnızca açık artırma tekliflerine bakıyorum.
    .off = 💬 Yalnızca bana verilen yanıtları ve beni etiketleyen mesajları okurum.
status-nothing-stuck = ✅ Görebildiğin kanallarda takılan oyun yok.
status-cannot-save = ❌ Hiçbir şey kaydedemiyorum, bu yüzden bütün oyunlar durdu. Botun sahibinden diskte yer açmasını iste.
status-started = Botun son açılışı: { $when }
status-link = Discord { $ms } milisaniyede yanıt veriyor.
status-disk = Diskte { $free } MB boş yer var. Oyunlar { $used } MB yer kaplıyor.
status-backup = Son yedek: { $when }
status-no-backup = Henüz yedek yok. Yedekleme atlandıysa nedeni günlükte yazar.
status-error = Son hata, { $when }: { $text }
status-no-error = Günlükte hata yok.

## What is stuck, with the cause and the cure

stuck-table = • Masa: { $link }
stuck-tournament = • Turnuva: { $link }
stuck-more = …ve { $count } tane daha
stuck =
    .permissions = Botun o kanalda şu izinlere ihtiyacı var: { $names_and }. Bunları kanal ayarlarından verirsen oyun kendiliğinden sürer.
    .locked = Alt başlık kilitli. Kilidi açarsan oyun kendiliğinden sürer.
    .shut-out = Botun oraya erişimi yok. Bota “Kanalı Görüntüle” iznini ver. Orası özel bir alt başlıksa botu orada etiketle.
    .timed-out = Bir moderatör bota zaman aşımı uygulamış. Zaman aşımını kaldırırsan oyun kendiliğinden sürer.
    .deleted = Kanal silinmiş. Bir şey yapman gerekmiyor, oyun kendiliğinden kapanacak.
    .not-in-server = Botu o sunucudan çıkarmışlar. Yeniden davet etmezsen oyunlar, botun çıkarılmasından 30 gün sonra silinir.
    .dm = Oyuncunun özel mesajları bota kapalı. Özel mesajlara izin verip `/board` yazarsa oyun devam eder.
    .unreadable = Oyunun kaydı okunamıyor ama silinmedi. Botun sahibi, günlüğü de ekleyerek bu hatayı bildirmeli.
    .too-many-threads = Sunucudaki açık alt başlık sayısı Discord sınırına ulaştı. Eskilerden birkaçını kapatırsan kalan masalar açılır.
    .too-many-tables = Sunucudaki açık masa sayısı sınıra ulaştı. Birkaçını `/table end` ile kapatırsan kalan masalar açılır.
    .post-failed = İzinlerde sorun yok ama Discord son mesajı kabul etmedi. Yeniden denemek için orada `/board` yaz. Olmazsa otomatik moderasyon kurallarına bak.
    .unknown = Oraya mesaj gönderilemedi, nedeni belli değil. Biraz sonra o sunucuda `/status` yaz.
