choice-lashtan = Lashtan Castle
choice-simple = simple: three seasons
choice-advanced = advanced: with the castle auction
command-play-lashtan = Move goods from ship to ship, collect colours and rent empty ships. For 2 to 4 players
    .variant = The simple game by default

lashtan-title = Lashtan Castle ({ $variant ->
        [advanced] advanced
       *[simple] simple
    })
lashtan-pitch = Move goods from ship to ship, collect colours, and rent empty ships{ $variant ->
        [advanced] {" "}and the castle
       *[simple] {""}
    }. Get the most goods to win.

## Goods and terms

colour-red = red
colour-yellow = yellow
colour-green = green
colour-blue = blue
rent = { $percent ->
        [1] { $amount }%
       *[0] { $amount ->
            [one] 1 good
           *[other] { $amount } goods
        }
    }
phase-sow = No auction is open now. Make your move with the board's buttons, or with `/move`.
tie-break-castle = rented the castle
tie-break-ship = rented a ship in the last season

# What people may type for each word, parted by spaces. Letter case and accents do not matter.
# Fillers are passed over. The letters a to d are for languages with another alphabet.
lashtan-typed =
    .red = red circle 🔴 🟥
    .yellow = yellow gold orange diamond 🔶 🟡 🟨
    .green = green square 🟩 🟢
    .blue = blue 💧 🔵 🟦
    .a = {""}
    .b = {""}
    .c = {""}
    .d = {""}
    .to = to into
    .capture = capture captured capturing take end +
    .filler = sow sowed ship boat last from with good at in the order no and my play please finally

## Choices. A select's line holds 100 characters, a button 80, and a form's title or label 43.

lashtan-brief-sow = { $sowing } +{ $captured }
lashtan-sow = Ship { $ship }, { $order }: { $captured ->
        [0] ends in { $target }, no capture
        [one] capture 1 good in { $target }
       *[other] capture { $captured } goods in { $target }
    }
# The dash is as wide as a count, so that a greyed-out button keeps its column.
lashtan-no-sow = { $sowing } ––
lashtan-no-capture =
    .too-few = +0: { $ships } { $ships_count ->
        [one] ends
       *[other] end
    } in a ship with under 3 goods.
    .rented = +0: { $ships } { $ships_count ->
        [one] ends
       *[other] end
    } in a rented ship.
lashtan-last-colour = { $colour } last
lashtan-whole-order = in the order { $order }

## Arrange. A row of buttons must fit a phone, so their labels are short.

lashtan-arrange = Arrange
    .elsewhere = Choose where to place a good…
    .left = { $colour } ({ $count } left)
    .take-back = Take back
    .cancel = Cancel
    .sow = Sow { $sowing }: { $captured ->
        [0] no capture
        [one] capture 1 good
       *[other] capture { $captured } goods
    }
    .rest = Sow when you're ready. The rest drop as shown.
    .ready = Every good is placed. Ready to sow?
lashtan-which-colour =
    .last = Which colour drops **last**, in **{ $ship }**?
    .own = Which colour stays in **{ $ship }**?
    .castle = Which colour goes to the **castle**?
    .ship = Which colour drops in **{ $ship }**?
lashtan-falling =
    .last = Last, in { $ship }: { $goods }
    .own = { $ship } keeps { $goods }
    .castle = The castle gets { $goods }
    .ship = { $ship } gets { $goods }

## What is being decided

lashtan-status-sow = Season { $season } of { $seasons }. Choose a ship and the colour to drop last.
lashtan-season = Season { $season } of { $seasons }.
lashtan-aim = Collect the most goods to win. Each button shows a ship, the colour you drop last, and how many goods you get.
lashtan-holds = { $seat } { $chest } **{ $count }** { $colours }
lashtan-in-chest = in the chest:
lashtan-tie-break = The top players have the same number of goods, so the win goes to whoever { $by }.

## What happened

lashtan-sowed = { $seat }: { $ship } { $colour } → { $target }{ $captured ->
        [0] {""}
        [one] , **+1** good
       *[other] , **+{ $captured }** goods
    }
lashtan-skipped = { $seat } has no ship with enough goods.
lashtan-settled = **Season { $season } is over.**
lashtan-castle-shared = The castle shares out { $took ->
        [one] 1 good
       *[other] { $took } goods
    }.{ $kept ->
        [0] {""}
        [one] {" "}1 is left over.
       *[other] {" "}{ $kept } are left over.
    }
lashtan-castle-paid-tenant = { $seat } rents the castle, and gets its { $took ->
        [one] 1 good
       *[other] { $took } goods
    }.
lashtan-rent-paid = { $tenant } rented { $ship } for { $rent }, and it collected { $collected ->
        [one] 1 good
       *[other] { $collected } goods
    }. { $owner } gets { $paid ->
        [one] 1 good
       *[other] { $paid } goods
    } in rent.{ $forgiven ->
        [0] {""}
       *[other] {" "}The other { $forgiven } can't be paid, so that debt is cancelled.
    }
lashtan-account = { $seat } has **{ $total ->
        [one] 1 good
       *[other] { $total } goods
    }**: { $entries }.
