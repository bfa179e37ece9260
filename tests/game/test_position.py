import pytest
from hypothesis import given

from minesweeper import MinesweeperError, Position
from tests.helpers import small_boards

CLEAN = "4x2x2\n1FHH\n1HHH\n"


@given(small_boards())
def test_text_gives_back_the_position(board):
    assert Position.parse(str(board.position)) == board.position


@pytest.mark.parametrize(
    "typed",
    [
        "4x2x2\r\n1FHH\r\n1HHH",
        "\ufeff4 x 2 x 2\n1 F H H\n1 H H H\n",
        "4X2/2\n1,f,h,h\n1,h,h,h\n",
        "My hard 9x9x10 game\n\n\n4x2x2\n\n1F..\n1...\n\n",
        "4\u00d72\u00d72\n1F..\n1\u2026\n",
        "4x2x2;;;\n1;F;H;H\n1;H;H;H\n;;;\n",
        '"4x2x2"\n"1"\t"O"\t"I"\t"?"\n  1\u00a0H H H  \n',
        "```\n4x2x2\n1FHH\n1HHH\n```",
    ],
)
def test_a_typed_position_equals_the_clean_one(typed):
    assert str(Position.parse(typed)) == CLEAN


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("1HH\nHHH", "line 1: expected the size"),
        ("\n300x2x1\n", "line 2: the width must be"),
        ("3x2x1\n1HH\nHH", "line 3: this row has 2 squares"),
        ("3x2x1\n1HH\nH9H", "line 3: '9' is not a square"),
        ("3x2x1\n1HH", "line 2: the position ends after 1 row"),
        ("3x2x1\n1HH\nHHH\nHHH", "line 4: 3x2x1 has only 2 rows"),
        ("3x1x1\n\x1b[H", "line 2: '\ufffd' is not a square"),
        (b"3x1x1\n1HH", "text, not bytes"),
    ],
)
def test_a_bad_position_names_the_line_and_cause(text, cause):
    with pytest.raises(MinesweeperError, match=cause):
        Position.parse(text)
