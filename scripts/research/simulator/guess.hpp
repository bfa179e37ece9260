// Choosing a guess. See guessing/guess.py and network.py.
#pragma once
#include "endgame.hpp"
#include "inputs.hpp"

// Per layer and input, the weight into each unit. The last input is always 1.
inline std::vector<std::vector<std::vector<float>>> network;

inline double correction(const Inputs& inputs) {
    Inputs values = inputs;
    for (auto& layer : network) {
        values.push(1);
        float units[64] = {};
        for (int at = 0; at < values.size; at++)
            for (size_t unit = 0; unit < layer[at].size(); unit++)
                units[unit] += values[at] * layer[at][unit];
        if (&layer == &network.back()) return units[0];
        values.size = layer[0].size();
        for (int unit = 0; unit < values.size; unit++) values[unit] = std::max(units[unit], 0.f);
    }
    return 0;
}

inline const Candidate& judge(Ranking& ranking) {
    if (ranking.ranked.size == 1) return *ranking.ranked[0];
    const Candidate* best = nullptr;
    double most = -INFINITY;
    for (const Candidate* each : ranking.ranked)
        if (double score = each->score + correction(Describer(ranking, *each).inputs);
            score > most + 1e-7)
            best = each, most = score;
    return *best;
}

struct Guess {
    int square;
    double risk, win_chance = -1;
    bool looked_ahead = false;
};

inline Guess choose_guess(const Knowledge& known, const Odds& odds, const Tuning& tuning) {
    auto taking = [&](int square, double win_chance = -1, bool looked_ahead = false) {
        return Guess{square, odds.risk(square), win_chance, looked_ahead};
    };
    if (Bits squares = tuning.fifty_fifties_first ? unavoidable(known, odds) : Bits{}; any(squares))
        return taking(safest(known, odds, squares));
    if (odds.layouts < tuning.endgame_layouts + 0.5)
        if (auto solved = solve_endgame(known, odds, tuning.endgame_nodes))
            return taking(solved->square, solved->win_chance);
    if (tuning.looks_ahead)
        if (Ranking ranking(known, odds, tuning); ranking.ranked.size) {
            const Candidate& best = judge(ranking);
            return taking(tuning.prefers_implied ? ranking.or_better(best) : best.square, -1, true);
        }
    return taking(safest(known, odds, known.undecided));
}
