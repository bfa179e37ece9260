"""A deduction in plain words."""

from minesweeper.coach.names import name_numbers, sentence, some, spelled
from minesweeper.coach.proof import Deduction, count_parts
from minesweeper.coach.refutation import refute
from minesweeper.game.bits import Index, lowest, mask_of
from minesweeper.game.work import Work
from minesweeper.solver.counting.component import TooHardError, UnsatisfiableError
from minesweeper.solver.proving.knowledge import Constraint, Knowledge


def explain(deduction: Deduction) -> Work[str]:
    if deduction.uses_total:
        return (yield from _by_total(deduction))
    if len(deduction.numbers) == 1:
        return _by_one_number(deduction)
    if len(deduction.numbers) == 2:
        return _by_two_numbers(deduction)
    return refute(deduction)


def _squares_are(count: int, is_safe: bool) -> str:
    if count == 1:
        return f"square is {'safe' if is_safe else 'a mine'}"
    return f"squares are {'safe' if is_safe else 'mines'}"


def _needs(known: Knowledge, constraint: Constraint) -> str:
    has_some = known.position.number(constraint.number) > constraint.mines
    return f"needs {some(constraint.mines, 'more mine' if has_some else 'mine')}"


def _by_one_number(deduction: Deduction) -> str:
    (constraint,), known = deduction.numbers, deduction.before
    value, count = known.position.number(constraint.number), len(constraint.squares)
    if deduction.is_safe and not value:
        return f"This blank touches no mine, so its hidden {_squares_are(count, True)}."
    if deduction.is_safe:
        return (
            f"This {value} already touches {some(value, 'mine')},"
            f" so its other {_squares_are(count, True)}."
        )
    verdict = {1: "that square is a mine", 2: "both are mines"}.get(count, "all are mines")
    if deduction.premises():
        return (
            f"This {value} {_needs(known, constraint)} and has only {some(count, 'square')} left,"
            f" so {verdict}."
        )
    return f"This {value} touches only {some(count, 'hidden square')}, so {verdict}."


def _by_two_numbers(deduction: Deduction) -> str:
    """Two numbers prove something only if the greedy one must fill the modest one."""
    known = deduction.before
    modest, greedy = deduction.numbers
    if greedy.mines - len({*greedy.squares} - {*modest.squares}) != modest.mines:
        modest, greedy = greedy, modest
    shared = len({*greedy.squares} & {*modest.squares})
    own = len(greedy.squares) - shared
    names = name_numbers(known.position, [modest.number, greedy.number])
    small, large = names[modest.number], names[greedy.number]
    result = _squares_are(deduction.squares.bit_count(), deduction.is_safe)
    opening = f"{sentence(large)} {_needs(known, greedy)}"
    if not deduction.is_safe:
        text = (
            f"{opening}. {sentence(small)} {_needs(known, modest)}, so the squares they share can"
            f" hold only {spelled(modest.mines)}. So {large}'s other {result}."
        )
    else:
        if own:
            where = (
                f"It has only {some(own, 'square')} that {small} does not touch, so"
                f" {some(modest.mines, 'mine')} must lie in the squares they share"
            )
        else:
            they = "It" if greedy.mines == 1 else "They"
            where = f"{they} must lie in the {some(shared, 'square')} it shares with {small}"
        still = "still " if known.position.number(modest.number) > modest.mines else ""
        text = f"{opening}. {where}. That is all {small} {still}needs, so its other {result}."
    return text + _pattern(known, modest, greedy)


