## Results, and the list of tables

leaders-heading =
    .all = **{ $game }**
    .month = **{ $game }**, { $month }
leaders-none =
    .all = **{ $game }**: no rated games yet. Games between people are rated, unless you choose casual in the lobby.
    .month = **{ $game }**: no rated games in { $month }.
leaders-row =
    .all = **{ $place }** · { $name }: **{ $rating }**, won { $won } of { $played }
    .month = **{ $place }** · { $name }: won **{ $won }** of { $played }
leaders-own = You are number **{ $place }** of { $of }.
list-awaited = { $channel }: { $title }. **It's your turn.**
list-playing = { $channel }: { $title }
list-empty = You aren't at any table in this server. `/play` opens one.
list-heading =
    .awaited = **It's your turn**
    .invited = **You are invited**
    .mine = **Your other tables**
    .lobbies = **To join**
    .games = **To watch**
list-table = { $channel }: { $title }{ $names_count ->
        [0] {""}
       *[other] , with { $names_and }
    }
list-deadline = { $line }. Time runs out { $when }.
list-empty-anywhere = You aren't at any table. `/play` starts a game against the computer right here.
stats-heading = Results for **{ $name }** here
stats-none = **{ $name }** has not finished a game here yet.
stats-rated = { $game }, rated: won { $won } of { $played }, rating **{ $rating }**
stats-friendly = { $game }, casual with people: won { $won } of { $played }
stats-computer = { $game }, against { $level } computers: won { $won } of { $played }
stats-head-to-head = **Head to head**
stats-rival = Against { $name }: { $ahead } { $ahead ->
        [one] win
       *[other] wins
    }, { $level } { $level ->
        [one] draw
       *[other] draws
    }, { $behind } { $behind ->
        [one] loss
       *[other] losses
    }
button-this-month = This month
button-all-time = All time
button-post = Post in the channel
computers = computers
games-heading = Games played by { $person }, newest first
games-none = { $person } has not finished a game here yet.
games-game = { $number }. { $game } with { $rivals }: { $place ->
        [0] no result
        [1] 🏆 won
       *[other] place { $place } of { $players }
    }{ $change }
games-row = { $game }, { $when }
games-open = Open a game: its record, replay and history
rating-changes = Ratings: { $changes }
rating-change = { $name } **{ $rating }** { $change }
refused-not-yours-to-see = That game was played in a channel that you can't read.
refused-cannot-post-here = I can't post that, because one of us isn't allowed to send messages here. Try another channel.
command-games = Past games, each with its record and replay
    .player = Which player; you if you leave this out

## Earlier months, and champions

leaders-month = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
button-month-champions = Monthly champions
button-tournament-champions = Tournament champions
champions-heading =
    .months = **Champions of the month**: whoever won the most rated games
    .tournaments = **Tournament champions**, newest first
champions-none =
    .months = No month has a champion yet. Win the most rated games in a month to be the first.
    .tournaments = No tournament has finished here yet. `/tournament create` opens one.
champions-of-month = 🏆 { $game }: { $names }, won { $won } of { $played ->
        [one] 1 game
       *[other] { $played } games
    }
champions-of-tournament = { $kind }, { $people } people, { $when }
champions-nobody = No champion
games-in-tournament = { $game } (tournament)
stats-none-count = **{ $name }** has no games that count here yet. `/games` lists the ones that don't.
