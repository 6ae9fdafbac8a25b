## Ratings

rating-unchanged = Derecesi değişmeyen: { $names }. Derece kazanmak için hem senin hem de rakibinin oynamış olması gerekir.

## Voiding a game

button-void = Oyunu geçersiz kıl
button-keep-game = Sonuç kalsın
void-game = { $title }, oyuncular: { $names }, bitiş: { $when }
void-former-moderator = Eski bir üye
void-confirm =
    Bu oyun geçersiz sayılsın mı? Bitiş: { $when }
    Oyun artık sayılmayacak, getirdiği derece değişiklikleri geri alınacak. Bunu senin yaptığını oyunculara söyleyeceğim. Geri dönüşü yok.
void-too-old = Bu oyun çok eski. Dereceleri ne kadar değiştirdiğini bilmiyorum, o yüzden dereceler aynı kalır.
void-tournament = Turnuva puanları değişmez.
void-done = Geçersiz sayıldı: { $game }. Artık sayılmıyor.
void-told = **{ $moderator }** şu oyunu geçersiz saydı: { $game }.
    Bu oyun artık istatistiklere ve derecelere sayılmıyor.
void-closing = 🚫 **{ $moderator }** bu oyunu geçersiz saydı. Sonucu sayılmıyor.
games-none-to-see = { $person }, görebildiğin kanallarda henüz oyun bitirmedi.
games-void = { $number }. { $game }, { $rivals } ile: 🚫 { $moderator } geçersiz saydı
refused-already-void = O oyun zaten geçersiz sayıldı.
refused-moderates-elsewhere = Bir oyunu yalnızca oynandığı kanalın moderatörleri geçersiz sayabilir. Onlardan birine söyle.
refused-played-in-it = O oyunda sen de oynadın, bu yüzden geçersiz sayamazsın. Başka bir moderatöre söyle.
refused-played-in-its-tournament = O oyunun turnuvasına sen de katıldın, bu yüzden geçersiz sayamazsın. Başka bir moderatöre söyle.

## One person's share of the tables and pings

table-link = <#{ $channel }>
refused-too-many-lobbies = Oyuncu bekleyen { $tables_count } masan zaten var: { $tables }. Birini başlat ya da birinden ayrıl, sonra yeniden dene.
refused-too-many-games = Burada süren { $tables_count } oyunun zaten var: { $tables }. Yenisini açmadan önce birini bitir.
refused-too-many-own-threads = Kısa sürede çok fazla masa açtın. Birkaç dakika sonra yeniden dene ya da boş bir kanalda oyna.
refused-said-no = { $name } hayır dedi. { $hours } saat sonra yeniden sorabilirsin. İsterse o da sana sorabilir.
refused-has-not-answered = Birkaç kez sordun ama { $name } yanıt vermedi. { $hours } saat sonra yeniden sorabilirsin. İsterse o da sana sorabilir.
refused-too-many-invitations = Kabul edilmeyen çok fazla davet gönderdin. { $hours } saat sonra yeniden davet edebilirsin. İsteyenler masana yine de katılabilir.
