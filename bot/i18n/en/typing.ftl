# What people may type in any game. Letter case and accents do not matter.

# Each number is followed by its words. One that is not listed is tens, the joiner, and units.
numbers-typed =
    .words = 0 zero nought 1 one first 2 two second 3 three third 4 four 5 five 6 six 7 seven
        8 eight 9 nine 10 ten 11 eleven 12 twelve 13 thirteen 14 fourteen 15 fifteen 16 sixteen
        17 seventeen 18 eighteen 19 nineteen 20 twenty 30 thirty 40 forty fourty 50 fifty 60 sixty
        70 seventy 80 eighty 90 ninety 100 hundred onehundred
    .joiner = {""}

# Up to three of these may follow a word or a number. Those under "to" mark where something goes.
suffixes-typed =
    .to = {""}
    .other = s st nd rd th ing ll m
