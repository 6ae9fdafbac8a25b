from math import exp
from random import Random
from statistics import fmean

import pytest

from portside.opponents.opponent import Level
from portside.tables.past_games import LATEST, STEP, even_level


def test_a_win_leads_up_and_a_loss_down_within_the_ladder():
    assert even_level([(Level.NORMAL, 1)]) == Level.FIVE
    assert even_level([(Level.NORMAL, 0)]) == Level.THREE
    assert even_level([(Level.EASY, 0)] * 9) == Level.EASY
    assert even_level([(Level.HARD, 1)] * 9) == Level.HARD


@pytest.mark.parametrize("skill", [2, 4.5, 7])
def test_a_player_comes_to_win_about_half(skill):
    lot, scores = Random(0), []
    for _ in range(300):
        level = even_level(scores[-LATEST:])
        scores.append((level, lot.random() < 1 / (1 + exp(STEP * (level.number - skill)))))
    assert 0.42 < fmean(won for _, won in scores[10:]) < 0.58
