# This Turkish translation is model-written. The English in ../en is its source.

## A tournament's time

tournament-options =
    .starts = Ne zaman başlasın: "2 saat sonra" gibi bir süre ya da `@time` ile seçtiğin bir saat
    .weekly = Her hafta aynı saatte yeniden yapılsın
wait-typed =
    .minute = dakika dk dak
    .hour = saat sa
    .day = gün
    .week = hafta
    .half = yarım buçuk
    .filler = sonra içinde ve
tournament-time =
    .starts = Başlama zamanı: { $when }.
    .weekly = Her hafta bu saatte yapılır.
    .check-in-later = Turnuva başlamadan 10 dakika önce seni yoklamaya çağıracağım.
    .next = Yeni başlama zamanı: { $when }. Kaydın hâlâ geçerli.
    .by-hand = Kaydın hâlâ geçerli. Turnuvayı düzenleyen kişi ya da bir moderatör **Başlat** düğmesine dokunabilir.
    .next-week = Gelecek haftanın kayıtları açıldı.
    .last-week = İki haftadır böyle oluyor, o yüzden yeni kayıt açmayacağım.
tournament-size = Turnuva en az { $least }, en çok { $most } kişiyle oynanır. Düzenleyen: { $organiser }.
tournament-check-in = **Yoklama başladı.** Oynamak için **Buradayım** düğmesine dokun. Yoklama { $when } bitiyor.
tournament-here = { $count ->
        [0] Henüz kimse gelmedi.
       *[other] **Gelenler ({ $count })**: { $names }
    }
tournament-not-here = **Beklenenler ({ $count })**: { $names }
tournament-latecomers = Sonraki turda sen de oynayabilirsin. `/tournament standings` yaz ve katılma düğmesine dokun.
button-tournament-here = Buradayım

## What a tournament tells people

tournament-tell =
    .reminder = Turnuvan yaklaşıyor! Başlama saati: { $when }. Gelemeyeceksen aşağıdaki **Ayrıl** düğmesine dokun.
    .check-in = Yoklama zamanı! Oynamak için aşağıdaki **Buradayım** düğmesine dokun. Yoklamanın bitiş saati: { $when }.
    .postponed = Turnuvanın başlaması gereken saatte çevrimdışıydım. Kusura bakma!
    .too-few = Turnuva iptal oldu, çünkü 3 kişi bile toplanmadı.
    .too-few-here = Yoklamaya en az 3 kişinin katılması gerekiyordu. Kayıtlar şimdilik açık kalacak. Daha çok kişi gelince yeniden **Başlat** düğmesine dokun.
    .left-out = Yoklamaya katılmadığın için turnuva sensiz başladı.
    .walkover = Rakibin turnuvadan ayrıldı, bu oyunu oynaman gerekmiyor.
    .removed = { $by } seni bu turnuvadan çıkardı.
    .asked-to-cancel = { $by } turnuvayı iptal etmek istiyor. Sen iptal edilmesini istemiyorsan oynamaya devam et.
    .cancelled = Bu turnuva iptal edildi, şampiyonu olmayacak.
tournament-no-show = { $seat } ilk hamlesini yapmadığı için oyuna gelmemiş sayılıyor.
tournament-games-go-on = Başlamış oyunlar devam eder. Bu oyunlar artık turnuva puanı getirmez ama dereceni etkiler.
tournament-cancel-vote = Turnuva iptal edilsin mi? İptal için turnuvadaki herkesin bu tur bitmeden onay vermesi gerek. Turnuvada { $everyone } oyuncu var. Şu ana kadar { $agreed } oyuncu onay verdi.
button-tournament-agree = İptali kabul et

## Removing and cancelling

command-tournament-remove = Birini turnuvadan çıkar. Düzenleyen kişi ya da moderatör, kendisi oynamıyorsa bunu yapabilir
    .player = Kim çıkarılsın
button-tournament-remove = Çıkar
tournament-ask =
    .remove = { $player } turnuvadan çıkarılsın mı? Devam eden bir turnuva oyunu varsa o oyunu kaybeder. Turnuvaya yeniden katılamaz.
    .cancel = Turnuva herkes için iptal edilsin mi? Bunu geri alamazsın.
    .vote = Turnuvanın iptali için oy vermek istiyor musun? Sen de oyuncu olduğun için turnuvadaki herkesin kabul etmesi gerek. Oynamayan bir moderatör tek başına iptal edebilir.
    .weekly = Turnuva iptal edilirse sonraki haftalarda da yapılmaz.
    .withdraw = Turnuvadan çekilmek istiyor musun? Devam eden bir turnuva oyunun varsa o oyunu kaybedersin. Sıralamada, turnuvaya devam edenlerin altına düşersin. Son tur başlayana kadar geri dönebilirsin.
    .withdraw-knockout = Turnuvadan çekilmek istiyor musun? Devam eden bir turnuva oyunun varsa o oyunu kaybedersin. Turnuvaya geri dönemezsin.
tournament-done =
    .started = Turnuva başlıyor. Şuradan takip edebilirsin: { $link }
    .removed = Oyuncu turnuvadan çıkarıldı.
    .voted = İptal için oy verdin. Herkes kabul edene kadar oynamaya devam et.
    .joined = Katıldın! Sonraki tur başlayınca seni çağıracağım.

## Refusals

refused-unclear-time = Yazdığın zamanı anlayamadım. "2 saat sonra" ya da "3 gün" gibi bir süre yaz. Hangi saat diliminde olduğunu bilmiyorum. Belli bir saat istiyorsan `@time` yazıp saati seç.
refused-time-has-passed = O saat geçti. Daha ileri bir zaman seç.
refused-time-too-far = Seçtiğin tarihe { $days } günden fazla var. Daha yakın bir zaman seç.
refused-weekly-needs-time = Haftalık turnuvanın başlama zamanı belli olmalı. `starts` seçeneğini doldur.
refused-starts-at-its-time = Bu turnuva saati gelince kendiliğinden başlar. Erken başlaması için herkesin burada olması gerek.
refused-still-checking-in = Yoklamaya henüz katılmayanlar var. Onlar gelince ya da yoklama bitince turnuvayı başlatacağım.
refused-already-here = Yoklamaya zaten katıldın. Oyunun başlayınca seni çağıracağım.
refused-no-round-left = Son tur başladı, artık katılamazsın. Sonraki turnuvaya bekleriz!
refused-removed-from-tournament = Bu turnuvadan çıkarıldığın için yeniden katılamazsın. Sonrakine katılabilirsin.
refused-refereed-tournament = Bu turnuvada yetkini kullanarak bir oyuncuyu çıkardın ya da bir oyunu sonlandırdın. O yüzden oyuncu olarak katılamazsın. Sonrakine katılabilirsin.
refused-entered-in-tournament = Bu turnuvaya katıldığın için bunu yapamazsın. Turnuvaya katılmamış bir moderatöre söyle.
refused-player-not-entered = O kişi bu turnuvada değil. Katılanları `/tournament standings` ile görebilirsin.
refused-too-many-sign-ups = Bu sunucuda, kayıtları açık olan ya da her hafta yapılan { $most } turnuvan var. Önce birini başlat ya da iptal et.
