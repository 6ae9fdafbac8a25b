## Time away

command-holiday = Tatile çık: günlük ve yavaş oyunlarda süreni durdur
    .days = Kaç gün? En çok 14. 0 yazarsan tatilin hemen biter
holiday-begun = 🏖️ İyi tatiller! Günlük ve yavaş oyunlarda süreni durdurdum. Dönüşün: { $when }.
holiday-ends-early = Herhangi bir oyunda hamle yaparsan ya da `/holiday 0` yazarsan tatilin erken biter.
holiday-over = Hoş geldin! Süren yeniden işliyor.
holiday-days-left = { $days } gün tatil hakkın kaldı. Yıllık hakkın 28 gün.
holiday-not-for = Canlı oyunlarda ve turnuvalarda süre durmaz:
holiday-seen = 🏖️ { $seat } tatilde. Dönüşü: { $when }.
away-warning = ⏰ Sıra sende! Daha önce de sıranı kaçırmıştın. Süren { $when } doluyor. Yine kaçırırsan yerine bilgisayar geçer, oyunu kaybedebilirsin.
    .holiday = Bir süre yok musun? `/holiday` ile süreni durdurabilirsin.
refused-holiday-too-long = { $days ->
        [0] Şu an daha fazla tatil yapamazsın. Bir seferde en çok 14, yılda 28 gün hakkın var. Oynayamayacaksan `/resign` yaz.
       *[other] Şu an en çok { $days } gün tatil yapabilirsin. Daha kısa bir tatil seç.
    }
refused-not-on-holiday = Tatilde değilsin. Tatile çıkmak için `/holiday` yazıp gün sayısını ekle.
