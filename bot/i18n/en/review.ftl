command-review = Learn from your last game: your best turn, your biggest mistakes, and better turns

button-review = Review
button-overview = Overview
button-step-through = Step through
button-find-better = Find better
button-show-better = Show me
button-next-slip = My next mistake
button-next-own-turn = My next turn
button-see-why = See why
button-finest = ⭐ Best turn
button-play-on-here = Play on from here
refused-nothing-to-review = You have no finished game to review. A game can be reviewed once it is over.

review-played-on = **{ $title }** goes on from the position that you chose. It doesn't count in your stats.
review-coming = Going through the game…
review-heading = **Review: { $title }**
    The bottom band is the chance that { $seat } wins.
review-progress = Judging each turn: { $done } of { $turns }…
review-accuracies = Accuracy out of 100: { $accuracies }
review-accuracy = { $seat } { $accuracy }
review-as-another = Imagine that you are { $seat }.
review-costliest = Your biggest mistakes: { $turns_and }.
review-graded-turn = turn { $number } ({ $grade })
review-flawless = I found no mistakes. Well played!
review-finest = ⭐ Your best turn was turn { $number }. { $gain }
review-habit = 🎯 **To work on** (it cost you most, in { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }): { $advice }
review-slip = { $rank }. Turn { $number }
review-another = Review another player
review-chart = The chance of winning for { $seat }. { $chances }.
review-point = after turn { $number }: { $chance }%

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
review-find-better = **Turn { $number }.** Can you find better?
review-tried = **Your try:** { $moves }
review-mark =
    .found = ✅ **Well found!** I know of no better turn.
    .nearer = 🟡 **Better** than the turn in the game, but not the best.
    .no-better = ❌ **No better** than the turn in the game.
review-better = **Best turn:** { $moves }
review-chances = Chance of winning: { $chances }
review-chance = { $letter } { $before }% → { $after }%

## Cartagena. A fault is said of the turn played, and a merit of the best turn.

cartagena-gain = You moved { $gain ->
        [one] 1 space
       *[other] { $gain } spaces
    } forward.
cartagena-fault =
    .missed-win = You could have won the game in this turn.
    .gift-win = You left { $rival } a sure way to win at once.
    .gift-jump = You left { $rival } a jump of { $spaces } spaces with a { $symbol }.
    .stopped = You stopped after only { $moves } of your { $most } moves.
    .far-back = You went back { $spaces } spaces for only { $cards ->
        [one] 1 card
       *[other] { $cards } cards
    }.
    .needless-back = You went back for cards when you already had { $cards ->
        [one] 1 card
       *[other] { $cards } cards
    }, and could have ended { $spaces } spaces further on.
    .missed-jump = You missed a jump of { $spaces } spaces.
    .missed-ladder = You missed a chain of { $symbol } cards, where each pirate jumps over the one before.
    .slow = Your pirates could have gone { $spaces } spaces further.
    .one-card = You went back to a lone pirate for just 1 card, when a pair would have given you 2.
    .short-step = You spent a { $symbol } card to move only { $spaces ->
        [one] 1 space
       *[other] { $spaces } spaces
    }.
    .few-cards = You ended with { $cards ->
        [0] no cards
        [one] only 1 card
       *[other] { $cards } cards
    } in hand, when you could have had { $more }.
    .straggler = You left a pirate far behind, { $space ->
        [0] in the fortress
       *[other] on space { $space }
    }.
    .no-next-jump = You left yourself { $spaces ->
        [0] no card to play next turn
        [one] no jump longer than 1 space for next turn
       *[other] no jump longer than { $spaces } spaces for next turn
    }.
cartagena-merit =
    .win = This gets all your pirates into the boat, and wins.
    .stops-win = After this, { $rival } has no sure way to win at once.
    .smaller-gift = { $spaces ->
        [0] After this, { $rival } has no jump at all.
        [one] After this, { $rival } can jump only 1 space, instead of { $instead }.
       *[other] After this, { $rival } can jump only { $spaces } spaces, instead of { $instead }.
    }
    .jump = One { $symbol } card takes your pirate { $spaces } spaces forward.
    .draw-first = Going back first gives you the { $symbol } for a jump of { $spaces } spaces.
    .ladder = With { $cards } { $symbol } cards in a row, each pirate jumps over the one before. Together they move { $spaces } spaces.
    .further = This takes your pirates { $spaces } spaces further than your turn did.
    .draws = You go back { $spaces ->
        [one] 1 space
       *[other] { $spaces } spaces
    } and draw { $drawn ->
        [one] 1 card
       *[other] { $drawn } cards
    }. You end with { $cards } in hand instead of { $instead }.
    .keeps = This saves your cards for longer jumps: you keep { $cards } in hand instead of { $instead }.
    .brings-up = This leaves your last pirate { $spaces } spaces further on.
    .next-jump = This keeps a { $symbol } for a jump of { $spaces } spaces next turn, if nobody moves.
