import pytest

from portside.opponents.opponent import Level


def test_the_numbers_and_the_names_are_one_ladder():
    assert [Level(str(number)) for number in range(1, 9)] == list(Level)
    assert [Level(name).number for name in ("easy", "normal", "hard")] == [1, 4, 8]


@pytest.mark.parametrize("text", [" Hard ", "8", "۸"])
def test_case_spaces_and_persian_digits_do_not_matter(text):
    assert Level(text) is Level.HARD


@pytest.mark.parametrize("text", ["0", "9", "", "two", "9" * 5000])
def test_anything_else_is_no_level(text):
    with pytest.raises(ValueError, match="not a valid Level"):
        Level(text)
