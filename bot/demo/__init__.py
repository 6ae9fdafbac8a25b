"""`portside demo`: the real bot and real storage, simcord in place of Discord, and a chat page."""
