## Time away

command-holiday = Stop your timers in daily and slow games while you are away
    .days = How many days, up to 14. 0 ends your holiday now
holiday-begun = 🏖️ Enjoy your holiday! Your timers in daily and slow games are stopped until { $when }.
holiday-ends-early = Your holiday ends early if you make a move in any game, or use `/holiday 0`.
holiday-over = Welcome back! Your timers are running again.
holiday-days-left = You have { $days } { $days ->
        [one] day
       *[other] days
    } of holiday left. Everyone gets 28 days a year.
holiday-not-for = Timers keep running in live games and tournaments:
holiday-seen = 🏖️ { $seat } is on holiday, and is back { $when }.
away-warning = ⏰ It's your turn, and you have already missed turns. This turn ends { $when }. If you miss it, a computer takes your seat and you could lose the game.
    .holiday = Going away? `/holiday` stops your timer.
refused-holiday-too-long = { $days ->
        [0] You can't take more days off right now. The limit is 14 days at once and 28 days a year. If you can't play on, use `/resign`.
        [one] You can take only 1 day off right now. Try again with 1 day.
       *[other] You can take only { $days } days off right now. Try again with fewer days.
    }
refused-not-on-holiday = You aren't on holiday. To start a holiday, use `/holiday` and choose a number of days.
