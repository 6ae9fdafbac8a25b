## Following a tournament: rounds and pairings

round-name = { $kind ->
        [final] Final
        [semi-final] Semi-final
        [quarter-final] Quarter-final
       *[numbered] Round { $round }
    }
tournament-thread = { $round }: { $names }
tournament-still-to-open = { $tables ->
        [one] 1 table is waiting. It should open { $when }.
       *[other] { $tables } tables are waiting. The last should open { $when }.
    }
button-tournament-games = All games
pairings-more = …and { $count ->
        [one] 1 more pairing
       *[other] { $count } more pairings
    }. Tap **All games** to see the full list.
pairing-versus = { $one } vs { $other }
pairing-score = { $one } **{ $first } – { $second }** { $other }
pairing-watch = watch
pairing-leg =
    .second = game 2
    .decider = decider
pairing-unplayed = 🚫 { $line } · not played
pairing-cut-off = 🚫 { $line } · not finished
pairing-through = **{ $name }** goes through{ $how ->
        [lot] {" "}by a random draw
        [withdrawal] {" "}after a withdrawal
       *[points] {""}
    }
pairing-wins = **{ $name }** wins{ $how ->
        [lot] {" "}by a random draw
        [withdrawal] {" "}after a withdrawal
       *[points] {""}
    }
pairing-nobody = Nobody goes through, because everyone left.
pairing-byes =
    .point = ⏭️ No game, and 1 point: { $who }
    .knockout = ⏭️ Straight through, by a random draw: { $who }

## A knockout's bracket

bracket-now = Now: { $round }, with { $people ->
        [one] 1 person
       *[other] { $people } people
    } still in
bracket-either = ({ $one } or { $other })
bracket-winners = ▫️ The winners meet here.
bracket-drawn-again = Someone has withdrawn, so I'll pick new pairs for the next round.

## The standings

standings-heading = **Standings**
standings-annulled = – · { $name }: left before playing half their games, so none count
standings-progress =
    .won = champion
    .in = still in
    .out = out in { $kind ->
        [final] the final
        [semi-final] the semi-final
        [quarter-final] the quarter-final
       *[numbered] round { $round }
    }
tournament-points = { $points } { $points_count ->
        [one] point
       *[other] points
    }
tie-break =
    .opponents = opponents have { $points }
    .ahead = { $games ->
        [one] 1 game
       *[other] { $games } games
    } up head to head
    .behind = { $games ->
        [one] 1 game
       *[other] { $games } games
    } down head to head
    .level = even head to head
    .wins = { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }

## What a finished game means

outcome-total = { $name } has { $points }
outcome-totals = After round { $round }: { $totals }.
outcome-next =
    .round = The next round starts when all of this round's games are over. I'll ping you.
    .perhaps = If there's another round, I'll ping you when it starts.
    .last = That was the last round. I'll name the champion when all the games are over.
outcome-score = { $round }: { $score }
outcome-leg =
    .second = Game 2 is next, right here. This time you swap seats.
    .decider = It's a tie, so one more game here will decide the winner. Players: { $names }.
outcome-lot = 🎲 It's still a tie, so I drew a name at random: **{ $name }**.
outcome-through = **{ $name }** goes through to { $kind ->
        [final] the final
        [semi-final] the semi-final
        [quarter-final] the quarter-final
       *[numbered] the next round
    }.
outcome-against = Next opponent: { $rival }.
outcome-ping = I'll ping you when your game starts.
outcome-out = { $names_and } { $names_count ->
        [one] is
       *[other] are
    } out. Thanks for playing!
outcome-follow = -# You can follow the tournament in { $channel }.
