// What the network is told about a guess. See guessing/inputs.py, which names each input.
#pragma once
#include "ranking.hpp"

using Inputs = Few<float, 64>;
constexpr double SURE = 1e-9, LARGEST_AREA = 480;

class Describer {
public:
    Describer(Ranking& ranking, const Candidate& candidate)
        : ranking(ranking),
          known(ranking.known),
          odds(ranking.odds),
          outcomes(candidate.outcomes),
          guess(candidate.square) {
        after[guess] = ByNumber{};
        changed = only(guess);
        for (auto& set : outcomes.sets)
            for (int square : set.squares) after[square] = set.risk, add(changed, square);
        for (double feature : candidate.features) inputs.push(feature);
        describe_outcomes();
        describe_shifts();
        describe_neighbours();
        describe_square();
        describe_place();
        describe_board();
    }
    Inputs inputs;

private:
    Ranking& ranking;
    const Knowledge& known;
    const Odds& odds;
    const Outcomes& outcomes;
    int guess;
    Bits changed;
    ByNumber after[SQUARES];

    void put(std::initializer_list<double> values) {
        for (double value : values) inputs.push(value);
    }

    ByNumber risk_after(int square) const {
        if (has(changed, square)) return after[square];
        return odds.group_of[square] < 0 ? outcomes.far_risk : ByNumber{} + odds.risk(square);
    }

    void describe_outcomes() {
        Inputs means;
        for (int number = 0; number < NUMBERS; number++) {
            if (!outcomes.chance[number]) continue;
            Few<double, 32> values = describe_outcome(number);
            while (means.size < values.size) means.push(0);
            for (int at = 0; at < values.size; at++)
                means[at] += outcomes.chance[number] * values[at];
        }
        for (float mean : means) inputs.push(mean);
    }

    Few<double, 32> describe_outcome(int number) {
        double live = 0, mines = 0, doubt = 0, coins = 0, near_safe = 0, no_zero = 1,
               total_doubt = 0, least_doubt = 1;
        Bits reach{};
        for (auto& set : outcomes.sets) {
            double risk = set.risk[number], before = odds.risk(set.squares[0]);
            doubt += (risk * (1 - risk) - before * (1 - before)) * set.squares.size;
            if (risk > 1 - SURE) mines += set.squares.size;
            if (set.squares.size == 2 && std::abs(risk - 0.5) < SURE) coins++;
            if (risk >= 0.2) continue;
            for (int square : set.squares) {
                if (!ranking.is_live(square)) continue;
                if (risk >= NO_RISK) {
                    near_safe += (1 - 5 * risk) * (1 - 5 * risk);
                    continue;
                }
                double zero = 1, own_doubt = 0;
                for (int neighbour : neighbours(square, known.undecided))
                    if (double other = risk_after(neighbour)[number]; other <= 1 - SURE)
                        zero *= 1 - other, own_doubt += other * (1 - other);
                if (own_doubt < SURE) continue;
                live++, no_zero *= 1 - zero, total_doubt += own_doubt,
                    least_doubt = std::min(least_doubt, own_doubt);
                reach |= grown(only(square));
            }
        }
        reach &= known.undecided & ~only(guess);
        double stuck = !live, one = live == 1, fresh = size_of(reach & odds.outside),
               found = std::log1p(mines);
        near_safe /= 1 + near_safe;
        return {stuck,
                one,
                double(live == 2),
                found,
                stuck * found,
                doubt,
                stuck * doubt,
                coins,
                stuck * near_safe,
                (1 - stuck) * near_safe,
                no_zero,
                std::log1p(total_doubt),
                (1 - stuck) * least_doubt,
                std::log1p(size_of(reach)),
                std::log1p(fresh),
                one * fresh,
                outcomes.chance[number]};
    }

    void describe_shifts() {
        auto mean = [&](int square) {
            return has(changed, square) ? sum(after[square] * outcomes.chance) : odds.risk(square);
        };
        double shift = 0, trapped = 0, own_traps = 0;
        for (auto& set : outcomes.sets)
            shift += (mean(set.squares[0]) - odds.risk(set.squares[0])) * set.squares.size;
        for (const Trap& trap : ranking.traps) {
            bool is_own = trap.mined.contains(guess) || trap.safe.contains(guess);
            own_traps += is_own;
            if (is_own || trap.witnesses.contains(guess)) continue;
            double before = 0, ratio = 0;
            for (auto* squares : {&trap.mined, &trap.safe})
                for (int square : *squares) before += odds.risk(square), ratio += mean(square);
            ratio /= before;
            for (int square : trap.witnesses) ratio *= mean(square) / odds.risk(square);
            trapped += trap.loss * (ratio - 1);
        }
        int lowest = 0, highest = NUMBERS - 1;
        while (!outcomes.chance[lowest]) lowest++;
        while (!outcomes.chance[highest]) highest--;
        put({shift, trapped, own_traps, outcomes.chance[lowest], outcomes.chance[highest]});
    }

    void describe_neighbours() {
        Counts crowds = block_counts(known.undecided);
        double count = 0, outside = 0, most_risk = 0, total_risk = 0, least_crowd = 9, promise = 0;
        for (int each : neighbours(guess, known.undecided)) {
            double risk = odds.risk(each), crowd = count_at(crowds, each);
            count++, outside += odds.group_of[each] < 0, total_risk += risk,
                promise += (1 - risk) / crowd;
            most_risk = std::max(most_risk, risk), least_crowd = std::min(least_crowd, crowd);
        }
        put({count, outside, most_risk, total_risk, least_crowd, promise});
    }

    void describe_square() {
        int group = odds.group_of[guess], span = 1;
        double elsewhere = odds.outside_size ? odds.outside_risk : WORST_RISK;
        for (const Group& other : odds.groups)
            if (!outcomes.swept.contains(other.component)) elsewhere = std::min(elsewhere, other.risk);
        for (int at : outcomes.swept) span += odds.components[at].span - 1;
        bool is_fixed = group >= 0 && odds.components[odds.component_of(guess)].span == 1;
        put({odds.risk(guess), group < 0 ? 0. : odds.groups[group].squares.size, double(group < 0),
             double(is_fixed), elsewhere, std::log(span)});
    }

    void describe_place() {
        int x = guess % STRIDE, y = guess / STRIDE;
        auto [to_edge, to_corner] = std::minmax(
            {std::min(x, known.level.width - 1 - x), std::min(y, known.level.height - 1 - y)});
        Bits two_away = grown(grown(only(guess))), region = only(guess);
        for (int step = 0; step < 12; step++) region = grown(region) & known.undecided;
        double area = size_of(region);
        put({double(to_edge == 0), double(to_edge == 1), 1. / (1 + to_corner),
             double(size_of(two_away & known.mines)),
             double(size_of(grown(two_away) & known.undecided)), std::log(area),
             area / std::min<double>(size_of(known.undecided), LARGEST_AREA)});
    }

    void describe_board() {
        auto scaled = [](double squares) { return std::log1p(std::min(squares, LARGEST_AREA)); };
        double undecided = size_of(known.undecided), corners = 0;
        Bits far = odds.outside & ~grown(known.undecided ^ odds.outside);
        for (int x : {0, known.level.width - 1})
            for (int y : {0, known.level.height - 1}) corners += has(far, y * STRIDE + x);
        put({scaled(undecided), scaled(size_of(known.exposed)),
             std::min<double>(odds.components.size(), 8), corners, known.mines_left() / undecided,
             odds.outside_risk,
             ranking.by_risk.size ? ranking.by_risk[0]->risk : odds.outside_risk});
    }
};
