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
    .starts = Başlangıç: { $when }.
    .weekly = Her hafta bu saatte yapılır.
    .check-in-later = Başlamadan 10 dakika önce yoklama alacağım.
    .next = Yeni başlangıç: { $when }. Kaydın geçerli.
    .by-hand = Kaydın geçerli. Düzenleyen ya da bir moderatör **Başlat** düğmesine dokunabilir.
    .next-week = Gelecek haftanın kayıtları açıldı.
    .last-week = İki haftadır böyle oluyor, o yüzden yeni kayıt açmayacağım.
tournament-size = { $least }–{ $most } kişiyle oynanır. Düzenleyen: { $organiser }.
tournament-check-in = **Yoklama başladı.** Oynamak için **Buradayım** düğmesine dokun. Yoklamanın bitişi: { $when }.
tournament-here = { $count ->
        [0] Henüz kimse gelmedi.
       *[other] **Gelenler ({ $count })**: { $names }
    }
tournament-not-here = **Beklenenler ({ $count })**: { $names }
tournament-latecomers = Sonraki turda sen de oynayabilirsin. `/tournament standings` yaz ve katılma düğmesine dokun.
button-tournament-here = Buradayım

## What a tournament tells people

tournament-tell =
    .reminder = Turnuvan yaklaşıyor: { $when }. Gelemeyeceksen aşağıdaki **Ayrıl** düğmesine dokun.
    .check-in = Yoklama zamanı! Oynamak için aşağıdaki **Buradayım** düğmesine dokun. Yoklamanın bitişi: { $when }.
    .postponed = Turnuvanın başlayacağı saatte çevrimdışıydım. Kusura bakma!
    .too-few = En az 3 kişi toplanamadığı için turnuva iptal oldu.
    .too-few-here = Yoklamaya 3 kişi bile gelmedi, kayıtlar açık kalıyor. Daha çok kişi gelince yeniden **Başlat** düğmesine dokun.
    .left-out = Yoklamaya katılmadığın için turnuva sensiz başladı.
    .walkover = Rakibin turnuvadan ayrıldı, bu oyunu oynaman gerekmiyor.
    .removed = { $by } seni bu turnuvadan çıkardı.
    .asked-to-cancel = { $by } turnuvayı iptal etmek istiyor. Sürmesini istiyorsan oynamaya devam et.
    .cancelled = Bu turnuva iptal edildi, şampiyonu olmayacak.
tournament-no-show = { $seat } ilk hamlesini yapmadı, oyuna gelmemiş sayılıyor.
tournament-games-go-on = Süren oyunlar turnuva dışında, dereceli olarak devam eder.
tournament-cancel-vote = Turnuva iptal edilsin mi? Bu tur bitmeden, turnuvadaki herkesin kabul etmesi gerek. Şu ana kadar { $agreed } kişi kabul etti (toplam { $everyone } oyuncu).
button-tournament-agree = İptali kabul et

## Removing and cancelling

command-tournament-remove = Birini turnuvadan çıkar. Düzenleyen ya da bir moderatör, kendisi oynamıyorsa kullanabilir
    .player = Kim çıkarılsın
button-tournament-remove = Çıkar
tournament-ask =
    .remove = { $player } çıkarılsın mı? Turnuvada süren bir oyunu varsa onu kaybeder. Turnuvaya yeniden katılamaz.
    .cancel = Turnuva herkes için iptal edilsin mi? Bunu geri alamazsın.
    .vote = İptal için oy veriyor musun? Sen de oyuncu olduğun için turnuvadaki herkesin kabul etmesi gerek. Oynamayan bir moderatör tek başına iptal edebilir.
    .weekly = İptal edilirse sonraki haftalarda da yapılmaz.
    .withdraw = Çekiliyor musun? Süren bir oyunun varsa onu kaybedersin. Sıralamada, turnuvada kalanların altına inersin. Son tur başlayana kadar geri dönebilirsin.
    .withdraw-knockout = Çekiliyor musun? Süren bir oyunun varsa onu kaybedersin. Turnuvaya geri dönemezsin.
tournament-done =
    .removed = Oyuncu turnuvadan çıkarıldı.
    .voted = İptal için oy verdin. Herkes kabul edene kadar oynamaya devam et.
    .joined = Katıldın! Sonraki tur başlayınca seni çağıracağım.

## Refusals

refused-unclear-time = Yazdığın zamanı anlayamadım. "2 saat sonra" ya da "3 gün" gibi bir süre yaz. Saat dilimini bilmiyorum. Belli bir saat istiyorsan `@time` yazıp seç.
refused-time-has-passed = O saat geçti. Daha ileri bir zaman seç.
refused-time-too-far = Seçtiğin tarihe { $days } günden fazla var. Daha yakın bir zaman seç.
refused-weekly-needs-time = Haftalık turnuvanın bir saati olmalı. `starts` seçeneğini ekle.
refused-starts-at-its-time = Bu turnuva saati gelince kendiliğinden başlar. Erken başlaması için herkesin burada olması gerek.
refused-still-checking-in = Yoklamaya henüz katılmayanlar var. Onlar gelince ya da yoklama bitince turnuvayı başlatacağım.
refused-already-here = Yoklamaya zaten katıldın. Oyunun başlayınca seni çağıracağım.
refused-no-round-left = Son tur başladı, artık katılamazsın. Sonraki turnuvaya bekleriz!
refused-removed-from-tournament = Bu turnuvadan çıkarıldığın için yeniden katılamazsın. Sonrakine katılabilirsin.
refused-refereed-tournament = Bu turnuvada bir oyuncuyu çıkardın ya da bir oyunu bitirdin. O yüzden kendin oynayamazsın. Sonrakine katılabilirsin.
refused-entered-in-tournament = Bu turnuvaya katıldığın için bunu yapamazsın. Turnuvaya katılmamış bir moderatöre söyle.
refused-player-not-entered = O kişi bu turnuvada değil. Katılanları `/tournament standings` ile görebilirsin.
refused-too-many-sign-ups = Bu sunucuda kayıt alan ya da her hafta yapılan { $most } turnuvan var. Önce birini başlat ya da iptal et.
