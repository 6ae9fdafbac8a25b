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
    .check-in-later = 10 dakika önce yoklama için seni çağıracağım.
    .next = Yeni başlangıç: { $when }. Kaydın duruyor.
    .by-hand = Kaydın duruyor. Düzenleyen ya da bir moderatör **Başlat** düğmesine basabilir.
    .next-week = Gelecek haftanın kaydı açıldı.
    .last-week = İki hafta üst üste böyle olduğu için yeni kayıt açmayacağım.
tournament-size = { $least }–{ $most } kişiyle oynanır. Düzenleyen: { $organiser }.
tournament-check-in = **Yoklama başladı.** Oynamak için **Buradayım** düğmesine bas. Yoklamanın bitişi: { $when }.
tournament-here = { $count ->
        [0] Henüz kimse gelmedi.
       *[other] **Gelenler ({ $count })**: { $names }
    }
tournament-not-here = **Beklenenler ({ $count })**: { $names }
tournament-latecomers = Sonraki raunttan itibaren oynayabilirsin. `/tournament standings` yaz ve katılma düğmesine bas.
button-tournament-here = Buradayım

## What a tournament tells people

tournament-tell =
    .reminder = Turnuvan yaklaşıyor: { $when }. Gelemeyeceksen aşağıdaki **Ayrıl** düğmesine bas.
    .check-in = Yoklama zamanı! Oynamak için aşağıdaki **Buradayım** düğmesine bas. Yoklamanın bitişi: { $when }.
    .postponed = Turnuvanın başlayacağı saatte çevrimdışıydım. Kusura bakma!
    .too-few = En az 3 kişi gelmediği için bu turnuva yapılmayacak.
    .too-few-here = Yoklamada 3 kişi çıkmadı, kayıt açık kalıyor. Daha çok kişi gelince **Başlat** düğmesini yeniden deneyin.
    .left-out = Yoklamaya katılmadığın için turnuva sensiz başladı.
    .walkover = Rakibin turnuvadan ayrıldı, bu oyunu oynaman gerekmiyor.
    .removed = { $by } seni bu turnuvadan çıkardı.
    .asked-to-cancel = { $by } turnuvayı iptal etmek istiyor. Sürmesini istiyorsan oynamaya devam et.
    .cancelled = Bu turnuva iptal edildi, şampiyonu olmayacak.
tournament-no-show = { $seat } ilk sırasına gelmedi, masada yok sayılıyor.
tournament-games-go-on = Süren oyunlar sıradan dereceli oyun olarak devam eder.
tournament-cancel-vote = Turnuva iptal edilsin mi? Turnuvada kalan herkes bu raunt bitmeden kabul etmeli. Şimdilik { $everyone } oyuncudan { $agreed } tanesi kabul etti.
button-tournament-agree = İptali kabul et

## Removing and cancelling

command-tournament-remove = Birini turnuvadan çıkar. Oynamayan düzenleyen ya da moderatör içindir
    .player = Kim çıkarılsın
button-tournament-remove = Çıkar
tournament-ask =
    .remove = { $player } çıkarılsın mı? Turnuvada süren oyunu varsa kaybeder ve yeniden katılamaz.
    .cancel = Turnuva herkes için iptal edilsin mi? Bunu geri alamazsın.
    .vote = İptal için oy veriyor musun? Sen de katıldığın için turnuvada kalan herkes kabul etmeli. Katılmamış bir moderatör tek başına iptal edebilir.
    .weekly = İptal edilirse sonraki haftalarda da yapılmaz.
    .withdraw = Çekiliyor musun? Süren oyunun varsa kaybedersin ve sıralamada devam edenlerin altına inersin. Oynanacak raunt kaldıkça geri dönebilirsin.
    .withdraw-knockout = Çekiliyor musun? Süren oyunun varsa kaybedersin ve geri dönemezsin.
tournament-done =
    .removed = Oyuncu turnuvadan çıkarıldı.
    .voted = Oyunu kaydettim. Herkes kabul edene kadar oynamaya devam et.
    .joined = Katıldın! Sonraki raunttan itibaren oynuyorsun, seni çağıracağım.

## Refusals

refused-unclear-time = Bu zamanı anlayamadım. "2 saat sonra" ya da "3 gün" gibi bir süre yaz. Saat dilimini bilmediğim için, belli bir saat istiyorsan `@time` yazıp seç.
refused-time-has-passed = O saat geçti. Daha ileri bir zaman seç.
refused-time-too-far = O zamana { $days } günden fazla var. Daha yakın bir zaman seç.
refused-weekly-needs-time = Haftalık turnuvanın bir saati olmalı. `starts` seçeneğini ekle.
refused-starts-at-its-time = Bu turnuva saati gelince kendiliğinden başlar. Ancak herkes buradaysa erken başlayabilir.
refused-still-checking-in = Yoklamaya henüz katılmayanlar var. Onlar gelince ya da yoklama bitince başlatacağım.
refused-already-here = Yoklamaya zaten katıldın. Oyunun başlayınca seni çağıracağım.
refused-no-round-left = Bu son raunt, artık katılamazsın. Sonraki turnuvaya bekleriz!
refused-removed-from-tournament = Bu turnuvadan çıkarıldığın için yeniden katılamazsın. Sonrakine katılabilirsin.
refused-refereed-tournament = Bu turnuvada bir oyuncuyu çıkardığın ya da bir oyunu bitirdiğin için kendin oynayamazsın. Sonrakine katılabilirsin.
refused-entered-in-tournament = Bu turnuvaya katıldığın için bunu yapamazsın. Katılmamış bir moderatörden iste.
refused-player-not-entered = O kişi bu turnuvada değil. Kimlerin olduğunu `/tournament standings` ile görebilirsin.
refused-too-many-sign-ups = Bu sunucuda zaten { $most } açık kaydın ya da haftalık turnuvan var. Önce birini başlat ya da iptal et.
