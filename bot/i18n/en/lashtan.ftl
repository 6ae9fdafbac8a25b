choice-lashtan = Lashtan Castle
choice-simple = simple: three seasons
choice-advanced = advanced: with the castle auction
command-play-lashtan = Sow goods from ship to ship and haggle over leases, for 2 to 4 players
    .variant = The simple game by default
command-lease = The auction of empty ships
command-lease-offer = Offer a rent for someone's empty ship
    .rent = A number of goods, like 5, or a share of what the ship collects, like 40%
    .ship = Which ship, if several are open
command-lease-ask = Name the rent at which anyone may take your empty ship
    .rent = A number of goods, like 5, or a share of what the ship collects, like 40%
    .ship = Which ship, if several are open
command-lease-take = Lease a ship at its asking rent
    .ship = Which ship
    .rent = The asking rent that you saw
command-lease-accept = Accept an offer for your empty ship
    .ship = Which ship
    .offer = Whose offer, and its rent, like “B 40%”
command-lease-decline = Lease your empty ship to nobody this season
    .ship = Which ship, if several are open
command-pass = Pass on the castle, on one ship, or on all that you have not answered
    .ship = Only this ship
command-bid = Bid for the castle
    .amount = How many goods in all
    .seasons = For how many seasons: 1 to 3
command-agree = Agree to the standing bid for the castle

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
phase-sow = No auction is open now. Sow with `/move`, or from the lists on the board.
phase-lease = The empty ships are being auctioned now. Use `/lease`, `/pass` or the board's buttons.
phase-castle = The castle is being auctioned now. Use `/bid`, `/agree`, `/pass` or the board's buttons.
tie-break-castle = the castle's tenant
tie-break-ship = a ship's tenant in the last season

# What people may type for each word, parted by spaces. Letter case and accents do not matter.
# Fillers are passed over.
lashtan-typed =
    .red = red
    .yellow = yellow
    .green = green
    .blue = blue
    .percent = percent
    .filler = sow ship last from with good goods season seasons for

## Choices. A select's line holds 100 characters, a button 80, and a form's title or label 43.

lashtan-sow-from = Sow { $ship }: { $count } goods, last into { $target }
lashtan-sow = Ship { $ship }, { $colour } last: { $captured ->
        [0] ends in { $target }, no capture
       *[other] capture { $captured } in { $target }
    }
lashtan-offer = Offer { $rent } for { $ship }
lashtan-ask = Ask { $rent } for { $ship }
lashtan-take = Take { $ship } at { $rent }
lashtan-accept = Accept { $rent } from { $tenant } for { $ship }
lashtan-pass = Pass on { $ship }
lashtan-decline = Lay { $ship } up: no lease this season
lashtan-castle-bid = Bid { $amount } for { $seasons } { $seasons ->
        [one] season
       *[other] seasons
    }, paying each player { $share }
lashtan-castle-agree = Agree to { $amount } for { $seasons } { $seasons ->
        [one] season
       *[other] seasons
    }, and get { $share }
lashtan-castle-pass = Pass on the castle
lashtan-deals = Accept an offer, or take a ship
lashtan-refusals = Pass on a ship, or lay yours up
lashtan-my-deals = Accept, take or decline
lashtan-button-offer = Make an offer
lashtan-button-ask = Ask a rent
lashtan-button-pass-all = Pass on the rest
lashtan-button-bid = Bid
lashtan-form-offer = Make an offer{ $ships_count ->
        [1] {" "}for { $ships }
       *[other] {""}
    }
lashtan-form-ask = Ask a rent{ $ships_count ->
        [1] {" "}for { $ships }
       *[other] {""}
    }
lashtan-form-ship = Ship
lashtan-form-rent = Rent: 0 to 24 goods, or 0% to 100%
    .example = 5, or 40%
lashtan-form-bid = Bid for the castle
lashtan-form-term = For how long
lashtan-form-amount = Goods in all
    .example = 20
lashtan-term = { $seasons } { $seasons ->
        [one] season
       *[other] seasons
    }: you can bid { $least } to { $most }
