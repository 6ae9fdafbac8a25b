command-puzzle = Today's puzzle, the same for everyone
    .game = Which game

## Trying a turn

button-type-it = Type it
practice-your-move = Your move, or a whole turn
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
    .solved = ✅ { $game }: solved. Streak: { $streak }
    .open = 🧩 { $game }: not solved yet. Streak: { $streak }
puzzle-daily = 🧩 **{ $game }**: the puzzle of { $day }
puzzle-extra = 🧩 **{ $game }**: extra puzzle { $number }
puzzle-right = ✅ **Solved!** { $moves }
puzzle-answer = **The answer:** { $moves }
puzzle-then = Then { $letter }: { $moves }
puzzle-streak = 🔥 Days in a row: **{ $streak }**
puzzle-shared = 🧩 **{ $name }** solved the { $game } puzzle of { $day }.
    { $marks } Tries: { $tries }. Days in a row: { $streak }.
puzzle-shared-already = You have shared that already.
puzzle-copy = I cannot post it in a server's channel from here, so here it is to copy:

cartagena-puzzle = You are A. Get all your pirates into the boat **in this turn**, in three moves. There is only one way.
    .wrong = ❌ That leaves a pirate ashore.
    .why = No other three moves win, and the longest first jump does not.
lashtan-puzzle = You are A, and the season is nearly over. Sow so that by its end your captures, **less B's**, are as many as can be. B replies as well as possible.
    .wrong = ❌ Another sowing does better.
    .why = Your captures less B's come to **{ $net }**. Taking the largest capture now ({ $greedy }) comes to only { $greedy_net }.
