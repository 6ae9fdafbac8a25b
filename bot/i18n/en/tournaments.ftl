## Commands

command-tournament = Swiss, league and knockout tournaments
command-tournament-create = Open a tournament's sign-up in this channel
    .game = Which game
    .format = How players are paired
    .variant = One of that game's variants; Jamaica or the simple game by default
    .table_size = How many players at a table; 2 by default
    .rounds = Rounds in a Swiss tournament; 3 to 8 by default, depending on how many join
    .pace = How long a turn may take
    .name = The tournament's name
command-tournament-start = Close the sign-up and start. For the organiser or a moderator
command-tournament-standings = The standings, your place, and where you play
command-tournament-withdraw = Leave the tournament
command-tournament-cancel = Cancel the tournament. For the organiser or a moderator
choice-swiss = swiss: a few rounds, mostly against players with a similar score
choice-league = league: everyone plays everyone
choice-knockout = knockout: only winners go on

## Buttons

button-tournament-mine = My place
button-tournament-standings = Standings
button-tournament-come-back = Join again
button-tournament-export = CSV
button-tournament-rules = Tournament rules
button-tournament-withdraw = Withdraw
button-tournament-cancel = Cancel the tournament

## The sign-up

tournament-kind =
    .swiss = Swiss tournament: { $game }
    .league = League: { $game }
    .knockout = Knockout: { $game }
tournament-pitch =
    .swiss = Tables of { $size } players. Nobody is knocked out.
    .league = Tables of { $size } players. Everyone plays everyone.
    .knockout = Tables of { $size } players. Only winners go on.
tournament-rounds = Rounds: { $rounds }.
tournament-notice = Games are rated. Each game has its own thread, and I'll ping you there. Secret cards come by DM.
tournament-entrants = { $count ->
        [0] Nobody has joined yet.
       *[other] **Joined ({ $count })**: { $names }
    }
tournament-needs = For { $least } to { $most } players. To begin, { $organiser } or a moderator must tap Start.

## The standings

tournament-stage =
    .playing = I'm pairing the first round…
    .finished = Final standings
    .no-champion = There is no champion, because nobody stayed to the end.
    .cancelled = This tournament has been cancelled.
    .expired = This tournament wasn't started within 30 days, so its sign-up has closed.
tournament-round = Round { $round }{ $rounds ->
        [0] {""}
       *[other] {" "}of { $rounds }
    }: { $games ->
        [0] all games are over
        [one] one game to finish
       *[other] { $games } games to finish
    }
tournament-row = **{ $place }** · { $name }: { $result }
tournament-tied = { $points } ({ $deciders })
tournament-withdrawn = { $result }, withdrawn
tournament-more = …and { $count } more. Tap My place to see where you are.
tournament-champion = 🏆 { $people_and } { $people_count ->
        [one] is the champion!
       *[other] share the title!
    }
tournament-you =
    .playing = Your game is in { $thread }.
    .opening = Your table is about to open. I will ping you there.
    .waiting = You have no game right now. I will ping you if you get another.
    .withdrawn = You have left this tournament. Tap **Join again** to play from the next round.
    .out = You are out of this tournament.
tournament-export =
    .standings = The standings, for a spreadsheet.
    .games = Every game and bye, for a spreadsheet.

## At its tables

tournament-began = **{ $title }** begins. This is a tournament game.
tournament-away = Players who are away leave the tournament automatically. Tap **Standings** to see if you can join again.
tournament-draw = In the tournament, this counts as a draw for the players who stayed.
closing-called-off = I lost touch with this table for too long, so the game counts as a draw in the tournament. Here's how far it got:

## Coming and going

tournament-back = Welcome back. You'll play again in the next round.
tournament-withdrew = You have withdrawn.

## The rules

tournament-rules =
    .swiss =
        Each round you play someone with a similar score. When I can, I give you new opponents and a different seat. If a player is left over, someone near the bottom sits out and gets 1 point. That's called a bye, and I pick someone who hasn't had one.
        The player with the most points wins. In a tie, I compare your opponents' points, then your games against each other, then your wins.
    .league =
        Everyone plays everyone, and you change seats between games. If you have no opponent in a round, you get 1 point. That's called a bye.
        The player with the most points wins. In a tie, I compare your games against each other, then your wins.
    .knockout =
        The winner of each table goes on. At a table of two, you play two games and swap seats. If it's a tie, you play one more game. If it's still a tie, I draw a name at random. A random draw also decides who meets in the first round, and who skips it. At tables of two, winners then follow the bracket. If someone withdraws and leaves a gap, I draw the round again.
    .points = First place in a game gets 1 point, and last place gets 0. The places in between get part of a point. With 3 players, second place gets half a point. Tied players share their points. A game that ends without a result is a draw.
    .absence = If you resign a game, you get 0 points. If you miss three turns in a row and don't come back, you get 0 points and are withdrawn. At live pace, missing your very first turn does the same.
        If you withdraw with games left, you're placed below everyone who stays. If you leave a league before playing half your games, none of them count.

## Refusals

refused-bad-table-size = This game is for { $least } to { $most } players. Choose a table size in that range.
refused-bad-rounds = A Swiss tournament has 1 to { $most } rounds.
refused-rounds-are-for-swiss = You can choose the number of rounds only for a Swiss tournament. Leave that option out.
refused-tournament-needs-clock = A tournament needs a timer. Without it, one missing player could keep everyone waiting. Choose another pace.
refused-name-too-long = A name can have { $most } characters at most.
refused-other-games-variant = That variant is for another game. Choose { $variants_or }.
refused-not-a-text-channel = A tournament opens a thread for each table, so create it in an ordinary text channel.
refused-channel-has-tournament = This channel already has a tournament: `/tournament standings` shows it. Use another channel, or wait for it to end.
refused-no-tournament = This channel has no tournament. `/tournament create` opens one.
refused-tournament-unreadable = I can't load this tournament. I left a note for the bot's owner. You can still finish your games, or start a new tournament with `/tournament create`.
refused-tournament-full = This tournament is full. It already has { $most } players.
refused-too-few-entrants = A tournament needs at least { $least } players. Everyone who wants to play must tap Join, even the organiser.
refused-tournament-started = This tournament has already started.
refused-tournament-over = This tournament is over. `/tournament create` opens another.
refused-already-entered = You are already in this tournament.
refused-not-entered = You are not playing in this tournament.
refused-no-way-back = You can't come back to a knockout tournament. Join the next one!
refused-organiser-only = Only the organiser or a moderator can do that.
refused-tournament-seat = You can't hand over a seat in a tournament. To give up your game, use `/table leave`.