lashtan-term-too-dear = { $seasons } { $seasons ->
        [one] season
       *[other] seasons
    }: more than you can pay
lashtan-amount = { $amount }, paying each player { $share }
lashtan-confirm = These are the terms as they stand. Press to close the deal.

## What is being decided

lashtan-status-sow = Season { $season } of { $seasons }. Pick a ship, and then the colour that falls last.
lashtan-status-lease = **Empty ships for lease**, before season { $season } of { $seasons }. A tenant gets all that falls into the ship, and pays its owner rent.
lashtan-status-castle = **The castle is for lease.** Its tenant takes its whole income, and the game ends when the lease does. It is leased only if everyone agrees.
lashtan-lot = **{ $ship }**: { $terms_count ->
        [0] no offers
       *[other] { $terms }
    }. Awaits { $awaited }.
lashtan-lot-asking = asking { $rent }
lashtan-lot-offer = { $seat } offers { $rent }
lashtan-castle-took = Last season the castle took { $goods } goods.
lashtan-no-bid = No bid yet; the least is { $least } goods. With no lease, the game ends after season 4.
lashtan-standing-bid = { $seat } bids **{ $amount } for { $seasons } { $seasons ->
        [one] season
       *[other] seasons
    }**, which is { $rate } a season. Each other player would get **{ $share }** now, costing { $seat } { $cost }. The game would end after season { $last }.
lashtan-who-agreed = Agreed: { $seats }.
lashtan-who-passed = Passed: { $seats }.
lashtan-tie-break = Goods were level, and the tie went to { $by }.

## What happened

lashtan-sowed = { $seat } sowed { $count } from { $ship }, { $colour } last into { $target }{ $captured ->
        [0] {"."}
       *[other] , and captured **{ $captured }**.
    }
lashtan-skipped = { $seat } has no ship to sow from.
lashtan-settled = **Season { $season } is over.** The castle took { $took }{ $kept ->
        [0] {"."}
       *[other] , and keeps the { $kept } that would not divide.
    }
lashtan-account = { $seat }: { $entries }. Total **{ $total }**.
lashtan-entry =
    .before = { $goods } in the chest
    .from_ships = +{ $goods } from leased ships
    .from_castle = +{ $goods } from the castle
    .rent_paid = −{ $goods } rent paid
    .rent_received = +{ $goods } rent received
    .forgiven = { $goods } of rent forgiven
lashtan-loaded = Loaded for season { $season }: { $loads }.
lashtan-load = { $seat } has { $ships ->
        [one] 1 ship
       *[other] { $ships } ships
    } ({ $goods } aboard, { $left } left in the chest)
lashtan-season-began = **Season { $season }** begins with { $seat }, who has the fewest goods, cargo included.
lashtan-offered = { $seat } offers **{ $rent }** for { $ship }.
lashtan-asked = { $seat } asks **{ $rent }** for { $ship }.
lashtan-passed-ship = { $seat } passes on { $ship }.
lashtan-leased = 🤝 { $tenant } leases { $ship } from { $owner } for **{ $rent }**.
lashtan-laid-up = { $ship } is laid up for this season.
lashtan-bid = { $seat } bids **{ $amount } for { $seasons } { $seasons ->
        [one] season
       *[other] seasons
    }** of the castle.
lashtan-agreed = { $seat } agrees to the bid.
lashtan-passed-castle = { $seat } passes on the castle.
lashtan-castle-leased = 🤝 { $seat } leases the castle for { $seasons } { $seasons ->
        [one] season
       *[other] seasons
    }, and pays each other player { $share }.
lashtan-castle-unleased = Nobody leases the castle.
lashtan-result = { $goods } { $goods ->
        [one] good
       *[other] goods
    }
lashtan-chart-caption = Each player's goods at the start, and after each season.

## The text board

lashtan-count = { $count } { $colour }
lashtan-goods = { $count ->
        [0] empty
       *[other] { $count } ({ $colours })
    }
