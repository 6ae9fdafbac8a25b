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
status-grant = -# Grant what is missing in Edit Channel → Permissions.
status-chat =
    .on = 💬 I can read chat. I use it only for offers in auctions.
    .off = 💬 I read only replies to me and mentions of me.
status-nothing-stuck = ✅ None in the channels that you can see.
status-cannot-save = ❌ I can't save anything, so every game is paused. Ask the bot's owner to free some disk space.
status-started = Started: { $when }
status-link = Discord answers in { $ms } ms.
status-disk = Disk: games take { $used } MB, and { $free } MB are free.
status-backup = Last backup: { $when }
status-no-backup = No backup yet. If one was skipped, the log says why.
status-error = Last error, { $when }: { $text }
status-no-error = No errors in the log.

## What is stuck, with the cause and the cure. The host's terminal shows these too.

stuck-table = • Table in { $link }
stuck-tournament = • Tournament in { $link }
stuck-more = …and { $count } more
stuck =
    .permissions = The bot needs { $names_and } there. Grant that in the channel's permissions, and play goes on by itself.
    .locked = The thread is locked. Unlock it, and play goes on by itself.
    .shut-out = The bot can't see in there. Give it View Channel or, in a private thread, mention it.
    .timed-out = A moderator has timed the bot out. Remove the timeout, and play goes on by itself.
    .deleted = The channel was deleted. There is nothing to do: the game will close by itself.
    .not-in-server = The bot is no longer in that server. Invite it back, or the games are erased after 30 days.
    .dm = The player's DMs are closed to the bot. Play goes on when they open them and type `/board`.
    .unreadable = The saved game can't be read, but it is still saved. The bot's owner should report this, with the log.
    .too-many-threads = The server has as many open threads as Discord allows. Close some old ones, and the remaining tables will open.
    .too-many-tables = The server has as many open tables as the bot can run. End some with `/table end`, and the remaining tables will open.
    .post-failed = The permissions are fine, but Discord did not take the last post. Type `/board` there to try again. If that fails, check the AutoMod rules.
    .unknown = The bot could not post there, and Discord could not be asked why. Try `/status` in that server later.
