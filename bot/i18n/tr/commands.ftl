# This Turkish translation is model-written. The English in ../en is its source.

## Slash commands and their options, each 100 characters at most

command-play = Bu kanalda bir masa aç
command-move = Bir hamle yap ya da bütün turunu oyna
    .move = Örneğin “9 bayrak”, “geri 8, 0 anahtar, bitir” ya da “A2 mavi”
command-undo = Son hamleni geri al
command-hint = Puansız bir oyunda bilgisayardan iyi bir hamle iste
command-board = Tahtayı göster
command-hand = Kartlarını ve hamlelerini gör; başkası göremez
command-history = Oyunun geçmişi; oyun bitince kaydı, tekrarı ve grafiği
command-rules = Resimlerle ve kısa bir dersle oyunu öğren
    .game = Hangi oyun
command-table = Koltuklar ve masalar
command-table-end = Herkesin onayıyla ya da moderatör olarak bu oyunu bitir
command-table-replace = Bir koltuğu yeni gelen birine ya da bilgisayara ver
    .seat = Hangi koltuk; boş bırakırsan seninki
    .newcomer = Kim oturacak; boş bırakırsan bilgisayar
command-table-list = Sıranın sende olduğu masalar, katılabileceğin ve izleyebileceğin oyunlar
command-stats = Bu sunucudaki sonuçlar
    .player = Kimin sonuçları; boş bırakırsan seninkiler
command-leaderboard = Bu sunucunun en yüksek puanlı oyuncuları
command-settings = Dil ve diğer ayarlar
command-settings-me = Kendi ayarlarını gör ya da değiştir
    .language = Sana özel yanıtların dili
    .dms = Gizli kartların özel mesajla gelsin
    .pings = Sıran gelince bildirim al
    .text_board = Tahtayı yazı olarak gör; ekran okuyucular için
command-settings-server = Sunucunun ayarlarını gör ya da değiştir. Değiştirmek için Sunucuyu Yönet izni gerekir
    .language = Masaların dili
    .pace = Yeni masaların temposu
    .threads = Yeni masaya ne zaman alt başlık açılsın
    .role = Bir masa oyuncu ararken etiketlenecek rol
command-forget-me = Hakkında saklanan her şeyi sil

choice-live = canlı: tur başına 4 dakika
choice-daily = günlük: tur başına 24 saat
choice-untimed = süresiz
choice-auto = Discord'daki gibi

# Options that every game's /play has.
play-options =
    .computers = Masaya kaç bilgisayar otursun
    .level = Ne kadar iyi oynasınlar; seçmezsen orta
    .pace = Bir tur en fazla ne kadar sürsün
    .rated = Sonuç puanları etkilesin mi; bilgisayar yoksa varsayılan evet
    .invite = Bu kişiye yer ayır ve haber ver
    .private = Yalnızca davetliler katılsın
    .players = Bilgisayarlarla birlikte bu kadar oyuncu olunca oyun başlar
