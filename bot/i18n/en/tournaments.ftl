## Commands

command-tournament = Swiss, league and knockout tournaments
command-tournament-create = Open a tournament's sign-up in this channel
    .game = Which game
    .format = How people are paired
    .variant = One of that game's variants; Jamaica or the simple game by default
    .table_size = How many sit at a table; 2 by default
    .rounds = For a Swiss; by default 3 to 8, by the number of entrants
    .pace = How long a turn may take
    .name = What it is called
command-tournament-start = Close the sign-up and start. For the organiser or a moderator
command-tournament-standings = The standings, your place, and where you play
command-tournament-withdraw = Leave the tournament
command-tournament-cancel = Call the tournament off. For the organiser or a moderator
choice-swiss = swiss: a few rounds, against those on the same score
choice-league = league: all play all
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
    .swiss = At tables of { $size }, with nobody knocked out.
    .league = All play all, at tables of { $size }.
    .knockout = Only winners go on, from tables of { $size }.
tournament-rounds = Rounds: { $rounds }.
tournament-notice = Games are rated. I ping you in a thread for each, and send any secret hand by DM.
tournament-entrants = { $count ->
        [0] Nobody has joined yet.
       *[other] **Joined ({ $count })**: { $names }
    }
tournament-needs = For { $least } to { $most } people. { $organiser } or a moderator presses Start.

## The standings

tournament-stage =
    .playing = The first round is being paired…
    .finished = Final standings
    .no-champion = It has ended with no champion, since nobody was left to win.
    .cancelled = This tournament has been cancelled.
    .expired = This tournament was not started in 30 days, so its sign-up has closed.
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
tournament-more = …and { $count } more, under My place.
tournament-champion = 🏆 { $people } { $people_count ->
        [one] is the champion!
       *[other] share the title!
    }
tournament-you =
    .playing = Your game is in { $thread }.
    .opening = Your table is about to open. I will ping you there.
    .waiting = You have no game just now. I will ping you if you get another.
    .withdrawn = You are withdrawn. Join again brings you back from the next round.
    .out = You are out of this tournament.
tournament-export =
    .standings = The standings, for a spreadsheet.
    .games = Every game and bye, for a spreadsheet.

## At its tables

tournament-began = **{ $title }** begins. This is a tournament game.
tournament-away = Whoever is away is withdrawn from the tournament. Standings shows whether you can join again.
tournament-draw = In the tournament it is a draw among those who were present.
closing-called-off = This table was out of reach for too long, so the tournament counts it as a draw. It stood like this:

## Coming and going

tournament-back = Welcome back. You play again from the next round.
tournament-withdrew = You have withdrawn.

## The rules

tournament-rules =
    .swiss =
        Each round you meet people you have not met, with a score near yours, and your seat changes. If one is left over, someone low down who has not yet had a bye gets one, worth 1 point.
        The most points win. Ties go by your opponents' points, then games between those tied, then wins.
    .league =
        Rounds go on until all have met, and your seat changes. A round with no opponent is a bye, worth 1 point.
        The most points win. Ties go by games between those tied, then wins.
    .knockout =
        The winner of each table goes on. Two people play two games, with seats swapped. Those who are level play one decider, and after that it goes by lot. The first round and its byes are drawn at random. At tables of two, winners then follow the bracket, unless a withdrawal leaves a gap and I draw the round again.
    .points = First place in a game gives 1 point and last place 0, with the others evenly between. Equals share. A game that ends without a result is a draw.
    .absence = Resigning a game gives 0 points. If you miss three turns in a row and don't come back, you get 0 points and are withdrawn. At live pace, missing your very first turn does the same.
        If you withdraw with games left, you're placed below everyone who stays. If you leave a league before playing half your games, they count for nobody.

## Refusals

refused-bad-table-size = This game has tables of { $least } to { $most }.
refused-bad-rounds = A Swiss has 1 to { $most } rounds.
refused-rounds-are-for-swiss = Only a Swiss has a chosen number of rounds. Leave that option out.
refused-tournament-needs-clock = A tournament needs a clock, or one absent person could hold everyone up. Choose another pace.
refused-name-too-long = A name can have { $most } characters at most.
refused-other-games-variant = That variant is another game's. This one has: { $variants }.
refused-not-a-text-channel = A tournament opens a thread for each table, so create it in an ordinary text channel.
refused-channel-has-tournament = This channel already has a tournament: `/tournament standings` shows it. Use another channel, or wait for it to end.
refused-no-tournament = This channel has no tournament. `/tournament create` opens one.
refused-tournament-unreadable = This tournament's data is damaged, and the host's log says so. Its games can still be finished, and `/tournament create` opens another.
refused-tournament-full = This tournament is full, with { $most } people.
refused-too-few-entrants = A tournament needs at least { $least } people. Whoever wants to play presses Join, the organiser too.
refused-tournament-started = This tournament has already started.
refused-tournament-over = This tournament is over. `/tournament create` opens another.
refused-already-entered = You are already in this tournament.
refused-not-entered = You are not playing in this tournament.
refused-no-way-back = Nobody can come back to a knockout.
refused-organiser-only = Only whoever created this tournament, or a moderator, can do that.
refused-tournament-seat = A tournament seat cannot be handed on. Its holder can give it up with `/table leave`.
