command-review = Learn from your last game: your best turn, your biggest mistakes, and better turns

button-review = Review
button-overview = Overview
button-step-through = Step through
button-find-better = Try to do better
button-show-better = Show me
button-next-slip = My next mistake
button-next-own-turn = My next turn
button-see-why = See why
button-finest = ⭐ Best turn
button-play-on-here = Play on from here
refused-nothing-to-review = You have no finished game to review. You can review a game when it's over.

review-played-on = **{ $title }** continues from the position that you chose. This game doesn't count in your stats.
review-coming = Looking through the game…
review-heading = **Review: { $title }**
    The bottom band of the chart shows how likely { $seat } is to win.
review-progress = Checking each turn: { $done } of { $turns }…
review-accuracies = Accuracy out of 100: { $accuracies }
review-accuracy = { $seat } { $accuracy }
review-as-another = Imagine you're playing as { $seat }.
review-costliest = Your biggest { $turns_count ->
        [one] mistake
       *[other] mistakes
    }: { $turns_and }.
review-graded-turn = turn { $number } ({ $grade })
review-flawless = I found no mistakes. Well played!
review-finest = ⭐ Your best turn was turn { $number }. { $gain }
review-habit = 🎯 **Something to work on** (it came up in { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }): { $advice }
review-slip = { $rank }. Turn { $number }
review-another = Review another player
review-chart = The chance of winning for { $seat }, { $chances }.
review-point = { $number ->
        [0] at the start
       *[other] after turn { $number }
    }: { $chance }%

grade-good = good
grade-slip = slip
grade-mistake = mistake
grade-blunder = blunder
review-grade =
    .good = ✅ A good turn
    .slip = 🟡 A slip
    .mistake = 🟠 A mistake
    .blunder = 🔴 A blunder

review-turn = **Turn { $number } of { $turns }**: { $seat }
review-played = **You played:** { $moves }
review-reply = Then { $seat } can play: { $moves }
review-find-better = **Turn { $number }.** Can you do better?
review-tried = **Your try:** { $moves }
review-mark =
    .found = ✅ **Well done!** I can't find a better turn.
    .nearer = 🟡 **Better** than the turn that was played, but not the best.
    .no-better = ❌ **No better** than what was played.
review-better = **Best turn:** { $moves }
review-chances = Chance of winning: { $chances }
review-chance = { $letter } { $before }% → { $after }%

## Cartagena. A fault is said of the turn played, and a merit of the best turn.

cartagena-gain = You moved { $gain ->
        [one] 1 space
       *[other] { $gain } spaces
    } forward.
cartagena-fault =
    .missed-win = You could have won the game this turn.
    .gift-win = You gave { $rival } a sure way to win.
    .gift-jump = You gave { $rival } a chance to jump { $spaces } spaces with a { $symbol } card.
    .stopped = You stopped after only { $moves } of your { $most } moves.
    .far-back = You went back { $spaces ->
        [one] 1 space
       *[other] { $spaces } spaces
    } for only { $cards ->
        [one] 1 card
       *[other] { $cards } cards
    }.
    .needless-back = You went back for cards, but you already had { $cards ->
        [one] 1 card
       *[other] { $cards } cards
    }. You could have been { $spaces ->
        [one] 1 space
       *[other] { $spaces } spaces
    } further ahead.
    .missed-jump = You missed a jump of { $spaces } spaces.
    .missed-ladder = You could have played several { $symbol } cards in a row. Each pirate would have jumped over the one before.
    .slow = Your pirates could have gone { $spaces ->
        [one] 1 space
       *[other] { $spaces } spaces
    } further.
    .one-card = You went back to a space with 1 pirate and drew 1 card. A space with 2 pirates gives you 2 cards.
    .short-step = You used a { $symbol } card to move only { $spaces ->
        [one] 1 space
       *[other] { $spaces } spaces
    }.
    .few-cards = You ended with { $cards ->
        [0] no cards
        [one] only 1 card
       *[other] { $cards } cards
    }. You could have had { $more }.
    .straggler = You left a pirate far behind, { $space ->
        [0] in the fortress
       *[other] on space { $space }
    }.
    .no-next-jump = For your next turn, { $spaces ->
        [0] you had no card left to play
        [one] your best jump was only 1 space
       *[other] your best jump was only { $spaces } spaces
    }.
