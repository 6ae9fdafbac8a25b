## Time away

command-holiday = Sen yokken günlük ve yavaş oyunlarda süren işlemesin
    .days = Kaç gün? En çok 14. 0 yazarsan tatilin hemen biter
holiday-begun = 🏖️ İyi tatiller! Günlük ve yavaş oyunlarda süren durdu. Tatilinin bitişi: { $when }.
holiday-ends-early = Herhangi bir oyunda hamle yaparsan ya da `/holiday 0` yazarsan tatilin erken biter.
holiday-over = Hoş geldin! Süren yeniden işliyor.
holiday-days-left = { $days } gün tatil hakkın kaldı. Herkesin yılda 28 günü var.
holiday-not-for = Canlı oyunlarda ve turnuvalarda süre durmaz:
holiday-seen = 🏖️ { $seat } tatilde. Dönüşü: { $when }.
away-warning = ⏰ Sıra sende ve daha önce de sıranı kaçırdın. Süren { $when } doluyor. Bunu da kaçırırsan yerine bilgisayar oynar ve oyunu kaybedebilirsin.
    .holiday = Bir süre olmayacak mısın? `/holiday` süreni durdurur.
refused-holiday-too-long = { $days ->
        [0] Şimdi daha fazla tatil alamazsın. Bir seferde en çok 14 gün, yılda 28 gün alınabilir. Oynayamayacaksan `/resign` yaz.
       *[other] Şimdi en çok { $days } gün alabilirsin. Daha az günle yeniden dene.
    }
refused-not-on-holiday = Tatilde değilsin. Tatile çıkmak için `/holiday` komutuna gün sayısını yaz.
