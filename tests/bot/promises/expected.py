"""The kinds of breach that the bot is known to commit. `test_expected.py` shows each happening."""

EXPECTED = {
    "silence after chat in a channel",
}
