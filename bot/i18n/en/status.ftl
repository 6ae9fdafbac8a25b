## /status

command-status = For managers: what I can do in this channel, and which games are stuck
refused-status-for-managers = `/status` is for people with the Manage Server permission. If your game seems stuck, type `/board`.
status-heading =
    .channel = **In this channel**
    .games = **Stuck games**
    .host = **Only for you, as the bot's owner**
status-ability =
    .boards = Post boards
    .pictures = Show pictures
    .threads = Open threads for more tables
    .tournaments = Run tournaments
    .reactions = React to offers in chat
status-cannot = ❌ { $what }: I need { $names_and }.
status-grant = -# You can give me the missing permissions in Edit Channel → Permissions.
status-chat =
    .on = 💬 I can read chat. I use it only for offers in auctions.
    .off = 💬 I read only replies to me and mentions of me.
status-nothing-stuck = ✅ Nothing is stuck in the channels that you can see.
status-cannot-save = ❌ I can't save anything, so every game is paused. Ask the bot's owner to free some disk space.
status-started = Started: { $when }
status-link = Discord answers in { $ms } ms.
status-disk = Disk: games use { $used } MB, and { $free } MB are free.
status-backup = Last backup: { $when }
status-no-backup = No backup yet. If I skipped a backup, the log says why.
status-error = Last error, { $when }: { $text }
status-no-error = No errors in the log.

## What is stuck, with the cause and the cure. The host's terminal shows these too.

stuck-table = • Table in { $link }
stuck-tournament = • Tournament in { $link }
stuck-more = …and { $count } more
stuck =
    .permissions = I need { $names_and } there. Allow that in the channel's permissions, and you can keep playing.
    .locked = The thread is locked. Unlock it, and you can keep playing.
    .shut-out = I can't see that channel. Give me View Channel there. If it's a private thread, mention me in it.
    .timed-out = A moderator has timed me out. Remove the timeout, and you can keep playing.
    .deleted = The channel was deleted. You don't need to do anything. The game will close by itself.
    .not-in-server = I'm no longer in that server. Invite me back within 30 days of when I left, or the games will be erased.
    .dm = The player's DMs are closed to me. To keep playing, they need to allow my DMs and type `/board`.
    .unreadable = I can't read this game, but it is still saved. The bot's owner should report this, with the log.
    .too-many-threads = The server has as many open threads as Discord allows. Close some old ones, and the remaining tables will open.
    .too-many-tables = The server has as many open tables as I can run. End some with `/table end`, and the remaining tables will open.
    .post-failed = The permissions are fine, but Discord didn't accept my last message. Type `/board` there to try again. If that fails, check the AutoMod rules.
    .unknown = I couldn't post there, and I couldn't ask Discord why. Try `/status` in that server later.
