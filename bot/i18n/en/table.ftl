## The language itself

language = English
# ltr or rtl
direction = ltr
list-separator = {", "}

## Words used everywhere

done = Done.
computer = Computer ({ $level })
computer-name =
    .a = Anchor 🤖
    .b = Barnacle 🤖
    .c = Compass 🤖
    .d = Doubloon 🤖
    .e = Eel 🤖
a-computer = a computer
forgotten = Former player

## Buttons

button-learn = How to play
button-rematch = Rematch
button-hint = Hint
button-undo = Undo
button-more = More
button-refresh = Refresh
button-back = I'm back
button-claim = Take the win
button-play-here = Play from here
button-play-hint = Play it
button-rules = Rules
button-history = History
button-text = Board as text
button-end-game = End this game
button-record = Record
button-replay = Animated replay
button-chart = Chart
button-first = First
button-previous = Previous
button-next = Next
button-lesson = Learn by playing
button-solo = Play the computer
button-try-again = Try again
button-forget = Erase my data
button-keep = Keep it

## The board

board-turn = { $people_and }, it's your turn.
board-theirs = Waiting for { $seats_and } to play.
board-in-words = { $seats_and }: type { $command } to read the board in words.
board-awaited = Waiting for { $people_and }.
board-kind = { $rated ->
        [1] Rated game
       *[0] Casual game
    }{ $levels_count ->
        [0] {"."}
       *[other] , computers: { $levels }.
    }
board-you = You are { $letter }.
board-deadline = { $awaited } Time runs out { $when }.
board-thinking = { $seats_and } { $seats_count ->
        [one] is
       *[other] are
    } thinking…
board-paused = Everyone is away, so the game is paused. It closes { $when } unless someone comes back.
table-where = { $title } against { $rivals }, at { $link }
hand-your-turn = **It's your turn**, { $seat }.
hand-their-turn = You are { $seat }. { $others_count ->
        [one] Waiting for { $others } to play.
       *[other] It's another player's turn.
    }
which-table-button = { $number }. { $rivals } · { $game }
which-table-pick = Choose a game
refused-question-is-spent = This question is closed, so nothing happened. Send your move or command again.
refused-game-moved-on = That game has moved on since you asked, so nothing happened. Check the board, and then try again.
which-table = You are in several games. Which do you mean?
panel-renewed = That button was from an old board, so I did nothing. Here is the game now.
hint = Hint: **{ $move }**

## Things that happen at a table

notice-began = **{ $title }** begins. The turn order is random.
notice-rematch = The rematch of **{ $title }** begins.
notice-reminded = A reminder for { $seat }: half of your time is gone.
notice-late = { $seat } ran out of time, so the computer plays this turn.
notice-silent = { $seat } ran out of time, and skips the remaining deals.
notice-away = { $seat } has missed three turns in a row. A computer plays for them until they're back.
notice-back = { $seat } is back.
notice-undid = { $seat } took back a move.
notice-resumed = I couldn't reach this table, so I paused the timers. Carry on!
notice-undid-this = { $seat } took back: { $move }
notice-undid-offer = { $seat } took back their last answer in the auction. The board shows the current offers.
notice-hinted = { $seat } used a hint.
welcome-back = Welcome back. The seat is yours again.

## Looking things up

history-heading = **{ $title }**: history, page { $page } of { $pages }
history-empty = Nobody has moved yet.
record-caption = The record of this game. Watch it again with `portside replay`.
replay-coming = Making the replay…
replay-caption = The whole game, from the first move to the last.
rules-which = Which game would you like to learn?
rules-heading = **{ $game }**: the rules, page { $page } of { $pages }
lesson-heading = **{ $game }**: lesson, step { $step } of { $steps }. You are A.
lesson-finished = That's all you need. Try a game against the computer, or open a table for friends with { $command }.

## Settings and privacy

