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
    .amount = Your bid in goods. It is split among all players, and you pay the others their shares
    .seasons = For how many seasons: 1 to 3
command-agree = Agree to the standing bid for the castle

## Goods and terms

phase-lease = The empty ships are being auctioned now. Use `/lease`, `/pass` or the buttons under the board.
phase-castle = The castle is being auctioned now. Use `/bid`, `/agree`, `/pass` or the buttons under the board.

# What people may type in a command's options, as in lashtan-typed. A phrase is written as one word.
auction-typed =
    .percent = percent pct pc
    .goods = good goods
    .seasons = season seasons
    .a = {""}
    .b = {""}
    .c = {""}
    .d = {""}
    .filler = ship for from with

## Choices. A select's line holds 100 characters, a button 80, and a form's title or label 43.

lashtan-offer = Offer { $rent } for { $ship }
lashtan-ask = Ask { $rent } for { $ship }
lashtan-take = Take { $ship } at { $rent }
lashtan-accept = Accept { $rent } from { $tenant } for { $ship }
lashtan-pass = Pass on { $ship }
lashtan-decline = Keep { $ship } empty this season
lashtan-castle-bid = Bid { $amount } for { $seasons } { $seasons ->
        [one] season
       *[other] seasons
    }: pay { $share } each
lashtan-castle-agree = Agree to { $amount } for { $seasons } { $seasons ->
        [one] season
       *[other] seasons
    }: get { $share }
lashtan-deals = Accept an offer, or take a ship
lashtan-refusals = Pass on a ship, or keep yours empty
lashtan-button-offer = Make an offer
lashtan-button-ask = Ask a rent
lashtan-button-pass-all = Pass on the rest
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
lashtan-form-amount = Your bid, split among { $players } players
lashtan-term = { $seasons } { $seasons ->
        [one] season
       *[other] seasons
    }: bid { $least } to { $most } goods. The game ends after season { $last }
lashtan-term-too-dear = { $seasons } { $seasons ->
        [one] season
       *[other] seasons
    }: more than you can pay
lashtan-amount = Bid { $amount }: you pay each other player { $share } { $share ->
        [one] good
       *[other] goods
    }

## What is being decided

lashtan-status-lease = **Empty ships for rent**, before season { $season } of { $seasons }. Rent one, and keep every good that lands in it. You pay its owner when the season ends.
lashtan-status-castle = **The castle is for rent**, if everyone agrees. Whoever rents it keeps all that it collects. The game ends when the lease does.
lashtan-lot = **{ $ship }**: { $terms_count ->
        [0] no offers
       *[other] { $terms }
    }. Awaits { $awaited }.
lashtan-lot-asking = asking { $rent }
lashtan-lot-offer = { $seat } offers { $rent }
lashtan-castle-took = Last season the castle took { $goods } goods.
lashtan-no-bid = No bid yet. The lowest is { $least } goods. If nobody rents the castle, the game ends after season 4.
lashtan-who-agreed = Agreed: { $seats }.
lashtan-who-passed = Passed: { $seats }.

## What happened

lashtan-leased = 🤝 { $tenant } rents { $ship } from { $owner } for **{ $rent }**.
lashtan-bid = { $seat } bids **{ $amount } for { $seasons } { $seasons ->
        [one] season
       *[other] seasons
    }** of the castle.
lashtan-agreed = { $seat } agrees to the bid.
lashtan-castle-leased = 🤝 { $seat } rents the castle for { $seasons } { $seasons ->
        [one] season
       *[other] seasons
    }, and pays each other player { $share } { $share ->
        [one] good
       *[other] goods
    }.
lashtan-castle-unleased = Nobody rents the castle.

## Why a hint is good

lashtan-why-ship = I expect that ship to collect about { $goods } goods this season if it is leased.
lashtan-why-castle = I expect the castle to take about { $goods } goods a season.

## The calls. $worth is auction-worth, or nothing for a rent in goods.

auction-ship = { $seat } has **{ $ship }** for rent. It should collect about **{ $goods }** goods.
auction-castle = 🏰 **The castle** collected { $took } goods last season. It should collect about **{ $goods }** a season.
auction-worth = , about { $goods } { $goods ->
        [one] good
       *[other] goods
    }
auction-offer =
    .first = { $seat } offers **{ $rent }** for { $ship }{ $worth }.
    .up = { $seat } raises to **{ $rent }** for { $ship }{ $worth }.
    .down = { $seat } now offers only **{ $rent }** for { $ship }{ $worth }.
    .same = { $seat } stays at **{ $rent }** for { $ship }{ $worth }.
auction-ask =
    .first = { $seat } asks **{ $rent }** for { $ship }{ $worth }.
    .up = { $seat } now wants **{ $rent }** for { $ship }{ $worth }.
    .down = { $seat } comes down to **{ $rent }** for { $ship }{ $worth }.
    .same = { $seat } still asks **{ $rent }** for { $ship }{ $worth }.
