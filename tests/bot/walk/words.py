"""What people type: moves and offers, good and bad, small talk, and text that could do harm."""

WORDS = [
    *("0 flag", "0 key, end", "back 8", "end", "A1", "B2 red", "C3", "undo", "help"),
    *("40%", "60% B3", "12", "3", "۲۵", "-1", "1" + "0" * 30, "20 for 2 seasons"),
    *("deal", "deal :D", "no", "pass", "too much", "tamam", "olmaz", "قبول", "نه"),
    *("hello", "how do I play?", "merhaba", "سلام", "gg", "👍", "A", "B", "E"),
    *("@everyone", "||x||", "`", "a:b:c", "https://example.com", "very " * 18),
]
