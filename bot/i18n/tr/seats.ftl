## Seats, proposals and the end of a game

button-agree = Kabul et
button-agree-to-end = Evet, bitsin
button-decline = Reddet
button-play-on = Devam
closing-demoted =
    .resigned = { $result } (pes etti)
    .played-on = { $result } (pes etti, yerine bilgisayar oynadı)
    .left = { $result } (ayrıldığı için sıralamada düştü)
    .away = { $result } (gelmediği için sonuncu)
    .stalled = { $result } (sırasını çoğu kez kaçırdığı için sıralamada düştü)
closing-assisted = Bir hamleni, sonucunu gördükten sonra geri aldın. O yüzden bu oyun istatistiklerine girmiyor.
closing-forfeited = 🏆 Sırası gelen oyuncu 14 gün boyunca hamle yapmadı. { $winners_and } hükmen kazandı.
closing-played = 🏆 { $winners_and } { $winners_count ->
        [1] kazandı!
       *[other] birinciliği paylaştı!
    }
closing-resigned = 🏳️ { $resigned } pes etti. { $winners_and } { $winners_count ->
        [1] kazandı.
       *[other] birinciliği paylaştı.
    } 🏆
closing-claimed = 🏆 Diğer oyuncular oyunu bıraktığı için { $winners_and } hükmen kazandı.
closing-agreed = Oyuncular oyunu sonuçsuz bitirdi. Son durum şöyleydi:
closing-moderator = Bir moderatör oyunu sonuçsuz bitirdi. Son durum şöyleydi:
closing-deserted = Herkes ayrıldığı için oyun bitti. Son durum şöyleydi:
closing-expired = 14 gün boyunca kimse oynamadığı için oyun kapandı. Son durum şöyleydi:
closing-gone = Kanalı silindiği için bu oyun kapandı. Son durum şöyleydi:
closing-place = **{ $place }.** { $seat }: { $result }
closing-leavers = Ayrıldığı için sonuncu: { $names_and }
confirm-end = Oyun şimdi sonuçsuz bitsin mi? Bunu geri alamazsın.
confirm-end-won = Oyun şimdi bitsin mi? Diğerleri oyunu bıraktığı için masada kalan oyuncu kazanır. Bunu geri alamazsın.
notice-seat-lapsed = { $letter } koltuğunu devretme önerisi artık geçerli değil.
notice-seat-declined = { $letter } koltuğunu devretme önerisi reddedildi.
notice-end-lapsed = Oyunu bitirme önerisi artık geçerli değil.
notice-end-declined = { $seat } oyunu bitirmek istemiyor. Oyuna devam!
proposal-needs = Onayı beklenenler: { $people_and }
proposal-seat-last = { $holder }, koltuğunu bırakırsan sonuncu sayılırsın.
proposal-seat = { $seat } yerine { $newcomer } geçsin mi?
proposal-end = 🏳️ Bu oyun sonuçsuz bitsin mi? İsteyenler: { $seats_and }.
refused-newcomer-seated = O kişi zaten bu masada. Başka birini seç.
refused-too-many-undos = Bu hamleyi zaten { $limit } kez geri aldın. Artık geri alamazsın, oyuna devam et.
refused-sat-elsewhere = O kişi bu masada daha önce de oynadı. Yalnızca eski koltuğuna dönebilir. O koltukta şimdi { $seat } oturuyor.
refused-seat-is-held = O koltukta { $seat } oynuyor. Sırasını üst üste üç kez kaçırırsa ya da sunucudan ayrılırsa yeri başkasına verilebilir. Beklemek istemezsen bu masada oynamayan bir moderatöre söyle.
refused-bots-cannot-play = Başka botlar masaya oturamaz. Kimseyi seçmezsen koltuğa benim bilgisayar oyuncularımdan biri geçer.
