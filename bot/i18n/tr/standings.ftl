## Following a tournament: rounds and pairings

round-name = { $kind ->
        [final] Final
        [semi-final] Yarı final
        [quarter-final] Çeyrek final
       *[numbered] Raunt { $round }
    }
tournament-thread = { $round }: { $names }
tournament-still-to-open = { $tables } masa sırada bekliyor. Sonuncusunun tahmini açılışı: { $when }
button-tournament-games = Bütün oyunlar
pairings-more = …ve { $count } eşleşme daha: Bütün oyunlar'a bas.
pairing-versus = { $one } – { $other }
pairing-score = { $one } **{ $first } – { $second }** { $other }
pairing-watch = izle
pairing-leg =
    .second = rövanş
    .decider = belirleyici oyun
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
bracket-either = ({ $one } ya da { $other })
bracket-winners = ▫️ Kazananlar burada karşılaşacak.
bracket-drawn-again = Çekilen olduğu için sonraki raundun kurasını yeniden çekeceğim.

## The standings

standings-heading = **Puan durumu**
standings-annulled = – · { $name }: oyunlarının yarısını oynamadan çekildi, oyunları kimseye sayılmıyor
standings-progress =
    .won = şampiyon
    .in = devam ediyor
    .out = { $kind ->
        [final] finalde
        [semi-final] yarı finalde
        [quarter-final] çeyrek finalde
       *[numbered] { $round }. rauntta
    } elendi
tournament-points = { $points } puan
tie-break =
    .opponents = rakiplerinin toplamı { $points }
    .ahead = aralarında { $games } oyun önde
    .behind = aralarında { $games } oyun geride
    .level = aralarında eşit
    .wins = { $wins } galibiyet

## What a finished game means

outcome-total = { $name } { $points }
outcome-totals = { $round }. raunttan sonra: { $totals }.
outcome-next =
    .round = Bu raundun bütün oyunları bitince yeni raunt başlar. Seni çağıracağım.
    .perhaps = Bir raunt daha olursa başladığında seni çağıracağım.
    .last = Bu son raunttu. Bütün oyunlar bitince şampiyonu açıklayacağım.
outcome-score = { $round }: { $score }
outcome-leg =
    .second = Sırada rövanş var. Yerler değişiyor, oyun yine burada.
    .decider = Durum eşit. Belirleyici oyun yine burada: { $names }.
outcome-lot = 🎲 Eşitlik bozulmadığı için kura çektim. Çıkan isim: **{ $name }**.
outcome-through = **{ $name }** { $kind ->
        [final] finale
        [semi-final] yarı finale
        [quarter-final] çeyrek finale
       *[numbered] sonraki raunda
    } yükseldi.
outcome-against = Sıradaki rakibi: { $rival }.
outcome-ping = Oyun başlayınca çağıracağım.
outcome-out = { $names } elendi. Katılım için teşekkürler!
outcome-follow = -# Turnuvanın tamamı burada: { $channel }
