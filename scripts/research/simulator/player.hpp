// Playing games out with the luck subtracted. See scripts/luck.py.
#pragma once
#include "guess.hpp"

inline double worth_after_surviving(const Knowledge& known) {
    int undecided = size_of(known.undecided);
    double density = double(known.mines_left()) / undecided,
           share = double(undecided) / known.level.area();
    if (undecided <= 20) return 0.85;
    if (density <= 0.19) return 0.80;
    if (share > 0.67) return share > 0.92 ? 0.45 : 0.54;
    return density <= 0.23 ? 0.67 : density <= 0.28 ? 0.64 : density <= 0.35 ? 0.50 : 0.45;
}

inline double luck(const Board& board, const Knowledge& known, int square, double risk) {
    return (risk - has(board.mines, square)) * worth_after_surviving(known);
}

class Player {
public:
    Tuning tuning;
    explicit Player(const Tuning& tuning) : tuning(tuning), remembered(1 << 16) {}
    void new_board() { seen.clear(); }

    double outcome_of(const Board& board, Knowledge known, int square, double risk) {
        double lucky = luck(board, known, square, risk);
        if (has(board.mines, square)) return -lucky;
        board.expose(known, only(square));
        return outcome(board, known) - lucky;
    }

    Guess guess(const Knowledge& known, const Odds& counted) {
        auto& [key, choice] = remembered[known.hash() % remembered.size()];
        if (key != known.hash()) choice = choose_guess(known, counted, tuning), key = known.hash();
        return choice;
    }

    double outcome(const Board& board, Knowledge known) {
        Few<uint64_t, SQUARES> passed;
        double result = follow(board, known, passed);
        for (uint64_t hash : passed) seen.emplace_back(hash, result);
        return result;
    }

private:
    static inline Odds odds;
    // Lines that part on one board often meet again, and openings recur from board to board.
    std::vector<std::pair<uint64_t, double>> seen;
    std::vector<std::pair<uint64_t, Guess>> remembered;

    double follow(const Board& board, Knowledge& known, Few<uint64_t, SQUARES>& passed) {
        while (true) {
            play_cheap_proofs(board, known);
            if (!any(known.undecided & ~board.mines)) return 1;
            uint64_t hash = known.hash();
            for (auto [other, result] : seen)
                if (other == hash) return result;
            passed.push(hash);
            if (remembered[hash % remembered.size()].first != hash && odds.count(known)) {
                known.learn_mines(odds.mines);
                board.expose(known, odds.safe);
                continue;
            }
            Guess choice = guess(known, odds);
            return choice.win_chance >= 0 ? choice.win_chance
                                          : outcome_of(board, known, choice.square, choice.risk);
        }
    }
};

inline Knowledge started(const Level& level, const Board& board) {
    Knowledge known{level, {}, {}, level.all(), {}};
    board.expose(known, only(level.first_square()));
    return known;
}
