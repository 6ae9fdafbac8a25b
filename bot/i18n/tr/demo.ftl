## The demo's first message

demo-tip = İki tarafı da oynamak için yukarıdan oyuncu değiştir. Oradaki saatle zamanı ileri alabilirsin.

## What the demo's page refuses

demo-no-command = Böyle bir komut yok. Komutları görmek için / yaz.
demo-option-missing = Şu seçeneği doldur: { $option }.
demo-not-a-choice = { $option } seçeneği şunlardan biri olmalı: { $choices }.
demo-no-roles = Deneme sunucusunda rol yok. Bu seçeneği boş bırak.
demo-not-a-number = { $option } seçeneği bir tam sayı olmalı.
demo-too-low = { $option } seçeneği en az { $limit } olmalı.
demo-too-high = { $option } seçeneği en çok { $limit } olmalı.
demo-bad-option = { $option } için yazdığın çok uzun ya da çok kısa.
demo-stray-text = Yazdığın şey komutun hiçbir seçeneğine uymuyor: { $text }
demo-too-long = Bir mesaj en çok { $limit } karakter olabilir.
demo-gone = Sohbet değişti, dokunduğun şey artık yok.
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
