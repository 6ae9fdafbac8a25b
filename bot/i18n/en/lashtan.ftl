choice-lashtan = Lashtan Castle
choice-simple = simple: three seasons
choice-advanced = advanced: with the castle auction
command-play-lashtan = Sow goods from ship to ship and haggle over leases, for 2 to 4 players
    .variant = The simple game by default

lashtan-title = Lashtan Castle ({ $variant ->
        [advanced] advanced
       *[simple] simple
    })
lashtan-pitch = Sow goods from ship to ship, capture them, and haggle over empty ships{ $variant ->
        [advanced] {" "}and the castle
       *[simple] {""}
    }. The fullest chest wins.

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
phase-sow = No auction is open now. Sow with `/move`, or with the board's buttons.
tie-break-castle = the castle's tenant
tie-break-ship = a ship's tenant in the last season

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
       *[other] capture { $captured } in { $target }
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
    .rest = Sow when you like. The rest fall as shown.
    .ready = Every good is placed. Ready to sow?
lashtan-which-colour =
    .last = Which colour falls **last**, in **{ $ship }**?
    .own = Which colour stays in **{ $ship }**?
    .castle = Which colour goes to the **castle**?
    .ship = Which colour falls in **{ $ship }**?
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
lashtan-tie-break = Goods were level, and the tie went to { $by }.

## What happened

lashtan-sowed = { $seat }: { $ship } { $colour } → { $target }{ $captured ->
        [0] {""}
        [one] , **+1** good
       *[other] , **+{ $captured }** goods
    }
lashtan-skipped = { $seat } has no ship to sow from.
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
lashtan-castle-tenant = { $seat } has the castle until the end of season { $season }.

## Why a hint is good

lashtan-why-capture = { $captured ->
        [0] You capture nothing now.
        [one] You capture 1 good.
       *[other] You capture { $captured } goods.
    }
lashtan-why-most = You capture { $captured ->
        [one] 1 good
       *[other] { $captured } goods
    }, and no move captures more.
lashtan-why-leased = You put { $goods ->
        [one] 1 good
       *[other] { $goods } goods
    } into ships that you rent.
lashtan-why-reply = { $most ->
        [0] Then { $seat } can capture nothing.
        [one] Then { $seat } can capture 1 good at most.
       *[other] Then { $seat } can capture { $most } goods at most.
    }
lashtan-why-again = Nobody else can sow, so you go again.
lashtan-why-last = It ends the season.

## Refusals

refused-not-a-sowing = I don't understand “{ $text }”. Type a ship and the colour to drop last, like `A2 blue` or `2 blue`. To choose the whole order, tap **Arrange**.
refused-name-the-colour = Which colour should fall last? { $ship } holds { $colours }.
refused-ends-in-another-ship = From { $ship } the last good falls into { $target }, not { $named }, so I have not sown it.
refused-wrong-phase = { $phase }
refused-cannot-sow = You can't sow { $ship }. Choose one of your ships with 3 or more goods: { $sowable }.
refused-wrong-goods = Those aren't the goods in { $ship }. Name every good once, or only the last colour. Or tap **Arrange**.

## The rules. ⚖️ marks a ruling: something the rule sheet leaves open.

lashtan-rules-aim = You are a trader with three ships and a chest. **Whoever has the most goods in their chest at the end wins.**

    The ships form a ring (A1, A2, A3, B1 and so on, back to A1), and each begins with 8 goods. Players take turns to sow goods round the ring and capture some. When nobody can sow, the season ends. The simple game has three seasons; the advanced game has four or more.

    ⚖️ marks our rulings, where the rule sheet is silent.
    ⚖️ There are four colours, and a ship begins with two of each. Nothing is secret.
lashtan-rules-sowing = **Sowing.** Pick a ship of yours that holds 3 or more goods. One good stays in it, one goes to the castle, and the rest fall one by one into the next ships.

    {"**"}Capturing.** If the last good makes 3 or more in its ship, you take it and every good of its colour there. Here A sowed A2 with blue last, and captured 4 in B2.

    Tap the move, or type `/move A2 blue`. To choose where each good falls, tap **Arrange**.
    ⚖️ You choose the order. You may capture in anyone's ship, your own too.
    ⚖️ Sowing goes on round the ring, passing over laid-up ships: those left empty and unleased for the season. With no ship to sow from, you are skipped.
lashtan-rules-season = **A season ends** when nobody can sow. Then, in an order that is our ruling ⚖️:
    1. A leased ship's goods go to its tenant. All other ships' goods go to the castle.
    2. The castle's goods are shared equally. What won't divide stays.
    3. Tenants pay their rent, and ship leases end.

    {"**"}A new season.** You load as many ships as you can fill with 8 goods. With 20 goods you fill two, 4 stay in your chest, and your third ship is empty.

    ⚖️ A percentage is rounded down. Rent that can't be paid is forgiven.
    ⚖️ The player with the fewest goods begins the new season.
    ⚖️ You pay and load in the colours that you have most of.
lashtan-rules-end = **The end.** The simple game ends after season 3. The advanced game ends after season 4, or when the castle's lease does.

    Most goods wins, whatever their colours. A tie goes to the castle's tenant, and then to a ship's tenant in the last season. Otherwise the win is shared.