lashtan-chest = Chest { $seat }: { $goods }.
lashtan-ship = { $ship }: { $goods }.
lashtan-ship-leased = { $ship }: { $goods }, leased to { $tenant } for { $rent }.
lashtan-ship-laid-up = { $ship }: laid up.
lashtan-ships-open = { $ships }: for lease.
lashtan-castle = Castle: { $goods }.
lashtan-castle-tenant = { $seat } has the castle until the end of season { $season }.

## Why a hint is good

lashtan-why-sow = { $captured ->
        [0] It captures nothing now, but of the sowings that I tried it leaves you best placed.
       *[other] It captures { $captured }, and of the sowings that I tried it leaves you best placed.
    } The order matters too: { $order }
lashtan-why-ship = I expect that ship to collect about { $goods } goods this season if it is leased.
lashtan-why-castle = I expect the castle to take about { $goods } goods a season.

## Refusals

refused-not-a-sowing = I don't understand “{ $text }”. Type a ship and the colour that falls last, like `A2 blue` or `2 blue`; or the whole order in initials, like `2 rygbrygb`.
refused-not-a-ship = “{ $text }” is not a ship. Ships are named like `A2`.
refused-name-the-colour = Which colour should fall last? { $ship } holds { $colours }.
refused-name-the-ship = Which ship? It could be { $ships }.
refused-wrong-phase = { $phase }
refused-cannot-sow = You can't sow from { $ship }. It takes a ship of your own, not leased, with 3 or more goods: { $sowable }.
refused-wrong-goods = A whole order names every good in { $ship } once, by its initial: { $cargo }, in any order. Or name only the last colour.
refused-ship-not-open = { $ship } is not for lease, or has just gone. Still open: { $open }.
refused-your-own-ship = { $ship } is your own. You can ask a rent for it, accept an offer, or decline.
refused-not-your-ship = Only the owner of { $ship } can do that. You can make an offer, take it at its asking rent, or pass.
refused-rent-out-of-range = A rent is 0 to 24 goods, like `5`, or 0% to 100% of what the ship collects, like `40%`.
refused-no-asking-rent = No rent has been asked for { $ship }. You can make an offer.
refused-no-such-offer = { $tenant } has no offer standing for { $ship }.
refused-rent-changed = The terms for { $ship } are now { $rent }, so nothing was signed.
refused-no-ship-to-offer-on = The only ships still open are your own. You can ask a rent, accept an offer, or decline.
refused-no-ship-of-yours = No ship of yours is open. You can make an offer on another, or pass.
refused-nothing-to-pass = You have answered on all the others' ships. For a ship of your own, accept an offer or decline.
refused-nothing-to-take = No rent has been asked that you could take. You can make an offer.
refused-nothing-to-accept = No such offer is standing for a ship of yours. You can ask a rent, or decline.
refused-no-auctions-here = That command is for Lashtan Castle's auctions. In this game, use `/move`.
refused-seasons-out-of-range = The castle is leased for 1 to 3 seasons.
refused-bid-out-of-range = For { $seasons } { $seasons ->
        [one] season
       *[other] seasons
    } you can bid { $least } to { $most } goods, as one number. Each player's share, rounded down, must come to more a season than before, and you must have the goods to pay the others.
refused-cannot-afford-bid = For { $seasons } { $seasons ->
        [one] season
       *[other] seasons
    } a bid must be at least { $least }, and your chest covers only { $most }. Try a shorter term, or agree or pass.
refused-no-bid = There is no bid to agree to. You can bid, or pass.
refused-your-own-bid = The standing bid is your own. The others have to agree to it.
refused-bid-changed = The bid is now { $amount } for { $seasons } { $seasons ->
        [one] season
       *[other] seasons
    }, so you have not agreed to anything.
refused-bidder-must-wait = Your bid stands until the others have answered. You may raise it meanwhile.

## The rules. ⚖️ marks a ruling: something the rule sheet leaves open.

