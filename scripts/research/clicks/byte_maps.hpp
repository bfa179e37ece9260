// A byte for each square, one AVX2 register to a row. See solver/clicking/byte_maps.py.
#pragma once
#include <immintrin.h>

#include <algorithm>

#include "../simulator/bits.hpp"

struct Table : std::array<uint8_t, 256> {
    explicit Table(auto rule, int most = 28) {
        for (int n = 0; n < 256; n++) (*this)[n] = std::clamp(int(rule(n) + 0.501), 0, most);
    }
};

struct ByteMap {
    typedef uint8_t Row __attribute__((vector_size(STRIDE)));
    static constexpr Row COLUMNS = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15,
                                    16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31};
    Row rows[ROWS];

    static ByteMap each(auto row_at) {
        ByteMap made;
        for (int y = 0; y < ROWS; y++) made.rows[y] = row_at(y);
        return made;
    }
    static ByteMap of(const Bits& bits) {
        const Row BIT = Row(_mm256_set1_epi64x(0x8040201008040201));
        return each([&](int y) {
            Row bytes = Row(_mm256_shuffle_epi8(_mm256_set1_epi32(bits[y]), __m256i(COLUMNS / 8)));
            return Row((bytes & BIT) == BIT) & 1;
        });
    }
    // Rows off the board hold 0.
    uint8_t operator[](int square) const {
        return unsigned(square) < SQUARES ? reinterpret_cast<const uint8_t*>(rows)[square] : 0;
    }
    ByteMap operator+(const ByteMap& other) const {
        return each([&](int y) { return rows[y] + other.rows[y]; });
    }
    ByteMap operator-(const ByteMap& other) const {
        return each([&](int y) { return rows[y] - other.rows[y]; });
    }
    ByteMap operator*(uint8_t factor) const {
        return each([&](int y) { return rows[y] * factor; });
    }
    ByteMap where(const ByteMap& ones) const {
        return each([&](int y) { return rows[y] & -ones.rows[y]; });
    }
    // One instruction looks up 16 entries, and gives 0 for an index of 128 or more.
    ByteMap through(const Table& table) const {
        Row seen{};
        for (Row row : rows) seen |= row;
        ByteMap made{};
        for (int start = 0; start < 256; start += 16) {
            if (!_mm256_movemask_epi8(__m256i(seen >= uint8_t(start)))) break;
            auto entries = _mm256_broadcastsi128_si256(_mm_loadu_si128((__m128i*)&table[start]));
            for (int y = 0; y < ROWS; y++) {
                auto index =
                    _mm256_adds_epu8(__m256i(rows[y] - uint8_t(start)), _mm256_set1_epi8(112));
                made.rows[y] |= Row(_mm256_shuffle_epi8(entries, index));
            }
        }
        return made;
    }
    // The last column is off the board, and all else that is off the board counts as it does.
    ByteMap around() const {
        ByteMap wide = each([&](int y) {
            return rows[y] + __builtin_shuffle(rows[y], COLUMNS + 1) +
                   __builtin_shuffle(rows[y], COLUMNS + 31);
        });
        Row edge = Row{} + uint8_t(3 * rows[0][STRIDE - 1]);
        return each([&](int y) {
            return (y ? wide.rows[y - 1] : edge) + wide.rows[y] - rows[y] +
                   (y + 1 < ROWS ? wide.rows[y + 1] : edge);
        });
    }
};
