## The welcome, and what its buttons bring

welcome = **Portside'a hoş geldin!** Burada şu kutu oyunları var: { $games_and }. İster arkadaşlarınla oyna, ister bilgisayara karşı. Tempoyu sen seçersin.
welcome-more = Oyunları bilmiyor musun? **Öğren** düğmesine dokun. Yardım istersen { $help } yaz.
button-play = Oyna
button-learn-games = Öğren
button-language = Dil
cartagena-in-short = **{ $game }**: korsanlarını filikaya ilk sen ulaştır.
lashtan-in-short = **{ $game }**: en çok malı topla, gemiler için pazarlık et.
button-with-computer = { $game }: bilgisayarla
button-with-friends = { $game }: arkadaşlarla
language-which = Seninle hangi dilde konuşayım?
language-chosen = Bundan sonra seninle Türkçe konuşacağım.
button-for-server = Bütün sunucu Türkçe olsun

## /help

command-help = Neyi nasıl yapacağını öğren
help-topic =
    .play = **Oyun başlat** { $commands }
    .learn = **Öğren, ustalaş** { $commands }
    .move = **Hamleni yap** { $commands }
    .find = **Oyunlarını bul** { $commands }
    .pause = **Birkaç gün ara ver** { $commands }
    .stop = **Pes et** { $commands }
    .compete = **Yarış** { $commands }
    .settings = **Dil, bildirim, gizlilik** { $commands }
help-typing =
    .server = Hamleni yazarak da oynayabilirsin: tahtanın olduğu mesajı yanıtla ya da bana özel mesaj gönder.
    .dm = Oyun sırasında hamlelerini buraya yazabilirsin.
help-pointer = Takıldın mı? **Yardım** düğmesine dokun.
help-tap = Şuna dokunman yeter:
button-help = Yardım
button-show-board = Tahtamı göster

## A typed move that was not played

guesses = { $guesses ->
        [1] Bunu mu demek istedin?
       *[other] Bunlardan birini mi demek istedin?
    } Oynamak için düğmeye dokun.
not-played = Yazdığın hamleyi oynamadım. Yapabileceğin hamleleri görmek için düğmeye dokun.
button-all-moves = Bütün hamlelerim
refused-which-pirates = Hangi korsanları oynatmak istiyorsun? Her hamlede korsanın durduğu bölgeyi yaz. Hamleleri virgülle ayır.