auction-passed = { $seat } passes on { $ship }.
auction-withdrew = { $seat } withdraws.
auction-no-bid = { $seat } does not bid.
auction-refused = { $seat } refuses the bid.
auction-raise-or-withdraw = The bid is refused, so { $seat } may raise it or withdraw.
auction-quoted = { $seat }: { $words }
auction-button =
    .take = Take { $ship } at { $rent }
    .offer = Offer { $rent } for { $ship }
    .stay = Stay at { $rent } for { $ship }
    .pass = Pass on { $ship }
    .accept = { $ship } to { $tenant } at { $rent }
    .ask = Ask { $rent } for { $ship }
    .decline = Keep { $ship } empty
    .other = { $ship }: other price…
    .other-ship = Another ship…
    .other-bid = Other bid…
    .no-bid = Don't bid
    .refuse = Refuse this bid
    .withdraw = Withdraw my bid
    .choices = My choices
auction-how-to-bid = A bid is split among all { $players } players. You pay the others their shares at once.
auction-if-agreed = If everyone agrees, { $seat } pays each other player **{ $share } { $share ->
        [one] good
       *[other] goods
    }** now. The game then ends after season { $last }.
auction-left = { $seat } no longer wants { $ship }.
auction-your-answer = ⏳ { $person }, your answer?
auction-how =
    .talk = Tap, or just say it here: { $examples }.
    .reply = Tap, or reply to this message: { $examples }. I only hear replies and mentions.
auction-examples =
    .lease = “45%”, “3 goods”, “deal”, “pass”
    .castle = “20 for two seasons”, “deal”, “pass”
auction-question =
    .guess = Did you mean this? Nothing happens until you tap.
    .open = Here is what you can do.
auction-hidden = Discord hid your words from me. Reply with the ping on, or mention me and not my role.
auction-edited = An edit changes nothing. These terms still stand.
auction-lot = **{ $ship }**: { $terms_count ->
        [0] no offers
       *[other] { $terms }
    }.
auction-declined = { $seat } won't rent out { $ship }. It stays empty this season.
auction-unwanted = { $seat } passes on { $ship }. Nobody else wants it, so it stays empty this season.
auction-castle-refused = Nobody rents the castle: { $seats } refused, and { $seat } withdrew the bid.

## Plain words

refused-no-game-to-type-in = You are not in a game just now. Start one with `/play`, and then you can type your moves here.
refused-chat-too-late = That reached me late, so I did nothing. Send it again if you still mean it.

## Refusals

refused-auction-over = No auction is open here now, so I did nothing. Use `/board` to see what is next.
refused-not-a-ship = “{ $text }” is not a ship. Ships are named like `A2`.
refused-name-the-ship = Which ship? It could be { $ships }. Send the command again with one of them.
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
    } you can bid { $least } to { $most } goods. A bid must pay more a season than the last one, and you must be able to pay it.
refused-cannot-afford-bid = For { $seasons } { $seasons ->
        [one] season
       *[other] seasons
    } the lowest bid is { $least } goods, and you can't pay for a bid over { $most }. { $seasons ->
        [1] You can agree to a bid, or pass.
       *[other] Try fewer seasons, or agree or pass.
    }
refused-no-bid = There is no bid to agree to. You can bid, or pass.
refused-your-own-bid = The standing bid is your own. The others have to agree to it.
refused-bid-changed = The bid is now { $amount } for { $seasons } { $seasons ->
        [one] season
       *[other] seasons
    }, so you have not agreed to anything.
refused-bidder-must-wait = Your bid stands until the others have answered. You may raise it meanwhile.

## The rules. ⚖️ marks a ruling: something the rule sheet leaves open.

lashtan-rules-ships = **Empty ships are auctioned.** A leased ship is a piggy bank: nobody sows from it or captures in it, and its tenant gets all that falls in. The rent is a number of goods, or a percentage of what it collects. Here A has leased B3 for 40%.

    • Others may **offer** a rent, **take** the ship at its asking rent, or **pass**.
    • Its owner may **ask** a rent, **accept** any offer, or **decline**.

    Tap a button when you are called, answer in words (“40%”, “no thanks”), or use `/lease` and `/pass`.
    ⚖️ All empty ships are open at once, and you act in any order. A rent is 0 to 24 goods, or 0% to 100%.
    ⚖️ A ship that nobody leases is laid up for the season.
lashtan-rules-castle = **The castle auction** comes before season 4 of the advanced game. A bid is so many goods for so many seasons, like 20 for 2. If all the others agree, the bidder at once pays each of them the amount divided by the number of players. The tenant then takes the castle's whole income, and the game ends with the lease.

    Here A's bid of 20 for 2 was agreed, so A paid B 10.

    Tap a button when you are called, answer in words, or use `/bid`, `/agree` and `/pass`.
    ⚖️ A bid is for 1 to 3 seasons, must be affordable, and must pay more a season than the last.
    ⚖️ If someone passes, the bidder may raise or pass too. Then nobody leases it.
