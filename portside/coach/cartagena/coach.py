from portside.coach.cartagena.chances import chances
from portside.coach.cartagena.lessons import explain
from portside.coach.cartagena.puzzle import puzzle
from portside.coach.cartagena.verdict import advise, judge
from portside.coach.coach import Coach

CARTAGENA_COACH = Coach(chances, judge, explain, puzzle, advise)
