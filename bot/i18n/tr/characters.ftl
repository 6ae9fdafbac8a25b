# These Turkish lines are model-written. The English in ../en is their source.

character-a =
    .offer = Teklifim bu. İki kere söyletme.
    .raise = Peki, artırdım. Mutlu musun?
    .ask = Fiyat bu. Burası hayır kurumu değil.
    .concede = İniyorum ama içim yanıyor.
    .firm = Duydun işte.
    .deal = Oldu. Şimdi güvertemi boşalt.
    .price = Doğru dürüst malla gel.
    .no = Hıh. Unut gitsin.

character-b =
    .offer = İzninizle mütevazı bir teklifte bulunayım.
    .raise = Hatırınız için biraz daha, aziz dostum.
    .ask = Fiyatımı pek makul bulacaksınız.
    .concede = Hürmetimin nişanesi olarak biraz iniyorum.
    .firm = Önce siz buyurun, sevgili dostum.
    .deal = Sizinle ticaret bir şereftir.
    .price = Yaklaştınız aziz dostum, ama yetmiyor.
    .no = Belki başka bir sezon.

character-c =
    .offer = Vay, bunu gözüme kestirdim!
    .raise = Hadi bakalım, biraz daha!
    .ask = Güzel değil mi? Hem de değer!
    .concede = Seni sevdim, gel yaklaşalım!
    .firm = Ben yerimdeyim. Sıra sende!
    .deal = Anlaştık! Çaylar benden!
    .price = Az kaldı, ha gayret!
    .no = Bu sefer olmadı. Küsmek yok!

character-d =
    .offer = Hesabını yaptım. Hakkı bu.
    .raise = Defterin altından biraz daha çıktı.
    .ask = Defter kuruşu kuruşuna bunu diyor.
    .concede = Bu yüzden akşam aç yatacağım.
    .firm = Hesap değişmedi.
    .deal = Hesap tuttu. Kabul.
    .price = Benim hesabıma göre eksiğin var.
    .no = Bu hesap tutmuyor.
