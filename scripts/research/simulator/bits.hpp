// Sets of squares on a board of up to 30x16, one 32-bit lane per row. See game/bits.py.
#pragma once
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

constexpr int STRIDE = 32, ROWS = 16, SQUARES = STRIDE * ROWS;
typedef uint32_t Bits __attribute__((vector_size(4 * ROWS)));
using Counts = std::array<Bits, 4>;

constexpr Bits ROW_NUMBERS = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

inline Bits moved(Bits bits, int right, int down) {
    if (down) bits = __builtin_shuffle(bits, Bits{}, ROW_NUMBERS - uint32_t(down));
    return right < 0 ? bits >> -right : bits << right;
}

inline std::array<uint64_t, ROWS / 2> words(Bits bits) {
    return std::bit_cast<std::array<uint64_t, ROWS / 2>>(bits);
}

inline bool any(Bits bits) {
    uint64_t all = 0;
    for (uint64_t word : words(bits)) all |= word;
    return all;
}

inline int size_of(Bits bits) {
    int size = 0;
    for (uint64_t word : words(bits)) size += std::popcount(word);
    return size;
}

inline bool has(const Bits& bits, int square) {
    return bits[square / STRIDE] >> square % STRIDE & 1;
}
inline void add(Bits& bits, int square) { bits[square / STRIDE] |= 1u << square % STRIDE; }

inline Bits only(int square) {
    return Bits(ROW_NUMBERS == uint32_t(square / STRIDE)) & 1u << square % STRIDE;
}

inline void for_each(Bits bits, auto visit) {
    int base = 0;
    for (uint64_t word : words(bits)) {
        for (; word; word &= word - 1) visit(base + std::countr_zero(word));
        base += 64;
    }
}

inline int lowest(Bits bits) {
    int base = 0;
    for (uint64_t word : words(bits)) {
        if (word) return base + std::countr_zero(word);
        base += 64;
    }
    return -1;
}

// The result may reach one column past the board.
inline Bits grown(Bits bits) {
    bits |= bits << 1 | bits >> 1;
    return bits | moved(bits, 0, 1) | moved(bits, 0, -1);
}

template <int right, int down>
inline std::array<Bits, 2> line_counts(Bits bits) {
    Bits before = moved(bits, right, down), after = moved(bits, -right, -down);
    return {before ^ after ^ bits, (before & after) | ((before ^ after) & bits)};
}

inline Counts block_counts(Bits bits) {
    auto [row_ones, row_twos] = line_counts<1, 0>(bits);
    auto [ones, carried] = line_counts<0, 1>(row_ones);
    auto [twos, fours] = line_counts<0, 1>(row_twos);
    return {ones, twos ^ carried, fours ^ (twos & carried), fours & twos & carried};
}

inline Bits differing(const Counts& a, const Counts& b) {
    return (a[0] ^ b[0]) | (a[1] ^ b[1]) | (a[2] ^ b[2]) | (a[3] ^ b[3]);
}

inline Bits having(const Counts& counts, int value, Bits among) {
    for (int digit = 0; digit < 4; digit++)
        among &= value >> digit & 1 ? counts[digit] : ~counts[digit];
    return among;
}

inline int count_at(const Counts& counts, int square) {
    return has(counts[0], square) + 2 * has(counts[1], square) + 4 * has(counts[2], square) +
           8 * has(counts[3], square);
}

// A short list that never allocates.
template <class Item, int capacity>
struct Few {
    int size = 0;
    Item items[capacity];
    Few() {}
    Few(std::initializer_list<Item> given) {
        for (Item item : given) push(item);
    }
    void push(Item item) { items[size++] = item; }
    Item& operator[](int at) { return items[at]; }
    const Item& operator[](int at) const { return items[at]; }
    Item* begin() { return items; }
    Item* end() { return items + size; }
    const Item* begin() const { return items; }
    const Item* end() const { return items + size; }
    bool contains(Item wanted) const {
        for (Item item : *this)
            if (item == wanted) return true;
        return false;
    }
};
using Squares = Few<short, 8>;

inline Squares neighbours(int square, const Bits& among) {
    Squares found;
    int x = square % STRIDE, y = square / STRIDE;
    for (int row = y - 1; row <= y + 1; row++) {
        if (row < 0 || row >= ROWS) continue;
        for (uint32_t near = among[row] << 1 >> x & (row == y ? 5 : 7); near; near &= near - 1)
            found.push(row * STRIDE + x - 1 + std::countr_zero(near));
    }
    return found;
}

inline uint64_t mixed(uint64_t value) {
    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9;
    value = (value ^ value >> 27) * 0x94d049bb133111eb;
    return value ^ value >> 31;
}

inline uint64_t hashed(Bits bits, uint64_t hash) {
    for (uint64_t word : words(bits)) hash = mixed(hash + word + 0x9e3779b97f4a7c15);
    return hash;
}
