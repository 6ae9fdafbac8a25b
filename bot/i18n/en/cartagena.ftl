choice-cartagena = Cartagena
choice-jamaica = Jamaica: secret hands
choice-tortuga = Tortuga: open hands
command-play-cartagena = A pirates' race through a tunnel, for 2 to 5 players
    .variant = Secret or open hands; Jamaica by default
    .moves_per_turn = The most moves in a turn; 3 by default

cartagena-title = Cartagena ({ $variant ->
        [tortuga] Tortuga
       *[jamaica] Jamaica
    })
cartagena-pitch = Race your six pirates from the fortress to the boat. Hands are { $variant ->
        [tortuga] open
       *[jamaica] secret
    }, and a turn is { $moves_per_turn ->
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
cartagena-aim = Bring all six of your pirates to the boat first. A card sends one to the next empty space with its symbol; going back to other pirates draws cards.
cartagena-count = { $symbol } ×{ $count }
cartagena-no-cards = no cards

## What happened

cartagena-turn = { $seat }: { $moves }
cartagena-advanced = { $symbol } { $origin } → { $target }
cartagena-went-back = { $origin } back to { $target }
cartagena-retreated = { $move } ({ $draw })
cartagena-drew = { $count ->
        [0] no card left to draw
       *[other] drew { $count }
    }
cartagena-drew-these = drew { $cards }
cartagena-stranded = { $seat } has no possible move, and passes ({ $draw }).
cartagena-row-laid = A new row is laid.
cartagena-reshuffled = The discards are shuffled into a new deck.
cartagena-escaped = { $seat } has all six pirates in the boat!
cartagena-result = { $aboard } in the boat, { $distance } spaces from the fortress in all
cartagena-chart-caption = The race, turn by turn: the sum of each crew's positions, out of 222.

## The text board

cartagena-crew = { $seat }: { $waiting } at the start; { $spaces_count ->
        [0] none in the tunnel
       *[other] in the tunnel on { $spaces }
    }; { $aboard } in the boat. Holds { $cards }.
cartagena-cards = { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
cartagena-row = The row, next card first: { $cards }.
cartagena-spaces = { $card } is free on { $spaces }.
cartagena-taken = { $space } ({ $symbol }, { $pirates })
cartagena-occupied = Occupied, with symbol and pirates: { $spaces }.
cartagena-deck = The deck has { $count }. The start is 0, and the boat 37.

## Why a hint is good

cartagena-why-end = { $held ->
        [0] You have no card to play, and stopping gives up no ground.
        [one] Stopping keeps your card for a later turn, when it may go farther.
       *[other] Stopping keeps your { $held } cards for later turns, when they may go farther.
    }
cartagena-why-leap = One card gains { $spaces } spaces, by leaping over { $passed } occupied with its symbol.
cartagena-why-ladder = It gains { $spaces ->
        [one] 1 space
       *[other] { $spaces } spaces
    } and fills that { $symbol }, so another { $symbol } this turn leaps over it: { $origin } → { $onward }.
cartagena-why-draw = It gains { $spaces ->
        [one] 1 space
       *[other] { $spaces } spaces
    }, and from there going back to the pair on { $pair } draws two.
cartagena-why-farthest = It gains { $spaces ->
        [one] 1 space
       *[other] { $spaces } spaces
    }, and no card of yours gains more.
cartagena-why-rear = It gains { $spaces ->
        [one] 1 space
       *[other] { $spaces } spaces
    } from the rear of your crew, and all six have to reach the boat.
cartagena-why-step = It gains { $spaces ->
        [one] 1 space
       *[other] { $spaces } spaces
    }, and leaves you { $held ->
        [one] 1 card
       *[other] { $held } cards
    }.
cartagena-why-rebound = It gives up { $spaces ->
        [one] 1 space
       *[other] { $spaces } spaces
    } to draw { $drawn }, and a { $symbol } can win the ground back this turn, taking that pirate to { $onward }.
cartagena-why-cheapest = It gives up { $spaces ->
        [one] 1 space
       *[other] { $spaces } spaces
    } to draw { $drawn }. No other move back costs fewer spaces a card.
cartagena-why-back = It gives up { $spaces ->
        [one] 1 space
       *[other] { $spaces } spaces
    } to draw { $drawn }, so you will hold { $held ->
        [one] 1 card
       *[other] { $held } cards
    }. Only going back draws cards.
cartagena-why-boat = It puts a pirate in the boat, { $left ->
        [0] and that wins the game.
       *[other] leaving { $left } to bring home.
    }

## Refusals

refused-not-a-cartagena-move = I don't understand “{ $text }”. Type a space and a card, like `9 flag`; or `back 8`; or `end`. The cards are flag, bottle, key, sword, hat and pistol. Commas join a whole turn: `back 8, 0 key, end`.
refused-which-move = What should the pirate on { $space } do? { $held_count ->
        [0] You have no cards, so it can only go back: add the word back.
       *[other] Add a card that you hold ({ $held }), or the word back.
    }
refused-which-pirate = Which pirate? Add its space: { $spaces }.
refused-no-such-move = No move of yours fits that. { $held_count ->
        [0] You have no cards.
       *[other] You can play: { $held }.
    } `/move` lists every move as you type.
refused-ends-elsewhere = From { $space } that move ends on { $target }, not on { $named }, so I have not played it.
refused-no-pirate-there = You have no pirate on { $space }. Yours are on { $yours }.
refused-already-aboard = A pirate in the boat can't go forward. Pick one who is still on the way.
refused-card-not-held = You hold no { $symbol }. { $held_count ->
        [0] With no cards, go back to draw some.
       *[other] You can play: { $held }.
    }
refused-card-not-seen = One line can spend only the cards that you can see as you type it, and they leave no { $symbol } for that move. Go back first, see what you draw, and then go on.
refused-nowhere-back = The pirate on { $space } can't go back: no space behind it holds one or two pirates, and the start doesn't count.
refused-move-first = A turn needs at least one move before it can end.
refused-later-move = Move { $number } fails. After the moves before it: { $reason }
refused-line-too-long = Your turn would be over after { $moves } of those.

## The rules. ⚖️ marks a ruling: something the rule sheet leaves open.

cartagena-rules-aim = Six pirates of yours are escaping from the fortress (space 0) through a tunnel of 36 spaces. **The first player with all six in the boat wins.**

    Everyone starts with 6 cards. On your turn you must make one move, and each move is one of two kinds:
    • **forward**, which spends a card;
    • **back**, which is the only way to draw cards.

    ⚖️ marks our rulings, where the rule sheet is silent.
    ⚖️ You may make up to three moves in a turn, in any mix, unless the table chose fewer.
    ⚖️ Seats are drawn by lot, and A begins. Each stretch of six spaces shows each symbol once.
cartagena-rules-forward = **Forward.** Play a card and pick one of your pirates. It goes to the next **empty** space with that symbol. If there is none, it goes into the boat.

    Here a flag takes A's pirate from 9 all the way to 23, because the flags on 12 and 17 are occupied.

    Tap the move, or type `/move 9 flag`.
cartagena-rules-back = **Back.** Pick one of your pirates. It goes to the nearest space behind it that holds **one or two** pirates, anyone's. You draw as many cards as there were pirates. Empty spaces are passed over, and so are full ones, with three.

    Here A's pirate goes from 8 back to 6, where two stand, and A draws two cards.

    Tap the move, or type `/move back 8`.
    ⚖️ Never back to the start. Going back from the boat is allowed.
    ⚖️ Cards just drawn may be played in the same turn, and a hand has no limit.
cartagena-rules-cards = The deck has 102 cards, 17 of each symbol.

    {"**"}Jamaica:** hands are secret, and you draw from the deck. Your hand comes by DM, and **My hand** shows it to you alone.
    {"**"}Tortuga**, shown here: hands are open, and you draw from a face-up row of 12, beginning with the first.

    ⚖️ How many cards you hold is public.
    ⚖️ A new row is laid as soon as the last runs out.
    ⚖️ When the deck runs out, the discards are shuffled. With none of either, you draw what there is.
    ⚖️ If you begin a turn with no possible move, you draw one card and the turn passes.
cartagena-rules-end = The game ends at once when a player's sixth pirate reaches the boat.

    ⚖️ The others are placed by pirates in the boat, and then by the sum of their positions.
    ⚖️ A turn ends by itself after its last move. To stop sooner, press **End turn**.

    A whole turn fits on one line: `/move back 8, 0 key, end`.
