## The welcome, and what its buttons bring

welcome = **Welcome to Portside!** I host board games: { $games_and }. Play with friends or against the computer, at your own pace.
welcome-more = New to the games? Tap **Learn**. For everything else, there is { $help }.
button-play = Play
button-learn-games = Learn
button-language = Language
cartagena-in-short = **{ $game }**: race your pirates to the boat.
lashtan-in-short = **{ $game }**: collect the most goods, and haggle over ships.
button-with-computer = { $game } vs computer
button-with-friends = { $game } with friends
language-which = Which language should I speak with you?
language-chosen = From now on, I'll speak English with you.
button-for-server = English for the whole server

## /help

command-help = What you can do, and how
help-topic =
    .play = **Start a game** { $commands }
    .learn = **Learn and improve** { $commands }
    .move = **Take your turn** { $commands }
    .find = **Find your games** { $commands }
    .pause = **Take a few days off** { $commands }
    .stop = **Give up a game** { $commands }
    .compete = **Compete** { $commands }
    .settings = **Language, pings and privacy** { $commands }
help-typing =
    .server = You can also type a move as a reply to the board, or send it to me in a DM.
    .dm = During a game, you can type your moves here.
help-pointer = Need a hand? Tap **Help**.
help-tap = Just tap here:
button-help = Help
button-show-board = Show my board

## A typed move that was not played

guesses = { $guesses ->
        [1] Did you mean this?
       *[other] Did you mean one of these?
    } Nothing happens until you tap.
not-played = I didn't play that. Tap here to see what you can do.
button-all-moves = All my moves
refused-which-pirates = Which pirates? Type a space number for each move, and put commas between the moves.
