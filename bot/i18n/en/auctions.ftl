command-lease = Rent a ship, or rent out yours
command-lease-offer = Make an offer to rent another player's empty ship
    .rent = A number of goods, like 5, or a share of what the ship collects, like 40%
    .ship = Which ship, if several are open
command-lease-ask = Set a rent for your empty ship. Anyone can take it at that price
    .rent = A number of goods, like 5, or a share of what the ship collects, like 40%
    .ship = Which ship, if several are open
command-lease-take = Rent a ship at the price its owner asks
    .ship = Which ship
    .rent = The rent that the owner asks
command-lease-accept = Accept an offer for your empty ship
    .ship = Which ship
    .offer = Whose offer, and its rent, like “B 40%”
command-lease-decline = Don't rent out your ship. It stays empty this season
    .ship = Which ship, if several are open
command-pass = Pass on the castle, on one ship, or on all the ships that are left
    .ship = Only this ship
command-bid = Bid for the castle
    .amount = Your bid in goods. It is split among all players, and you pay the others their shares
    .seasons = For how many seasons: 1 to 3
command-agree = Agree to the highest bid for the castle

## Goods and terms

phase-lease = Empty ships are for rent now. Use `/lease`, `/pass` or the buttons under the board.
phase-castle = The castle is for rent now. Use `/bid`, `/agree`, `/pass` or the buttons under the board.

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
lashtan-deals = Accept an offer, or rent a ship
lashtan-refusals = Pass on a ship, or keep yours empty
lashtan-button-offer = Make an offer
lashtan-button-ask = Set a rent
lashtan-button-pass-all = Pass on the rest
lashtan-form-offer = Make an offer{ $ships_count ->
        [1] {" "}for { $ships }
       *[other] {""}
    }
lashtan-form-ask = Set a rent{ $ships_count ->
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
lashtan-status-castle = **The castle is for rent**, if everyone agrees. The renter keeps every good that lands there. The game ends when the rental ends.
lashtan-lot = **{ $ship }**: { $terms_count ->
        [0] no offers
       *[other] { $terms }
    }. Waiting for { $awaited_and }.
lashtan-lot-asking = the owner wants { $rent }
lashtan-lot-offer = { $seat } offers { $rent }
lashtan-castle-took = The castle collected { $goods } goods last season.
lashtan-no-bid = No bid yet. Bids start at { $least } goods. If nobody rents the castle, the game ends after season 4.
lashtan-who-agreed = Agreed: { $seats_and }.
lashtan-who-passed = Passed: { $seats_and }.

## What happened

lashtan-leased = 🤝 { $tenant } rents { $ship } from { $owner } for **{ $rent }**.
lashtan-bid = { $seat } bids for the castle: **{ $amount } goods for { $seasons } { $seasons ->
        [one] season
       *[other] seasons
    }**.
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

lashtan-why-ship = If someone rents that ship, it should collect about { $goods ->
        [one] 1 good
       *[other] { $goods } goods
    } this season.
lashtan-why-castle = The castle should collect about { $goods } goods a season.

## The calls. $worth is auction-worth, or nothing for a rent in goods.

auction-ship = { $seat } has **{ $ship }** for rent. It should collect about **{ $goods }** { $goods ->
        [one] good
       *[other] goods
    }.
auction-castle = 🏰 **The castle** collected { $took } goods last season. It should collect about **{ $goods }** goods a season.
auction-worth = , about { $goods } { $goods ->
        [one] good
       *[other] goods
    }
auction-offer =
    .first = { $seat } offers **{ $rent }** for { $ship }{ $worth }.
    .up = { $seat } raises to **{ $rent }** for { $ship }{ $worth }.
    .down = { $seat } now offers only **{ $rent }** for { $ship }{ $worth }.
    .same = { $seat } still offers **{ $rent }** for { $ship }{ $worth }.
auction-ask =
    .first = { $seat } asks **{ $rent }** for { $ship }{ $worth }.
    .up = { $seat } now wants **{ $rent }** for { $ship }{ $worth }.
    .down = { $seat } comes down to **{ $rent }** for { $ship }{ $worth }.
    .same = { $seat } still asks **{ $rent }** for { $ship }{ $worth }.
auction-passed = { $seat } passes on { $ship }.
auction-withdrew = { $seat } withdraws the bid.
auction-no-bid = { $seat } doesn't bid.
auction-refused = { $seat } refuses the bid.
auction-raise-or-withdraw = Someone refused. { $seat } can bid more, or withdraw the bid.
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
auction-how-to-bid = Your bid is split among the { $players } players. You pay the others their shares right away.
auction-if-agreed = If everyone agrees, { $seat } pays each other player **{ $share } { $share ->
        [one] good
       *[other] goods
    }** now. The game then ends after season { $last }.
auction-left = { $seat } no longer wants { $ship }.
auction-your-answer = ⏳ { $person }, what do you say?
auction-how =
    .talk = Tap, or just say it here: { $examples }.
    .reply = Tap, or reply to this message: { $examples }. I only hear replies and mentions.
auction-examples =
    .lease = “45%”, “3 goods”, “deal”, “pass”
    .castle = “20 for two seasons”, “deal”, “pass”
auction-question =
    .guess = Did you mean this? Nothing happens until you tap.
    .open = Here is what you can do.
auction-hidden = Discord hid your words from me. Reply with the @ ping turned on, or mention me instead of my role.
auction-edited = Editing a message changes nothing. The prices shown here still count.
auction-lot = **{ $ship }**: { $terms_count ->
        [0] no offers
       *[other] { $terms }
    }.
auction-declined = { $seat } won't rent out { $ship }. It stays empty this season.
auction-unwanted = { $seat } passes on { $ship }. Nobody else wants it, so it stays empty this season.
auction-castle-refused = Nobody rents the castle. { $seats_and } refused, and { $seat } withdrew the bid.

## Plain words

refused-no-game-to-type-in = You aren't in a game right now. Start one with `/play`. Then you can type your moves here.
refused-chat-too-late = Your message reached me late, so I did nothing. Send it again if you still mean it.

## Refusals

refused-auction-over = No auction is open here now, so I did nothing. Use `/board` to see what's next.
refused-not-a-ship = “{ $text }” is not a ship. Ships are named like `A2`.
refused-name-the-ship = Which ship: { $ships_or }? Send the command again with the ship's name.
refused-ship-not-open = { $ship } isn't for rent now. Still for rent: { $open_and }.
refused-your-own-ship = { $ship } is your own ship. You can set a rent, accept an offer, or keep it empty.
refused-not-your-ship = Only the owner of { $ship } can do that. You can make an offer, take the owner's price, or pass.
refused-rent-out-of-range = A rent can be 0 to 24 goods, like `5`. It can also be 0% to 100% of what the ship collects, like `40%`.
refused-no-asking-rent = The owner hasn't set a rent for { $ship }. You can make an offer.
refused-no-such-offer = There is no offer from { $tenant } for { $ship } right now. Check the board for the latest offers.
refused-rent-changed = The rent for { $ship } is now { $rent }, so there is no deal yet. If you like the new price, accept it again.
refused-no-ship-to-offer-on = Only your own ships are still for rent. You can set a rent, accept an offer, or keep them empty.
refused-no-ship-of-yours = You have no ship to rent out. You can make an offer for another ship, or pass.
refused-nothing-to-pass = You have already answered for the other players' ships. For your own ship, accept an offer or keep it empty.
refused-nothing-to-take = No owner has set a rent that you can take. You can make an offer.
refused-nothing-to-accept = Nobody is making that offer for your ships. You can set a rent, or keep your ship empty.
refused-no-auctions-here = That command is for Lashtan Castle's auctions. In this game, use `/move`.
refused-seasons-out-of-range = You can rent the castle for 1 to 3 seasons.
refused-bid-out-of-range = For { $seasons } { $seasons ->
        [one] season
       *[other] seasons
    } you can bid { $least } to { $most } goods. Choose a number in that range.
refused-cannot-afford-bid = For { $seasons } { $seasons ->
        [one] season
       *[other] seasons
    } the lowest bid is { $least } goods. You can't pay for a bid over { $most }. { $seasons ->
        [1] You can agree to a bid, or pass.
       *[other] Try fewer seasons. You can also agree to a bid, or pass.
    }
