// Ranking guesses by their safety and by what follows them. See guessing/ranking.py.
#pragma once
#include "lookahead.hpp"
#include "traps.hpp"

// The fields of guessing/tuning.py, in its order.
struct Tuning {
    double fifty_fifties_first, endgame_layouts, endgame_nodes, looks_ahead, outside_candidates,
        skips_dead, prefers_implied, shortlist, margin;
    double weights[8];
};

constexpr double NO_RISK = 1e-12, WORST_RISK = 0.5;
constexpr int MOST_CANDIDATES = 60;

struct Candidate {
    double score, features[8];
    int square;
    Outcomes outcomes;
};

inline Few<Bits, 9> by_crowding(const Knowledge& known, Bits squares, int kinds) {
    Counts crowds = block_counts(known.undecided);
    Few<Bits, 9> found;
    for (int size : {2, 3, 4, 5, 6, 7, 8, 9, 1})
        if (Bits alike = having(crowds, size, squares); found.size < kinds && any(alike))
            found.push(alike);
    return found;
}

inline int safest(const Knowledge& known, const Odds& odds, Bits among) {
    double least = 1;
    for_each(among, [&](int square) { least = std::min(least, odds.risk(square)); });
    Bits squares{};
    for_each(among, [&](int square) {
        if (odds.risk(square) < least + NO_RISK) add(squares, square);
    });
    return lowest(by_crowding(known, squares, 1)[0]);
}

class Ranking {
public:
    Lookahead lookahead;
    const Knowledge& known;
    const Odds& odds;
    const Tuning& tuning;
    Few<Candidate*, MOST_CANDIDATES> ranked;
    Few<Trap, 3 * SQUARES> traps;
    Few<const Group*, SQUARES> by_risk;

    Ranking(const Knowledge& known, const Odds& odds, const Tuning& tuning)
        : lookahead(known, odds), known(known), odds(odds), tuning(tuning) {
        for (const Group& group : odds.groups) by_risk.push(&group);
        std::ranges::sort(by_risk, {}, [](const Group* group) {
            return std::pair(std::round(group->risk * 1e12), group->squares[0]);
        });
        Bits squares = known.undecided ^ odds.outside;
        if (1 - odds.outside_risk > 0.85 * (by_risk.size ? 1 - by_risk[0]->risk : 0))
            squares |= outside_candidates();
        find_traps(squares);
        Few<std::pair<double, int>, SQUARES> ceilings;
        for_each(squares, [&](int square) {
            double ceiling = std::log(1 - odds.risk(square));
            for (int kind = 0; kind < 4; kind++)
                ceiling += tuning.weights[4 + kind] * credit(square, kind);
            ceilings.push({-std::round(ceiling * 1e12) / 1e12, square});
        });
        std::sort(ceilings.begin(), ceilings.end());
        Few<uint64_t, SQUARES> patterns;
        int places = std::min(known.level.width, known.level.height) < 8 ? 1 : tuning.shortlist;
        double floor = -INFINITY;
        for (int tried = 0; auto [minus_ceiling, square] : ceilings) {
            if (-minus_ceiling <= floor || tried == MOST_CANDIDATES) break;
            uint64_t pattern =
                mixed(std::bit_cast<uint64_t>(minus_ceiling) + odds.group_of[square]);
            for (int each : neighbours(square, known.undecided))
                pattern += mixed(odds.group_of[each] + 2);
            if (patterns.contains(pattern)) continue;
            patterns.push(pattern);
            Candidate& candidate = pool[tried++];
            if (!lookahead.find_outcomes(candidate.square = square, candidate.outcomes)) continue;
            score(candidate);
            ranked.push(&candidate);
            std::ranges::sort(ranked, {}, [](Candidate* each) {
                return std::pair(-std::round(each->score * 1e10), each);
            });
            ranked.size = std::min(ranked.size, places);
            while (ranked[ranked.size - 1]->score < ranked[0]->score - tuning.margin) ranked.size--;
            floor = ranked.size == places ? ranked[ranked.size - 1]->score
                                          : ranked[0]->score - tuning.margin;
        }
    }

