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

board-turn = { $people_and }, sıra sende.
board-theirs = Şimdi { $seats_and } oynuyor.
board-in-words = { $seats_and }: tahtayı metin olarak görmek için { $command } yaz.
board-awaited = { $people_and } bekleniyor.
board-kind = { $rated ->
        [1] Dereceli
       *[0] Dostluk maçı
    }{ $levels_count ->
        [0] {"."}
       *[other] , bilgisayar: { $levels }.
    }
board-you = Sen { $letter } oyuncususun.
board-deadline = { $awaited } Süre { $when } doluyor.
board-thinking = { $seats_and } düşünüyor…
board-paused = Masada kimse kalmadığı için oyunu durdurdum. Kimse dönmezse masa { $when } kapanacak.
table-where = { $title }, rakip: { $rivals }. Masa: { $link }
hand-your-turn = **Sıra sende**, { $seat }.
hand-their-turn = Sen: { $seat }. { $others_count ->
        [1] Şimdi { $others } oynuyor.
       *[other] Sıra başka bir oyuncuda.
    }
which-table-button = { $number }. { $rivals } · { $game }
which-table-pick = Bir oyun seç
refused-question-is-spent = Bu soru artık geçerli değil. Hamleni ya da komutunu yeniden gönder.
refused-game-moved-on = Sen seçim yaparken o oyunda durum değişti. Bu yüzden hiçbir şey yapmadım. Tahtaya bakıp hamleni yeniden gönder.
which-table = Devam eden birden fazla oyunun var. Hangisini kastettin?
panel-renewed = O düğme artık geçerli değil. İşte oyunun son durumu.
hint = İpucu: **{ $move }**

## Things that happen at a table

notice-began = **{ $title }** başlıyor. Oyun sırası kurayla belirlendi.
notice-rematch = **{ $title }** rövanşı başlıyor.
notice-reminded = { $seat }, sürenin yarısı geçti.
notice-late = { $seat } zamanında oynamadı. Bu kez onun yerine bilgisayar oynuyor.
notice-silent = { $seat } zamanında yanıt vermedi. Kalan pazarlıklara katılmıyor.
notice-away = { $seat } üst üste üç kez sırasını kaçırdı. Dönene kadar yerine bilgisayar oynayacak.
notice-back = { $seat } masaya döndü.
notice-undid = { $seat } hamlesini geri aldı.
notice-resumed = Bir süre bu masaya ulaşamadım. O arada kimsenin süresi işlemedi. Oyuna devam!
notice-undid-this = { $seat } hamlesini geri aldı: { $move }
notice-undid-offer = { $seat } açık artırmadaki son yanıtını geri aldı. Geçerli teklifleri tahtada görebilirsin.
notice-hinted = { $seat } ipucu aldı.
welcome-back = Tekrar hoş geldin! Koltuğun yine senin.

## Looking things up

history-heading = **{ $title }**: oyunun geçmişi, sayfa { $page }/{ $pages }
history-empty = Henüz kimse hamle yapmadı.
record-caption = İşte bu oyunun kaydı. `portside replay` ile baştan oynatabilirsin.
replay-coming = Oyunun tekrarı hazırlanıyor…
replay-caption = İşte oyunun baştan sona tekrarı.
rules-which = Hangi oyunu öğrenmek istersin?
rules-heading = **{ $game }**: kurallar, sayfa { $page }/{ $pages }
lesson-heading = **{ $game } dersi** ({ $step }/{ $steps }). Sen A oyuncususun.
lesson-finished = Hepsi bu kadar! Şimdi bilgisayara karşı oynamayı dene ya da { $command } ile masa açıp arkadaşlarınla oyna.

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
    Yalnızca sana görünen yanıtların dilini `/settings me` ile seçebilirsin.
forget-confirm =
    Kimliğini, adını, ayarlarını ve sonuçlarını bütün sunuculardan kalıcı olarak sileceğim. Devam eden oyunlarında pes etmiş sayılacaksın. Discord'daki eski mesajlar silinmez.
    Verilerin, her gün alınan yedeklerde yaklaşık bir hafta daha kalır (7 yeni yedek alınana kadar). Güncelleme öncesinde alınan yedeklerde ise en çok 30 gün kalır. Başka kopya olup olmadığını botun sahibine sorabilirsin.
forget-done = Verilerin silindi.
forget-kept = Hiçbir şey silinmedi.

## When something is wrong

