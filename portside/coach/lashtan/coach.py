from portside.coach.coach import Coach
from portside.coach.lashtan.chances import chances
from portside.coach.lashtan.lessons import explain
from portside.coach.lashtan.puzzle import puzzle
from portside.coach.lashtan.verdict import judge

LASHTAN_COACH = Coach(chances, judge, explain, puzzle)
