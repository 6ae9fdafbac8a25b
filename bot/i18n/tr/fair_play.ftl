## Ratings

rating-unchanged = Derecesi değişmeyenler: { $names_and }. Bir oyuncunun derecesinin artması için hem kendisi hem de en az bir rakibi hamle yapmalı.

## Voiding a game

button-void = Oyunu geçersiz kıl
button-keep-game = Sonuç kalsın
void-game = { $title }. Oyuncular: { $names }. Bitiş tarihi: { $when }
void-former-moderator = Eski bir üye
void-confirm =
    { $when } tarihinde biten bu oyun geçersiz sayılsın mı?
    Oyun istatistiklerden çıkacak, derece değişiklikleri de silinecek. Bunu senin yaptığını oyunculara söyleyeceğim. Bu kararı geri alamazsın.
void-too-old = Bu oyun çok eski. Dereceleri ne kadar değiştirdiğini bilmiyorum, o yüzden dereceler aynı kalır.
void-tournament = Turnuva puanları değişmez.
void-done = Şu oyunu geçersiz saydım: { $game }.
void-told = **{ $moderator }** şu oyunu geçersiz saydı: { $game }.
    Bu oyun artık istatistiklerini ve dereceni etkilemiyor.
void-closing = 🚫 **{ $moderator }** bu oyunu geçersiz saydı. Sonuç istatistiklere girmiyor.
games-none-to-see = Görebildiğin kanallarda { $person } henüz hiç oyun bitirmedi.
games-void = { $number }. { $game }, { $rivals } ile: 🚫 { $moderator } geçersiz saydı
refused-already-void = O oyun zaten geçersiz sayıldı.
refused-moderates-elsewhere = Bir oyunu yalnızca oynandığı kanalın moderatörleri geçersiz sayabilir. Onlardan birine söyle.
refused-played-in-it = O oyunda sen de oynadın, bu yüzden oyunu geçersiz sayamazsın. Başka bir moderatöre söyle.
refused-played-in-its-tournament = O oyunun turnuvasına sen de katıldın, bu yüzden oyunu geçersiz sayamazsın. Başka bir moderatöre söyle.

## One person's share of the tables and pings

table-link = <#{ $channel }>
refused-too-many-lobbies = Oyuncu bekleyen { $tables_count } masan var: { $tables_and }. Yenisini açmadan önce birinde oyunu başlat ya da birinden ayrıl.
refused-too-many-games = Burada zaten { $tables_count } oyunun sürüyor: { $tables_and }. Yenisini açmadan önce birini bitir.
refused-too-many-own-threads = Kısa sürede çok fazla masa açtın. Birkaç dakika sonra yeniden dene ya da boş bir kanalda oyna.
refused-said-no = { $name }, gönderdiğin daveti reddetti. { $hours } saat sonra yeniden dene ya da onun seni davet etmesini bekle.
refused-has-not-answered = Birkaç kez davet gönderdin ama { $name } yanıt vermedi. { $hours } saat sonra yeniden dene ya da onun seni davet etmesini bekle.
refused-too-many-invitations = Çok fazla davet gönderdin ama kabul eden olmadı. { $hours } saat sonra yeniden davet gönderebilirsin. İsteyenler masana yine de katılabilir.
