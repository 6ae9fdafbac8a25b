# What computers say as they haggle. Each has a character, and three ways of saying each thing.
# A line must suit a ship and the castle alike, except "ask" and "concede", which an owner says.

character-gruff =
    .offer-1 = That's my offer. Don't make me say it twice.
    .offer-2 = Here. I haven't got all day.
    .offer-3 = I'll pay that. No more talk.
    .raise-1 = Fine. More. Happy now?
    .raise-2 = More, then. Stop grinning.
    .raise-3 = You're robbing me, but here.
    .ask-1 = That's the price. It's not a gift.
    .ask-2 = You want it? Pay for it.
    .ask-3 = My ship, my price.
    .concede-1 = I'll lower my price, but I don't like it.
    .concede-2 = Less, then. Don't tell anyone.
    .concede-3 = There. That hurt.
    .firm-1 = You heard me.
    .firm-2 = Same as before.
    .firm-3 = I won't change my mind.
    .deal-1 = Done. Now leave me in peace.
    .deal-2 = Hmph. Deal.
    .deal-3 = Fine. Let's shake hands.
    .price-1 = Come back with a real offer.
    .price-2 = Is that a joke?
    .price-3 = Try again.
    .no-1 = Bah. Forget it.
    .no-2 = No.
    .no-3 = Not a chance.

character-courtly =
    .offer-1 = Allow me to make a little offer.
    .offer-2 = Would this please you?
    .offer-3 = A small offer, with my best wishes.
    .raise-1 = For you, dear friend, a little more.
    .raise-2 = How could I say no to you?
    .raise-3 = Allow me to improve my offer.
    .ask-1 = I hope you find my price fair.
    .ask-2 = A fine ship deserves a fine rent.
    .ask-3 = I hope I'm not asking too much.
    .concede-1 = For such a good friend, a little less.
    .concede-2 = I am glad to lower my price for you.
    .concede-3 = I would hate to seem greedy.
    .firm-1 = I must stick to my price, dear friend.
    .firm-2 = Forgive me for repeating myself.
    .firm-3 = With respect, nothing has changed.
    .deal-1 = It's an honour to trade with you.
    .deal-2 = Agreed, with pleasure.
    .deal-3 = May it bring us both good luck.
    .price-1 = You are too kind, but no.
    .price-2 = A lovely bid, but not quite enough.
    .price-3 = I'm afraid I must ask for more.
    .no-1 = Another time, perhaps.
    .no-2 = I am very sorry, but no.
    .no-3 = Do forgive me.

character-cheerful =
    .offer-1 = Ooh, I like the look of that!
    .offer-2 = Count me in!
    .offer-3 = Me, me! How about this?
    .raise-1 = Oh, go on then, a bit more!
    .raise-2 = Up we go!
    .raise-3 = All right, you talked me into it!
    .ask-1 = Isn't my ship lovely?
    .ask-2 = Best ship in the harbour!
    .ask-3 = Freshly painted, too!
    .concede-1 = All right, a bit less for you!
    .concede-2 = Down we come!
    .concede-3 = Special price, today only!
    .firm-1 = I'm sticking to my price!
    .firm-2 = Same again from me!
    .firm-3 = I like this price just fine!
    .deal-1 = Deal! I'll buy the tea!
    .deal-2 = Hooray, it's a deal!
    .deal-3 = Lovely! Let's shake hands!
    .price-1 = Nice try!
    .price-2 = Keep going!
    .price-3 = Not yet, but don't give up!
    .no-1 = Not this time. No hard feelings!
    .no-2 = Oh, what a shame!
    .no-3 = Never mind. Still friends!

character-thrifty =
    .offer-1 = I have done the sums.
    .offer-2 = I counted twice. Here is my offer.
    .offer-3 = This is what I can afford.
    .raise-1 = I found a little more in the drawer.
    .raise-2 = There go my savings.
    .raise-3 = I can wear my old boots another year.
    .ask-1 = I have worked it out very carefully.
    .ask-2 = Rope and sails aren't free.
    .ask-3 = This covers my costs.
    .concede-1 = Now I'll have to skip dinner.
    .concede-2 = I can do without candles.
    .concede-3 = I have done the sums again.
    .firm-1 = The sums have not changed.
    .firm-2 = I checked. Same answer.
    .firm-3 = I have to count every penny.
    .deal-1 = The numbers look right. Agreed.
    .deal-2 = Agreed. I'll write a receipt.
    .deal-3 = That adds up. Done.
    .price-1 = Let me check my numbers.
    .price-2 = I get a different number.
    .price-3 = I counted, and it's too little.
    .no-1 = It does not add up.
    .no-2 = I'm putting my purse away.
    .no-3 = No, I would lose goods.

# Why a computer refuses, or will not move. It follows the character's own line.
character-reason =
    .lowest-rent = That's my lowest price.
    .highest-rent = This ship isn't worth more than that to me.
    .raise-first = Offer more and I'll ask for less. If not, the ship may stay empty.
    .lower-first = Ask for less, and I'll offer more.
    .no-offers = Nobody has made an offer for my ship.
    .offers-too-low = Those offers are too low. I'll keep my ship empty.
    .no-rent-will-do = Whatever the rent, this deal would help the others more than it helps me.
    .no-gain = Renting this ship wouldn't help me win.
    .bid-too-low = That's too low. I'd agree to a bid of **{ $amount } goods for { $seasons } { $seasons ->
        [one] season
       *[other] seasons
    }**.
    .term-will-not-do = I can't agree to that number of seasons. I'd agree to a bid of **{ $amount } goods for { $seasons } { $seasons ->
        [one] season
       *[other] seasons
    }**.
    .no-bid-will-do = Even your highest bid wouldn't be a good deal for all of us.
    .no-bid-to-make = I can't think of a bid that we would all be happy with.
    .highest-bid = I can't pay more than that for the castle.

character-says = *“{ $words }”*
