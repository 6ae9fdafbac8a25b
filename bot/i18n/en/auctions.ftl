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

# What people may say in the chat besides. A line with any other word in it is talk.
# Words under "talk" would otherwise be misread, as numbers or as other words with a suffix.
haggling-typed =
    .offer = offer offering give giveyou pay payyou bid bidding raise raiseto goto goupto do cando
    .propose = howabout whatabout wouldyoutake willyoutake wouldyoupay makeit letssay letsdo
        letssplit
    .ask = ask asking want
    .yes = yes yeah yep ok okay deal sold done agree agreed agreeto accept accepted take fine
        alright sure youreon
    .no = no nope nah nodeal pass decline withdraw refuse veto imout notinterested notforme
    .stay = stay stand standfirm firm final finaloffer lastoffer lastword offerstands
    .half = half fiftyfifty halves
    .third = third onethird
    .thirds = twothirds
    .quarter = quarter onequarter
    .quarters = threequarters
    .ship = ship
    .castle = castle
    .rest = rest all everything
    .talk = first second
    .filler = i ill id im will would its it thats the my your at on then please thanks thankyou rent
        ofit takings

## Choices. A select's line holds 100 characters, a button 80, and a form's title or label 43.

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
lashtan-deals = Accept an offer, or take a ship
lashtan-refusals = Pass on a ship, or lay yours up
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

## What happened

lashtan-leased = 🤝 { $tenant } leases { $ship } from { $owner } for **{ $rent }**.
lashtan-bid = { $seat } bids **{ $amount } for { $seasons } { $seasons ->
        [one] season
       *[other] seasons
    }** of the castle.
lashtan-agreed = { $seat } agrees to the bid.
lashtan-castle-leased = 🤝 { $seat } leases the castle for { $seasons } { $seasons ->
        [one] season
       *[other] seasons
    }, and pays each other player { $share }.
lashtan-castle-unleased = Nobody leases the castle.

## Why a hint is good

lashtan-why-ship = I expect that ship to collect about { $goods } goods this season if it is leased.
lashtan-why-castle = I expect the castle to take about { $goods } goods a season.

## The cards. $worth is auction-worth, or nothing for a rent in goods.

auction-ship = 🚢 **{ $ship }**, the ship of { $seat }, should collect about **{ $goods }** goods.
auction-castle = 🏰 **The castle** took { $took } goods last season, and should take about **{ $goods }** a season.
auction-worth = {" "}(about { $goods } { $goods ->
        [one] good
       *[other] goods
    })
auction-bid-terms = The bidder would pay { $cost } now, **{ $share }** to each other player, and the game would end after season { $last }.{ $seasons ->
        [1] {""}
       *[other] {" "}The bid comes to { $rate } a season.
    }
auction-whose-offer = Whose offer? Press one, or say it like “accept { $tenant }”.
auction-offer =
    .first = { $seat } offers **{ $rent }**{ $worth }.
    .up = { $seat } raises to **{ $rent }**{ $worth }.
    .down = { $seat } now offers only **{ $rent }**{ $worth }.
    .same = { $seat } stays at **{ $rent }**{ $worth }.
auction-ask =
    .first = { $seat } asks **{ $rent }**{ $worth }.
    .up = { $seat } now wants **{ $rent }**{ $worth }.
    .down = { $seat } comes down to **{ $rent }**{ $worth }.
    .same = { $seat } still asks **{ $rent }**{ $worth }.
auction-passed = { $seat } passes.
auction-withdrew = { $seat } withdraws.
auction-no-bid = { $seat } does not bid.
auction-refused = { $seat } refuses the bid.
auction-price = Their price is **{ $amount } for { $seasons } { $seasons ->
        [one] season
       *[other] seasons
    }**.
auction-raise-or-withdraw = The bid is refused, so { $seat } may raise it or withdraw.
auction-remark = *“{ $words }”*
auction-quoted = { $seat }: { $words }
auction-about = { $ship }: { $said }
auction-awaited = ⏳ Your answer, { $people }.
auction-decides-next = Then { $seats } will decide.
auction-reply =
    .ship = Tap, or reply in words: “45%”, “3 goods”, “deal”, “no thanks”.
    .castle = Tap, or reply in words: “20 for two seasons”, “deal”, “no thanks”.
auction-button =
    .take = Take it at { $rent }
    .offer = Offer { $rent }
    .stay = Stay at { $rent }
    .keep = Keep my offer
    .offer-other = Offer…
    .pass = No thanks
    .accept = Accept { $rent } from { $tenant }
    .ask = Ask { $rent }
    .ask-other = Ask…
    .decline = Lay it up
    .agree = Agree, and get { $share }
    .bid = Bid { $amount } for { $seasons } { $seasons ->
        [one] season
       *[other] seasons
    }
    .bid-other = Bid…
    .no-bid = Don't bid
    .refuse = Refuse this bid
    .withdraw = Withdraw the bid
auction-lot = **{ $ship }**: { $terms_count ->
        [0] no offers
       *[other] { $terms }
    }.
auction-declined = { $seat } declines to lease { $ship }, which is laid up for this season.
auction-unwanted = { $seat } says no to { $ship }. Nobody else wants it, so it is laid up for this season.
auction-castle-refused = Nobody leases the castle: { $seats } refused, and { $seat } withdrew the bid.

## Plain words

refused-no-game-to-type-in = You are not in a game just now. Start one with `/play`, and then you can type your moves here.
refused-chat-too-late = That reached me late, so I did nothing. Send it again if you still mean it.
refused-not-haggling = An auction is open, and I did not take that as an answer. Try “40%”, “5 for B3”, “20 for two seasons”, “deal” or “no thanks”.
refused-goods-or-percent = Is that { $amount } goods, or { $amount }%? Say which.
refused-name-the-term = For how long? Say it like “{ $amount } for one season”. The most is 3 seasons.
refused-no-terms-to-keep = You have named no rent for that ship yet. Name one, such as “40%”.

## Refusals

refused-not-a-ship = “{ $text }” is not a ship. Ships are named like `A2`.
refused-name-the-ship = Which ship? It could be { $ships }. Name it, or reply to its card.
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
    } a bid must be at least { $least }, and your chest covers only { $most }. { $seasons ->
        [1] No term costs less, so you can't bid now.
       *[other] Try a shorter term, or agree or pass.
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

    Tap on the ship's card, reply to it in words (“40%”, “no thanks”), or use `/lease` and `/pass`.
    ⚖️ All empty ships are open at once, and you act in any order. A rent is 0 to 24 goods, or 0% to 100%.
    ⚖️ A ship that nobody leases is laid up for the season.
lashtan-rules-castle = **The castle auction** comes before season 4 of the advanced game. A bid is so many goods for so many seasons, like 20 for 2. If all the others agree, the bidder at once pays each of them the amount divided by the number of players. The tenant then takes the castle's whole income, and the game ends with the lease.

    Here A's bid of 20 for 2 was agreed, so A paid B 10.

    Tap on the castle's card, reply to it in words, or use `/bid`, `/agree` and `/pass`.
    ⚖️ A bid is for 1 to 3 seasons, must be affordable, and must pay more a season than the last.
    ⚖️ If someone passes, the bidder may raise or pass too. Then nobody leases it.
