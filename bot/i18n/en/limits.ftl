## When Discord's limits hold a table up

refused-threads-too-fast = Discord limits how fast I can open threads. Try again in { $minutes ->
        [one] a minute
       *[other] { $minutes } minutes
    }, or play in a free channel.
refused-too-many-threads = This server has as many open threads as Discord allows. Ask a moderator to close some old ones, or play in a free channel.
tournament-opening = I'm opening { $tables } tables. Discord needs about { $minutes ->
        [one] a minute
       *[other] { $minutes } minutes
    } for that. I'll ping you when yours is ready.
tournament-delay =
    .rate-limit = ⏳ Discord has asked me to wait. The next table opens { $when }.
    .too-many-threads = ⚠️ This server has as many open threads as Discord allows. If a moderator closes some old ones, I'll open the remaining tables.
    .too-many-tables = ⚠️ This server has as many open tables as I can run. I'll open the remaining tables as other games end.
tournament-your-table =
    .in-line = Your table is number { $place } in line. I'll ping you when it opens.
    .held = Your table can't open yet. I'll ping you when it does.
emoji-lost = I couldn't show that, because one of my emoji was deleted. Ask again, and I'll use words.
