## Test this channel

button-probe = Test this channel
button-probe-again = Test again
refused-only-managers-test = Only someone with the Manage Server permission can test a channel. Ask one of them to use `/status` here.
probe-running = Testing this channel… I'll post a few messages here and one in your DMs, and then delete them.
probe-heading =
    .fine = **Channel test: everything works.**
    .trouble = **Channel test: I found a problem.** You can paste this into a bug report.
probe-timed = { $step } ({ $seconds } s)
probe-step =
    .message = Message
    .repeat = No double posts
    .picture = Picture
    .edit = Edit
    .emoji = Emoji
    .persian = Persian text
    .reaction = Reaction
    .thread = Thread
    .dm = Direct message
    .clear = Clearing up
    .rest = Other tests in this channel
probe-finding =
    .permissions = I need these permissions here: { $names_and }.
    .forbidden = Discord says that I'm missing a permission. Check my role and this channel's settings.
    .no-access = Discord won't let me in. If this is a private thread, mention me here to add me.
    .locked = This thread is locked. Unlock it, or play somewhere else.
    .dms-closed = I can't send you DMs. Players who have DMs turned off can see their cards with `/hand`.
    .too-many-threads = This server has as many open threads as Discord allows. Close some old ones.
    .automod = AutoMod blocked my message. Check this server's AutoMod rules.
    .token = Discord no longer accepts my token. The bot's owner needs to give me a new one.
    .gone = Discord says that the message or the channel was deleted. Test again.
    .refused = Discord rejected my request. Please report this as a bug.
    .limited = Discord asked me to slow down.
    .wait = Discord asked me to wait. Test again in { $seconds ->
        [one] a second
       *[other] { $seconds } seconds
    }.
    .server-error = Something went wrong at Discord. Test again later.
    .lost = The connection broke before Discord answered. Test again.
    .slow = It worked, but slowly. The bot's connection or Discord may be busy.
    .doubled = Discord posted the same message twice. Please report this as a bug.
    .not-drawn = I couldn't draw the picture. The bot's owner can see why in the log.
    .picture-changed = The picture or its description got lost in Discord.
    .text-changed = Discord changed my text. Please report this as a bug.
    .no-emoji = My emoji aren't uploaded yet, so I use words for now.
    .emoji-deleted = One of my emoji was deleted. I'll upload it again within an hour.
    .no-reaction = My reaction disappeared.
    .no-message = Skipped, because I couldn't post here.
    .no-threads-here = Skipped. I open threads only in ordinary text channels.
probe-text =
    .message = This is a test. I'll delete it in a moment.
    .edited = This is an edited test. I'll delete it in a moment.
    .picture = A test picture of a board.
    .thread = Channel test
    .directions = This is a test by **{ $name }**, with the ship { $label } and `/board`.
