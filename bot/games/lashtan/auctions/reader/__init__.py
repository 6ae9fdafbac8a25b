"""Reading haggling as friends write it. It guesses boldly, and acts strictly.

A line becomes `tokens` and then `clauses`. `ships` and `castle` guess what those mean, `doubts`
says whether a guess is plain, and `read` puts it all together.
"""
