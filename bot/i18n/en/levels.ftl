## The computers' levels, in a sentence

level-easy = easy
level-two = level 2
level-three = level 3
level-normal = normal
level-five = level 5
level-six = level 6
level-seven = level 7
level-hard = hard

## As the choices of a command

choice-easy = level 1 (easy)
choice-2 = level 2
choice-3 = level 3
choice-normal = level 4 (normal)
choice-5 = level 5
choice-6 = level 6
choice-7 = level 7
choice-hard = level 8 (hard)
choice-match = match: I pick a level that fits your skill

## Which level `match` has picked, and why

match-first = 🎯 You start at **level { $level }** of { $levels }. Wins take you up, and losses take you down.
match-why =
    .won = You beat level { $level } last time
    .lost = You lost to level { $level } last time
    .resigned = You resigned against level { $level } last time, which counts as a loss
    .mixed = Your last game against level { $level } wasn't a clear win or a clear loss
match-level =
    .up = 🎯 { $why }. You go up from level { $before } to **level { $level }** of { $levels }.
    .down = 🎯 { $why }. You go down from level { $before } to **level { $level }** of { $levels }.
    .same = 🎯 { $why }. You stay at **level { $level }** of { $levels }.
