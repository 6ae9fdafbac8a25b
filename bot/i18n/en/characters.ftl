# What computers say as they haggle. Each seat has a character: gruff, courtly, cheerful or thrifty.

character-a =
    .offer = That's my offer. Don't make me say it twice.
    .raise = Fine. More. Happy now?
    .ask = That's the price. I'm no charity.
    .concede = I'll come down, but I won't like it.
    .firm = You heard me.
    .deal = Done. Now get off my deck.
    .price = Come back with real goods.
    .no = Bah. Forget it.

character-b =
    .offer = Allow me to propose a modest sum.
    .raise = For you, dear friend, a little more.
    .ask = You will find my price most reasonable.
    .concede = As a token of my esteem, a little less.
    .firm = After you, dear friend.
    .deal = An honour to trade with you.
    .price = So near, dear friend, and yet not quite.
    .no = Another season, perhaps.

character-c =
    .offer = Ooh, I like the look of that!
    .raise = Oh, go on then, a bit more!
    .ask = Isn't she a beauty? And worth it!
    .concede = I like you, so let's meet nearer!
    .firm = I'm staying put. Your go!
    .deal = Deal! The tea's on me!
    .price = Nearly there, keep going!
    .no = Not this time. No hard feelings!

character-d =
    .offer = I have done the sums. This is fair.
    .raise = I found a little more under the ledger.
    .ask = The ledger says this, to the last good.
    .concede = I shall have to skip supper for this.
    .firm = The sums have not changed.
    .deal = The books balance. Agreed.
    .price = By my count, you are short.
    .no = It does not add up.
