## Results, and the list of tables

leaders-heading =
    .all = **{ $game }**
    .month = **{ $game }**, { $month }
leaders-none =
    .all = **{ $game }**: henüz dereceli oyun yok. Bir arkadaşınla oyna, listeye ilk sen gir.
    .month = **{ $game }**: { $month } için dereceli oyun sonucu yok.
leaders-row =
    .all = **{ $place }** · { $name }: **{ $rating }**, { $won }/{ $played } galibiyet
    .month = **{ $place }** · { $name }: { $played } oyunda **{ $won }** galibiyet
leaders-own = { $of } kişi içinde **{ $place }.** sıradasın.
list-awaited = { $channel }: { $title }. **Sıra sende.**
list-playing = { $channel }: { $title }
list-empty = Bu sunucuda hiçbir masada değilsin. `/play` ile bir masa açabilirsin.
list-heading =
    .awaited = **Sıra sende**
    .invited = **Davetlerin**
    .mine = **Diğer masaların**
    .lobbies = **Oyuncu bekleyen masalar**
    .games = **İzleyebileceğin oyunlar**
list-table = { $channel }: { $title }{ $names_count ->
        [0] {""}
       *[other] , { $names_and } ile
    }
list-deadline = { $line }. Süre { $when } doluyor.
list-empty-anywhere = Hiçbir masada değilsin. `/play` ile burada bilgisayara karşı oynayabilirsin.
stats-heading = **{ $name }**: bu sunucudaki sonuçları
stats-none = **{ $name }** burada henüz bir oyun bitirmedi.
stats-rated = { $game }, dereceli: { $played } oyunda { $won } galibiyet, derecesi **{ $rating }**
stats-friendly = { $game }, dostluk maçları: { $played } oyunda { $won } galibiyet
stats-computer = { $game }, bilgisayara karşı ({ $level }): { $played } oyunda { $won } galibiyet
stats-head-to-head = **Rakiplerine karşı**
stats-rival = { $name } ile: { $ahead } galibiyet, { $level } beraberlik, { $behind } yenilgi
button-this-month = Bu ay
button-all-time = Tüm zamanlar
button-post = Kanalda paylaş
computers = bilgisayarlar
games-heading = { $person }: oynadığı oyunlar (en yenisi üstte)
games-none = { $person } burada henüz oyun bitirmedi.
games-game = { $number }. { $game }, { $rivals } ile: { $place ->
        [0] sonuçsuz
        [1] 🏆 kazandı
       *[other] { $players } kişi içinde { $place }. oldu
    }{ $change }
games-row = { $game }, { $when }
games-open = Oyun seç, kaydını ve tekrarını gör
rating-changes = Dereceler: { $changes }
rating-change = { $name } **{ $rating }** { $change }
refused-not-yours-to-see = O oyun, göremediğin bir kanalda oynandı. Başka bir oyun seç.
refused-cannot-post-here = Paylaşamadım, çünkü ikimizden birinin buraya yazma izni yok. Başka bir kanalda dene.
command-games = Geçmiş oyunları, kayıtlarını ve tekrarlarını gör
    .player = Kimin oyunları? Boş bırakırsan kendi oyunlarını görürsün

## Earlier months, and champions

leaders-month = { $month ->
        [1] Ocak
        [2] Şubat
        [3] Mart
        [4] Nisan
        [5] Mayıs
        [6] Haziran
        [7] Temmuz
        [8] Ağustos
        [9] Eylül
        [10] Ekim
        [11] Kasım
       *[12] Aralık
    } { $year }
button-month-champions = Ayın şampiyonları
button-tournament-champions = Turnuva şampiyonları
champions-heading =
    .months = **Ayın şampiyonları**: dereceli oyunlarda en çok kazananlar
    .tournaments = **Turnuva şampiyonları** (en yenisi üstte)
champions-none =
    .months = Henüz ayın şampiyonu çıkmadı. Bu ay dereceli oyunlarda en çok galibiyeti sen alırsan ilk şampiyon olursun!
    .tournaments = Burada henüz hiçbir turnuva tamamlanmadı. `/tournament create` ile turnuva açabilirsin.
champions-of-month = 🏆 { $game }: { $names }, { $played } oyunda { $won } galibiyet
champions-of-tournament = { $kind }, { $people } kişi, { $when }
champions-nobody = Şampiyon çıkmadı
games-in-tournament = { $game } (turnuva)
stats-none-count = **{ $name }** burada henüz istatistiğe giren bir oyun oynamadı. İstatistiğe girmeyen oyunlarını görmek için `/games` yaz.
