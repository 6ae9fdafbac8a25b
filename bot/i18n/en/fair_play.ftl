## Ratings

rating-unchanged = No change for { $names_and }. Your rating can go up only if you and an opponent both play your turns.

## Voiding a game

button-void = Void this game
button-keep-game = Keep the result
void-game = { $title } with { $names }, finished { $when }
void-former-moderator = a former member
void-confirm =
    Void this game? It finished on { $when }.
    The game will no longer count in anyone's stats. Its rating changes will be taken back. I'll let the players know who voided it. You can't undo this.
void-too-old = This game is so old that I no longer know how it changed the ratings. The ratings will stay as they are.
void-tournament = The tournament's points stay as they are.
void-done = Voided: { $game }. It no longer counts.
void-told = This game was voided by **{ $moderator }**: { $game }.
    It no longer counts in your stats or ratings.
void-closing = 🚫 Voided by **{ $moderator }**. This game doesn't count.
games-none-to-see = { $person } has no finished games in the channels that you can read.
games-void = { $number }. { $game } with { $rivals }: 🚫 voided by { $moderator }
refused-already-void = That game has already been voided.
refused-moderates-elsewhere = Only a moderator of that game's channel can void it. Ask one of them.
refused-played-in-it = You played in that game, so you can't void it. Ask another moderator.
refused-played-in-its-tournament = You entered that game's tournament, so you can't void the game. Ask another moderator.

## One person's share of the tables and pings

table-link = <#{ $channel }>
refused-too-many-lobbies = You already have { $tables_count } lobbies open: { $tables_and }. Start one or leave one, and then try again.
refused-too-many-games = You already have { $tables_count } games going here: { $tables_and }. Finish one before you open another.
refused-too-many-own-threads = You have opened a lot of tables in a short time. Try again in a few minutes, or play in a free channel.
refused-said-no = { $name } said no. You can ask again { $hours ->
        [one] in 1 hour
       *[other] in { $hours } hours
    }, or wait until they ask you.
refused-has-not-answered = You have asked { $name } several times, with no answer. You can ask again { $hours ->
        [one] in 1 hour
       *[other] in { $hours } hours
    }, or wait until they ask you.
refused-too-many-invitations = You have sent a lot of invitations that nobody accepted. You can invite people again { $hours ->
        [one] in 1 hour
       *[other] in { $hours } hours
    }. People can still tap Join.
