## Seats, proposals and the end of a game

button-agree = Agree
button-agree-to-end = Agree to end
button-decline = Decline
button-play-on = Play on
closing-demoted =
    .resigned = { $result } (resigned)
    .played-on = { $result } (resigned, and a computer played on)
    .left = { $result } (ranked lower for leaving)
    .away = { $result } (last, for being away)
    .stalled = { $result } (ranked lower for missing most turns)
closing-assisted = You used Undo, so this game doesn't count in your stats.
closing-forfeited = 🏆 A player didn't move for 14 days, so the win goes to { $winners_and }.
closing-played = 🏆 { $winners_and } { $winners_count ->
        [one] wins!
       *[other] share the win!
    }
closing-resigned = 🏳️ { $resigned } resigned. { $winners_and } { $winners_count ->
        [one] wins.
       *[other] share the win.
    } 🏆
closing-claimed = 🏆 { $winners_and } takes the win, because the others have left or are away.
closing-agreed = The players ended this game without a result. Here's how far they got:
closing-moderator = A moderator ended this game without a result. Here's how far it got:
closing-deserted = Everyone has left, so this game is over. Here's how far it got:
closing-expired = Nobody has played for 14 days, so I closed this game. Here's how far it got:
closing-gone = This game was closed when its channel was deleted. Here's how far it got:
closing-place = Place { $place }: { $seat }, { $result }
closing-leavers = Last, for leaving: { $names_and }
confirm-end = End this game now, without a result? You can't undo this.
confirm-end-won = End this game now? The others have left or are away, so the player who stayed wins. You can't undo this.
notice-seat-lapsed = The request to hand over seat { $letter } is closed. Nothing changes.
notice-seat-declined = Someone said no, so seat { $letter } stays as it is.
notice-end-lapsed = The vote to end the game is closed. Play on!
notice-end-declined = { $seat } would rather play on, so the game continues.
proposal-needs = Waiting for { $people_and } to agree.
proposal-seat-last = { $holder }: if you give up your seat, you finish last.
proposal-seat = Should { $newcomer } take over from { $seat }?
proposal-end = 🏳️ End this game without a result? Agreed so far: { $seats_and }.
refused-newcomer-seated = That person is already playing at this table. Choose someone else.
refused-too-many-undos = You have gone back to this turn { $limit } times already. You can't undo it again.
refused-sat-elsewhere = That person has played at this table before. They can only take their old seat, where { $seat } plays now.
refused-seat-is-held = That seat belongs to { $seat }. You can replace them if they miss three turns in a row or leave the server. Otherwise, ask a moderator who isn't playing to do it.
refused-bots-cannot-play = Other bots can't play. Leave out the **newcomer** option, and a computer will take the seat.
