## Time away

command-holiday = Tatile çık: günlük ve yavaş tempolu oyunlarda süreni durdur
    .days = Kaç gün? En çok 14. 0 yazarsan tatilin hemen biter
holiday-begun = 🏖️ İyi tatiller! Günlük ve yavaş tempolu oyunlarda süreni { $when } tarihine kadar durdurdum.
holiday-ends-early = Herhangi bir oyunda hamle yaparsan ya da `/holiday 0` yazarsan tatilin erken biter.
holiday-over = Hoş geldin! Süren yeniden işliyor.
holiday-days-left = Kalan tatil hakkın: { $days } gün. Yılda toplam 28 gün tatil yapabilirsin.
holiday-not-for = Turnuvalarda ve canlı tempolu oyunlarda süre durmaz:
holiday-seen = 🏖️ { $seat } tatilde, { $when } dönecek.
away-warning = ⏰ Sıra sende! Daha önce de sıranı kaçırmıştın. Süren { $when } doluyor. Yine kaçırırsan yerine bilgisayar geçer ve oyunu kaybedebilirsin.
    .holiday = Birkaç gün oynayamayacak mısın? `/holiday` ile süreni durdurabilirsin.
refused-holiday-too-long = { $days ->
        [0] Şu an daha fazla tatil yapamazsın. Bir tatil en çok 14 gün sürer. Yılda toplam 28 gün hakkın var. Oynayamayacaksan `/resign` ile pes edebilirsin.
       *[other] Şu an en çok { $days } gün tatil yapabilirsin. Daha kısa bir tatil seç.
    }
refused-not-on-holiday = Tatilde değilsin. Tatile çıkmak için `/holiday` yazıp gün sayısını ekle.
