// What exposing a square would lead to. See guessing/lookahead.py.
#pragma once
#include "odds.hpp"

// One lane for each count of mines on the watched squares. An 8 is rare enough to leave out.
constexpr int NUMBERS = 8;
typedef double ByNumber __attribute__((vector_size(8 * NUMBERS)));

inline ByNumber raised(ByNumber values, long by) {
    typedef long Lanes __attribute__((vector_size(8 * NUMBERS)));
    return __builtin_shuffle(values, ByNumber{}, Lanes{0, 1, 2, 3, 4, 5, 6, 7} - by);
}

inline double sum(ByNumber values) {
    double total = 0;
    for (int number = 0; number < NUMBERS; number++) total += values[number];
    return total;
}

struct Outcomes {
    struct Like {
        ByNumber risk;
        Squares squares;
    };
    ByNumber chance, far_risk;
    int far;
    Few<short, 64> swept;
    std::vector<Like> sets;
};

class Lookahead {
public:
    const Knowledge& known;
    const Odds& odds;

    Lookahead(const Knowledge& known, const Odds& odds)
        : known(known), odds(odds), beside_outside(grown(odds.outside)) {
        double outside_mines = odds.outside_risk * odds.outside_size;
        is_tight = std::min(outside_mines, odds.outside_size - outside_mines) < 6;
    }

    bool is_dead(int square) {
        if (has(beside_outside, square)) return false;
        if (!has(asked, square)) {
            add(asked, square);
            if (numbers_in(sweep_back(square, neighbours(square, known.undecided))) < 2)
                add(dead, square);
        }
        return has(dead, square);
    }

    double chance_of(const Squares& mined, const Squares& safe) const {
        double chance = 1;
        uint64_t touched = 0;
        for (const Squares* squares : {&mined, &safe})
            for (int square : *squares)
                if (odds.group_of[square] >= 0)
                    touched |= 1ull << odds.component_of(square);
                else
                    chance *= squares == &mined ? odds.outside_risk : 1 - odds.outside_risk;
        for (; touched && chance; touched &= touched - 1)
            chance *= share_with(odds.components[std::countr_zero(touched)], mined, safe);
        return chance;
    }

    // False for a dead square.
    bool find_outcomes(int square, Outcomes& found) {
        ByNumber whole = sweep_back(square, neighbours(square, known.undecided));
        if (numbers_in(whole) < 2) return false;
        found.chance = whole / sum(whole), found.swept = swept, found.far = far;
        found.sets.clear();
        ByNumber scale = 1 / (whole + 1e-300);
        reaching.resize(finishing.size());
        ByNumber* last = nullptr;
        most_inner = 0;
        for (int at : swept) {
            const Component& component = odds.components[at];
            std::fill(&reaching[component.start * span], &reaching[(component.end + 1) * span], ByNumber{});
            if (last)
                std::copy_n(last, span, &reaching[component.start * span]);
            else
                reaching[component.start * span][0] = 1;
            for (const Group& group : odds.groups_of(component)) step_forward(group, scale, found);
            last = &reaching[component.end * span];
        }
        ByNumber start{1}, near_mines{}, far_mines{}, lanes{0, 1, 2, 3, 4, 5, 6, 7};
        for (int e = 0; e < span; e++) {
            near_mines += product(last ? last[e] : start, ends[e] * lanes);
            far_mines += product(last ? last[e] : start, ends[e] * (spare - e - lanes));
        }
        if (near.size) found.sets.push_back({near_mines * scale / near.size, near});
        found.far_risk = far_mines * scale / std::max(far, 1);
        found.far_risk = found.far_risk > 0 ? found.far_risk : 0;
        return true;
    }

private:
    Bits beside_outside, asked{}, dead{};
    bool is_tight;
    // The last sweep.
    static inline std::vector<ByNumber> reaching, finishing;
    ByNumber ends[MOST_SPAN];
    Few<short, 64> swept;
    Squares watched, near;
    int guessed, span, far, most_inner;
    double spare;

    double share_with(const Component& component, const Squares& mined, const Squares& safe) const {
        static std::vector<double> ways;
        ways.assign((component.end - component.start + 1) * component.span, 0);
        auto row = [&](int state) { return &ways[(state - component.start) * component.span]; };
        ways[0] = 1;
        for (const Group& group : odds.groups_of(component)) {
            int held = 0, free = 0;
            for (int square : group.squares)
                held += mined.contains(square),
                    free += !mined.contains(square) && !safe.contains(square);
            for (const Edge& edge : odds.edges_of(group))
                for (int e = edge.extra; e < component.span && edge.mines >= held; e++)
                    row(edge.target)[e] +=
                        row(edge.source)[e - edge.extra] * CHOOSE[free][edge.mines - held];
        }
        double part = 0, whole = 0;
        for (int e = 0; e < component.span; e++)
            part += row(component.end)[e] * component.weights[e],
                whole += component.layouts[e] * component.weights[e];
        return part / whole;
    }

