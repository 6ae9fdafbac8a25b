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

## A count is not a place: "two flags" is not for the pirate on 2.

# A small number in words is a count, unless a word beside it makes it a place.
# Any number before a counter is a count, and one before a word under "numbered" is a place.
counts-typed =
    .small = one two three
    .twice = twice double
    .thrice = thrice triple
    .counter = times
    .numbered = {""}

# In each game, a number names a place after a word under "place". It is a count before a word under
# "counted", unless that word and one under "name" make a card's name, as in "2 pirate flag".
cartagena-counts-typed =
    .place = from on at to space number
    .counted = pirate pirates flags skulls bottles keys swords daggers hats pistols guns
    .name = flag hat
    .distance = spaces steps squares
    .rank = first second third fourth fifth sixth 1st 2nd 3rd 4th 5th 6th
lashtan-counts-typed =
    .place = ship boat from number a b c d
    .counted = good goods reds yellows greens blues
    .name = {""}
    .distance = {""}
    .rank = {""}

## Chat. A phrase is listed without its spaces.

# Manners change no request. Everyday words tell a stranger's language.
# A line that begins or ends with a word under "no" is never played.
small-talk-typed =
    .manners = please pls thanks oops sorry
    .no = no
    .everyday = hello hi hey help how what

# Only a line under "ending" ends a turn by itself. A line with words under "away" is never a move.
cartagena-talk-typed =
    .ending = end endturn endmyturn
    .away = backin backat backby beback mback amback welcomeback

# Each of these is a whole line. "panel" asks for one's board and hand, and "leave" resigns.
requests-typed =
    .undo = undo undothat undoit undomove undomymove takeback takeitback takethatback
    .hint = hint ahint givemeahint whatshouldido whatshouldiplay
    .panel = board theboard showboard showtheboard hand myhand cards mycards showmyhand showmycards
    .history = history
    .rules = rules therules howtoplay howdoiplay
    .leave = resign iresign giveup igiveup quit iquit
    .help = help commands menu
