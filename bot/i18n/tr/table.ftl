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
a-computer = bir bilgisayar
forgotten = Eski oyuncu
level-easy = kolay
level-normal = orta
level-hard = zor
permission =
    .view_channel = Kanalı Görüntüle
    .send_messages = Mesaj Gönder
    .send_messages_in_threads = Alt Başlıklarda Mesaj Gönder
    .attach_files = Dosya Ekle

## Buttons

button-join = Katıl
button-leave = Ayrıl
button-add-computer = Bilgisayar ekle
button-remove-computer = Bilgisayar çıkar
button-start = Başlat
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
button-agree = Kabul et
button-agree-to-end = Evet, bitsin
button-rules = Kurallar
button-history = Geçmiş
button-text = Yazılı tahta
button-leave-game = Oyundan ayrıl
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

## The lobby

lobby-seated = Masadakiler: { $names }
lobby-seats = { $least }–{ $most } kişiyle oynanır. Masadaki herkes Başlat'a basabilir.
lobby-pace-live = Canlı tempo: 2 dakika sonra hatırlatılır, 4 dakikada süre dolar.
lobby-pace-daily = Günlük tempo: 12 saat sonra hatırlatılır, 24 saatte süre dolar.
lobby-pace-untimed = Süresiz: dilediğin kadar düşün.
lobby-closes = Oyun başlamazsa bu lobi { $when } kapanır.
lobby-closed = { $expired ->
        [expired] { $title } lobisi çok beklediği için kapandı.
       *[other] { $title } lobisi kapandı.
    } `/play` ile yenisini açabilirsin.

## The board

board-turn = { $people }, sıra sende.
board-awaited = { $people } bekleniyor.
board-players = Oyuncular: { $seats }
board-you = Senin koltuğun: { $letter }.
board-deadline = { $awaited } Süre { $when } doluyor.
board-thinking = { $seats } düşünüyor…
board-holding = Ses çıkaran olmazsa bilgisayarlar { $when } el sıkışacak.
board-paused = Masada kimse olmadığı için oyun duraklatıldı. Dönen olmazsa { $when } kapanacak.
hand-heading = { $title }, masa: { $link }
    Sen: { $seat }
hand-over = Bu oyun bitti.
hint = İpucu: **{ $move }**
more = Ayrılırsan yerine bilgisayar geçer, sen de sonuncu sayılırsın. Oyunu bitirmek için herkesin onayı ya da bir moderatörün kararı gerekir.

## Things that happen at a table

notice-began = **{ $title }** başlıyor. Koltuklar kurayla belirlendi.
notice-reminded = { $seat }, küçük bir hatırlatma: sürenin yarısı geçti.
notice-late = { $seat } için süre doldu. Bu seferlik yerine bilgisayar oynuyor.
notice-silent = { $seat } için süre doldu; kalanlar pas geçildi ya da reddedildi. Burada olmayan oyuncu adına anlaşma yapılmaz.
notice-away = { $seat } üst üste üç kez sırasını kaçırdı. Dönene kadar yerine bilgisayar oynayacak.
notice-back = { $seat } masaya döndü.
notice-left = { $name }, { $letter } koltuğundan ayrıldı; yerine bilgisayar geçti.
notice-replaced = { $letter } koltuğunda artık { $seat } oturuyor.
notice-undid = { $seat } bir hamlesini geri aldı.
notice-undid-offer = { $seat } açık artırmadaki son sözünü geri aldı. Geçerli koşullar tahtada.
notice-hinted = { $seat } ipucu aldı; bu oyun puanlanmayacak.
notice-end-asked = { $seat } oyunu sonuçsuz bitirmek istiyor. Onayı beklenenler: { $others }.
notice-swap-asked = { $seat } yerine { $newcomer } geçsin mi? Onayı beklenenler: { $needs }.
swap-noted = Not ettim. Onayı beklenenler: { $needs }.
welcome-back = Hoş geldin! Koltuk yine senin.

