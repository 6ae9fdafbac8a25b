## Results, and the list of tables

leaders-heading =
    .all = **{ $game }**
    .month = **{ $game }**, { $month }
leaders-none =
    .all = **{ $game }**: henüz puanlı oyun yok. İnsanlar arasındaki oyunlar, puansız açılmadıkça puanlanır.
    .month = **{ $game }**: { $month } içinde puanlı oyun yok.
leaders-row =
    .all = **{ $place }** · { $name }: **{ $rating }**, { $won }/{ $played } galibiyet
    .month = **{ $place }** · { $name }: { $played } oyunda **{ $won }** galibiyet
leaders-own = { $of } kişi içinde sıran: **{ $place }**
list-awaited = { $channel }: { $title }. **Sıra sende.**
list-playing = { $channel }: { $title }
list-empty = Bu sunucuda hiçbir masada oturmuyorsun. `/play` ile bir masa açabilirsin.
list-heading =
    .awaited = **Sıra sende**
    .invited = **Davet edildiklerin**
    .mine = **Diğer masaların**
    .lobbies = **Katılabileceklerin**
    .games = **İzleyebileceklerin**
list-table = { $channel }: { $title }{ $names_count ->
        [0] {""}
       *[other] , { $names } ile
    }
list-deadline = { $line }. Süre bitimi: { $when }
list-empty-anywhere = Hiçbir masada oturmuyorsun. `/play` ile burada bilgisayara karşı oynayabilirsin.
stats-heading = **{ $name }** için buradaki sonuçlar
stats-none = **{ $name }** burada henüz bir oyun bitirmedi.
stats-rated = { $game }, puanlı: { $played } oyunda { $won } galibiyet, **{ $rating }** puan
stats-friendly = { $game }, dostluk maçları: { $played } oyunda { $won } galibiyet
stats-computer = { $game }, { $level } bilgisayara karşı: { $played } oyunda { $won } galibiyet
stats-head-to-head = **Bire bir**
stats-rival = Rakip { $name }: { $ahead } önde, { $level } eşit, { $behind } geride
button-this-month = Bu ay
button-all-time = Tüm zamanlar
button-post = Kanalda paylaş
computers = bilgisayarlar
games-heading = Yeniden eskiye oyunlar: { $person }
games-none = Burada bitmiş oyunu yok: { $person }
games-game = { $number }. { $game }, { $rivals } ile: { $place ->
        [0] sonuçsuz
        [1] 🏆 kazandı
       *[other] { $players } kişide { $place }. sıra
    }{ $change }
games-row = { $game }, { $when }
games-open = Bir oyunu aç: kaydı, tekrarı ve geçmişi
rating-changes = Puanlar: { $changes }
rating-change = { $name } **{ $rating }** { $change }
refused-not-yours-to-see = O oyun, göremediğin bir kanalda oynandı.
refused-cannot-post-here = Paylaşılamadı; senin ya da benim buraya mesaj gönderme iznimiz yok.
command-games = Geçmiş oyunlar, kayıtları ve tekrarlarıyla
    .player = Kimin; boş bırakırsan senin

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
    .months = **Ayın şampiyonları**: en çok puanlı oyun kazananlar
    .tournaments = **Turnuva şampiyonları**, yeniden eskiye
champions-none =
    .months = Henüz ayın şampiyonu çıkmadı. Bir ayda en çok puanlı oyunu kazan, ilk sen ol.
    .tournaments = Burada henüz biten bir turnuva yok. `/tournament create` ile açabilirsin.
champions-of-month = 🏆 { $game }: { $names }, { $played } oyunda { $won } galibiyet
champions-of-tournament = { $kind }, { $people } kişi, { $when }
champions-nobody = Şampiyon çıkmadı
games-in-tournament = { $game } (turnuva)
stats-none-count = **{ $name }** için burada henüz sayılan bir oyun yok. Sayılmayanları `/games` gösterir.