settings-me = Your settings, in every server:
    Language: **{ $language }**
    Secret hands by DM: **{ $dms ->
        [0] off
       *[1] on
    }**
    Pings on your turn: **{ $pings ->
        [0] off
       *[1] on
    }**
    Boards as text: **{ $text_board ->
        [0] off
       *[1] on
    }**
settings-server = This server's settings:
    Language of its tables: **{ $language }**
    Default pace: **{ $pace }**
    Anyone can choose the language of their private replies with `/settings me`.
forget-confirm =
    This erases your id, name, settings and results in every server. You can't undo it. You will also resign from every game that you are playing. Messages already posted in Discord won't be deleted.
    My daily backups keep a copy until 7 newer ones are made, which takes about a week. A backup made for an upgrade keeps a copy for up to 30 days. Ask the bot's owner about any other copies.
forget-done = I have erased your data.
forget-kept = Nothing was erased.

## When something is wrong

dms-closed = I can't send you direct messages. To see your cards, tap **My hand** on the board or use `/hand`. Only you will see them.
cannot-attach = I don't have the Attach Files permission here, so I'll show boards as text.
cannot-post = I saved that, but I can't post in the table's channel. Ask a moderator to give me the View Channel and Send Messages permissions there. `/hand` still shows you the game.
too-slow = I was too slow to open the form. Please tap the button again.
storage-trouble = I can't reach my saved games right now. My disk may be full, so please tell the bot's owner. Use `/board` to check your game.
unexpected = Something went wrong on my side. I have logged it for the bot's owner. Use `/board` to check your game.

refused-game-over = That game is over. `/board` shows the newest table here, and `/play` opens another.
refused-not-your-turn = It isn't your turn. We're waiting for { $waiting_and }.
refused-whole-line = { $why } I didn't play any of those moves.
refused-no-table = There is no game here. `/play` opens one.
refused-table-unreadable = I can't load this game. It's still saved, and will be back when the bot's owner fixes the problem. Until then, `/play` starts a new one.
refused-not-saved = I couldn't save that, so it didn't happen. My disk may be full. Please try again later.
refused-stale = That button is from an old board, so I did nothing. Use the newest board, or `/board`.
refused-not-started = The game hasn't started. Any player can tap Start in the lobby. `/board` shows the lobby again.
refused-not-seated = You aren't playing at this table. To play, tap Join in the lobby. If the game has started, you can only watch.
refused-already-so = That's already done.
refused-nothing-to-undo = You have no move to take back.
refused-others-have-acted = You can't undo that, because someone else has played since.
refused-already-done = You just sent that, and it worked, even though Discord said it failed. Check the board. If you want to do the same thing twice, send it again.
refused-no-hints-when-rated = A rated game has no hints. To play with hints, choose casual in the lobby.
refused-too-late-to-undo = It's too late to undo that. The time for that turn has run out.
refused-deal-was-made = You can't undo after a deal is made.
refused-hidden-card-seen = You can't undo after seeing a new card.
refused-no-such-seat = There is no seat “{ $letter }”. The seats are A to { $last }.
refused-servers-only = That command works only in a server. Try it in a channel there.
refused-managers-only = You need the Manage Server permission to change a server's settings.
refused-still-running = You can see this after the game ends.
refused-cannot-attach = I don't have the Attach Files permission here. Ask a moderator to give it to me.
refused-too-fast = That's a lot of commands at once. Please wait a few seconds.
refused-too-busy = I'm too busy to do that right now. Please try again in a moment.
refused-text-too-long = That's too long. Use { $limit } characters at most.

## Records, on the command line

refused-not-an-action = “{ $text }” is not an action. Write a seat letter and then the action, as in “A forward 9 flag”.
refused-broken-record = This is not a playable record: { $cause }
refused-record-too-large = A record can be { $megabytes } MB at most.
refused-illegal-action = Action { $number }, “{ $text }”, cannot be played. { $why }