dms-closed = Sana özel mesaj gönderemiyorum. Kartlarını görmek için tahtadaki **Kartlarım** düğmesine dokun ya da `/hand` yaz. Kartlarını senden başkası göremez.
cannot-attach = Burada “Dosya Ekle” iznim yok, o yüzden tahtayı metin olarak göstereceğim.
cannot-post = Yaptığını kaydettim ama masanın kanalına yazamıyorum. Bir moderatöre söyle, bana orada “Kanalı Görüntüle” ve “Mesaj Gönder” izinlerini versin. Oyunu `/hand` ile yine görebilirsin.
too-slow = Formu açmakta geciktim. Düğmeye bir daha dokunur musun?
storage-trouble = Şu an kayıtlarıma ulaşamıyorum. Diskim dolmuş olabilir, lütfen botun sahibine haber ver. Oyunun son durumunu görmek için `/board` yaz.
unexpected = Bir şeyler ters gitti, hata bende. Botun sahibine not bıraktım. Oyunun son durumunu görmek için `/board` yaz.

refused-game-over = O oyun bitti. Buradaki son masayı görmek için `/board`, yenisini açmak için `/play` yaz.
refused-not-your-turn = Sıra sende değil. { $waiting_and } bekleniyor.
refused-whole-line = { $why } Yazdığın hamlelerin hiçbirini oynamadım.
refused-no-table = Burada oyun yok. `/play` ile bir masa açabilirsin.
refused-table-unreadable = Bu oyunu açamıyorum ama kaydı silinmedi. Botun sahibi sorunu çözünce devam edebilirsin. Bu arada `/play` ile yeni oyun açabilirsin.
refused-not-saved = Yaptığını kaydedemedim, o yüzden hiçbir şey değişmedi. Diskim dolmuş olabilir. Biraz sonra yeniden dene.
refused-stale = Bu düğme artık geçerli değil. En yeni tahtayı kullan ya da `/board` yaz.
refused-not-started = Oyun henüz başlamadı. Masadaysan **Başlat** düğmesine dokunabilirsin. Masayı görmek için `/board` yaz.
refused-not-seated = Bu masada değilsin. Oyun başlamadıysa **Katıl** düğmesine dokun. Başladıysa yalnızca izleyebilirsin.
refused-already-so = Bu zaten yapıldı. Yeniden yapmana gerek yok.
refused-nothing-to-undo = Geri alabileceğin bir hamle yok.
refused-others-have-acted = Senden sonra başkası oynadı. Artık hamleni geri alamazsın.
refused-already-done = Bu komutu az önce göndermiştin. Discord hata verdi ama komutun çalıştı. Önce tahtaya bak. Aynı şeyi bir kez daha yapmak istiyorsan komutu yeniden gönder.
refused-no-hints-when-rated = Dereceli oyunda ipucu yok. İpucu istiyorsan sonraki oyunu dostluk maçı olarak aç.
refused-too-late-to-undo = O hamlenin süresi doldu. Artık geri alamazsın.
refused-deal-was-made = Anlaşma yapıldı. Artık geri alamazsın.
refused-hidden-card-seen = Yeni bir kart gördükten sonra hamleni geri alamazsın.
refused-no-such-seat = “{ $letter }” diye bir koltuk yok. A ile { $last } arasında bir harf seç.
refused-servers-only = Bu komut burada çalışmaz. Bir sunucu kanalında dene.
refused-managers-only = Sunucunun ayarlarını değiştirmek için “Sunucuyu Yönet” izni gerekir. Bir yöneticiye söyle.
refused-still-running = Bunu oyun bitince görebilirsin.
refused-cannot-attach = Burada “Dosya Ekle” iznim yok. Bir moderatörden bana bu izni vermesini iste.
refused-too-fast = Biraz yavaşla! Birkaç saniye bekleyip yeniden dene.
refused-too-busy = Şu an çok yoğunum, bunu yapamadım. Birazdan yeniden dene.
refused-text-too-long = Yazdığın metin çok uzun. En çok { $limit } karakter yazabilirsin.

## Records, on the command line

refused-not-an-action = “{ $text }” bir hamle değil. Önce koltuk harfini, sonra hamleyi kayıt biçiminde yaz: `A forward 9 flag` gibi.
refused-broken-record = Bu kayıt oynatılamıyor: { $cause }
refused-record-too-large = Bir kayıt en fazla { $megabytes } MB olabilir.
refused-illegal-action = { $number }. hamle (“{ $text }”) oynanamıyor. { $why }
