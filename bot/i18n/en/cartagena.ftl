choice-cartagena = Cartagena
choice-jamaica = Jamaica: secret hands
choice-tortuga = Tortuga: open hands
command-play-cartagena = Race your pirates through a tunnel. For 2 to 5 players
    .variant = Secret or open hands; Jamaica by default
    .moves_per_turn = The most moves you can make in a turn; 3 by default

cartagena-title = Cartagena ({ $variant ->
        [tortuga] Tortuga
       *[jamaica] Jamaica
    })
cartagena-pitch = Race your six pirates from the fortress to the boat. Hands are { $variant ->
        [tortuga] open
       *[jamaica] secret
    }. Each turn, you make { $moves_per_turn ->
        [1] one move
       *[other] up to { $moves_per_turn } moves
    }.

## Cards and places

symbol-flag = flag
symbol-bottle = bottle
symbol-key = key
symbol-sword = sword
symbol-hat = hat
symbol-pistol = pistol
# The same, to begin a line.
cartagena-card =
    .flag = Flag
    .bottle = Bottle
    .key = Key
    .sword = Sword
    .hat = Hat
    .pistol = Pistol
cartagena-boat = boat

# What people may type for each word, parted by spaces. Letter case and accents do not matter.
# Fillers are passed over.
cartagena-typed =
    .flag = flag skull skullandcrossbones crossbones jollyroger banner 🏴☠ 🏴 ☠ 💀 🚩
    .bottle = bottle rum flask jug wine 🍾
    .key = key 🔑 🗝
    .sword = sword dagger knife blade cutlass sabre saber 🗡 ⚔
    .hat = hat tricorn tricorne cap 🎩
    .pistol = pistol gun revolver musket flintlock 🔫
    .forward = forward advance ahead fwd
    .back = back backward retreat return ↩
    .to = to into onto
    .draw = draw drew drawing +
    .end = end done stop finish pass
    .start = start fortress prison beginning
    .boat = boat ship sloop ⛵
    .then = then and next &
    .filler = from with the pirate turn move play go on a an my at for card space use using send
        goes moving please i # @ /

## Choices. Three brief ones share a phone's line.

cartagena-forward = { $card }: { $origin } → { $target }
cartagena-back = { $origin } back to { $target }
cartagena-back-draws = { $move } (draw { $drawn })
cartagena-back-for = { $move } (draw { $cards })
cartagena-end = End turn
cartagena-pirate-on = Pirate on { $space }
cartagena-go-back = Back
cartagena-you-drew = You drew: { $cards }
cartagena-brief-forward = { $origin }→{ $target }
cartagena-brief-back = { $origin }→{ $target } +{ $drawn }
cartagena-my-hand = My hand
cartagena-moves = Move { $move } of up to { $moves }.
cartagena-hand = Your hand: { $cards }
cartagena-holds = { $seat } { $cards }
cartagena-next-cards = Next to draw: { $cards }
cartagena-aim = Get all six pirates into the boat first. Play a card to jump to the next empty space with its symbol. Go back to other pirates to draw cards.
cartagena-count = { $symbol } ×{ $count }
cartagena-no-cards = no cards

## What happened

cartagena-turn = { $seat }: { $moves }
cartagena-advanced = { $symbol } { $origin } → { $target }
cartagena-went-back = { $origin } back to { $target }
cartagena-retreated = { $move } ({ $draw })
cartagena-drew = { $count ->
        [0] no card left to draw
        [one] drew 1 card
       *[other] drew { $count } cards
    }
cartagena-drew-these = drew { $cards }
cartagena-stranded = { $seat } can't move, and passes ({ $draw }).
cartagena-row-laid = I turned up new cards.
cartagena-reshuffled = I shuffled the used cards into a new deck.
cartagena-escaped = { $seat } has all six pirates in the boat!
cartagena-result = { $aboard } of 6 pirates in the boat, { $distance ->
        [one] 1 space
       *[other] { $distance } spaces
    } moved
cartagena-chart-caption = The race, turn by turn. Each line shows how many spaces a player's pirates have moved, out of 222.

## The text board

cartagena-crew = { $seat }: { $waiting } at the start; { $spaces_count ->
        [0] none in the tunnel
       *[other] in the tunnel on { $spaces }
    }; { $aboard } in the boat. Hand: { $cards }.