lashtan-rules-aim = You are a trader with three ships and a chest. **Whoever has the most goods in their chest at the end wins.**

    The ships form a ring (A1, A2, A3, B1 and so on, back to A1), and each begins with 8 goods. Players take turns to sow goods round the ring and capture some. When nobody can sow, the season ends. The simple game has three seasons; the advanced game has four or more.

    ⚖️ marks our rulings, where the rule sheet is silent.
    ⚖️ There are four colours, and a ship begins with two of each. Nothing is secret.
lashtan-rules-sowing = **Sowing.** Pick a ship of yours that holds 3 or more goods. One good stays in it, one goes to the castle, and the rest fall one by one into the next ships.

    {"**"}Capturing.** If the last good makes 3 or more in its ship, you take it and every good of its colour there. Here A sowed A2 with blue last, and captured 4 in B2.

    Tap the move, or type `/move A2 blue`. To set the whole order, here: `/move A2 rrygb`, by the colours' initials.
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
lashtan-rules-ships = **Empty ships are auctioned.** A leased ship is a piggy bank: nobody sows from it or captures in it, and its tenant gets all that falls in. The rent is a number of goods, or a percentage of what it collects. Here A has leased B3 for 40%.

    • Others may **offer** a rent, **take** the ship at its asking rent, or **pass**.
    • Its owner may **ask** a rent, **accept** any offer, or **decline**.

    Use the buttons, or `/lease` and `/pass`.
    ⚖️ All empty ships are open at once, and you act in any order. A rent is 0 to 24 goods, or 0% to 100%.
    ⚖️ A ship that nobody leases is laid up for the season.
lashtan-rules-castle = **The castle auction** comes before season 4 of the advanced game. A bid is so many goods for so many seasons, like 20 for 2. If all the others agree, the bidder at once pays each of them the amount divided by the number of players. The tenant then takes the castle's whole income, and the game ends with the lease.

    Here A's bid of 20 for 2 was agreed, so A paid B 10.

    Use the buttons, or `/bid`, `/agree` and `/pass`.
    ⚖️ A bid is for 1 to 3 seasons, must be affordable, and must pay more a season than the last.
    ⚖️ If someone passes, the bidder may raise or pass too. Then nobody leases it.
lashtan-rules-end = **The end.** The simple game ends after season 3. The advanced game ends after season 4, or when the castle's lease does.

    Most goods wins, whatever their colours. A tie goes to the castle's tenant, and then to a ship's tenant in the last season. Otherwise the win is shared.

    Lashtan Castle was designed by Arash Eslami at the Bazipedia studio, after the traditional games of Bandar Kong. Portside is unofficial.

## The lesson

lashtan-lesson-sow = You want the fullest chest. On your turn you empty one of your ships: one good stays, one goes to the castle, and the rest fall into the next ships round the ring. **Pick a ship below, and then any colour.**
    .done = That's sowing. The last good fell into a ship that then held 3 or more, so you captured all of its colour there.
    .again = Pick a ship, and then a colour.
lashtan-lesson-capture = You capture the last good and all of its colour in the ship where it falls. From A2, the last good falls into B2. **Capture as many as you can.**
    .done = Blue joined three blues, and all four went to your chest.
    .again = You can do better. Which colour does B2 hold most of?
lashtan-lesson-offer = A new season, and B had too few goods to fill B3. Lease it, and everything that falls into it is yours, less the rent. A percentage is safe, as you pay only from what it collects. **Make an offer**, such as 40%.
    .done = B may now accept, ask for more, or decline. Others could outbid you.
    .again = If everyone passes, the ship is laid up and earns nothing. Try Make an offer.
lashtan-lesson-accept = Now your own A3 is empty. It earns you nothing unless you lease it, and two offers have come. **Accept the better one.**
    .done = Half of all that falls into A3 will now be yours.
    .again = The percentage is your share of what the ship collects. Accept the larger.
lashtan-lesson-bid = The advanced game auctions the castle too. Its income is usually shared, but a tenant takes it all, having paid the others first. **Make a bid**, such as 20 for 2 seasons.
    .done = If B agrees, you pay B half of your bid now, and keep the castle's whole income until the game ends.
    .again = Passing is allowed, but try Bid to see how it works.
