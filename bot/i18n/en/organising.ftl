## A tournament's time

tournament-options =
    .starts = When it starts by itself: a wait such as "in 2 hours", or a time picked with `@time`
    .weekly = Hold it again at the same time every week
wait-typed =
    .minute = minute min m
    .hour = hour hr h
    .day = day d
    .week = week wk w
    .half = half
    .filler = in after from now later and a an
tournament-time =
    .starts = Starts { $when }.
    .weekly = It's held at this time every week.
    .check-in-later = I'll ping you 10 minutes before the start, so you can check in.
    .next = It now starts { $when }. You're still signed up.
    .by-hand = You're still signed up. The organiser or a moderator can tap **Start**.
    .next-week = Next week's sign-up is open.
    .last-week = This has happened two weeks in a row, so I won't open another sign-up.
tournament-size = For { $least } to { $most } players. Organised by { $organiser }.
tournament-check-in = **Check-in is open.** It closes { $when }. Tap **I'm here** to play.
tournament-here = { $count ->
        [0] Nobody has checked in yet.
       *[other] **Here ({ $count })**: { $names }
    }
tournament-not-here = **Not here yet ({ $count })**: { $names }
tournament-latecomers = You can still play in the next round. Use `/tournament standings` and tap the button to join.
button-tournament-here = I'm here

## What a tournament tells people

tournament-tell =
    .reminder = Your tournament starts at { $when }. Can't come? Tap **Leave** below.
    .check-in = Time to check in! Tap **I'm here** below to play. Check-in closes at { $when }.
    .postponed = I was offline when this tournament should have started. Sorry!
    .too-few = Fewer than 3 people came, so this tournament is off.
    .too-few-here = Fewer than 3 people checked in, so the sign-up stays open. Try **Start** again when more are here.
    .left-out = You didn't check in, so the tournament started without you.
    .walkover = Your opponent has left the tournament, so you don't have to play this game.
    .removed = { $by } removed you from this tournament.
    .asked-to-cancel = { $by } wants to cancel this tournament. If you don't agree, just keep playing.
    .cancelled = This tournament is cancelled, and has no champion.
tournament-no-show = { $seat } missed their first turn, so I marked them as away.
tournament-games-go-on = Games that have started carry on as ordinary rated games.
tournament-cancel-vote = Cancel the tournament? Everyone still in it must agree before this round ends. So far { $agreed } of { $everyone } players agree.
button-tournament-agree = Agree to cancel

## Removing and cancelling

command-tournament-remove = Remove a player from the tournament. For an organiser or moderator who isn't playing
    .player = Who to remove
button-tournament-remove = Remove
tournament-ask =
    .remove = Remove { $player }? They lose any tournament game they're playing now. They can't join again.
    .cancel = Cancel this tournament for everyone? You can't undo this.
    .vote = Vote to cancel? You entered this tournament, so everyone still in it must agree. A moderator who didn't enter can cancel it alone.
    .weekly = If you cancel, this tournament will stop repeating every week.
    .withdraw = Withdraw? You lose any tournament game you're playing now. You'll be ranked below everyone who stays. You can join again if there are more rounds to play.
    .withdraw-knockout = Withdraw? You lose any tournament game you're playing now, and you can't come back.
tournament-done =
    .started = The tournament is starting. Follow it in { $link }.
    .removed = They're out of the tournament.
    .voted = Your vote is in. Keep playing until everyone has agreed.
    .joined = You're in! You start in the next round. I'll ping you then.

## Refusals

refused-unclear-time = I can't read that time. Type how long to wait, like "in 2 hours" or "3 days". For a time of day, type `@time` and pick one. I don't know your time zone.
refused-time-has-passed = That time has passed. Choose a later one.
refused-time-too-far = That's more than { $days } days away. Choose an earlier time.
refused-weekly-needs-time = A weekly tournament needs a time. Add the `starts` option.
refused-starts-at-its-time = This tournament starts by itself at the planned time. It can start early only when everyone is here.
refused-still-checking-in = Some people haven't checked in yet. I'll start when they have, or when check-in closes.
refused-already-here = You have already checked in. I'll ping you when your game starts.
refused-no-round-left = This is the last round, so it's too late to join. Come to the next tournament!
refused-removed-from-tournament = You were removed from this tournament, so you can't join it again. You can join the next one.
refused-refereed-tournament = You removed a player or ended a game in this tournament, so you can't play in it. You can join the next one.
refused-entered-in-tournament = You entered this tournament, so you can't do that. Ask a moderator who didn't enter.
refused-player-not-entered = That person isn't in this tournament. `/tournament standings` shows who is.
refused-too-many-sign-ups = You already have { $most } sign-ups or weekly tournaments in this server. Start or cancel one first.