lashtan-entry =
    .before = { $goods } in the chest
    .from_ships = +{ $goods } from rented ships
    .from_castle = +{ $goods } from the castle
    .rent_paid = −{ $goods } rent paid
    .rent_received = +{ $goods } rent received
lashtan-load = { $seat } fills { $ships ->
        [0] no ship
        [one] 1 ship
       *[other] { $ships } ships
    }{ $left ->
        [0] {""}
        [one] {" "}and keeps 1 good
       *[other] {" "}and keeps { $left } goods
    }.
lashtan-season-began = **Season { $season }.** { $seat } has the fewest goods and goes first.
lashtan-result = { $goods } { $goods ->
        [one] good
       *[other] goods
    }
lashtan-result-afloat = { $result }, with { $afloat } still in ships
lashtan-chart-caption = Each player's goods at the start, and after each season.

## The text board

lashtan-count = { $count } { $colour }
lashtan-goods = { $count ->
        [0] empty
       *[other] { $count } ({ $colours })
    }
lashtan-chest = Chest { $seat }: { $goods }.
lashtan-ship = { $ship }: { $goods }.
lashtan-ship-leased = { $ship }: { $goods }, rented by { $tenant } for { $rent }.
lashtan-ship-laid-up = { $ship }: stays empty this season.
lashtan-ships-open = { $ships }: for rent.
lashtan-castle = Castle: { $goods }.
lashtan-castle-tenant = { $seat } rents the castle until the end of season { $season }.

## Why a hint is good

lashtan-why-capture = { $captured ->
        [0] You capture nothing now.
        [one] You capture 1 good.
       *[other] You capture { $captured } goods.
    }
lashtan-why-most = You capture { $captured ->
        [one] 1 good
       *[other] { $captured } goods
    }. That's the most you can get.
lashtan-why-leased = You put { $goods ->
        [one] 1 good
       *[other] { $goods } goods
    } into ships that you rent.
lashtan-why-reply = { $most ->
        [0] Then { $seat } can't capture anything.
        [one] Then { $seat } can capture 1 good at most.
       *[other] Then { $seat } can capture { $most } goods at most.
    }
lashtan-why-again = Nobody else can sow, so you go again.
lashtan-why-last = This move ends the season.

## Refusals

refused-not-a-sowing = I don't understand “{ $text }”. Type a ship and the colour to drop last, like `A2 blue` or `2 blue`. To choose the whole order, tap **Arrange**.
refused-name-the-colour = Which colour do you want to drop last? { $ship } has { $colours_and }.
refused-ends-in-another-ship = The last good from { $ship } lands in { $target }, not in { $named }, so I didn't play that.
refused-wrong-phase = { $phase }
refused-cannot-sow = You can't sow { $ship }. Choose one of your ships with 3 or more goods: { $sowable_or }.
refused-wrong-goods = Those aren't the goods in { $ship }. Type the colour of every good, or just the last one. You can also tap **Arrange**.

## The rules. ⚖️ marks a ruling of our own.

lashtan-rules-aim = You are a trader with three ships and a chest. **Have the most goods in your chest at the end, and you win.**

    The ships form a ring: A1, A2, A3, B1 and so on, back to A1. Each starts with 8 goods. On your turn you **sow**: you drop a ship's goods one by one round the ring, and try to capture some. When nobody can sow, the season ends. The simple game has three seasons. The advanced game has four or more.

    ⚖️ marks our own rulings. They are not from the rule sheet.
    ⚖️ There are four colours, and each ship starts with 2 goods of each. Nothing is secret.
lashtan-rules-sowing = **Sowing.** Choose one of your ships with 3 or more goods. One good stays in it, and one goes to the castle. Drop the rest one by one into the next ships. If you have no such ship, you miss your turn.

    {"**"}Capturing.** Your last good lands in a ship. If that ship now has 3 or more goods, you capture that good and all of its colour there. Here A sowed A2 with blue last, and captured 4 goods in B2.

    Tap the move, or type `/move A2 blue`. To choose where each good lands, tap **Arrange**.
    ⚖️ You choose the order. You can capture in any player's ship, even your own.
    ⚖️ Goods keep going round. They skip ships that stay empty this season.
lashtan-rules-season = **A season ends** when nobody can sow. Then:
    1. Renters get the goods in the ships they rented. The goods in all other ships go to the castle.
    2. The castle shares out its goods equally. Any extras stay there.
    3. Renters pay their rent, and the ships go back to their owners.

    {"**"}A new season.** You fill as many ships as you can, with 8 goods each. With 20 goods you fill 2 ships and keep 4 goods. Your third ship is empty.

    ⚖️ The three steps happen in that order. A rent in % is rounded down. Rent that you can't pay is cancelled.
    ⚖️ The player with the fewest goods starts the new season.
    ⚖️ You pay and fill ships with the colours that you have most of.
lashtan-rules-end = **The end.** The simple game ends after season 3. The advanced game ends after season 4. If someone rents the castle, it ends after their last season.

    The player with the most goods wins. Colours don't matter. In a tie, the castle's renter wins. Next comes a player who rented a ship in the last season. If it's still a tie, you share the win.
