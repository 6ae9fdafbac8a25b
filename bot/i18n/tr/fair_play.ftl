## Ratings

rating-unchanged = Derecesi değişmeyenler: { $names_and }. Derecenin artması için sen de bir rakibin de hamle yapmalısınız.

## Voiding a game

button-void = Oyunu geçersiz kıl
button-keep-game = Sonuç kalsın
void-game = { $title }, oyuncular: { $names }, bitiş: { $when }
void-former-moderator = Eski bir üye
void-confirm =
    Bu oyun geçersiz sayılsın mı? Bitiş: { $when }
    Sonuç sayılmayacak, derece değişiklikleri geri alınacak. Bunu senin yaptığını oyunculara söyleyeceğim. Geri dönüşü yok.
void-too-old = Bu oyun çok eski. Dereceleri ne kadar değiştirdiğini bilmiyorum, o yüzden dereceler aynı kalır.
void-tournament = Turnuva puanları değişmez.
void-done = Oyunu geçersiz saydım: { $game }.
void-told = **{ $moderator }** şu oyunu geçersiz saydı: { $game }.
    Bu oyun artık istatistiklerini ve dereceni etkilemiyor.
void-closing = 🚫 **{ $moderator }** bu oyunu geçersiz saydı. Sonucu sayılmıyor.
games-none-to-see = { $person }, görebildiğin kanallarda henüz oyun bitirmedi.
games-void = { $number }. { $game }, { $rivals } ile: 🚫 { $moderator } geçersiz saydı
refused-already-void = O oyun zaten geçersiz sayıldı.
refused-moderates-elsewhere = Bir oyunu yalnızca oynandığı kanalın moderatörleri geçersiz sayabilir. Onlardan birine söyle.
refused-played-in-it = O oyunda sen de oynadın, bu yüzden geçersiz sayamazsın. Başka bir moderatöre söyle.
refused-played-in-its-tournament = O oyunun turnuvasına sen de katıldın, bu yüzden geçersiz sayamazsın. Başka bir moderatöre söyle.

## One person's share of the tables and pings

table-link = <#{ $channel }>
refused-too-many-lobbies = Zaten oyuncu bekleyen { $tables_count } masan var: { $tables_and }. Birini başlat ya da birinden ayrıl, sonra yeniden dene.
refused-too-many-games = Burada zaten { $tables_count } oyunun sürüyor: { $tables_and }. Yenisini açmadan önce birini bitir.
refused-too-many-own-threads = Kısa sürede çok fazla masa açtın. Birkaç dakika sonra yeniden dene ya da boş bir kanalda oyna.
refused-said-no = { $name } hayır dedi. { $hours } saat sonra yeniden davet edebilirsin. Ama kendisi seni istediği zaman davet edebilir.
refused-has-not-answered = Birkaç kez davet ettin ama { $name } yanıt vermedi. { $hours } saat sonra yeniden dene ya da onun davetini bekle.
refused-too-many-invitations = Çok davet gönderdin ama kabul eden olmadı. { $hours } saat sonra yeniden davet edebilirsin. İsteyenler masana yine de katılabilir.
