# This Turkish translation is model-written. The English in ../en is its source.

## Slash commands and their options, each 100 characters at most

command-play = Bu kanalda bir masa aç
command-move = Bir ya da birkaç hamle yap
    .move = Örneğin “9 bayrak”, “geri 8, 0 anahtar, bitir” ya da “A2 mavi”
command-undo = Son hamleni geri al
command-hint = Dostluk maçında bilgisayardan ipucu iste
command-board = Tahtayı göster
command-hand = Kartlarına ve yapabileceğin hamlelere bak. Bunları yalnızca sen görürsün
command-history = Oynanan hamleleri gör. Oyun bitince kaydına, tekrarına ve grafiğine de bakabilirsin
command-rules = Resimlerle ve kısa bir dersle oyunu öğren
    .game = Hangi oyun
command-table = Koltuklar ve masalar
command-table-end = Bu oyunu bitir. Moderatör değilsen herkesin onayı gerekir
command-table-replace = Bir koltuğu yeni gelen birine ya da bilgisayara ver
    .seat = Hangi koltuk? Boş bırakırsan kendi koltuğunu verirsin
    .newcomer = Kim oturacak? Boş bırakırsan bilgisayar oturur
command-table-list = Hangi masalarda sıranın sende olduğunu gör. Katılmak ya da izlemek için masa bul
command-stats = Bu sunucudaki sonuçlar
    .player = Kimin sonuçları? Boş bırakırsan kendi sonuçlarını görürsün
command-leaderboard = Bu sunucuda derecesi en yüksek oyuncular
command-settings = Dil ve diğer ayarlar
command-settings-me = Kendi ayarlarını gör ya da değiştir
    .language = Sana özel yanıtların dili
    .dms = Gizli kartların özel mesajla gelsin
    .pings = Sıran gelince bildirim al
    .text_board = Tahtayı yazı olarak gör (ekran okuyucular için)
command-settings-server = Sunucunun ayarlarını gör ya da değiştir. Değiştirmek için “Sunucuyu Yönet” izni gerekir
    .language = Masaların dili
    .pace = Yeni masaların temposu
    .threads = Yeni masaya ne zaman alt başlık açılsın
    .role = Bir masa oyuncu ararken etiketlenecek rol
command-forget-me = Hakkında saklanan her şeyi sil

choice-live = canlı: hamle süresi 4 dakika
choice-daily = günlük: hamle süresi 24 saat
choice-untimed = süresiz
choice-auto = Discord'daki gibi

# Options that every game's /play has.
play-options =
    .computers = Masaya kaç bilgisayar otursun
    .level = Bilgisayarlar ne kadar iyi oynasın? Seçmezsen orta seviyede oynarlar
    .pace = Hamle süresi ne kadar olsun
    .rated = Oyun dereceli olsun mu? Seçmezsen bilgisayarsız oyunlar dereceli olur
    .invite = Bu kişiye yer ayır ve haber ver
    .private = Yalnızca davetliler katılsın
    .players = Masada kaç oyuncu olunca oyun başlasın? Bilgisayarlar da sayılır
