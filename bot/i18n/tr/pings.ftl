## Why someone is pinged, where the message does not already say. Each follows their mention.

ping =
    .turn = Sıra sende.
    .called = Açık artırmada cevabın bekleniyor.
    .asked = Bu masada cevabın bekleniyor.
    .may-claim = Masada bir tek sen kaldın. İstersen galibiyeti alabilirsin.
    .joined = Masana biri katıldı.
    .declined = Davet ettiğin biri şimdi oynayamıyor.
    .answered = Önerin sonuçlandı.
    .started = Oyunun başladı.
    .late = Süren doldu.
    .seat-lost = Artık bu masada değilsin.
    .moved = Oyununun alt başlığı kilitlendi ya da silindi. Kaldığı yerden burada devam ediyor.
    .ended = Oyunun bitti.
    .voided = Bu oyun artık sayılmıyor.
ping-lobby-closed = Bu masa kapandı.
