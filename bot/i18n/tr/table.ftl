# This Turkish translation is model-written. The English in ../en is its source.
# No suffix is attached to a variable, since its vowel harmony cannot be known.

## The language itself

language = Türkçe
# ltr or rtl
direction = ltr
list-separator = {", "}

## Words used everywhere

done = Tamam.
computer = Bilgisayar ({ $level })
computer-name =
    .a = Albatros 🤖
    .b = Barbaros 🤖
    .c = Camgöz 🤖
    .d = Dümenci 🤖
    .e = Ejder 🤖
a-computer = bir bilgisayar
forgotten = Eski oyuncu

## Buttons

button-learn = Nasıl oynanır?
button-rematch = Rövanş
button-hint = İpucu
button-undo = Geri al
button-more = Diğer
button-refresh = Yenile
button-back = Döndüm
button-claim = Hükmen kazan
button-play-here = Buradan oyna
button-play-hint = Bunu oyna
button-rules = Kurallar
button-history = Geçmiş
button-text = Yazılı tahta
button-end-game = Oyunu bitir
button-record = Oyun kaydı
button-replay = Tekrarını izle
button-chart = Grafik
button-first = Başa dön
button-previous = Önceki
button-next = Sonraki
button-lesson = Oynayarak öğren
button-solo = Bilgisayarla oyna
button-try-again = Yeniden dene
button-forget = Verilerimi sil
button-keep = Kalsın

## The board

board-turn = { $people }, sıra sende.
board-theirs = Sıradaki oyuncu: { $seats }.
board-in-words = { $seats }: tahtayı yazıyla okumak için { $command } yaz.
board-awaited = { $people } bekleniyor.
board-kind = { $rated ->
        [1] Puanlı
       *[0] Puansız
    }{ $levels_count ->
        [0] {"."}
       *[other] , bilgisayarlar: { $levels }.
    }
board-you = Senin koltuğun: { $letter }.
board-deadline = { $awaited } Süre { $when } doluyor.
board-thinking = { $seats } düşünüyor…
board-paused = Masada kimse olmadığı için oyun duraklatıldı. Dönen olmazsa { $when } kapanacak.
table-where = { $title }, rakip: { $rivals }. Masa: { $link }
hand-your-turn = **Sıra sende**, { $seat }.
hand-their-turn = Senin koltuğun: { $seat }. { $others_count ->
        [1] Sıra rakibinde: { $others }.
       *[other] Sıra başka bir oyuncuda.
    }
which-table-button = { $number }. { $rivals } · { $game }
which-table-pick = Bir oyun seç
refused-question-is-spent = Bu soru kapandı, hiçbir şey yapılmadı. Hamleni ya da komutunu yeniden gönder.
refused-game-moved-on = Sen seçene kadar o oyun ilerledi, hiçbir şey yapılmadı. Tahtaya bak ve yeniden gönder.
which-table = Birden çok oyunun var. Hangisini kastediyorsun?
panel-renewed = Bu seçenek eskide kalmıştı, hiçbir şey değişmedi. Oyunun son durumu bu.
hint = İpucu: **{ $move }**

## Things that happen at a table

notice-began = **{ $title }** başlıyor. Koltuklar kurayla belirlendi.
notice-rematch = **{ $title }** rövanşı başlıyor.
notice-reminded = { $seat }, küçük bir hatırlatma: sürenin yarısı geçti.
notice-late = { $seat } için süre doldu. Bu seferlik yerine bilgisayar oynuyor.
notice-silent = { $seat } için süre doldu; kalanlar pas geçildi ya da reddedildi. Burada olmayan oyuncu adına anlaşma yapılmaz.
notice-away = { $seat } üst üste üç kez sırasını kaçırdı. Dönene kadar yerine bilgisayar oynayacak.
notice-back = { $seat } masaya döndü.
notice-undid = { $seat } bir hamlesini geri aldı.
notice-resumed = Bir süre bu masaya ulaşamadım. Saatler durmuştu; oyun sürüyor.
notice-undid-this = { $seat } şunu geri aldı: { $move }
notice-undid-offer = { $seat } açık artırmadaki son sözünü geri aldı. Geçerli koşullar tahtada.
notice-hinted = { $seat } ipucu aldı.
welcome-back = Hoş geldin! Koltuk yine senin.

## Looking things up

history-heading = **{ $title }**: oyunun geçmişi, sayfa { $page }/{ $pages }
history-empty = Henüz kimse hamle yapmadı.
record-caption = Bu oyunun kaydı. `portside replay` ile yeniden oynatılabilir.
replay-coming = Oyunun tekrarı hazırlanıyor…
replay-caption = İlk hamleden son hamleye bütün oyun.
rules-which = Hangi oyunu öğrenmek istersin?
rules-heading = **{ $game }**: kurallar, sayfa { $page }/{ $pages }
lesson-heading = **{ $game }**: ders, adım { $step }/{ $steps }. Sen A oyuncususun.
lesson-finished = Hepsi bu kadar! Bilgisayara karşı bir oyun dene ya da { $command } ile arkadaşlarına bir masa aç.

## Settings and privacy

settings-me = Bütün sunucularda geçerli ayarların:
    Dil: **{ $language }**
    Gizli kartlar özel mesajla: **{ $dms ->
        [0] kapalı
       *[1] açık
    }**
    Sıran gelince bildirim: **{ $pings ->
        [0] kapalı
       *[1] açık
    }**
    Yazılı tahta: **{ $text_board ->
        [0] kapalı
       *[1] açık
    }**
