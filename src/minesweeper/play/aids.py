"""The one place that decides whether a game is aided. The rest only report what happened."""

from minesweeper.game.aid import Aid
from minesweeper.game.position import Position
from minesweeper.game.recording import Document
from minesweeper.play.game import Game


def record_aid(game: Game, aid: Aid) -> None:
    # Before the first square they tell nothing, and once the game is over it is too late.
    if aid is Aid.PROBABILITIES and not game.is_under_way:
        return
    game.aids |= {aid}


def gives_away(document: Document, game: Game) -> bool:
    """Whether seeing a document would help with a game: it has its mines, or its position."""
    if not game.is_under_way:
        return False
    if isinstance(document, Position):
        own = game.board.position
        if not document.exposed or (document.width, document.height) != (own.width, own.height):
            return False
        document = document.with_total(own.mine_count)
        return own.follows(document) or document.follows(own)
    return document.level == game.level and document.mines == game.board.mines
