## The language itself

language = English
# ltr or rtl
direction = ltr
list-separator = {", "}

## Words used everywhere

done = Done.
computer = Computer ({ $level })
a-computer = a computer
forgotten = Former player
level-easy = easy
level-normal = normal
level-hard = hard
permission =
    .view_channel = View Channel
    .send_messages = Send Messages
    .send_messages_in_threads = Send Messages in Threads
    .attach_files = Attach Files

## Buttons

button-join = Join
button-leave = Leave
button-add-computer = Add computer
button-remove-computer = Remove computer
button-start = Start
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
button-agree = Agree
button-agree-to-end = Agree to end
button-rules = Rules
button-history = History
button-text = Board as text
button-leave-game = Leave this game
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

## The lobby

lobby-seated = At the table: { $names }
lobby-seats = For { $least } to { $most } players. Anyone seated may press Start.
lobby-pace-live = Live pace: a reminder after 2 minutes, and time is up after 4.
lobby-pace-daily = Daily pace: a reminder after 12 hours, and time is up after 24.
lobby-pace-untimed = Untimed: take as long as you like.
lobby-closes = This lobby closes { $when } unless it starts.
lobby-closed = { $expired ->
        [expired] The lobby for { $title } waited too long and has closed.
       *[other] The lobby for { $title } has closed.
    } `/play` opens another.

## The board

board-turn = { $people }, it's your turn.
board-awaited = Waiting for { $people }.
board-players = Players: { $seats }
board-you = You are { $letter }.
board-deadline = { $awaited } Time is up { $when }.
board-thinking = { $seats } { $seats_count ->
        [one] is
       *[other] are
    } thinking…
board-holding = The computers will close their deals { $when }, unless someone speaks up.
board-paused = Everyone is away, so the game is paused. It closes { $when } unless someone comes back.
hand-heading = { $title } at { $link }
    You are { $seat }.
hand-over = This game is over.
hint = Hint: **{ $move }**
more = Leaving hands your seat to a computer and counts as last place. Ending takes everyone's agreement, or a moderator's word.

## Things that happen at a table

notice-began = **{ $title }** begins. The seats were drawn by lot.
notice-reminded = A reminder for { $seat }: half the time has gone.
notice-late = Time is up for { $seat }. A computer stands in, this once.
notice-silent = Time is up for { $seat }, who passes or declines on what is left. Nothing is signed for an absent player.
notice-away = { $seat } has missed three turns in a row. A computer keeps the seat until they are back.
notice-back = { $seat } is back.
notice-left = { $name } has left seat { $letter }, and a computer takes over.
notice-replaced = Seat { $letter } has changed hands: it is now { $seat }.
notice-undid = { $seat } took back a move.
notice-undid-offer = { $seat } took back their last word in the auction. The board shows the terms that stand.
notice-hinted = { $seat } took a hint, so this game will not be rated.
notice-end-asked = { $seat } would like to end this game without a result. Still to agree: { $others }.
notice-swap-asked = It is proposed that { $newcomer } take over from { $seat }. Still to agree: { $needs }.
swap-noted = Noted. Still to agree: { $needs }.
welcome-back = Welcome back. The seat is yours again.

## The end

closing-played = 🏆 { $winners } { $winners_count ->
        [one] wins!
       *[other] share the win!
    }
closing-claimed = 🏆 { $winners } takes the win, since the others have left.
closing-agreed = The players have ended this game without a result. It stood like this:
closing-moderator = A moderator has ended this game without a result. It stood like this:
closing-deserted = Everyone has left, so this game is over. It stood like this:
closing-expired = Nobody has played for 14 days, so this game is closed. It stood like this:
closing-gone = This game was closed when its channel went out of reach. It stood like this:
closing-place = Place { $place }: { $seat }, { $result }
closing-leavers = Last, for leaving: { $names }

## Looking things up

