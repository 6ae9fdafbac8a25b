## Seats, proposals and the end of a game

button-agree = Agree
button-agree-to-end = Agree to end
button-decline = Decline
button-play-on = Play on
closing-demoted =
    .resigned = { $result } (resigned)
    .played-on = { $result } (resigned, and a computer played on)
    .left = { $result } (placed down, since the seat was left)
    .away = { $result } (last, for being away)
    .stalled = { $result } (placed down, for missing most turns)
closing-assisted = A move was taken back with hindsight, so this game is not in the statistics.
closing-forfeited = 🏆 A turn was left unplayed for 14 days, so the win goes to { $winners }.
closing-played = 🏆 { $winners } { $winners_count ->
        [one] wins!
       *[other] share the win!
    }
closing-resigned = 🏳️ { $resigned } resigned. { $winners } { $winners_count ->
        [one] wins.
       *[other] share the win.
    } 🏆
closing-claimed = 🏆 { $winners } takes the win, since the others have left or are away.
closing-agreed = The players have ended this game without a result. It stood like this:
closing-moderator = A moderator has ended this game without a result. It stood like this:
closing-deserted = Everyone has left, so this game is over. It stood like this:
closing-expired = Nobody has played for 14 days, so this game is closed. It stood like this:
closing-gone = This game was closed when its channel was deleted. It stood like this:
closing-place = Place { $place }: { $seat }, { $result }
closing-leavers = Last, for leaving: { $names }
confirm-end = End this game now, without a result? This cannot be taken back.
confirm-end-won = End this game now? The others have left or are away, so the one who stayed takes the win. This cannot be taken back.
notice-seat-lapsed = The proposal for seat { $letter } has lapsed.
notice-seat-declined = The proposal for seat { $letter } was declined.
notice-end-lapsed = The proposal to end the game has lapsed.
notice-end-declined = { $seat } would rather play on, so the game continues.
proposal-needs = Still to agree: { $people }
proposal-seat-last = Whoever gives up a seat is placed last: { $holder }
proposal-seat = It is proposed that { $newcomer } take over from { $seat }.
proposal-end = 🏳️ Shall this game end without a result? In favour: { $seats }.
refused-newcomer-seated = That person already has a seat at this table.
refused-too-many-undos = You have reopened this turn { $limit } times, so now it stands.
refused-sat-elsewhere = That person has already played here as { $seat }, and may return only to that seat.
refused-seat-is-held = That seat belongs to { $seat }. Others can take it only once its holder has missed three turns or left the server.
refused-bots-cannot-play = Other bots can't take a seat. Name no newcomer, and one of my computers will.