## The end

closing-played = 🏆 { $winners } { $winners_count ->
        [1] kazandı!
       *[other] birinciliği paylaştı!
    }
closing-claimed = 🏆 Diğerleri ayrıldığı için { $winners } hükmen kazandı.
closing-agreed = Oyuncular oyunu sonuçsuz bitirdi. Son durum şöyleydi:
closing-moderator = Bir moderatör oyunu sonuçsuz bitirdi. Son durum şöyleydi:
closing-deserted = Herkes ayrıldığı için oyun bitti. Son durum şöyleydi:
closing-expired = 14 gündür kimse oynamadığı için oyun kapandı. Son durum şöyleydi:
closing-gone = Kanalına ulaşılamadığı için bu oyun kapandı. Son durum şöyleydi:
closing-place = Sıra { $place }: { $seat }, { $result }
closing-leavers = Ayrıldığı için sonuncu: { $names }

## Looking things up

history-heading = **{ $title }**: oyunun geçmişi, sayfa { $page }/{ $pages }
history-former = { $letter } koltuğunda daha önce: { $name }
history-empty = Henüz kimse hamle yapmadı.
record-caption = Bu oyunun kaydı. `portside replay` ile yeniden oynatılabilir.
replay-coming = Oyunun tekrarı hazırlanıyor…
replay-caption = İlk hamleden son hamleye bütün oyun.
list-awaited = { $channel }: { $title }. **Sıra sende.**
list-playing = { $channel }: { $title }
list-lobby = { $channel }: { $title }, henüz başlamadı
list-empty = Bu sunucuda hiçbir masada oturmuyorsun. `/play` ile bir masa açabilirsin.
rules-which = Hangi oyunu öğrenmek istersin?
rules-heading = **{ $game }**: kurallar, sayfa { $page }/{ $pages }
lesson-heading = **{ $game }**: ders, adım { $step }/{ $steps }. Sen A oyuncususun.
lesson-finished = Hepsi bu kadar! Bilgisayara karşı bir oyun dene ya da { $command } ile arkadaşlarına bir masa aç.
stats-heading = **{ $name }** için bu sunucudaki sonuçlar
stats-none = **{ $name }** bu sunucuda henüz bir oyun bitirmedi.
stats-rated = { $game }, puanlı: { $played } oyunda { $won } galibiyet, **{ $rating }** puan
stats-friendly = { $game }, dostluk maçları: { $played } oyunda { $won } galibiyet
stats-computer = { $game }, { $level } düzey bilgisayara karşı: { $played } oyunda { $won } galibiyet
leaders-heading = **{ $game }**
leaders-none = **{ $game }**: henüz puanlı oyun yok. İnsanlar arasında, ipucu almadan oynanan oyunlar puanlanır.
leaders-row = { $place }. { $name }: **{ $rating }**, { $played } oyunda { $won } galibiyet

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
forget-confirm = Kimliğin, adın, ayarların ve sonuçların bütün sunucularda kalıcı olarak silinecek. Süren oyunlarda yerine bilgisayar geçecek. Discord'a daha önce gönderilmiş mesajlar silinmez.
forget-done = Verilerin silindi.
forget-kept = Hiçbir şey silinmedi.

## When something is wrong

dms-closed = Sana özel mesaj gönderemediğim için kartların oradan gelmeyecek. Tahtadaki **Kartlarım** düğmesi ya da `/hand`, kartlarını yalnızca sana gösterir.
cannot-attach = Burada Dosya Ekle iznim yok; tahtayı yazıyla göstereceğim.
cannot-post = Kaydettim ama masanın kanalına yazamıyorum. Bir moderatörden bana orada Kanalı Görüntüle ve Mesaj Gönder izinlerini vermesini iste. Oyunu `/hand` ile yine görebilirsin.
too-slow = Formu açmakta geciktim. Düğmeye bir daha basar mısın?
storage-trouble = Şu an kayıtlarıma ulaşamıyorum; çalıştığım bilgisayarın diski dolmuş olabilir. `/board` oyunun son durumunu gösterir.
unexpected = Bende bir şeyler ters gitti; botun yöneticisi için not ettim. `/board` oyunun son durumunu gösterir.

