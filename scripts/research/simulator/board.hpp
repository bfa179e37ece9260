// Dealing, exposing and cheap deduction. See solver/proving/deduce.py.
#pragma once
#include "bits.hpp"

struct Random {
    uint64_t state;
    Random(uint64_t seed, uint64_t stream) : state(mixed(mixed(seed) + stream)) {}
    uint64_t next() { return mixed(state += 0x9e3779b97f4a7c15); }
    int below(int limit) { return (next() >> 32) * limit >> 32; }
    double fraction() { return (next() >> 11) * 0x1p-53; }

    template <class Item>
    Bits choose(Item* squares, int size, int wanted) {
        Bits chosen{};
        for (int at = 0; at < wanted; at++) {
            std::swap(squares[at], squares[at + below(size - at)]);
            add(chosen, squares[at]);
        }
        return chosen;
    }
    Bits choose(Bits among, int wanted) {
        Few<short, SQUARES> squares;
        for_each(among, [&](int square) { squares.push(square); });
        return choose(squares.items, squares.size, wanted);
    }
};

struct Level {
    int width, height, mines, opening, first_x, first_y;
    int area() const { return width * height; }
    Bits all() const {
        Bits all{};
        for (int y = 0; y < height; y++) all[y] = (1u << width) - 1;
        return all;
    }
    int first_square() const { return first_x + first_y * STRIDE; }
};

// All that the solver may see. Every square is exposed, a proved mine or undecided.
struct Knowledge {
    Level level;
    Bits exposed, mines, undecided;
    Counts numbers;
    int mines_left() const { return level.mines - size_of(mines); }
    uint64_t hash() const {
        uint64_t hash = level.mines;
        for (Bits part : {exposed, undecided, numbers[0], numbers[1], numbers[2]})
            hash = hashed(part, hash);
        return hash;
    }
    void learn_mines(Bits proved) {
        mines |= proved & undecided;
        undecided &= ~proved;
    }
};

struct Board {
    Bits mines;
    Counts numbers;
    explicit Board(Bits mines) : mines(mines), numbers(block_counts(mines)) {}

    static Board dealt(const Level& level, Random& random) {
        Bits first = only(level.first_square());
        return Board(
            random.choose(level.all() & ~(level.opening ? grown(first) : first), level.mines));
    }

    void expose(Knowledge& known, Bits safe) const {
        Bits zeros = having(numbers, 0, ~Bits{});
        for (safe &= known.undecided; any(safe); safe = grown(safe & zeros) & known.undecided) {
            known.exposed |= safe;
            known.undecided ^= safe;
        }
        for (int digit = 0; digit < 4; digit++)
            known.numbers[digit] = numbers[digit] & known.exposed;
    }
};

inline Bits safe_by_single_numbers(Knowledge& known) {
    Bits spare = differing(block_counts(known.mines | known.undecided), known.numbers);
    known.learn_mines(grown(known.exposed & ~spare));
    Bits wanting = differing(block_counts(known.mines), known.numbers);
    return grown(known.exposed & ~wanting) & known.undecided;
}

inline std::array<Bits, 3> sum_modulo_8(std::array<Bits, 3> digits, Bits ones, Bits twos) {
    Bits carry = digits[0] & ones, partial = digits[1] ^ twos;
    return {digits[0] ^ ones, partial ^ carry,
            digits[2] ^ ((digits[1] & twos) | (partial & carry))};
}

// For every two numbers, the second `right` and `down` from the first.
template <int right, int down>
inline void prove_by_pairs(const Knowledge& known, Bits& safe, Bits& mines) {
    auto back = [](Bits bits) { return moved(bits, -right, -down); };
    auto on = [](Bits bits) { return moved(bits, right, down); };
    auto& number = known.numbers;
    std::array lines = {line_counts<down, right>(known.mines),
                        line_counts<down, right>(known.mines | known.undecided)};
    for (int near_is_full : {0, 1}) {
        auto &near = lines[near_is_full], &far = lines[!near_is_full];
        auto first =
            sum_modulo_8({number[0], number[1], number[2]}, back(back(far[0])), back(back(far[1])));
        auto second = sum_modulo_8({back(number[0]), back(number[1]), back(number[2])}, on(near[0]),
                                   on(near[1]));
        Bits unequal = (first[0] ^ second[0]) | (first[1] ^ second[1]) | (first[2] ^ second[2]);
        Bits decided = known.exposed & back(known.exposed) & ~unequal;
        decided |= moved(decided, down, right) | moved(decided, -down, -right);
        (near_is_full ? mines : safe) |= back(decided);
        (near_is_full ? safe : mines) |= on(on(decided));
    }
}

inline void play_cheap_proofs(const Board& board, Knowledge& known) {
    while (true) {
        Bits safe = safe_by_single_numbers(known), mines{};
        if (!any(safe)) {
            prove_by_pairs<1, 0>(known, safe, mines);
            prove_by_pairs<0, 1>(known, safe, mines);
            if (!any((safe | mines) & known.undecided)) return;
            known.learn_mines(mines);
        }
        board.expose(known, safe);
    }
}