settings-server = Bu sunucunun ayarları:
    Masaların dili: **{ $language }**
    Varsayılan tempo: **{ $pace }**
    Herkes kendine özel yanıtların dilini `/settings me` ile seçer.
forget-confirm =
    Kimliğin, adın, ayarların ve sonuçların bütün sunucularda kalıcı olarak silinecek. Süren bütün oyunlarında pes etmiş sayılacaksın. Discord'a daha önce gönderilmiş mesajlar silinmez.
    Verilerin günlük yedeklerde, 7 yeni yedek alınana kadar, yani yaklaşık bir hafta kalır. Güncelleme için alınan yedekte en çok 30 gün kalır. Başka kopya olup olmadığını botun sahibine sorabilirsin.
forget-done = Verilerin silindi.
forget-kept = Hiçbir şey silinmedi.

## When something is wrong

dms-closed = Sana özel mesaj gönderemediğim için kartların oradan gelmeyecek. Tahtadaki **Kartlarım** düğmesi ya da `/hand`, kartlarını yalnızca sana gösterir.
cannot-attach = Burada Dosya Ekle iznim yok; tahtayı yazıyla göstereceğim.
cannot-post = Kaydettim ama masanın kanalına yazamıyorum. Bir moderatörden bana orada Kanalı Görüntüle ve Mesaj Gönder izinlerini vermesini iste. Oyunu `/hand` ile yine görebilirsin.
too-slow = Formu açmakta geciktim. Düğmeye bir daha basar mısın?
storage-trouble = Şu an kayıtlarıma ulaşamıyorum; çalıştığım bilgisayarın diski dolmuş olabilir. `/board` oyunun son durumunu gösterir.
unexpected = Bende bir şeyler ters gitti; botun yöneticisi için not ettim. `/board` oyunun son durumunu gösterir.

refused-game-over = O oyun bitti. `/board` buradaki en yeni masayı gösterir, `/play` ise yenisini açar.
refused-not-your-turn = Sıra sende değil. { $waiting } bekleniyor.
refused-whole-line = { $why } O satırdaki hiçbir hamle oynanmadı.
refused-no-table = Burada oyun yok. `/play` ile bir masa açabilirsin.
refused-table-unreadable = Bu masanın kaydını okuyamıyorum. Olduğu gibi saklanıyor; botun yöneticisi sorunu giderince geri gelir. Bu arada `/play` ile yenisini açabilirsin.
refused-not-saved = Bunu kaydedemedim, o yüzden geçerli olmadı. Çalıştığım bilgisayarın diski dolmuş olabilir. Lütfen daha sonra yeniden dene.
refused-stale = Bu seçenek eskide kaldı, hiçbir şey değişmedi. En yeni tahtayı ya da `/board` komutunu kullan.
refused-not-started = Oyun henüz başlamadı. Masadaki herkes lobide Başlat'a basabilir; `/board` lobiyi yeniden gösterir.
refused-not-seated = Bu masada oturmuyorsun. Oyun başlamadıysa Katıl düğmesiyle oturabilirsin; başladıysa yalnızca izleyebilirsin.
refused-already-so = Zaten öyle. Hiçbir şey değişmedi.
refused-nothing-to-undo = Geri alabileceğin bir hamle yok.
refused-others-have-acted = Senden sonra başkası oynadığı için hamlen geri alınamaz.
refused-already-done = Bunu az önce göndermiştin; Discord başarısız dese de işlendi. Tahtaya bak; yine istiyorsan bir daha gönder.
refused-no-hints-when-rated = Puanlı oyunda ipucu yok. İpucu için masayı puansız aç.
refused-too-late-to-undo = Geri almak için çok geç: o turun süresi bitti.
refused-deal-was-made = Bir anlaşma yapıldığı için bu geri alınamaz.
refused-hidden-card-seen = Gizli bir kart görüldüğü için bu geri alınamaz.
refused-no-such-seat = “{ $letter }” diye bir koltuk yok. Koltuklar: A–{ $last }.
refused-servers-only = Bu komut yalnızca sunucu kanallarında çalışır.
refused-managers-only = Sunucunun ayarlarını değiştirmek için orada Sunucuyu Yönet iznin olmalı.
refused-still-running = Bunun için oyunun bitmesi gerek.
refused-cannot-attach = Burada Dosya Ekle iznim yok. Bir moderatör bu izni verebilir.
refused-too-fast = Komutlar çok hızlı geldi. Lütfen birkaç saniye bekle.
refused-too-busy = Şu anda çok yoğunum, bu yüzden hiçbir şey yapılmadı. Lütfen birazdan tekrar dene.
refused-text-too-long = Bu çok uzun: en fazla { $limit } karakter yazabilirsin.

## Records, on the command line

refused-not-an-action = “{ $text }” bir hamle değil. Önce koltuk harfini, sonra hamleyi kayıt biçiminde yaz: `A forward 9 flag` gibi.
refused-broken-record = Bu kayıt oynatılamıyor: { $cause }
refused-record-too-large = Bir kayıt en fazla { $megabytes } MB olabilir.
refused-illegal-action = { $number } numaralı hamle (“{ $text }”) oynanamıyor. { $why }
