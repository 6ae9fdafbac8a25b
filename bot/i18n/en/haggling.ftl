# What people say as they haggle. The reader knows every language's lists at once.
# Commas part the phrases. Case, accents, apostrophes and spaces do not matter, and the longest
# phrase wins. A word that is in no list never acts, so a missing one costs only a tap.
#
# percent-first  comes before its number; count comes between a number and its noun
# measure        makes the number before it no price
# pay, ask, give name a price: as a tenant, as an owner, or as either
# propose        names a price, and may end in a question mark
# request        does too, but asks the other side to move, so it is not one's own bid for the castle
# deal, take     are unmistakable, and sign; so does "yours", from an owner
# assent, yes    only bring the buttons, and an overheard "yes" not even those
# pass, quit     are unmistakable from a bidder, as is no-thanks; "veto" is for the castle
# keep           is unmistakable from an owner, and leaves the ship empty
# reluctance     probably means leaving; "no" and "complaint" probably mean haggling on
# not ... idiom  may change the meaning of the words around them
# and, but       begin a clause
# link           is harmless beside a verb, but "that's 50%" offers nothing
talk-typed =
    .percent = %, percent, per cent, pct, pc, percents, prcnt, percnt, perc, procent, prozent
    .percent-first = {""}
    .goods = goods, good, gds, pieces, cubes
    .count = {""}
    .seasons = season, seasons, szn, szns
    .measure = min, mins, minute, minutes, m, sec, secs, seconds, s, hour, hours, an hour, h, hr,
        hrs, day, days, week, weeks, year, years, am, pm, o'clock, st, nd, rd, th, times, ships,
        games, turns, rounds, points, people, players, dollars, bucks, euros, quid, $, €, £, k,
        slices, pizzas, beers
    .each = each, per, per season, a season, apiece, a head, every season
    .middle = middle, in the middle, split the difference, halfway, meet me halfway, meet halfway,
        meet in the middle, meet me in the middle, shall we meet in the middle
    .match = match, match that, match it, matching, same as, the same, me too
    .above = more, more than, above, over, higher, higher than, +, plus, extra, past
    .below = less, less than, below, under, lower, lower than, cheaper
    .pay = offer, offering, my offer, paying, pay you, giving, give you, give u, give ya, offer you,
        offer u, bid, bidding, my bid, raise, raising, raise to, raise you to, go up to, up to,
        i'll rent, i'd rent, i'll lease, i'd lease, i want it, want it for, beat that,
        put me down for, i'm in for, stretch to, bump it to, up it to, at most, max, tops, i'll put,
        i pay, i'll pay, i'd pay, i will pay, i would pay, i can pay, i could pay, i give,
        i'll give, i'd give, i will give, i would give, i can give, i could give, i'll pay you,
        i'd pay you, i'll give you, i'd give you, i'll give u, i'd give u, i'll give ya,
        i'd give ya, i can give you, i will give you, i could give you, i would give you,
        i give you, i can pay you, i will pay you, come up to, i'll come up to
    .give = i'll do, i can do, i'd do, i could do, can do, i'll go, i can go, i'd go, i could go,
        going to, counter, counteroffer, best i can do, i'll say, i say, i meant, i mean
    .ask = ask, asking, askin, want, i need, at least, minimum, give me, gimme, pay me, my price, price is,
        the price, rent is, come down to, down to, drop to, starting at, no less, not less,
        looking for, lookin for
    .propose = how about, how bout, hbt, what about, wbu, let's say, let's do, let's go, let's,
        let's split, let's split it, split it, split, meet me at, meet at, meet you at, call it,
        let's call it, shall we say, what do you say to, what do you say, would you take,
        will you take, would u take, would you accept, will you accept, you take, any takers,
        takers, who wants it, can i have it, can i get it, could i have it, settle on, settle for,
        settle at, work for you, works for you, ok with you, how does, how's, sound, meet u at,
        sound good, sound fair, up for grabs, first one to, first to, anyone, for rent,
        would you consider
    .request = make it, make that, can you do, could you do, would you do, can u do, will you do,
        would you pay, will you pay, can you go, could you go, can we do, could we do, pay, give
    .final = final, final offer, my final offer, last offer, my last offer, best offer, last word,
        final answer, final price, last price, firm, stand firm, standing firm, offer stands,
        my offer stands, i stay, i'm staying, staying, stay at, sticking with, stick with,
        take it or leave it, or nothing, or no deal, or i walk, or i'm out, or bust, not budging,
        not one more, not a good more, no more no less
    .deal = deal, a deal, done deal, we have a deal, we've got a deal, we got a deal,
        you have a deal, you've got a deal, you got a deal, you got yourself a deal,
        you've got yourself a deal, sold, agreed, agree, accept, accepted, accepting, you're on,
        accept your offer, accept the offer, offer accepted, accept the bid, 🤝
    .take = i'll take, i take, i will take, i'm taking, taking it, i'll have it, i'll have
    .yours = yours, all yours, it's yours, you can have it, going with, i'll go with, go with,
        goes to, gets it, i choose, i pick, she's yours, urs, it's urs, going w, takes it,
        goin with, sold to
    .assent = fine, fine by me, fine with me, ok by me, ok with me, sounds good, sounds fair,
        sounds fine, works, works for me, that works, good with me, good for me, fair enough, done,
        go ahead, go for it, go on then, you win, i'm in, count me in, no objection, no objections,
        no problem, why not, it is, let's do it, approved, i can live with that, we're good,
        we good, suits me, i'm cool with it, cool with me, ok then, bet, she can have the castle,
        he can have the castle
    .yes = yes, yeah, yea, yep, yup, ok, okay, okey, kk, alright, aight, all right, sure, cool,
        great, perfect, fair, 👍, 👌, ✅
    .pass = pass, passing, hard pass, gonna pass, i fold
    .quit = i'm out, i am out, count me out, withdraw, withdraw my offer, withdraw my bid,
        i drop out, dropping out, not bidding, no bid, no offer, no bid from me, no offer from me,
        sit this one out, sitting this one out, sitting out
    .no-thanks = no thanks, no thank you, no thx, no ty, not interested, not for me,
        i don't want it, don't want it, not interested in
    .veto = veto, vetoed, i object, i refuse, refuse, refused, reject, rejected, decline, declined,
        no deal, disagree, i don't agree, not agreeing, i vote no, no from me, a no from me,
        no way am i agreeing
    .keep = not renting, not renting it out, not renting out, not leasing, won't rent it out,
        not for rent, not for lease, keep it empty, keeping it empty, leave it empty,
        leaving it empty, stays empty, lay it up, laying it up, nobody gets it, no one gets it,
        staying empty
    .reluctance = i'm good, skip, skipping, forget it, never mind, nvm, keep it, keeping it,
        keep your ship, can have it, not this time, fold, i give up, not worth it, i'll leave it,
        walk away, not for sale, no need, out, this one out, no castle, i'm broke, have fun with it,
        leave me out, you two fight, she can have it, he can have it, they can have it, let it rot
    .no = no, nope, nah, naw, no way, no chance, no wait, not a chance, never, 👎, ❌, i'm fine,
        i'm ok, i'm okay, i'm done
    .complaint = too much, too high, too low, too little, too steep, too rich, too rich for me,
        too expensive, too pricey, too cheap, way too much, way too high, way too low, not enough,
        robbery, a ripoff, ripoff, steep, insulting, an insult, a joke, crazy, insane, ridiculous,
        expensive, a lot, a scam, nuts, mad, absurd, a rip, lowball, too rich for my blood
    .not = not, don't, do not, won't, can't, cannot, wouldn't, isn't, ain't, nothing, nobody
    .if = if, unless, only if, as long as, provided, when, once, until, or, otherwise, suppose,
        imagine, assuming, in case, depends, hypothetically, in theory, what if, even
    .hedge = maybe, perhaps, might, probably, wait, hold on, hang on, hmm, hm, think, thinking,
        let me, lemme, should, tempted, almost, nearly, not sure, idk, dunno, later, next season,
        next time, tomorrow, second, first, scratch that, 🤔, would be
    .report = said, says, saying, offered, offers, asked, asks, wanted, wants, paid, pays, gave,
        gives, bids, was, were, had, did, would have, would've, should have, could have, last time,
        last season, last game, last round, earlier, yesterday, ago, used to, told, typed, type,
        means, remember, example, would pay, would give
    .mock = jk, j k, kidding, just kidding, joking, yeah right, oh sure, sure sure, yeah yeah,
        yeah sure, as if, you wish, in your dreams, dream on, nice try, psych, sike, said no one,
        pigs fly, sarcasm, 🙄, 🤡, 🙃, 🤥, 🧢
    .laugh = lol, lmao, lmfao, rofl, haha, hahaha, hahahaha, hah, ha, hehe, xd, 😂, 🤣, 💀, 😆, 😹
    .question = what, what's, why, how, how much, who, who's, which, where, is it, is that, is this,
        are you, do you, do i, does, can i, should i, seriously, really
    .elsewhere = brb, afk, battery, phone, charge, pizza, dinner, lunch, food, tea, coffee, exam,
        test, homework, download, discount, sale, tip, chance, rain, wifi, bus, 🔋, 🪫, 🍕, downstairs,
        tacos, burger, store, shop
    .idiom = deal with it, deal with that, big deal, the deal, what a deal, good deal, great deal,
        deal me in, take it easy, i'll take a look, sold out, pass the, pass me, pass it,
        i'm out of, accept it, just accept, please accept, accept please, just agree, please agree,
        agree please, just pass, please pass, give up, give it, up yours, good luck, all good,
        give or take, to pass, the final, i have, i've got, i got, a deal for, agree with, agree w
    .ship-word = ship, my ship, your ship, boat
    .castle = castle
    .all = all, both, the rest, everything, all of them, both of them, the others
    .and = and, &, because, cause, cuz, coz, bc, since, n
    .but = but
    .sorry = sorry, sry, soz
    .link = is, it's, that's, that, this, here's, just, still, one
    .smile = 🙂, 😊, 😀, 😃, 😄, 😁, 😉, 😎, 🙏, 🎉, 🥳, ❤, 🚢, ⛵, 🏰, 💰, 🔥, 💪, 🫡, 🔨, 😘, 📢, 📣, 😏, 😅, 🤑, 👋, 🥂, 🍻,
        ✌, 😌, 🤗
    .filler = i, i'll, i'd, i'm, will, would, can, it, the, for, to, at, on, of, of it, with, from,
        then, so, well, now, please, pls, plz, thanks, thank you, thx, ty, cheers, hey, hi, yo, oh,
        ugh, ah, man, mate, bro, dude, buddy, friend, my friend, guys, folks, captain, come on,
        c'mon, actually, rent, lease, flat, cut, share, takings, the takings, the haul, total,
        in total, for you, for me, from me, this time, this season, this round, this one, that one,
        right now, instead, go, gonna, pleasure doing business, pleasure doing business with you,
        nice doing business, enjoy, congrats, your offer, of course, tbh, ngl, ppl, everyone, y'all,
        fam, bruh, i'd rather, rather, i guess, honestly, for that, for this, for just, cash,
        upfront, straight up, gg, whatever lands in it, of whatever lands in it, of what it makes,
        of what it gets, same length, same term, eh, good evening, good morning, hello, your price,
        no lowballers

# Phrases that are amounts by themselves.
talk-amounts-typed =
    .percent = half = 50, halves = 50, halfsies = 50, fifty fifty = 50, half and half = 50,
        half half = 50, go halves = 50, a half = 50, a third = 33, one third = 33, third = 33,
        two thirds = 67, a quarter = 25, one quarter = 25, quarter = 25, three quarters = 75,
        a fifth = 20, one fifth = 20, two fifths = 40, three fifths = 60
    .goods = for free = 0, a couple of goods = 2, a couple goods = 2, a single good = 1, a dozen = 12
    .seasons = for a season = 1, a single season = 1, single season = 1

# How seats are lettered, and how a letter that is not Latin may be spelled in a Latin name.
talk-letters-typed =
    .seats = a = a, b = b, c = c, d = d
    .sounds = {""}
