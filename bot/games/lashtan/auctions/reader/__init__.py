"""Reading haggling as friends write it. It guesses boldly, and acts strictly.

A line becomes `tokens` and then `clauses`. `bidder`, `owner` and `castle` guess what those mean,
and `doubts` says whether a guess is plain. `subjects` picks the ship, `timing` checks what the
speaker had seen, and `read` puts it all together.
"""
