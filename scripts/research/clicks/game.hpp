// A game of classic Expert, with the proofs of solver/clicking/planner.py. Where nothing is proved
// it peeks, so that every game is won and can be counted in clicks.
#pragma once
#include <unordered_map>

#include "../simulator/odds.hpp"

constexpr Level EXPERT{30, 16, 99, false, 0, 0};
constexpr int PATCH_RADIUS = 3, MOST_UNDECIDED_FOR_TOTAL = 40;
inline const Bits ON_BOARD = EXPERT.all();

// What a player knows, and has spent.
struct Position {
    Bits exposed{}, safe{}, mines{}, undecided = ON_BOARD, flags{};
    Counts numbers{};
    int clicks = 0;

    Knowledge knowledge() const { return {EXPERT, exposed, mines, undecided, numbers}; }

    // The same for two positions on one board whose exposed squares and useful flags are the same.
    uint64_t key() const { return hashed(flags & grown(safe | undecided), hashed(exposed, 0)); }

    // Every safe square, and every chord that opens several in no more clicks than one by one.
    Bits options() const {
        Counts opens = block_counts(safe), to_flag = block_counts(mines & ~flags);
        Bits opens_more{};
        for (int digit = 0; digit < 4; digit++) {
            Bits differs = opens[digit] ^ to_flag[digit];
            opens_more = (differs & opens[digit]) | (~differs & opens_more);
        }
        Bits opens_several = opens[1] | opens[2] | opens[3];
        return safe | (opens_more & opens_several & exposed & ~grown(undecided));
    }
};

class Game {
public:
    explicit Game(Random& random)
        : board(Board::dealt(EXPERT, random)), zeros(having(board.numbers, 0, ON_BOARD)) {}

    Position started() {
        Position position;
        expose(position, only(EXPERT.first_square()));
        go_on(position);
        return position;
    }

    // A click on a safe square, or a chord on an exposed one, with its flags.
    Position after(Position position, int square) {
        Bits touched = has(position.exposed, square) ? grown(only(square)) : only(square);
        position.clicks += size_of(touched & position.mines & ~position.flags);
        position.flags |= touched & position.mines;
        expose(position, touched & position.safe);
        go_on(position);
        return position;
    }

private:
    static inline thread_local Odds odds;
    Board board;
    Bits zeros;
    std::unordered_map<uint64_t, int> guesses;

    static bool learn(Position& position, Bits safe, Bits mines) {
        safe &= position.undecided, mines &= position.undecided;
        position.safe |= safe, position.mines |= mines, position.undecided ^= safe | mines;
        return any(safe | mines);
    }

    static void settle(Position& position) {
        Bits safe, mines;
        do {
            Knowledge known = position.knowledge();
            safe = safe_by_single_numbers(known), mines = known.mines;
            if (!any(safe)) {
                prove_by_pairs<1, 0>(known, safe, mines);
                prove_by_pairs<0, 1>(known, safe, mines);
            }
            safe &= known.undecided;
        } while (learn(position, safe, mines));
    }

    static bool prove_by_counting(Position& position) {
        if (!any(position.undecided) || !odds.count(position.knowledge())) return false;
        return learn(position, odds.safe, odds.mines);
    }

    void expose(Position& position, Bits squares) const {
        Bits fresh{};
        for (; any(squares); squares = grown(squares & zeros) & ON_BOARD & ~position.exposed)
            position.exposed |= squares, fresh |= squares;
        position.safe &= ~fresh, position.undecided &= ~fresh, position.clicks++;
        for (int digit = 0; digit < 4; digit++)
            position.numbers[digit] = board.numbers[digit] & position.exposed;
        if (!any(grown(fresh) & position.undecided) && !any(fresh & zeros)) return;
        settle(position);
        if (size_of(position.undecided) <= MOST_UNDECIDED_FOR_TOTAL) {
            while (prove_by_counting(position)) {
            }
        } else if (Bits patch = fresh & grown(position.undecided); any(patch)) {
            for (int n = 0; n < PATCH_RADIUS; n++) patch = grown(patch);
            if (!odds.prove(position.knowledge(), patch & position.exposed)) return;
            learn(position, odds.safe, odds.mines);
            settle(position);
        }
    }

    // Until there is a safe square, or the game is won.
    void go_on(Position& position) {
        while (!any(position.safe) && any(position.undecided & ~board.mines)) {
            uint64_t key = hashed(position.undecided, hashed(position.exposed, 0));
            if (!guesses.contains(key)) {
                if (prove_by_counting(position)) continue;
                guesses[key] = likeliest_guess(position);
            }
            expose(position, only(guesses[key]));
        }
    }

    // A rough stand-in for `best`: the safest square, with a liking for corners and edges.
    int likeliest_guess(const Position& position) const {
        int guess = 0;
        double least = 2;
        for_each(position.undecided & ~board.mines, [&](int square) {
            double risk = odds.risk(square) + 0.004 * neighbours(square, position.undecided).size;
            if (risk < least) least = risk, guess = square;
        });
        return guess;
    }
};