def _pattern(known: Knowledge, modest: Constraint, greedy: Constraint) -> str:
    """The name that players know it by, where the numbers stand side by side along a wall."""
    grid, position = known.grid, known.position
    step = greedy.number - modest.number
    if abs(step) not in (1, grid.stride) or modest.mines != 1 or greedy.mines > 2:
        return ""
    line = [modest.number, greedy.number]
    name, note = f"1-{greedy.mines}", ""
    if greedy.mines == 2:
        for needs, beside in ((1,), "1s"), ((2, 1), "2s"):
            more = [greedy.number + step * distance for distance in range(1, len(needs) + 1)]
            if tuple(_need_at(known, each) for each in more) == needs and _face_one_wall(
                known, line + more
            ):
                line += more
                name = "-".join(map(str, (1, 2, *needs)))
                note = f", whose mines always lie next to the {beside}"
                break
    verb = "is" if len(line) == 2 else "is part of"
    if "-".join(str(position.number(each)) for each in line) != name:
        return f" Take away the known mines, and this {verb} the {name} pattern{note}."
    return f" This {verb} the {name} pattern{note}."


def _need_at(known: Knowledge, index: Index) -> int | None:
    if index < 0 or not known.position.exposed >> index & 1:
        return None
    return known.position.number(index) - len(known.grid.around(index, known.mines))


def _face_one_wall(known: Knowledge, line: list[Index]) -> bool:
    grid = known.grid
    across = 1 if abs(line[1] - line[0]) == 1 else 0
    hidden = grid.squares(grid.grow(mask_of(line)) & known.undecided)
    rows = {square[across] for square in hidden}
    return len(rows) == 1 and len(hidden) >= len(line)


def _by_total(deduction: Deduction) -> Work[str]:
    known, numbers = deduction.before, deduction.numbers
    left = known.mines_left
    opening = (
        f"Count the mines: {spelled(left) if left else 'none'} {'are' if left > 1 else 'is'} left"
    )
    count = deduction.squares.bit_count()
    if not numbers:
        if deduction.is_safe:
            return f"{opening}, so every other hidden square is safe."
        return f"{opening}, for just {some(count, 'square')}, so no square can be spared."
    cited = "this number" if len(numbers) == 1 else "these numbers"
    need = "needs" if len(numbers) == 1 else "need"
    away = known.undecided & ~mask_of(square for each in numbers for square in each.squares)
    if away and deduction.squares & away and deduction.is_safe:
        all_of = {1: "it", 2: "both"}.get(left, f"all {spelled(left)}")
        result = f"{'this' if count == 1 else 'these'} {_squares_are(count, True)}"
        return f"{opening}, and {cited} {need} {all_of}. No mine is left over, so {result}."
    fewest, most = yield from _mines_if_otherwise(deduction, away.bit_count())
    if left < fewest:
        clash = f"{cited} would need at least {spelled(fewest)}"
    elif left > most:
        clash = f"{cited} would leave room for only {spelled(most)} in all"
    else:
        clash = f"no layout that fits {cited} would use exactly {spelled(left)}"
    which = "this square" if count == 1 else "one of these squares"
    otherwise = "a mine" if deduction.is_safe else "safe"
    verdict = {
        (True, True): "it is safe",
        (True, False): "it is a mine",
        (False, True): "they are safe",
        (False, False): "they are mines",
    }[count == 1, deduction.is_safe]
    return f"{opening}. If {which} were {otherwise}, {clash}. So {verdict}."


def _mines_if_otherwise(deduction: Deduction, away: int) -> Work[tuple[int, int]]:
    """The fewest and most mines left that fit the cited numbers, if a square were the opposite."""
    known, covered = deduction.before, {s for each in deduction.numbers for s in each.squares}
    fewest, most = [], []
    squares = deduction.squares
    while squares:
        square = lowest(squares)
        squares ^= 1 << square
        supposed = Constraint(-1, (square,), int(deduction.is_safe))
        try:
            components = yield from count_parts((*deduction.numbers, supposed))
        except UnsatisfiableError:
            continue
        except TooHardError:
            return 0, known.mines_left
        fewest.append(sum(component.fewest for component in components))
        free = away - (square not in covered)
        most.append(free + sum(component.fewest + component.span - 1 for component in components))
        yield
    return min(fewest, default=0), max(most, default=known.mines_left)