cartagena-cards = { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
cartagena-row = Face-up cards, next one first: { $cards }.
cartagena-spaces = { $card } spaces that are empty: { $spaces }.
cartagena-taken = { $space } ({ $symbol }, { $pirates })
cartagena-occupied = Taken spaces, each with its symbol and pirates: { $spaces }.
cartagena-deck = The deck has { $count ->
        [one] 1 card
       *[other] { $count } cards
    }. The start is space 0, and the boat is space 37.

## Why a hint is good

cartagena-why-end = { $held ->
        [0] You have no cards. If you stop now, you don't have to go back.
        [one] Stop here and save your card. It may take you further next turn.
       *[other] Stop here and save your { $held } cards. They may take you further next turn.
    }
cartagena-why-leap = You jump { $spaces } spaces, because { $passed ->
        [one] 1 space with that symbol is
       *[other] { $passed } spaces with that symbol are
    } taken.
cartagena-why-ladder = You move { $spaces ->
        [one] 1 space
       *[other] { $spaces } spaces
    }. Then play another { $symbol }, and jump over this pirate: { $origin } → { $onward }.
cartagena-why-draw = You move { $spaces ->
        [one] 1 space
       *[other] { $spaces } spaces
    }. From there you can go back to space { $pair } and draw 2 cards.
cartagena-why-farthest = You move { $spaces ->
        [one] 1 space
       *[other] { $spaces } spaces
    }. No other card takes you further.
cartagena-why-rear = Your last pirate moves { $spaces ->
        [one] 1 space
       *[other] { $spaces } spaces
    }. You need all six in the boat.
cartagena-why-step = You move { $spaces ->
        [one] 1 space
       *[other] { $spaces } spaces
    }, and have { $held ->
        [one] 1 card
       *[other] { $held } cards
    } left.
cartagena-why-rebound = Go back { $spaces ->
        [one] 1 space
       *[other] { $spaces } spaces
    } and draw { $drawn ->
        [one] 1 card
       *[other] { $drawn } cards
    }. Then a { $symbol } takes that pirate on to { $onward }.
cartagena-why-cheapest = Go back { $spaces ->
        [one] 1 space
       *[other] { $spaces } spaces
    } and draw { $drawn ->
        [one] 1 card
       *[other] { $drawn } cards
    }. This is your cheapest way to get cards.
cartagena-why-back = Go back { $spaces ->
        [one] 1 space
       *[other] { $spaces } spaces
    } and draw { $drawn ->
        [one] 1 card
       *[other] { $drawn } cards
    }. Then you have { $held ->
        [one] 1 card
       *[other] { $held } cards
    }.
cartagena-why-boat = Your pirate reaches the boat{ $left ->
        [0] , and you win!
        [one] . Only 1 pirate to go.
       *[other] . You have { $left } pirates to go.
    }

## Refusals

refused-not-a-cartagena-move = I don't understand “{ $text }”. Type a space and a card, like `9 flag`. You can also type `back 8` or `end`. The cards are flag, bottle, key, sword, hat and pistol. For a whole turn, use commas: `back 8, 0 key, end`.
refused-which-move = What should the pirate on { $space } do? { $held_count ->
        [0] You have no cards, so it can only go back. Add the word **back**.
       *[other] Add one of your cards ({ $held }), or the word **back**.
    }
refused-which-pirate = Which pirate? Add its space: { $spaces_or }.
refused-no-such-move = You can't make that move. { $held_count ->
        [0] You have no cards.
       *[other] You can play: { $held_or }.
    } `/move` lists every move as you type.
refused-ends-elsewhere = That move goes { $space } → { $target }, not to { $named }, so I didn't play it.
refused-no-pirate-there = You have no pirate there ({ $space }). Yours are here: { $yours }.
refused-already-aboard = That pirate is already in the boat. Choose another pirate.
refused-card-not-held = You have no { $symbol } card. { $held_count ->
        [0] Go back to draw some cards.
       *[other] You can play: { $held_or }.
    }
refused-card-not-seen = You don't have a { $symbol } for that move yet. Go back and draw first, then type your next move.
refused-nowhere-back = That pirate ({ $space }) can't go back. It needs a space behind it with 1 or 2 pirates, and the start doesn't count. Try another move.
refused-move-first = Make at least one move before you end your turn.
refused-later-move = Move { $number } won't work: { $reason }
refused-line-too-long = That's too many moves. Your turn ends after move { $moves }.

## The rules. ⚖️ marks a ruling of our own.

cartagena-rules-aim = Your six pirates are escaping from the fortress (space 0) through a tunnel of 36 spaces. **Get all six into the boat first, and you win.**

    Everyone starts with 6 cards. On your turn, make 1 to 3 moves. There are two kinds of move:
    • Play a card to go **forward**.
    • Go **back** to draw cards.

    ⚖️ marks our own rulings. They are not from the rule sheet.
    ⚖️ You can mix up to 3 moves in any order. A table can choose a lower limit.
    ⚖️ The turn order is random, and A goes first. Each group of six spaces shows each symbol once.
cartagena-rules-forward = **Forward.** Play a card and choose one of your pirates. It goes to the next **empty** space with that symbol. If there is none, it goes into the boat.

    Here a flag takes A's pirate from 9 all the way to 23, because the flags on 12 and 17 are taken.

    Tap the move, or type `/move 9 flag`.
cartagena-rules-back = **Back.** Choose one of your pirates. It goes back to the nearest space with **1 or 2** pirates, yours or anyone's. You draw a card for each pirate that was there. You skip empty spaces, and full ones with 3 pirates.

    Here A's pirate goes from 8 back to 6. There are 2 pirates on 6, so A draws 2 cards.

    Tap the move, or type `/move back 8`.
    ⚖️ You can't go back to the start. You can go back from the boat.
    ⚖️ You can play a card as soon as you draw it. You can hold any number of cards.
cartagena-rules-cards = The deck has 102 cards, 17 of each symbol.

    {"**"}Jamaica:** hands are secret, and you draw from the deck. I send you your hand by DM. **My hand** also shows it, only to you.
    {"**"}Tortuga**, shown here: everyone sees all hands. You draw in order from a row of 12 face-up cards. When they run out, I turn up 12 more.

    ⚖️ Everyone can see how many cards you have.
    ⚖️ When the deck runs out, I shuffle the used cards. If there are too few, you draw what is left.
    ⚖️ If you can't move at the start of your turn, you draw 1 card and your turn ends.
cartagena-rules-end = The game ends as soon as a player's sixth pirate reaches the boat.

    ⚖️ The other players are ranked by pirates in the boat. In a tie, whoever has moved further is ahead.
    ⚖️ Your turn ends by itself after your last move. To stop sooner, tap **End turn**.

    You can type a whole turn at once: `/move back 8, 0 key, end`.
