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

board-turn = { $people }, it's your turn.
board-theirs = The turn is with { $seats }.
board-in-words = { $seats }: type { $command } to read the board in words.
board-awaited = Waiting for { $people }.
board-kind = { $rated ->
        [1] Rated game
       *[0] Casual game
    }{ $levels_count ->
        [0] {"."}
       *[other] , computers: { $levels }.
    }
board-you = You are { $letter }.
board-deadline = { $awaited } Time is up { $when }.
board-thinking = { $seats } { $seats_count ->
        [one] is
       *[other] are
    } thinking…
board-paused = Everyone is away, so the game is paused. It closes { $when } unless someone comes back.
table-where = { $title } against { $rivals }, at { $link }
hand-your-turn = **It's your turn**, { $seat }.
hand-their-turn = You are { $seat }. { $others_count ->
        [one] The turn is with { $others }.
       *[other] It is another player's turn.
    }
which-table-button = { $number }. { $rivals } · { $game }
which-table-pick = Choose a game
refused-question-is-spent = This question is closed, so nothing happened. Send your move or command again.
refused-game-moved-on = That game has moved on since you asked, so nothing happened. Check the board and send it again.
which-table = You are in several games. Which do you mean?
panel-renewed = That control was out of date, so nothing has changed. This is how the game stands now.
hint = Hint: **{ $move }**

## Things that happen at a table

notice-began = **{ $title }** begins. The seats were drawn by lot.
notice-rematch = The rematch of **{ $title }** begins.
notice-reminded = A reminder for { $seat }: half the time has gone.
notice-late = Time is up for { $seat }. A computer stands in, this once.
notice-silent = Time is up for { $seat }, who passes or declines on what is left. Nothing is signed for an absent player.
notice-away = { $seat } has missed three turns in a row. A computer keeps the seat until they are back.
notice-back = { $seat } is back.
notice-undid = { $seat } took back a move.
notice-resumed = This table was out of my reach for a while. The clocks stood still, and play goes on.
notice-undid-this = { $seat } took back: { $move }
notice-undid-offer = { $seat } took back their last word in the auction. The board shows the terms that stand.
notice-hinted = { $seat } took a hint.
welcome-back = Welcome back. The seat is yours again.

## Looking things up

history-heading = **{ $title }**: history, page { $page } of { $pages }
history-empty = Nobody has moved yet.
record-caption = The record of this game. `portside replay` plays it back.
replay-coming = Making the replay…
replay-caption = This game from first move to last.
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
    Each person picks the language of their private replies with `/settings me`.
forget-confirm =
    This erases your id, name, settings and results in every server, for good. You resign every game that you are playing. Messages already posted in Discord stay.
    The host's daily backups keep a copy until 7 newer ones are made, which takes about a week. A backup made for an upgrade keeps it up to 30 days. Ask the host about any other copies.
forget-done = Your data has been erased.
forget-kept = Nothing was erased.

## When something is wrong

dms-closed = I can't send you direct messages, so your hand won't come that way. **My hand** on the board, or `/hand`, shows it to you alone.
cannot-attach = I lack the Attach Files permission here, so boards will be shown as text.
cannot-post = That is saved, but I can't post in the table's channel. Ask a moderator to give me View Channel and Send Messages there. `/hand` still shows you the game.
too-slow = I was too slow to open the form. Please press the button again.
storage-trouble = I can't reach my records just now; the host's disk may be full. `/board` shows how the game stands.
unexpected = Something went wrong on my side, and it has been logged for the host. `/board` shows how the game stands.

refused-game-over = That game is over. `/board` shows the newest table here, and `/play` opens another.
refused-not-your-turn = It isn't your turn. The game is waiting for { $waiting }.
refused-whole-line = { $why } Nothing in that line was played.
refused-no-table = There is no game here. `/play` opens one.
refused-table-unreadable = I can't read what is stored for this table. It is kept whole, and comes back once the host has mended the cause. Meanwhile `/play` opens a new one.
refused-not-saved = I couldn't save that, so it didn't happen. The host's disk may be full. Please try again later.
refused-stale = That control is out of date, so nothing has changed. Use the newest board, or `/board`.
refused-not-started = The game hasn't started. Anyone seated may press Start in the lobby; `/board` brings it back.
refused-not-seated = You have no seat at this table. In a lobby, press Join to take one. A game under way you can only watch.
refused-already-so = That is already so. Nothing has changed.
refused-nothing-to-undo = You have no move to take back.
refused-others-have-acted = Someone else has acted since your last move, so it stands.
refused-already-done = You sent that just before, and it did go through, though Discord said that it failed. Check the board, and send it again if you mean it twice.
refused-no-hints-when-rated = A rated game has no hints. For a game with them, choose casual in the lobby.
refused-too-late-to-undo = It is too late to take that back: that turn's time is over.
refused-deal-was-made = That can't be taken back, since a deal was made.
refused-hidden-card-seen = That can't be taken back, since a hidden card has come to light.
refused-no-such-seat = There is no seat “{ $letter }”. The seats are A to { $last }.
refused-servers-only = That command works only in a server's channel.
refused-managers-only = Changing a server's settings takes the Manage Server permission there.
refused-still-running = That comes once the game is over.
refused-cannot-attach = I lack the Attach Files permission here. A moderator can grant it.
refused-too-fast = That's a lot of commands at once. Please wait a few seconds.
refused-too-busy = The bot is very busy just now, so nothing was done. Please try again in a moment.
refused-text-too-long = That is too long: { $limit } characters at most.

## Records, on the command line

refused-not-an-action = “{ $text }” is not an action. Write a seat letter and then the action, as in “A forward 9 flag”.
refused-broken-record = This is not a playable record: { $cause }
refused-record-too-large = A record may be { $megabytes } MB at most.
refused-illegal-action = Action { $number }, “{ $text }”, cannot be played. { $why }
