// The options and their inputs: solver/clicking/{overlap,surroundings,inputs}.py once more.
// The names and the numbers are explained there, and the two must be changed together.
#pragma once
#include <cmath>

#include "game.hpp"

constexpr int CLICK = 10, HOPELESS = -2 * CLICK, TO_REACH = CLICK / 2;
constexpr int PER_SQUARE = 20, MOST_INPUTS = 48;

struct Option {
    int16_t square, is_chord;
    std::array<int16_t, MOST_INPUTS> inputs;
    float score, clicks;  // the clicks are those to win, where it has been played out
};

struct Outlook { int progress, all_safe, proved; };

inline int tenths(double amount) { return int(10 * amount + 0.501); }

inline double comb(int n, int k) { return k < 0 || k > n ? 0 : k ? comb(n - 1, k - 1) * n / k : 1; }

inline Outlook with_one(int own, int shared, int theirs, int needs) {
    static Outlook answers[9][9][9][9];
    static bool is_known[9][9][9][9];
    Outlook& answer = answers[own][shared][theirs][needs];
    if (is_known[own][shared][theirs][needs]) return answer;
    is_known[own][shared][theirs][needs] = true;
    auto decided_of = [](int size, int mines) { return mines == 0 || mines == size ? size : 0; };
    double progress = 0, all_safe = 0, proved = 0;
    for (int in_shared = 0; in_shared <= shared; in_shared++)
        for (int in_own = 0; in_own <= own; in_own++) {
            int in_theirs = needs - in_shared, shown = in_own + in_shared;
            if (std::max({0, shown - own, needs - theirs}) != std::min({shared, shown, needs})) continue;
            double chance = comb(shared, in_shared) * comb(theirs, in_theirs) / comb(shared + theirs, needs);
            chance *= comb(own, in_own) * std::pow(0.22, in_own) * std::pow(0.78, own - in_own);
            int decided = decided_of(own, in_own) + decided_of(shared, in_shared) + decided_of(theirs, in_theirs);
            progress += chance * (decided > 0), all_safe += chance * !shown, proved += chance * decided;
        }
    return answer = {tenths(progress), tenths(all_safe), tenths(proved)};
}

class Describer {
public:
    std::vector<Option>& list_options(const Game& position) {
        game = position;
        survey();
        options.clear();
        for (int centre : centres) {
            bool is_chord = game.state[centre] == EXPOSED;
            if (is_chord && (game.undecided_near[centre] || game.safe_near[centre] <= unflagged_near[centre]))
                continue;
            Option& option = options.emplace_back(Option{int16_t(centre), is_chord, {}, 0, 0});
            int16_t* rest = chord_alone(centre, option.inputs.data());
            if (is_chord) {
                effects(centre, rest);
                continue;
            }
            *rest++ = game.exposed_near[centre];
            *rest++ = game.undecided_near[centre] == 1;
            *rest++ = game.mines_near[centre] == 0;
            std::ranges::copy(described[centre], rest);
        }
        return options;
    }

    explicit Describer(const Game& position) : game(position) {}

private:
    Game game;
    std::vector<Option> options;
    std::vector<int> safe, centres;
    Table<bool> is_centre{};
    Table<int> worth{}, gain{}, unflagged_near{};
    Table<float> zero_chances{};
    Table<std::array<int16_t, PER_SQUARE>> described{};

    static void raise(auto& value, int to) { value = std::max<int>(value, to); }
    bool is_unflagged(int square) const { return game.state[square] == MINE && !game.flagged[square]; }
    bool is_undecided(int square) const { return game.state[square] == UNDECIDED; }
    bool is_outside(int square) const { return is_undecided(square) && !game.exposed_near[square]; }

    int outside_near(int square) const {
        int count = 0;
        for (int step : STEPS) count += is_outside(square + step);
        return count;
    }

    float zero_chance(int square) {
        if (game.mines_near[square] || (!is_undecided(square) && game.state[square] != SAFE)) return 0;
        if (zero_chances[square] >= 0) return zero_chances[square];
        for (int along : {-1, 1, -STRIDE, STRIDE}) {
            int across = std::abs(along) == 1 ? STRIDE : 1, beyond = square + 2 * along;
            if (game.is_unfinished(square + along) && !is_undecided(beyond) &&
                !is_undecided(beyond + across) && !is_undecided(beyond - across))
                return zero_chances[square] = 0;
        }
        int outside = outside_near(square) + is_outside(square);
        float chance = 1;
        for (int n = 0; n < game.undecided_near[square] + is_undecided(square); n++)
            chance *= n < outside ? 0.79f : 0.6f;
        return zero_chances[square] = chance;
    }