cartagena-habit =
    .finish = Near the boat, check first whether you can win at once.
    .gifts = Before you end a turn, see which jumps your pirates open for the next player.
    .moves = Use all the moves of your turn.
    .retreats = Go back only when you need cards, and only a short way.
    .jumps = Look for the symbol whose next spaces are taken: it jumps furthest.
    .ladders = Play cards of one symbol in a row, so that each pirate jumps further.
    .pairs = When you go back, land on two pirates: that draws 2 cards.
    .steps = Save your cards for long jumps.
    .cards = Keep some cards in hand: go back for more before you run out.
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
    }, when you could have captured { $more ->
        [one] 1 good
       *[other] { $more } goods
    }.
    .gift = You let { $rival } capture { $goods } { $colour } { $goods ->
        [one] good
       *[other] goods
    } in { $ship }.
    .no-follow-up = That leaves you { $goods ->
        [0] nothing
        [one] only 1 good
       *[other] only { $goods } goods
    } to capture in your next turn.
    .few-ships = You left yourself { $ships ->
        [0] no ship
        [one] only 1 ship
       *[other] only { $ships } ships
    } with enough goods to play.
    .fed-ships = You left the other side { $ships ->
        [one] 1 ship
       *[other] { $ships } ships
    } with enough goods to play.
    .missed-own-lease = You dropped { $goods ->
        [0] nothing
        [one] only 1 good
       *[other] only { $goods } goods
    } into the ships that you rent.
    .fed-lease = You dropped { $goods ->
        [one] 1 good
       *[other] { $goods } goods
    } into ships that someone else rents.
    .cheap-rent = You were ready to rent out { $ship } too cheaply: it would collect about { $goods } goods, and you would get about { $rent }.
    .dear-rent = You were ready to pay too much for { $ship }: it would collect about { $goods } goods, and the rent would be about { $rent }.
    .refused-rent = You turned down a rent of about { $rent } goods, and left { $ship } empty.
    .refused-ship = You passed on { $ship }, which would collect about { $goods } goods for a rent of about { $rent }.
    .cheap-castle = The castle collected { $goods } goods last season, and you agreed to give it to { $rival } for { $seasons ->
        [one] 1 season
       *[other] { $seasons } seasons
    } for only { $share ->
        [one] 1 good
       *[other] { $share } goods
    }.
    .dear-castle = The castle collected only { $goods } goods last season, and you offered each player { $share } goods to have it for { $seasons ->
        [one] 1 season
       *[other] { $seasons } seasons
    }.
    .refused-castle = { $rival } offered you { $share ->
        [one] 1 good
       *[other] { $share } goods
    } for the castle, and you didn't take it.
lashtan-merit =
    .captures = This captures { $goods } { $colour } { $goods ->
        [one] good
       *[other] goods
    } in { $ship }.
    .smaller-gift = After this, the next player can capture { $goods ->
        [0] nothing
        [one] only 1 good
       *[other] only { $goods } goods
    }, instead of { $instead }.
    .follow-up = This sets up your next turn: you can then capture { $goods } { $colour } goods in { $ship }.
    .keeps-ships = This leaves you { $ships ->
        [one] 1 ship
       *[other] { $ships } ships
    } to play instead of { $instead }, so you don't run out of turns as soon.
    .starves = This leaves the other side { $ships ->
        [0] no ship
        [one] only 1 ship
       *[other] only { $ships } ships
    } to play instead of { $instead }, so they run out of turns sooner.
    .own-lease = This drops { $goods } goods into the ships that you rent, which you collect when the season ends.
    .avoids-lease = This drops { $goods ->
        [0] nothing
        [one] only 1 good
       *[other] only { $goods } goods
    } into ships that someone else rents.
    .stays-empty = If the ship stays empty, nobody else gets its goods.
    .earns-rent = This deal pays you about { $rent } goods in rent.
    .good-rent = This gets you about { $goods } goods, for a rent of about { $rent }.
    .pays-nothing = If you pass, you pay nothing.
    .shares-castle = If nobody rents the castle, you keep your share of its goods.
lashtan-habit =
    .captures = Try every ship and colour before you choose: a bigger capture may be there.
    .gifts = Before you play, check what the next player can capture afterwards.
    .planning = Drop goods where your next turn can capture them.
    .ships = Keep 3 or more goods in your own ships, so that you can go on playing.
    .feeding = Try not to fill the other side's ships up to 3 goods.
    .leases = Drop goods into the ships that you rent, and not into other people's.
    .cheap-rents = Ask for about half of what your ship will collect, or leave it empty.
    .dear-rents = Offer no more than about half of what a ship will collect.
    .refusals = Don't turn down a deal before you count what it brings you.
    .castle = Compare a bid for the castle with what the castle collects in a season.
