command-puzzle = Today's puzzle, the same for everyone
    .game = Which game

## Trying a turn

button-type-it = Type it
practice-your-move = Your move, or a whole turn
button-say-it = Say it in words
button-use-buttons = Use buttons
practice-your-words = What do you say?
    .example = how about 40%?
cartagena-blind =
    .brief = { $space }→?
    .forward = { $card } from { $space }
    .back = Back from { $space }
lashtan-blind-sow = Sow { $ship }
practice-so-far = So far: { $moves }
cartagena-practice-example = back 8, 0 key, end
lashtan-practice-example = A2 blue

## Puzzles

button-start-over = Start over
button-show-answer = Show the answer
button-another-puzzle = Another puzzle
button-share = Share
button-try-puzzle = Try it

puzzle-which = **Today's puzzles**
puzzle-status =
    .solved = ✅ { $game }: solved. Days in a row: { $streak }
    .open = 🧩 { $game }: not solved yet. Days in a row: { $streak }
    .revealed = 👀 { $game }: you saw the answer. Days in a row: { $streak }
puzzle-next-day = The next daily puzzle comes { $when } ({ $time }).
puzzle-coming = ⏳ I'm making your puzzle. It will appear here in a moment.
puzzle-daily = 🧩 **{ $game }**: { $day }
puzzle-extra = 🧩 **{ $game }**: extra puzzle { $number }
puzzle-tried = **Your try:** { $moves }
puzzle-right = ✅ **Solved in { $tries ->
        [one] 1 try
       *[other] { $tries } tries
    }!** { $moves }
puzzle-answer = **The answer:** { $moves }
puzzle-then = **Then { $letter }:** { $moves }
puzzle-streak =
    .solved = 🔥 Days in a row: **{ $streak }**
    .late = This puzzle is too old to count. Days in a row: **{ $streak }**
    .revealed = You saw the answer, so this day doesn't count. Days in a row: **{ $streak }**
puzzle-shared = 🧩 **{ $name }** solved the { $game } puzzle for { $day }.
    { $marks } Tries: { $tries }. Days in a row: { $streak }.
puzzle-shared-already = You have already shared that.
puzzle-copy = I can't post it from here. Copy it, or open `/puzzle` in a server and tap Share there.

cartagena-puzzle = You are A. Get all your pirates into the boat **in three moves**.
    .wrong = ❌ Your turn is over, and not all your pirates are in the boat.
    .why = This is the only way to win in three moves. Starting with the longest jump doesn't work.
lashtan-puzzle = You are A. **Capture more goods than B** this season. Win by as many as you can. B plays perfectly.
    .wrong = ❌ By the season's end you capture { $yours ->
        [one] 1 good
       *[other] { $yours } goods
    }, and B captures { $theirs }. You can do better.
    .why = By the season's end you capture { $yours ->
        [one] 1 good
       *[other] { $yours } goods
    }, and B captures { $theirs }. Grabbing { $greedy ->
        [one] 1 good
       *[other] { $greedy } goods
    } right away doesn't work as well.