cartagena-merit =
    .win = This gets all your pirates into the boat, and wins.
    .stops-win = After this, { $rival } has no sure way to win next turn.
    .smaller-gift = { $spaces ->
        [0] After this, { $rival } can't jump at all.
        [one] After this, { $rival } can jump only 1 space, instead of { $instead }.
       *[other] After this, { $rival } can jump only { $spaces } spaces, instead of { $instead }.
    }
    .jump = One { $symbol } card takes your pirate { $spaces } spaces forward.
    .draw-first = Go back first, and you draw a { $symbol }. With it you can jump { $spaces ->
        [one] 1 space
       *[other] { $spaces } spaces
    }.
    .ladder = With { $cards } { $symbol } cards in a row, each pirate jumps over the one before. Together they move { $spaces } spaces.
    .further = This takes your pirates { $spaces ->
        [one] 1 space
       *[other] { $spaces } spaces
    } further than your turn did.
    .draws = You go back { $spaces ->
        [one] 1 space
       *[other] { $spaces } spaces
    } and draw { $drawn ->
        [one] 1 card
       *[other] { $drawn } cards
    }. Then you have { $cards ->
        [one] 1 card
       *[other] { $cards } cards
    } instead of { $instead }.
    .keeps = This saves your cards for longer jumps. You keep { $cards } instead of { $instead }.
    .brings-up = Your last pirate ends up { $spaces ->
        [one] 1 space
       *[other] { $spaces } spaces
    } further ahead.
    .next-jump = You keep a { $symbol }. If nobody moves, you can jump { $spaces ->
        [one] 1 space
       *[other] { $spaces } spaces
    } next turn.
cartagena-habit =
    .finish = When you're near the boat, check if you can win right away.
    .gifts = Before you end your turn, check how far the next player can jump.
    .moves = Use all your moves in each turn.
    .retreats = Go back only when you need cards, and only a short way.
    .jumps = Pick a symbol whose next spaces are taken. You'll jump further.
    .ladders = Play the same symbol several times in a row. Each pirate will jump further.
    .pairs = Go back to a space with 2 pirates, so you draw 2 cards.
    .steps = Save your cards for long jumps.
    .cards = Go back for more cards before you run out.
    .stragglers = Move your last pirate while there are others to jump over.
    .planning = Keep the card that gives you a long jump next turn.

## Lashtan Castle

lashtan-gain = You captured { $gain ->
        [one] 1 good
       *[other] { $gain } goods
    }.
