// Perfect play over a list of the layouts. See guessing/endgame.py, which this follows line by line.
#pragma once
#include <optional>
#include <unordered_map>

#include "odds.hpp"

struct Solution {
    int square;
    double win_chance;
};

typedef uint64_t Set256 __attribute__((vector_size(32)));
typedef uint64_t Set1024 __attribute__((vector_size(128)));
typedef uint64_t Set8192 __attribute__((vector_size(1024)));

template <class Set>
class Endgame {
public:
    std::optional<Solution> solve(const Knowledge& known, const Odds& odds, int most_nodes) {
        Set everything{};
        for_each(known.undecided, [&](int square) { mined[square] = Set{}; });
        int layouts = 0;
        odds.list([&](Bits layout) {
            uint64_t bit = 1ull << layouts % 64;
            for_each(layout, [&](int square) { mined[square][layouts / 64] |= bit; });
            everything[layouts++ / 64] |= bit;
        });
        squares.clear();
        Live live;
        int safest = 0;
        for_each(known.undecided, [&](int where) {
            Set shows[9] = {everything ^ mined[where]};
            Square& square = squares.emplace_back(Square{shows[0], {}, where});
            int most = 0;
            for (int neighbour : neighbours(where, known.undecided)) {
                for (int number = ++most; number; number--)
                    shows[number] = (shows[number] & ~mined[neighbour]) |
                                    (shows[number - 1] & mined[neighbour]);
                shows[0] &= ~mined[neighbour];
            }
            for (Set& shown : shows)
                if (some(shown)) square.shows.push(shown);
            if (square.shows.size > 1) live.push(squares.size() - 1);
            if (size(square.safe) > size(squares[safest].safe)) safest = squares.size() - 1;
        });
        nodes_left = most_nodes;
        memory = {};
        auto [wins, where] = best(everything, live, 0);
        if (nodes_left <= 0) return {};
        return Solution{where < 0 ? squares[safest].where : where, double(wins) / layouts};
    }

private:
    static constexpr int words = sizeof(Set) / 8;
    struct Square {
        Set safe;
        Few<Set, 9> shows;
        int where;
    };
    struct Known {
        int wins = 0, at_most = 1 << 30;
    };
    using Live = Few<unsigned char, 100>;
    Set mined[SQUARES];
    std::vector<Square> squares;
    std::unordered_map<uint64_t, Known> memory;
    int nodes_left;

    static int size(const Set& set) {
        long count = 0;
        for (int at = 0; at < words; at++) count += std::popcount(set[at]);
        return count;
    }
    static bool some(const Set& set) {
        uint64_t all = 0;
        for (int at = 0; at < words; at++) all |= set[at];
        return all;
    }
    static uint64_t key(const Set& set) {
        uint64_t hash = 0;
        for (int at = 0; at < words; at++) hash += mixed(set[at] + (at + 1) * 0x9e3779b97f4a7c15);
        return hash;
    }
    static bool tells(const Square& square, const Set& layouts) {
        for (const Set& shown : square.shows)
            if (some(shown & layouts)) return some(layouts & ~shown);
        return false;
    }

    std::pair<int, int> best(const Set& layouts, const Live& given, int floor) {
        int most = std::max(floor, 1), chosen = -1, total = size(layouts);
        if (--nodes_left <= 0) return {most, chosen};
        Live live;
        Few<int, 100> choices;  // layouts lost, and the square in the low byte
        for (int place = 0; place < given.size; place++) {
            int safe = size(squares[given[place]].safe & layouts);
            if (safe == total && tells(squares[given[place]], layouts)) {
                choices = {given[place]};
                while (++place < given.size) live.push(given[place]);
            } else if (safe && safe < total) {
                live.push(given[place]), choices.push((total - safe) << 8 | given[place]);
            }
        }
        std::sort(choices.begin(), choices.end());
        Live tried;
        for (int choice : choices) {
            int bound = total - (choice >> 8);
            if (bound <= most) break;
            const Square& square = squares[choice & 255];
            Set safe = square.safe & layouts;
            if (std::ranges::any_of(tried,
                                    [&](int other) { return !some(safe & ~squares[other].safe); }))
                continue;
            Few<int, 9> parts;
            for (int at = 0; at < square.shows.size; at++)
                if (int count = size(square.shows[at] & layouts)) parts.push(count << 8 | at);
            if (parts.size == 1) continue;
            tried.push(choice & 255);
            std::sort(parts.begin(), parts.end());
            for (int each : parts) {
                int count = each >> 8;
                if (count > 1)
                    bound -= count - wins_of(square.shows[each & 255] & layouts, count, live,
                                             count - (bound - most));
                if (bound <= most) break;
            }
            if (bound > most) most = bound, chosen = square.where;
        }
        return {most, chosen};
    }

    int wins_of(const Set& part, int count, const Live& live, int needed) {
        if (count == 2)
            return 1 + std::ranges::any_of(live, [&](int at) {
                       return !some(part & ~squares[at].safe) && tells(squares[at], part);
                   });
        Known& known = memory[key(part)];
        if (known.wins) return known.wins;
        if (known.at_most <= needed) return needed;
        int wins = best(part, live, needed).first;
        return (wins > needed ? known.wins : known.at_most) = wins;
    }
};

inline std::optional<Solution> solve_endgame(const Knowledge& known, const Odds& odds,
                                             int most_nodes) {
    static Endgame<Set256> small;
    static Endgame<Set1024> medium;
    static Endgame<Set8192> large;
    if (size_of(known.undecided) > 100) return {};
    if (odds.layouts < 256.5) return small.solve(known, odds, most_nodes);
    return odds.layouts < 1024.5 ? medium.solve(known, odds, most_nodes)
                                 : large.solve(known, odds, most_nodes);
}