refused-game-over = O oyun bitti. `/play` ile yenisini başlatabilirsin.
refused-not-your-turn = Sıra sende değil. { $waiting } bekleniyor.
refused-whole-line = { $why } O satırdaki hiçbir hamle oynanmadı.
refused-no-table = Burada oyun yok. `/play` ile bir masa açabilirsin.
refused-which-table = Hangi oyunu kastettiğini anlayamadım. O oyundaki kartlarının altındaki düğmeyi kullan ya da oyunun kanalına git.
refused-channel-busy = Bu kanalda zaten bir masa var; `/board` ile görebilirsin. Başka bir kanalda ya da alt başlıkta oynayabilir, ya da masayı `/table end` ile kapatabilirsin.
refused-too-many-tables = Bu sunucuda { $limit } masa açık, daha fazlası olmuyor. Önce birinin bitmesi gerek.
refused-table-unreadable = Bu masanın kaydını okuyamıyorum; botun yöneticisi baksın diye kenara ayırdım. `/play` ile yenisini açabilirsin.
refused-not-saved = Bunu kaydedemedim, o yüzden geçerli olmadı. Çalıştığım bilgisayarın diski dolmuş olabilir. Lütfen daha sonra yeniden dene.
refused-stale = Bu seçenek eskide kaldı, hiçbir şey değişmedi. En yeni tahtayı ya da `/board` komutunu kullan.
refused-not-started = Oyun henüz başlamadı. Masadaki herkes lobide Başlat'a basabilir; `/board` lobiyi yeniden gösterir.
refused-already-started = Bu oyun başladı bile. Yeni gelen birine `/table replace` ile koltuk verilebilir.
refused-not-seated = Bu masada oturmuyorsun; izleyebilirsin ama oynayamazsın.
refused-already-seated = Zaten bu masada oturuyorsun.
refused-newcomer-seated = O kişi zaten bu masada oturuyor.
refused-sat-elsewhere = O kişi bu masada daha önce { $seat } olarak oynadı; yalnızca o koltuğa dönebilir.
refused-table-full = { $seats } koltuğun hepsi dolu.
refused-too-few-players = Bu oyun için en az { $least } oyuncu gerek. Birinin katılmasını bekle ya da bilgisayar ekle.
refused-already-so = Zaten öyle. Hiçbir şey değişmedi.
refused-nothing-to-undo = Geri alabileceğin bir hamle yok.
refused-others-have-acted = Senden sonra başkası oynadığı için hamlen geri alınamaz.
refused-cannot-undo = Bu geri alınamaz: o zamandan beri gizli bir kart görüldü ya da bir anlaşma yapıldı.
refused-no-such-seat = “{ $letter }” diye bir koltuk yok. Koltuklar: A–{ $last }.
refused-bots-cannot-play = Başka botlar masaya oturamaz. Kimseyi seçmezsen koltuğa benim bilgisayar oyuncularımdan biri geçer.
refused-missing-permissions = Burada masa açabilmem için şu izinler gerek: { $names }. Bir moderatör bunları verebilir.
refused-servers-only = Masalar sunucu kanallarında açılır. `/play` komutunu orada kullan.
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

## The demo

demo-welcome = **Portside'a hoş geldin!** Bilgisayara karşı oynamak için bir düğmeye bas ya da aşağıya `/play` yazıp bir masa aç.
    İki tarafı da oynamak için “Viewing as” menüsünden oyuncu değiştir. Bu sayfa özel mesajları gösteremez; gizli kartların için **Kartlarım** düğmesini kullan.
demo-play = Bilgisayara karşı { $game } oyna
