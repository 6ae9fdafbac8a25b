## Slash commands and their options, each 100 characters at most

command-play = Start a new game
command-move = Make a move, or a whole turn
    .move = Such as “9 flag”, “back 8, 0 key, end” or “A2 blue”
command-undo = Take back your last move
command-hint = Ask the computer for a good move, in a casual game
command-board = Show the board
command-hand = Show your hand and your moves, only to you
command-history = See the moves so far. After a game, get its record, replay and chart
command-rules = Learn a game, with pictures and a lesson
    .game = Which game
command-table = Seats and tables
command-table-end = End this game. Everyone must agree, unless you are a moderator
command-table-replace = Give a seat to a new player or a computer
    .seat = Which seat; yours if you leave this out
    .newcomer = Who takes it; a computer if you leave this out
command-table-list = See where it's your turn, and find tables to join or watch
command-stats = See a player's results in this server
    .player = Which player; you if you leave this out
command-leaderboard = The best-rated players in this server
command-settings = Language and other settings
command-settings-me = Show or change your own settings
    .language = The language of your private replies
    .dms = Send secret hands by direct message
    .pings = Ping you when it's your turn
    .text_board = Show you boards as text, for screen readers
command-settings-server = Show this server's settings, or change them if you have Manage Server
    .language = The language of the tables
    .pace = How long a turn may take at new tables
    .threads = When a new table gets its own thread
    .role = The role to ping when a table is looking for players
command-forget-me = Erase everything stored about you

choice-live = live: 4 minutes a turn
choice-daily = daily: 24 hours a turn
choice-untimed = untimed
choice-auto = as in Discord

# Options that every game's /play has.
play-options =
    .computers = How many computers play
    .level = How well they play; normal by default
    .pace = How long a turn may take
    .rated = Whether the game changes ratings; yes by default, unless computers play
    .invite = Invite this person, and save them a seat
    .private = Let only invited people join
    .players = Start as soon as this many are in, computers included
