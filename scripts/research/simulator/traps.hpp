// 50/50s that nothing can settle, and those that may yet form. See guessing/traps.py.
#pragma once
#include "odds.hpp"

struct Step {
    int right, down;
};
struct Shape {
    Few<Step, 2> mined, safe;
    Few<Step, 6> witnesses;
};
inline const Shape SHAPES[] = {
    {{{1, 0}}, {{0, 0}}, {{-1, -1}, {-1, 0}, {-1, 1}, {2, -1}, {2, 0}, {2, 1}}},
    {{{0, 1}}, {{0, 0}}, {{-1, -1}, {0, -1}, {1, -1}, {-1, 2}, {0, 2}, {1, 2}}},
    {{{0, 0}, {1, 1}}, {{1, 0}, {0, 1}}, {{-1, -1}, {2, -1}, {-1, 2}, {2, 2}}},
};

struct Trap {
    Squares mined, safe, witnesses;
    double loss;
};

// Those with a square among `wanted`, and two witnesses or more that are walls or proved mines.
void possible_traps(const Knowledge& known, Bits wanted, auto visit) {
    for (const Shape& shape : SHAPES) {
        Bits fits = ~Bits{}, touches{}, once{}, twice{};
        auto seen = [](Bits bits, Step step) { return moved(bits, -step.right, -step.down); };
        for (auto* steps : {&shape.mined, &shape.safe})
            for (Step step : *steps)
                fits &= seen(known.undecided, step), touches |= seen(wanted, step);
        for (Step step : shape.witnesses) {
            fits &= ~seen(known.exposed, step), touches |= seen(wanted, step);
            Bits closed = ~seen(known.undecided, step);
            twice |= once & closed, once |= closed;
        }
        for_each(fits & touches & twice, [&](int anchor) {
            auto squares = [&](auto& steps) {
                Squares found;
                for (Step step : steps)
                    if (int square = anchor + step.right + step.down * STRIDE;
                        square >= 0 && square < SQUARES && has(known.undecided, square))
                        found.push(square);
                return found;
            };
            visit(Trap{squares(shape.mined), squares(shape.safe), squares(shape.witnesses), 0});
        });
    }
}

inline Bits unavoidable(const Knowledge& known, const Odds& odds) {
    Bits found{};
    for (const Component& component : odds.components) {
        if (component.span > 1 || component.layouts[0] != 2) continue;
        Bits squares{}, one{};
        int state = component.start;
        for (const Group& group : odds.groups_of(component)) {
            const Edge& edge = *std::ranges::find(odds.edges_of(group), state, &Edge::source);
            for (int at = 0; at < group.squares.size; at++) {
                add(squares, group.squares[at]);
                if (at < edge.mines) add(one, group.squares[at]);
            }
            state = edge.target;
        }
        if (!any(differing(block_counts(one), block_counts(squares ^ one)) & known.undecided &
                 ~squares))
            found |= squares;
    }
    possible_traps(known, known.undecided ^ odds.outside, [&](const Trap& trap) {
        int first = trap.safe[0], second = trap.mined[0];
        if (trap.witnesses.size || trap.mined.size > 1 || odds.group_of[first] < 0 ||
            odds.group_of[first] != odds.group_of[second])
            return;
        const Group& group = odds.groups[odds.group_of[first]];
        if (group.squares.size == 2 &&
            std::ranges::all_of(odds.edges_of(group),
                                [](const Edge& edge) { return edge.mines == 1; }))
            add(found, first), add(found, second);
    });
    return found;
}