    void survey() {
        safe.clear(), centres.clear(), is_centre.fill(false), zero_chances.fill(-1);
        for (int square : SQUARES)
            if (game.state[square] == SAFE) safe.push_back(square);
        auto add_centre = [&](int square) {
            if (!is_centre[square] && (game.state[square] == SAFE || game.state[square] == EXPOSED))
                is_centre[square] = true, centres.push_back(square);
        };
        for (int square : safe) {
            float missed = 1;
            for (int step : STEPS) missed *= 1 - zero_chance(square + step), add_centre(square + step);
            worth[square] = int(CLICK * missed + 0.5f);
            add_centre(square);
        }
        for (int centre : centres) {
            int opened = 0, flags = 0, undecided = game.undecided_near[centre];
            for (int step : STEPS) {
                opened += game.state[centre + step] == SAFE ? worth[centre + step] : 0;
                flags += is_unflagged(centre + step);
            }
            unflagged_near[centre] = flags;
            gain[centre] = opened - CLICK * (1 + flags);
            gain[centre] += game.state[centre] == EXPOSED ? 8 * undecided - 16 * game.needs(centre) : 3 * undecided;
        }
        for (int square : safe) describe(square);
    }

    void describe(int square) {
        int undecided = game.undecided_near[square], outside = outside_near(square);
        int best[4] = {}, paying = 0;
        for (int step : STEPS)
            if (int centre = square + step; is_centre[centre]) {
                raise(best[2 * (game.state[centre] == SAFE) + (game.undecided_near[centre] > 0)],
                      gain[centre] - HOPELESS);
                paying += gain[centre] >= 0;
            }
        constexpr int ALL_SAFE[] = {10, 8, 6, 5, 4, 3, 2, 2, 1};
        Outlook teaches{0, ALL_SAFE[undecided], 0};
        int numbers = 0, repeats_one = 0, covers_one = 0, is_covered = 0;
        for (int y = -2; y <= 2 && undecided > outside; y++)
            for (int x = -2; x <= 2; x++) {
                int number = square + y * STRIDE + x, shared = 0;
                if (!game.is_unfinished(number)) continue;
                for (int step : STEPS) shared += is_undecided(square + step) & touch(square + step, number);
                if (!shared) continue;
                int own = undecided - shared, theirs = game.undecided_near[number] - shared;
                Outlook pair = with_one(own, shared, theirs, game.needs(number));
                raise(teaches.progress, pair.progress), raise(teaches.proved, pair.proved);
                teaches.all_safe = std::min(teaches.all_safe, pair.all_safe);
                numbers++;
                repeats_one |= !own && !theirs, covers_one |= own && !theirs, is_covered |= !own && theirs;
            }
        int gain_if_all_safe = undecided ? std::max(0, gain[square] + 5 * undecided) : 0;
        int inputs[PER_SQUARE] = {
            1, worth[square], int(10 * zero_chance(square) + 0.5f), undecided > 0, undecided, outside,
            teaches.all_safe * gain_if_all_safe / 10, std::max(0, gain[square] + CLICK),
            best[0], best[1], best[2], best[3], paying, numbers, repeats_one, covers_one, is_covered,
            teaches.progress, teaches.all_safe, teaches.proved};
        std::ranges::copy(inputs, described[square].begin());
    }

    // Returns where the next input goes.
    int16_t* chord_alone(int centre, int16_t* inputs) const {
        int best_next = -CLICK, beside_flags = 0;
        for (int step : STEPS) {
            int square = centre + step;
            if (is_unflagged(square)) beside_flags += game.undecided_near[square];
            if (game.state[square] != SAFE) continue;
            for (int n = 0; n < PER_SQUARE; n++) inputs[n] += described[square][n];
            raise(best_next, gain[square]);
        }
        int rest[] = {unflagged_near[centre], beside_flags, game.mines_near[centre], gain[centre], best_next + CLICK};
        return std::ranges::copy(rest, inputs + PER_SQUARE).out;
    }

    void effects(int centre, int16_t* inputs) const {
        int16_t *best_after = inputs, *best_spoilt = inputs + 4, &helped = inputs[6], &harmed = inputs[7];
        for (int y = -2; y <= 2; y++)
            for (int x = -2; x <= 2; x++) {
                int other = centre + y * STRIDE + x, change = 0;
                if (other == centre || !is_centre[other]) continue;
                bool is_hidden = game.state[other] == SAFE, is_opened = is_hidden && touch(other, centre);
                bool is_affected = is_opened;
                for (int step : STEPS) {
                    int square = other + step;
                    if (!touch(square, centre)) continue;
                    if (game.state[square] == SAFE) change -= worth[square], is_affected = true;
                    if (is_unflagged(square)) change += CLICK, is_affected = true;
                }
                if (!is_affected) continue;
                int before = gain[other] - (is_hidden && !is_opened ? TO_REACH : 0), after = before + change;
                int kind = game.undecided_near[other] > 0;
                if (change < 0) raise(best_spoilt[kind], before - HOPELESS);
                raise(best_after[kind + (is_opened ? 0 : 2)], after - HOPELESS);
                int difference = std::max(after, 0) - std::max(before, 0);
                (difference > 0 ? helped : harmed) += std::abs(difference);
            }
    }
};
