## Following a tournament: rounds and pairings

round-name = { $kind ->
        [final] Final
        [semi-final] Yarı final
        [quarter-final] Çeyrek final
       *[numbered] { $round }. tur
    }
tournament-thread = { $round }: { $names }
tournament-still-to-open = { $tables } masa açılmayı bekliyor. Son masa tahminen { $when } açılır.
button-tournament-games = Bütün oyunlar
pairings-more = …ve { $count } eşleşme daha var. Hepsini görmek için **Bütün oyunlar** düğmesine dokun.
pairing-versus = { $one } – { $other }
pairing-score = { $one } **{ $first } – { $second }** { $other }
pairing-watch = izle
pairing-leg =
    .second = 2. oyun
    .decider = uzatma oyunu
pairing-unplayed = 🚫 { $line } · oynanmadı
pairing-cut-off = 🚫 { $line } · yarım kaldı
pairing-through = **{ $name }** { $how ->
        [lot] kurayla tur atladı
        [withdrawal] rakibi çekilince tur atladı
       *[points] tur atladı
    }
pairing-wins = **{ $name }** { $how ->
        [lot] kurayla kazandı
        [withdrawal] rakibi çekilince kazandı
       *[points] kazandı
    }
pairing-nobody = Kimse kalmadığı için tur atlayan yok.
pairing-byes =
    .point = ⏭️ Oynamadan 1 puan alan: { $who }
    .knockout = ⏭️ Kurayla, oynamadan tur atlayan: { $who }

## A knockout's bracket

bracket-now = Şu an: { $round }. Turnuvada { $people } kişi kaldı.
bracket-either = { $one }/{ $other } galibi
bracket-winners = ▫️ Kazananlar burada karşılaşacak.
bracket-drawn-again = Bir oyuncu turnuvadan ayrıldı. Sonraki turun kurasını yeniden çekeceğim.

## The standings

standings-heading = **Puan durumu**
standings-annulled = – · { $name }: oyunlarının yarısını oynamadan çekildi, sonuçları sayılmıyor
standings-progress =
    .won = şampiyon
    .in = devam ediyor
    .out = { $kind ->
        [final] finalde
        [semi-final] yarı finalde
        [quarter-final] çeyrek finalde
       *[numbered] { $round }. turda
    } elendi
tournament-points = { $points } puan
tie-break =
    .opponents = rakipleri { $points } topladı
    .ahead = aralarında { $games } oyun önde
    .behind = aralarında { $games } oyun geride
    .level = aralarında berabere
    .wins = { $wins } galibiyet

## What a finished game means

outcome-total = { $name } { $points }
outcome-totals = { $round }. turdan sonra: { $totals }.
outcome-next =
    .round = Bu turun bütün oyunları bitince seni yeni tura çağıracağım.
    .perhaps = Bir tur daha olursa seni çağıracağım.
    .last = Bu son turdu. Bütün oyunlar bitince şampiyonu açıklayacağım.
outcome-score = { $round }: { $score }
outcome-leg =
    .second = 2. oyun da burada oynanacak. Bu kez yer değiştireceksiniz.
    .decider = Durum berabere. Kazananı belirlemek için burada bir uzatma oyunu oynanacak. Oyuncular: { $names }.
outcome-lot = 🎲 Eşitlik bozulmadı, ben de kura çektim. Kazanan: **{ $name }**.
outcome-through = **{ $name }** { $kind ->
        [final] finale
        [semi-final] yarı finale
        [quarter-final] çeyrek finale
       *[numbered] sonraki tura
    } yükseldi.
outcome-against = Sıradaki rakibi: { $rival }.
outcome-ping = Oyun başlayınca haber veririm.
outcome-out = { $names_and } elendi. Güzel oyundu, teşekkürler!
outcome-follow = -# Turnuvayı şuradan takip edebilirsin: { $channel }
