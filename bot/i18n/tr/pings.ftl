## Why someone is pinged, where the message does not already say. Each follows their mention.

ping =
    .turn = Sıra sende.
    .called = Açık artırmada yanıtın bekleniyor.
    .asked = Bu masada yanıtın bekleniyor.
    .may-claim = Masada bir tek sen kaldın. İstersen **Hükmen kazan** düğmesine dokun.
    .joined = Masana biri katıldı.
    .declined = Davet ettiğin biri şu an oynayamıyor.
    .answered = Önerin için oylama bitti.
    .started = Oyunun başladı.
    .late = Süren doldu.
    .seat-lost = Artık bu masada değilsin.
    .moved = Oyunun alt başlığı kilitlenmiş ya da silinmiş. Burada devam ediyoruz.
    .ended = Oyunun bitti.
    .voided = Bu oyun artık sayılmıyor.
ping-lobby-closed = Bu masa kapandı.
