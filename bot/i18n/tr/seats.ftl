## Seats, proposals and the end of a game

button-agree = Kabul et
button-agree-to-end = Evet, bitsin
button-decline = Reddet
button-play-on = Devam
closing-demoted =
    .resigned = { $result } (pes etti)
    .played-on = { $result } (pes etti, yerine bilgisayar oynadı)
    .left = { $result } (koltuk bırakıldığı için geriye düştü)
    .away = { $result } (gelmediği için sonuncu)
    .stalled = { $result } (turların çoğunu kaçırdığı için geriye düştü)
closing-assisted = Sonucu görülmüş bir hamle geri alındığı için bu oyun istatistiklere girmedi.
closing-forfeited = 🏆 Bir tur 14 gün boyunca oynanmadığı için { $winners } hükmen kazandı.
closing-played = 🏆 { $winners } { $winners_count ->
        [1] kazandı!
       *[other] birinciliği paylaştı!
    }
closing-resigned = 🏳️ { $resigned } pes etti. { $winners } { $winners_count ->
        [1] kazandı.
       *[other] birinciliği paylaştı.
    } 🏆
closing-claimed = 🏆 Diğerleri ayrıldığı ya da gelmediği için { $winners } hükmen kazandı.
closing-agreed = Oyuncular oyunu sonuçsuz bitirdi. Son durum şöyleydi:
closing-moderator = Bir moderatör oyunu sonuçsuz bitirdi. Son durum şöyleydi:
closing-deserted = Herkes ayrıldığı için oyun bitti. Son durum şöyleydi:
closing-expired = 14 gündür kimse oynamadığı için oyun kapandı. Son durum şöyleydi:
closing-gone = Kanalı silindiği için bu oyun kapandı. Son durum şöyleydi:
closing-place = Sıra { $place }: { $seat }, { $result }
closing-leavers = Ayrıldığı için sonuncu: { $names }
confirm-end = Oyun şimdi sonuçsuz bitsin mi? Bu geri alınamaz.
confirm-end-won = Oyun şimdi bitsin mi? Diğerleri ayrıldığı ya da gelmediği için kalan oyuncu kazanır. Bu geri alınamaz.
notice-seat-lapsed = { $letter } koltuğu için yapılan öneri düştü.
notice-seat-declined = { $letter } koltuğu için yapılan öneri reddedildi.
notice-end-lapsed = Oyunu bitirme önerisi düştü.
notice-end-declined = { $seat } devam etmek istiyor; oyun sürüyor.
proposal-needs = Onayı beklenenler: { $people }
proposal-seat-last = Koltuğunu bırakan sonuncu sayılır: { $holder }
proposal-seat = { $seat } yerine { $newcomer } geçsin mi?
proposal-end = 🏳️ Bu oyun sonuçsuz bitsin mi? İsteyenler: { $seats }.
refused-newcomer-seated = O kişi zaten bu masada oturuyor.
refused-too-many-undos = Bu turu { $limit } kez yeniden açtın; artık geri alınamaz.
refused-sat-elsewhere = O kişi bu masada daha önce { $seat } olarak oynadı; yalnızca o koltuğa dönebilir.
refused-seat-is-held = O koltukta { $seat } oturuyor. Ancak üç tur kaçırırsa ya da sunucudan ayrılırsa başkasına verilebilir.
refused-bots-cannot-play = Başka botlar masaya oturamaz. Kimseyi seçmezsen koltuğa benim bilgisayar oyuncularımdan biri geçer.