history-heading = **{ $title }**: history, page { $page } of { $pages }
history-former = Earlier in seat { $letter }: { $name }
history-empty = Nobody has moved yet.
record-caption = The record of this game. `portside replay` plays it back.
replay-coming = Making the replay…
replay-caption = This game from first move to last.
list-awaited = { $channel }: { $title }. **It's your turn.**
list-playing = { $channel }: { $title }
list-lobby = { $channel }: { $title }, not yet started
list-empty = You have no seat in this server. `/play` opens a table.
rules-which = Which game would you like to learn?
rules-heading = **{ $game }**: the rules, page { $page } of { $pages }
lesson-heading = **{ $game }**: lesson, step { $step } of { $steps }. You are A.
lesson-finished = That's all you need. Try a game against the computer, or open a table for friends with { $command }.
stats-heading = Results for **{ $name }** in this server
stats-none = **{ $name }** has not finished a game in this server yet.
stats-rated = { $game }, rated: won { $won } of { $played }, rating **{ $rating }**
stats-friendly = { $game }, unrated among people: won { $won } of { $played }
stats-computer = { $game }, against { $level } computers: won { $won } of { $played }
leaders-heading = **{ $game }**
leaders-none = **{ $game }**: no rated games yet. Games among people, without hints, are rated.
leaders-row = { $place }. { $name }: **{ $rating }**, won { $won } of { $played }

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
forget-confirm = This erases your id, name, settings and results in every server, for good. Computers take your seats in running games. Messages already posted in Discord stay.
forget-done = Your data has been erased.
forget-kept = Nothing was erased.

## When something is wrong

dms-closed = I can't send you direct messages, so your hand won't come that way. **My hand** on the board, or `/hand`, shows it to you alone.
cannot-attach = I lack the Attach Files permission here, so boards will be shown as text.
cannot-post = That is saved, but I can't post in the table's channel. Ask a moderator to give me View Channel and Send Messages there. `/hand` still shows you the game.
too-slow = I was too slow to open the form. Please press the button again.
storage-trouble = I can't reach my records just now; the host's disk may be full. `/board` shows how the game stands.
unexpected = Something went wrong on my side, and it has been logged for the host. `/board` shows how the game stands.

refused-game-over = That game is over. `/play` starts another.
refused-not-your-turn = It isn't your turn. The game is waiting for { $waiting }.
refused-whole-line = { $why } Nothing in that line was played.
refused-no-table = There is no game here. `/play` opens one.
refused-which-table = I can't tell which game you mean. Use the button on that game's hand, or go to its channel.
refused-channel-busy = This channel already has a table: `/board` shows it. You can play in another channel or a thread, or close it with `/table end`.
refused-too-many-tables = This server has { $limit } open tables, which is the limit. One has to end first.
refused-table-unreadable = I can't read what is stored for this table, so it has been set aside for the host to look at. `/play` opens a new one.
refused-not-saved = I couldn't save that, so it didn't happen. The host's disk may be full. Please try again later.
refused-stale = That control is out of date, so nothing has changed. Use the newest board, or `/board`.
refused-not-started = The game hasn't started. Anyone seated may press Start in the lobby; `/board` brings it back.
refused-already-started = This game has already started. `/table replace` can give a seat to a newcomer.
refused-not-seated = You have no seat at this table, so you can watch but not act.
refused-already-seated = You already have a seat at this table.
refused-newcomer-seated = That person already has a seat at this table.
refused-sat-elsewhere = That person has already played here as { $seat }, and may return only to that seat.
refused-table-full = All { $seats } seats are taken.
refused-too-few-players = This game needs { $least } players. Wait for someone to join, or add a computer.
refused-already-so = That is already so. Nothing has changed.
refused-nothing-to-undo = You have no move to take back.
refused-others-have-acted = Someone else has acted since your last move, so it stands.
refused-cannot-undo = That can't be taken back: a hidden card has come to light since, or a deal was made.
refused-no-such-seat = There is no seat “{ $letter }”. The seats are A to { $last }.
refused-bots-cannot-play = Other bots can't take a seat. Name no newcomer, and one of my computers will.
refused-missing-permissions = I can't run a table here without these permissions: { $names }. A moderator can grant them.
refused-servers-only = Tables are opened in a server's channel. Use `/play` there.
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

## The demo

demo-welcome = **Welcome to Portside.** Press a button to play against the computer, or type `/play` below to open a table.
    To play both sides, switch player with “Viewing as”. This page can't show DMs, so use **My hand** for secret cards.
demo-play = Play { $game } against the computer
