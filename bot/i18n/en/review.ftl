command-review = Learn from your last game: your chances, your costliest turns, and better ones

button-review = Review
button-overview = Overview
button-step-through = Step through
button-find-better = Find better
button-show-better = Show the best turn
button-next-slip = Next costly turn
button-play-on-here = Play on from here
refused-nothing-to-review = You have no finished game to review. A game can be reviewed once it is over.

review-played-on = **{ $title }** goes on from the position that you chose. It is not in your statistics.
review-coming = Going through the game…
review-heading = **Review: { $title }**
    Chances of winning, in percent, turn by turn. The lowest band is { $seat }.
review-progress = Judging each turn: { $done } of { $turns }…
review-accuracy = { $seat }: accuracy **{ $accuracy }%**
review-costliest = The costliest turns are marked. A cost is how much more the best turn would have given, against an equal player. Pick one, and try to find better.
review-flawless = No turn of this seat gave up anything worth mentioning.
review-slip = { $rank }. Turn { $number }: cost { $loss }%
review-another = Review another player
review-chart = The chance of winning for { $seat }. { $chances }.
review-point = after turn { $number }: { $chance }%

review-turn = **Turn { $number } of { $turns }**: { $seat }
review-played = Played: { $moves }
    That cost about **{ $loss }%** of a win, against an equal player.
review-find-better = Can you find better?
review-tried = Your try: { $moves }
review-mark =
    .found = ✅ **Well found!** It costs about { $loss }%, where the turn played cost { $before }%.
    .nearer = 🟡 **Better**, but not the best: it costs about { $loss }%, where the turn played cost { $before }%.
    .no-better = ❌ **No better:** it costs about { $loss }%, and the turn played cost { $before }%.
review-better = **Best found:** { $moves }
review-price = ⚖️ The price: { $reason }
review-no-reason = No one count shows why: it did better when the computer played both on.
review-chances = Chances now: { $chances }
review-chance = { $letter } { $chance }%
review-gave-up = This turn cost about **{ $loss }%** of a win.

# Each sets a count after the best turn against the same count after the turn played.
cartagena-why =
    .escapes = It wins the game at once.
    .rival-escapes = { $best ->
        [0] It stops the next player's sure win.
       *[other] It leaves the next player a sure win.
    }
    .cards = Cards left in hand: { $best } instead of { $played }.
    .spaces = Spaces gained in all: { $best } instead of { $played }.
    .aboard = Pirates in the boat: { $best } instead of { $played }.
    .rearmost = The last pirate stands on { $best } instead of { $played }.
    .jump = Your longest jump from there, if nobody moves: { $best } instead of { $played }.
    .rival-jump = The longest jump left open to the next player: { $best } instead of { $played }.
    .rival-draw = Cards that the next player can draw with one move: { $best } instead of { $played }.
lashtan-why =
    .captured = Goods captured: { $best } instead of { $played }.
    .rival-capture = The most that the next player can capture: { $best } instead of { $played }.
    .next-capture = Your largest capture from there, if nobody sows: { $best } instead of { $played }.
    .exchange = Your captures less the other player's, over four sowings with the best ship and colour each time: { $best } instead of { $played }.
    .ships = Your ships left to sow from: { $best } instead of { $played }.
    .rival-ships = The others' ships left to sow from: { $best } instead of { $played }.
    .settled-lead = Your lead in goods once the season is settled: { $best } instead of { $played }.
    .searched = Looking further ahead, the computer finds it about { $best } { $best ->
        [one] good
       *[other] goods
    } better.
    .deal = It is likely to leave you about { $best } { $best ->
        [one] good
       *[other] goods
    } further ahead.
    .proposal = Your terms, if taken up, are likely to leave you about { $best } { $best ->
        [one] good
       *[other] goods
    } further behind.
    .takings = The ship would collect about { $best }, and its rent would come to about { $played }.