lashtan-fault =
    .missed = You captured { $goods ->
        [0] nothing
        [one] only 1 good
       *[other] only { $goods } goods
    }. You could have captured { $more ->
        [one] 1 good
       *[other] { $more } goods
    }.
    .gift = You let { $rival } capture { $goods } { $colour } { $goods ->
        [one] good
       *[other] goods
    } in { $ship }.
    .no-follow-up = You left yourself { $goods ->
        [0] nothing
        [one] only 1 good
       *[other] only { $goods } goods
    } to capture in your next turn.
    .few-ships = You left yourself { $ships ->
        [0] no ship
        [one] only 1 ship
       *[other] only { $ships } ships
    } with enough goods to sow.
    .fed-ships = You left the other side { $ships ->
        [one] 1 ship
       *[other] { $ships } ships
    } with enough goods to sow.
    .missed-own-lease = You dropped { $goods ->
        [0] nothing
        [one] only 1 good
       *[other] only { $goods } goods
    } into the ships that you rent.
    .fed-lease = You dropped { $goods ->
        [one] 1 good
       *[other] { $goods } goods
    } into ships that someone else rents.
    .order = You chose the right ship and the right last colour, but another order was better.
    .cheap-rent = Your price for { $ship } was too low. It would collect about { $goods ->
        [one] 1 good
       *[other] { $goods } goods
    }, and you would get about { $rent } in rent.
    .dear-rent = You were willing to pay too much for { $ship }. It would collect about { $goods ->
        [one] 1 good
       *[other] { $goods } goods
    }, and the rent would be about { $rent }.
    .refused-rent = You turned down a rent of about { $rent ->
        [one] 1 good
       *[other] { $rent } goods
    }, and left { $ship } empty.
    .refused-ship = You passed on { $ship }. It would collect about { $goods ->
        [one] 1 good
       *[other] { $goods } goods
    } for a rent of about { $rent }.
    .cheap-castle = The castle collected { $goods } goods last season. You let { $rival } have it for { $seasons ->
        [one] 1 season
       *[other] { $seasons } seasons
    }, and got only { $share ->
        [one] 1 good
       *[other] { $share } goods
    }.
    .dear-castle = The castle collected only { $goods } goods last season. You offered each player { $share ->
        [one] 1 good
       *[other] { $share } goods
    } to have it for { $seasons ->
        [one] 1 season
       *[other] { $seasons } seasons
    }.
    .refused-castle = { $rival } offered you { $share ->
        [one] 1 good
       *[other] { $share } goods
    } for the castle, but you didn't agree.
lashtan-merit =
    .captures = This captures { $goods } { $colour } { $goods ->
        [one] good
       *[other] goods
    } in { $ship }.
    .smaller-gift = After this, the next player { $goods ->
        [0] can't capture anything
        [one] can capture only 1 good, instead of { $instead }
       *[other] can capture only { $goods } goods, instead of { $instead }
    }.
    .follow-up = In your next turn, you can then capture { $goods } { $colour } { $goods ->
        [one] good
       *[other] goods
    } in { $ship }.
    .keeps-ships = This leaves you { $ships ->
        [one] 1 ship
       *[other] { $ships } ships
    } to sow instead of { $instead }. You can keep playing for longer.
    .starves = This leaves the other side { $ships ->
        [0] no ship
        [one] only 1 ship
       *[other] only { $ships } ships
    } to sow instead of { $instead }. They'll run out of turns sooner.
    .own-lease = This drops { $goods ->
        [one] 1 good
       *[other] { $goods } goods
    } into the ships that you rent. You get those goods when the season ends.
    .avoids-lease = This drops { $goods ->
        [0] nothing
        [one] only 1 good
       *[other] only { $goods } goods
    } into ships that someone else rents.
    .other-order = This puts a { $colour } good in { $ship }, and your turn didn't.
    .stays-empty = If the ship stays empty, nobody else gets its goods.
    .earns-rent = This deal pays you about { $rent ->
        [one] 1 good
       *[other] { $rent } goods
    } in rent.
    .good-rent = This gets you about { $goods ->
        [one] 1 good
       *[other] { $goods } goods
    }, for a rent of about { $rent }.
    .pays-nothing = If you pass, you pay nothing.
    .shares-castle = If nobody rents the castle, you keep your share of its goods.
lashtan-habit =
    .captures = Try every ship and colour before you choose. You may find a bigger capture.
    .gifts = Before you play, check what the next player can capture afterwards.
    .planning = Drop goods where you can capture them next turn.
    .ships = Keep 3 or more goods in your own ships, so you can keep sowing.
    .feeding = Try to keep other players' ships under 3 goods, so they can't sow.
    .leases = Drop goods into ships that you rent. Avoid ships that others rent.
    .orders = Use **Arrange** to choose where each good lands.
    .cheap-rents = Ask for about half of what your ship will collect, or leave it empty.
    .dear-rents = Offer no more than about half of what a ship will collect.
    .refusals = Before you say no to a deal, count how many goods you would get.
    .castle = Before you bid for the castle, check how many goods it collects in a season.
