## The lobby

button-join = Join
button-leave = Leave
button-add-computer = Add computer
button-remove-computer = Remove computer
button-start = Start
button-make-casual = Make it casual
button-make-rated = Make it rated
lobby-seated = At the table: { $names }
lobby-seats = For { $least } to { $most } players. Anyone seated may press Start.
lobby-pace-live = Live pace: a reminder after 2 minutes, and time is up after 4.
lobby-pace-daily = Daily pace: a reminder after 12 hours, and time is up after 24.
choice-slow = slow: 3 days a turn
lobby-pace-slow = Slow pace: a reminder after a day and a half, and time is up after 3 days.
lobby-pace-untimed = Untimed: take as long as you like.
lobby-closes = This lobby closes { $when } unless it starts.
lobby-closed = { $expired ->
        [expired] The lobby for { $title } waited too long and has closed.
       *[other] The lobby for { $title } has closed.
    } `/play` opens another.
lobby-dms = Whoever joins gets their hand by DM. `/settings me` turns that off.
lobby-casual = **Casual**: no ratings change, and hints are allowed.
lobby-rated = **Rated**: the result changes your rating, and there are no hints.
permission =
    .view_channel = View Channel
    .send_messages = Send Messages
    .send_messages_in_threads = Send Messages in Threads
    .attach_files = Attach Files
    .connect = Connect
refused-channel-busy = This channel already has a table: `/board` shows it. You can play in another channel or a thread, or close it with `/table end`.
refused-too-many-tables = This server has { $limit } open tables, which is the limit. One has to end first.
refused-already-started = This game has already started. `/table replace` can give a seat to a newcomer.
refused-already-seated = You already have a seat at this table.
refused-table-full = All { $seats } seats are taken.
refused-too-few-players = This game needs { $least } players. Wait for someone to join, or add a computer.
refused-not-in-private-thread = I am not in this private thread. Mention me here to add me, and then try again.
refused-thread-locked = This thread is locked. Have a moderator unlock it, or play somewhere else.
refused-not-in-server = Only my commands were added to this server, so I can't post here. A moderator can add me with the host's invite link.
refused-computers-are-casual = A table with computers is always casual. For a rated game, leave them out.
refused-missing-permissions = I can't run a table here without these permissions: { $names }. A moderator can grant them.
