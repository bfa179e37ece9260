"""A longer proof, told as "if this were a mine, then ..."."""

from itertools import combinations, permutations

from minesweeper.coach.names import name_numbers, sentence, some, spelled
from minesweeper.coach.proof import Deduction
from minesweeper.game.bits import Index, indices
from minesweeper.game.words import listed

_MOST_CLAUSES = 6


class _Supposition:
    """What each cited number has left while the consequences are followed."""

    def __init__(self, deduction: Deduction) -> None:
        numbers = [each.number for each in deduction.numbers]
        self.names = name_numbers(deduction.before.position, numbers)
        self.squares = {each.number: set(each.squares) for each in deduction.numbers}
        self.needs = {each.number: each.mines for each in deduction.numbers}

    def settle(self, squares: set[int], are_mines: bool) -> None:
        for number, own in self.squares.items():
            self.needs[number] -= len(own & squares) * are_mines
            self.squares[number] = own - squares

    def broken_number(self) -> str | None:
        for number, need in self.needs.items():
            if not 0 <= need <= len(self.squares[number]):
                return f"{self.names[number]} would have too {'many' if need < 0 else 'few'} mines"
        return None

    def follow_one_number(self) -> str | None:
        for number, own in self.squares.items():
            need = self.needs[number]
            if own and need in (0, len(own)):
                self.settle(own, need > 0)
                rest = "its last square" if need == 1 else f"its last {some(need, 'square')}"
                return (
                    f"{self.names[number]} would {f'need {rest}' if need else 'have all its mines'}"
                )
        return None

    def squeezed_number(self) -> str | None:
        """A number to which its neighbours must give too many mines, or can give too few."""
        for size in 1, 2, 3:
            for hub, own in self.squares.items():
                near = [each for each in self.squares if each != hub and self.squares[each] & own]
                for others in combinations(near, size):
                    if clause := self._squeeze(hub, others):
                        return clause
        return None

    def _squeeze(self, hub: Index, others: tuple[int, ...]) -> str | None:
        own, name = self.squares[hub], self.names[hub]
        shared = [self.squares[each] & own for each in others]
        covered = set[int]().union(*shared)
        most = len(own - covered) + sum(self.needs[each] for each in others)
        least = sum(max(0, self.needs[each] - len(self.squares[each] - own)) for each in others)
        who = listed([self.names[each] for each in others])
        if most < self.needs[hub]:
            return f"{who} would not let {name} have enough mines"
        if least > self.needs[hub] and sum(map(len, shared)) == len(covered):
            return f"{who} would have to put too many mines next to {name}"
        return None

    def follow_two_numbers(self) -> str | None:
        for modest, greedy in permutations(self.squares, 2):
            spare = self.squares[modest] - self.squares[greedy]
            forced = self.squares[greedy] - self.squares[modest]
            overlap = self.squares[modest] & self.squares[greedy]
            if (
                overlap
                and spare | forced
                and self.needs[greedy] - len(forced) == self.needs[modest]
            ):
                self.settle(spare, are_mines=False)
                self.settle(forced, are_mines=True)
                large, small = self.names[greedy], self.names[modest]
                if spare:
                    return f"{large} would give {small} all its mines"
                return f"{large} would need the squares that {small} does not touch"
        return None


def refute(deduction: Deduction) -> str:
    """The deduction must be about one square."""
    supposition = _Supposition(deduction)
    supposition.settle({indices(deduction.squares)[0]}, are_mines=deduction.is_safe)
    clauses: list[str] = []
    ending = None
    while not ending and len(clauses) <= _MOST_CLAUSES:
        if ending := supposition.broken_number():
            break
        clause = supposition.follow_one_number()
        if not clause and (ending := supposition.squeezed_number()):
            break
        if not (clause := clause or supposition.follow_two_numbers()):
            break
        clauses.append(clause)
    if not ending:
        count = spelled(len(deduction.numbers))
        clauses, ending = (
            clauses[:2],
            f"no way to place the other mines would fit all {count} numbers",
        )
    first, *rest = [*clauses, ending]
    supposed, verdict = ("a mine", "safe") if deduction.is_safe else ("safe", "a mine")
    story = [f"If this square were {supposed}, {first}."]
    if rest:
        story.append(sentence(f"then {', then '.join(rest)}."))
    return " ".join([*story, f"So it is {verdict}."])