refused-no-bid = There is no bid to agree to. You can bid, or pass.
refused-your-own-bid = That's your own bid. Wait for the others to answer.
refused-bid-changed = The bid is now { $amount } goods for { $seasons } { $seasons ->
        [one] season
       *[other] seasons
    }. You haven't agreed to it yet, so please answer again.
refused-bidder-must-wait = You can't withdraw your bid until the others have answered. You can raise it while you wait.

## The rules. ⚖️ marks a ruling of our own.

lashtan-rules-ships = **Empty ships are for rent.** A rented ship is a piggy bank. Nobody sows from it or captures in it. The renter gets every good that lands in it. The rent is a number of goods, or a share of what the ship collects. Here A rents B3 for 40%. If nobody rents a ship, it stays empty for the season.

    • You can **offer** a rent, **take** the owner's price, or **pass**.
    • The owner can **ask** a price, **accept** any offer, or **keep** the ship empty.

    When I call you, tap a button or answer in words (“40%”, “no thanks”). You can also use `/lease` and `/pass`.
    ⚖️ All empty ships are for rent at once, and you answer in any order. A rent is 0 to 24 goods, or 0% to 100%.
lashtan-rules-castle = **The castle is for rent** before season 4 of the advanced game. You make a bid, such as 20 goods for 2 seasons. The bid is split among all players. If everyone agrees, you pay the others their shares right away. Then you get every good the castle collects. The game ends when the rental ends.

    Here A bid 20 goods for 2 seasons. B agreed, so A paid B 10 goods.

    When I call you, tap a button or answer in words. You can also use `/bid`, `/agree` and `/pass`.
    ⚖️ A bid is for 1 to 3 seasons. It must pay more per season than the last bid, and you must be able to pay.
    ⚖️ If someone refuses, you can bid more. If you withdraw your bid instead, nobody rents the castle.