    // A safer live square that is safe whenever the candidate is, or else the candidate.
    int or_better(const Candidate& candidate) {
        int best = candidate.square;
        Bits always_safe{};
        for (auto& set : candidate.outcomes.sets)
            if (sum(set.risk) < NO_RISK)
                for (int square : set.squares) add(always_safe, square);
        for_each(always_safe, [&](int square) {
            if (odds.risk(square) < odds.risk(best) - 1e-9 && !lookahead.is_dead(square))
                best = square;
        });
        return best;
    }

    bool is_live(int square) { return !tuning.skips_dead || !lookahead.is_dead(square); }

private:
    static inline Candidate pool[MOST_CANDIDATES];

    double prevented[SQUARES][4];

    double credit(int square, int kind) const {
        return prevented[square][kind] / std::max(1 - odds.risk(square), 0.5);
    }

    void find_traps(Bits wanted) {
        for_each(wanted, [&](int square) { std::fill_n(prevented[square], 4, 0); });
        possible_traps(known, wanted, [&](Trap trap) {
            Squares mined = trap.mined;
            for (int square : trap.witnesses) mined.push(square);
            trap.loss = lookahead.chance_of(mined, trap.safe);
            if (!trap.loss) return;
            int kind = 2 * (trap.mined.size > 1);
            for (auto* squares : {&trap.mined, &trap.safe, &trap.witnesses})
                for (int square : *squares)
                    if (has(wanted, square))
                        prevented[square][kind + (squares == &trap.witnesses)] += trap.loss;
            traps.push(trap);
        });
    }

    Bits outside_candidates() const {
        Bits beside = grown(known.undecided ^ odds.outside) & odds.outside, chosen{};
        Counts crowds = block_counts(odds.outside);
        int left = tuning.outside_candidates;
        for (int size = 1; size < 10 && left > 0; size++)
            for_each(having(crowds, size, beside), [&](int square) {
                if (left-- > 0) add(chosen, square);
            });
        for (Bits alike : by_crowding(known, odds.outside ^ beside, 3)) add(chosen, lowest(alike));
        return chosen;
    }

    void score(Candidate& candidate) {
        const Outcomes& outcomes = candidate.outcomes;
        ByNumber first = ByNumber{} + WORST_RISK, second = first, third = first;
        auto offer = [&](ByNumber risk) {
            for (ByNumber* place : {&first, &second, &third}) {
                ByNumber less = risk < *place ? risk : *place;
                risk = risk < *place ? *place : risk;
                *place = less;
            }
        };
        auto offer_all = [&](ByNumber risk, const Squares& squares) {
            for (int square : squares)
                if (sum(risk < third ? outcomes.chance : 0) > 0 && is_live(square)) offer(risk);
        };
        for (int at = 0; at < std::min(outcomes.far, 3); at++) offer(outcomes.far_risk);
        for (auto& set : outcomes.sets) offer_all(set.risk, set.squares);
        for (int left = 8; const Group* group : by_risk)
            if (!outcomes.swept.contains(group->component) && left-- > 0)
                offer_all(ByNumber{} + group->risk, group->squares);
        ByNumber stuck = first >= NO_RISK ? outcomes.chance : 0;
        double features[8] = {sum(stuck * first), sum(stuck * second), sum(stuck * third),
                              sum((outcomes.chance - stuck) * second)};
        for (int kind = 0; kind < 4; kind++) features[4 + kind] = credit(candidate.square, kind);
        candidate.score = std::log(1 - odds.risk(candidate.square));
        for (int at = 0; at < 8; at++)
            candidate.score += tuning.weights[at] * (candidate.features[at] = features[at]);
    }
};
