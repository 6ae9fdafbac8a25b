## The demo's first message

demo-tip = Rakibinin yerine de oynamak için yukarıdan oyuncuyu değiştir. Yukarıdaki saatle zamanı ileri alabilirsin.

## What the demo's page refuses

demo-no-command = Böyle bir komut yok. Komutları görmek için / yaz.
demo-option-missing = “{ $option }” seçeneğini doldur.
demo-not-a-choice = “{ $option }” için şunlardan birini seç: { $choices }.
demo-no-roles = Deneme sunucusunda rol yok. Bu seçeneği boş bırak.
demo-not-a-number = “{ $option }” seçeneğine bir tam sayı yaz.
demo-too-low = “{ $option }” seçeneğine en az { $limit } yazmalısın.
demo-too-high = “{ $option }” seçeneğine en çok { $limit } yazabilirsin.
demo-bad-option = “{ $option }” seçeneğine yazdığın metin çok uzun ya da çok kısa.
demo-stray-text = Bu yazdığın, komutun hiçbir seçeneğine uymuyor: { $text }
demo-too-long = Bir mesaj en çok { $limit } karakter olabilir.
demo-gone = Sohbet değişti, o mesaj ya da düğme artık yok.
demo-no-answer = Yanıt gelmedi.

## The page's own labels

demo-page =
    .app = UYG
    .channels = Kanallar
    .choose = Bir seçim yap
    .close = Kapat
    .commands = Komutlar
    .direct = Özel mesajlar
    .dismiss = Gizle
    .members = Üyeler
    .mention = Bahset
    .message = Mesaj
    .moderator = Moderatör
    .new-thread = Yeni alt başlık:
    .newest = En yeniye git ↓
    .no-access = Erişim yok
    .play-as = Oyuncu seç
    .private = Bunu yalnızca sen görebilirsin
    .reply = Yanıtla
    .send = Gönder
    .skip = Zamanı ileri al
    .stopped = Deneme sona erdi.
    .submit = Gönder
    .thinking = Portside düşünüyor…
