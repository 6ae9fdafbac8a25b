# What computers say as they haggle. Each has a character, and three ways of saying each thing.
# A line must suit a ship and the castle alike, except "ask" and "concede", which an owner says.

character-gruff =
    .offer-1 = That's my offer. Don't make me say it twice.
    .offer-2 = Here. I haven't got all day.
    .offer-3 = I'll pay that, and no speeches.
    .raise-1 = Fine. More. Happy now?
    .raise-2 = More, then. Stop grinning.
    .raise-3 = You're robbing me, but here.
    .ask-1 = That's the price. I'm no charity.
    .ask-2 = You want it? Pay for it.
    .ask-3 = My ship, my price.
    .concede-1 = I'll come down, but I won't like it.
    .concede-2 = Less, then. Don't tell anyone.
    .concede-3 = There. That hurt.
    .firm-1 = You heard me.
    .firm-2 = Same as before.
    .firm-3 = I'm not budging.
    .deal-1 = Done. Now leave me in peace.
    .deal-2 = Hmph. Deal.
    .deal-3 = Fine. Shake on it.
    .price-1 = Come back with real goods.
    .price-2 = Is that a joke?
    .price-3 = Try again.
    .no-1 = Bah. Forget it.
    .no-2 = No.
    .no-3 = Not a chance.

character-courtly =
    .offer-1 = Allow me to make a modest offer.
    .offer-2 = May I tempt you with this?
    .offer-3 = A small offer, with my compliments.
    .raise-1 = For you, dear friend, a little more.
    .raise-2 = You are most persuasive.
    .raise-3 = Permit me to do better.
    .ask-1 = You will find my price most reasonable.
    .ask-2 = A fine ship deserves a fine rent.
    .ask-3 = If I may be so bold.
    .concede-1 = As a token of my esteem, a little less.
    .concede-2 = How could I refuse you a discount?
    .concede-3 = Let it not be said that I am greedy.
    .firm-1 = I must stay where I am, dear friend.
    .firm-2 = Forgive me for repeating myself.
    .firm-3 = With respect, nothing has changed.
    .deal-1 = An honour to trade with you.
    .deal-2 = Agreed, with pleasure.
    .deal-3 = May it bring us both good fortune.
    .price-1 = You are too kind, but no.
    .price-2 = A charming bid, and yet…
    .price-3 = I fear I must be difficult.
    .no-1 = Another time, perhaps.
    .no-2 = With deep regret, no.
    .no-3 = Do forgive me.

character-cheerful =
    .offer-1 = Ooh, I like the look of that!
    .offer-2 = Count me in!
    .offer-3 = Me, me! How about this?
    .raise-1 = Oh, go on then, a bit more!
    .raise-2 = Up we go!
    .raise-3 = You twisted my arm!
    .ask-1 = Isn't she a beauty?
    .ask-2 = Best ship in the harbour!
    .ask-3 = Freshly painted, too!
    .concede-1 = All right, a bit less for you!
    .concede-2 = Down we come!
    .concede-3 = Special price, today only!
    .firm-1 = I'm staying put!
    .firm-2 = Same again from me!
    .firm-3 = I like it right here!
    .deal-1 = Deal! The tea's on me!
    .deal-2 = Hooray, it's a deal!
    .deal-3 = Lovely! Shake hands!
    .price-1 = Nice try!
    .price-2 = Keep going!
    .price-3 = Not yet, but don't give up!
    .no-1 = Not this time. No hard feelings!
    .no-2 = Oh, what a shame!
    .no-3 = Never mind. Still friends!

character-thrifty =
    .offer-1 = I have done the sums.
    .offer-2 = I counted twice. Here is my offer.
    .offer-3 = My budget allows this.
    .raise-1 = I found a little more in the drawer.
    .raise-2 = There go my savings.
    .raise-3 = I can wear my old boots another year.
    .ask-1 = I have worked it out to the last good.
    .ask-2 = Rope and tar aren't free.
    .ask-3 = This covers my costs.
    .concede-1 = I shall have to skip supper for this.
    .concede-2 = I can do without candles.
    .concede-3 = I have done the sums again.
    .firm-1 = The sums have not changed.
    .firm-2 = I checked. Same answer.
    .firm-3 = Every good counts.
    .deal-1 = The books balance. Agreed.
    .deal-2 = Agreed. I'll write a receipt.
    .deal-3 = That adds up. Done.
    .price-1 = Let me check my figures.
    .price-2 = I make it a different number.
    .price-3 = Not by my count.
    .no-1 = It does not add up.
    .no-2 = I'm closing the books.
    .no-3 = Not at a loss.

# Why a computer refuses, or will not move. It follows the character's own line.
character-reason =
    .lowest-rent = That's my lowest price.
    .highest-rent = More than that isn't worth it to me.
    .raise-first = Offer more and I'll come down. If not, the ship may stay empty.
    .lower-first = Ask less and I'll go up.
    .no-offers = Nobody is offering anything for it.
    .offers-too-low = At those rents I'm better off leaving it empty.
    .no-rent-will-do = At any rent, it would help my opponents more than me.
    .no-gain = Renting it wouldn't help me win.
    .bid-too-low = That's too low. I'd agree to a bid of **{ $amount } goods for { $seasons } { $seasons ->
        [one] season
       *[other] seasons
    }**.
    .term-will-not-do = I can't agree to that number of seasons. I'd agree to a bid of **{ $amount } goods for { $seasons } { $seasons ->
        [one] season
       *[other] seasons
    }**.
    .no-bid-will-do = Even the most you can pay wouldn't make the castle a good deal for all of us.
    .no-bid-to-make = I can't find a bid that works for me and for everyone else.
    .highest-bid = I can't pay more for the castle than that.

character-says = *“{ $words }”*
