"""Test this channel: one of each kind of call that the bot relies on."""
