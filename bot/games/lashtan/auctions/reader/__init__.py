"""Reading haggling as friends write it. It guesses boldly, and acts strictly.

A line becomes `tokens` and then `clauses`. `bidder`, `owner` and `castle` guess what those mean,
and `doubts` and `likelihood` say how sure each guess is. `subjects` picks the ship, `timing`
checks what the speaker had seen, and `read` puts it all together.
"""