    static int numbers_in(ByNumber weights) {
        int count = 0;
        for (int number = 0; number < NUMBERS; number++) count += weights[number] > 0;
        return count;
    }

    ByNumber product(const ByNumber& before, ByNumber after) const {
        ByNumber total = before[0] * after;
        for (int inner = 1; inner <= most_inner; inner++)
            total += before[inner] * raised(after, inner);
        return total;
    }

    // `values`, times the ways to spread mines over `inner` watched squares and `rest` others.
    static ByNumber spread(ByNumber values, int inner, int rest, int mines) {
        if (!inner) return values * CHOOSE[rest][mines];
        ByNumber total{};
        for (int on = std::max(0, mines - rest); on <= std::min(mines, inner); on++)
            total += CHOOSE[inner][on] * CHOOSE[rest][mines - on] * raised(values, on);
        return total;
    }

    std::pair<Squares, Squares> split(const Group& group) const {
        Squares inner, rest;
        for (int square : group.squares)
            if (square != guessed) (watched.contains(square) ? inner : rest).push(square);
        return {inner, rest};
    }

    ByNumber sweep_back(int square, const Squares& squares) {
        guessed = square, watched = squares;
        swept.size = near.size = 0;
        for (int each : watched)
            if (odds.group_of[each] < 0) near.push(each);
        far = odds.outside_size - near.size - (odds.group_of[square] < 0);
        uint64_t touched = 0;
        auto touch = [&](int each) {
            if (odds.group_of[each] >= 0) touched |= 1ull << odds.component_of(each);
        };
        touch(square);
        for (int each : watched) touch(each);
        span = 1, spare = odds.spare;
        for (int at = 0; const Component& component : odds.components) {
            if (touched >> at & 1 || (is_tight && component.span > 1))
                swept.push(at), span += component.span - 1;
            else
                spare -= component.mean_extra;
            at++;
        }
        Polynomial far_ways = outside_ways(far, spare, span + near.size);
        for (int e = 0; e < span; e++)
            for (int outer = 0; outer < NUMBERS; outer++)
                ends[e][outer] =
                    outer <= near.size ? CHOOSE[near.size][outer] * far_ways[e + outer] : 0;
        if (finishing.size() < size_t(odds.states + 1) * span)
            finishing.resize((odds.states + 1) * span);
        const ByNumber* next = ends;
        for (int at = swept.size - 1; at >= 0; at--) {
            const Component& component = odds.components[swept[at]];
            std::fill(&finishing[component.start * span], &finishing[component.end * span], ByNumber{});
            std::copy_n(next, span, &finishing[component.end * span]);
            for (int place = component.end_group - 1; place >= component.first_group; place--) {
                auto [inner, rest] = split(odds.groups[place]);
                for (const Edge& edge : odds.edges_of(odds.groups[place]))
                    for (int e = edge.extra; e < span; e++)
                        finishing[edge.source * span + e - edge.extra] += spread(
                            finishing[edge.target * span + e], inner.size, rest.size, edge.mines);
            }
            next = &finishing[component.start * span];
        }
        return next[0];
    }

    void step_forward(const Group& group, ByNumber scale, Outcomes& found) {
        auto [inner, rest] = split(group);
        ByNumber inner_mined{}, rest_mined{};
        for (const Edge& edge : odds.edges_of(group)) {
            ByNumber through{};
            for (int e = edge.extra; e < span; e++) {
                const ByNumber& before = reaching[edge.source * span + e - edge.extra];
                reaching[edge.target * span + e] +=
                    spread(before, inner.size, rest.size, edge.mines);
                if (edge.mines) through += product(before, finishing[edge.target * span + e]);
            }
            if (edge.mines && inner.size)
                inner_mined +=
                    raised(spread(through, inner.size - 1, rest.size, edge.mines - 1), 1);
            if (edge.mines && rest.size)
                rest_mined += spread(through, inner.size, rest.size - 1, edge.mines - 1);
        }
        most_inner = std::min(most_inner + inner.size, NUMBERS - 1);
        if (inner.size) found.sets.push_back({inner_mined * scale, inner});
        if (rest.size) found.sets.push_back({rest_mined * scale, rest});
    }
};
