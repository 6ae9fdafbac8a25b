from math import exp
from random import Random
from statistics import fmean

import pytest

from portside.opponents.opponent import Level
from portside.tables.past_games import (
    FIRST_LEVEL,
    LOG_ODDS_PER_LEVEL,
    TABLES_READ,
    Score,
    even_level,
)


def test_a_win_leads_up_and_a_loss_down_within_the_ladder():
    assert even_level([Score(Level.NORMAL, 1)]) == Level.FIVE
    assert even_level([Score(Level.NORMAL, 1), Score(Level.FIVE, 0)]) == Level.NORMAL
    assert even_level([Score(Level.EASY, 0)] * 9) == Level.EASY
    assert even_level([Score(Level.HARD, 1)] * 9) == Level.HARD


@pytest.mark.parametrize("level", Level)
def test_a_beginner_starts_low_whichever_level_they_lost_to(level):
    assert even_level([Score(level, 0)]).number <= FIRST_LEVEL.number


@pytest.mark.parametrize("seed", range(20))
def test_a_win_never_leads_down_nor_a_loss_up(seed):
    lot = Random(seed)
    scores = [Score(lot.choice(list(Level)), lot.choice([0, 0.5, 1])) for _ in range(seed % 6)]
    for level in Level:
        lost, won = (even_level([*scores, Score(level, share)]).number for share in (0, 1))
        assert lost <= even_level(scores).number <= won


@pytest.mark.parametrize("skill", [2, 4.5, 7])
def test_a_player_comes_to_win_about_half(skill):
    lot = Random(0)
    scores = []
    for _ in range(300):
        level = even_level(scores[-TABLES_READ:])
        chance = 1 / (1 + exp(LOG_ODDS_PER_LEVEL * (level.number - skill)))
        scores.append(Score(level, lot.random() < chance))
    assert 0.42 < fmean(score.share for score in scores[10:]) < 0.58
