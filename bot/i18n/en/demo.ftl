## The demo's first message

demo-tip = To play both sides, switch players at the top. Use the clock there to skip ahead in time.

## What the demo's page refuses

demo-no-command = There is no such command here, so nothing was sent. Type / to see the commands.
demo-option-missing = Fill in the option { $option }.
demo-not-a-choice = The option { $option } takes one of these: { $choices }.
demo-no-roles = The demo's server has no roles. Leave this option out.
demo-not-a-number = The option { $option } must be a whole number.
demo-too-low = The option { $option } must be at least { $limit }.
demo-too-high = The option { $option } must be at most { $limit }.
demo-bad-option = The option { $option } is too long or too short.
demo-stray-text = This doesn't fit any of the command's options: { $text }
demo-too-long = A message can have at most { $limit } characters.
demo-gone = The chat has changed, and what you tapped is no longer there.
demo-no-answer = The bot did not answer.

## The page's own labels

demo-page =
    .app = APP
    .channels = Channels
    .choose = Make a selection
    .close = Close
    .commands = Commands
    .direct = Direct messages
    .dismiss = Dismiss
    .members = Members
    .mention = Mention
    .message = Message
    .moderator = Moderator
    .new-thread = New thread:
    .newest = Jump to newest ↓
    .no-access = No access
    .play-as = Play as
    .private = Only you can see this
    .reply = Reply
    .send = Send
    .skip = Skip time ahead
    .stopped = The demo has stopped.
    .submit = Submit
    .thinking = Portside is thinking…
