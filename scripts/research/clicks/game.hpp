// A game of classic Expert, and what single numbers and pairs of numbers prove about it.
// It peeks where nothing is proved, so that every game is won and can be counted in clicks.
#pragma once
#include <algorithm>
#include <array>
#include <cstdint>
#include <random>
#include <vector>

constexpr int WIDTH = 30, HEIGHT = 16, MINES = 99;
constexpr int MARGIN = 3, STRIDE = WIDTH + 2 * MARGIN, SIZE = STRIDE * (HEIGHT + 2 * MARGIN);
constexpr int STEPS[] = {-STRIDE - 1, -STRIDE, 1 - STRIDE, -1, 1, STRIDE - 1, STRIDE, STRIDE + 1};

enum State : int8_t { OFF_BOARD, UNDECIDED, SAFE, MINE, EXPOSED };
template <class T> using Table = std::array<T, SIZE>;

inline const auto SQUARES = [] {
    std::vector<int> squares;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) squares.push_back((y + MARGIN) * STRIDE + x + MARGIN);
    return squares;
}();

// Whether two squares are the same or side by side.
inline bool touch(int a, int b) {
    int gap = std::abs(a - b);
    return (gap <= 1) | (unsigned(gap - STRIDE + 1) <= 2);
}

class Game {
public:
    Table<State> state{};
    Table<int8_t> flagged{}, undecided_near{}, mines_near{}, safe_near{}, exposed_near{};
    int to_expose = WIDTH * HEIGHT - MINES, clicks = 1;

    explicit Game(std::mt19937& random) {
        for (int square : SQUARES) {
            state[square] = UNDECIDED;
            for (int step : STEPS) undecided_near[square + step]++;
        }
        for (int laid = 0; laid < MINES;) {
            int square = SQUARES[1 + random() % (SQUARES.size() - 1)];
            if (has_mine[square]) continue;
            has_mine[square] = true, laid++;
            for (int step : STEPS) number[square + step]++;
        }
        expose(SQUARES[0]);
        go_on();
    }

    int needs(int square) const { return number[square] - mines_near[square]; }
    bool is_unfinished(int square) const { return state[square] == EXPOSED && undecided_near[square]; }

    // A click on a safe square, or a chord on an exposed one, with its flags.
    void play(int square) {
        clicks++;
        if (state[square] == SAFE) expose(square);
        else
            for (int step : STEPS) {
                int other = square + step;
                if (state[other] == SAFE) expose(other);
                if (state[other] == MINE && !flagged[other]) {
                    flagged[other] = true, clicks++;
                    flags[flag_count++] = other;
                }
            }
        go_on();
    }

    // The same for two games on one board whose exposed squares and useful flags are the same.
    uint64_t key() const {
        uint64_t key = exposed_key;
        for (int n = 0; n < flag_count; n++)
            if (undecided_near[flags[n]] + safe_near[flags[n]]) key ^= scramble(flags[n]);
        return key;
    }

private:
    Table<int8_t> has_mine{}, number{}, is_queued{};
    std::array<int16_t, WIDTH * HEIGHT> queue{};
    std::array<int16_t, MINES> flags{};
    int queued = 0, flag_count = 0, safe_count = 0;
    uint64_t exposed_key = 0;

    static uint64_t scramble(uint64_t value) {
        for (int round = 0; round < 3; round++) value = (value ^ value >> 29) * 0x9E3779B97F4A7C15;
        return value;
    }

    void enqueue(int square) {
        if (is_unfinished(square) && !is_queued[square]) is_queued[queue[queued++] = square] = true;
    }

    void decide(int square) {
        if (state[square] != UNDECIDED) return;
        bool is_mine = has_mine[square];
        state[square] = is_mine ? MINE : SAFE;
        safe_count += !is_mine;
        for (int step : STEPS) {
            undecided_near[square + step]--;
            (is_mine ? mines_near : safe_near)[square + step]++;
            enqueue(square + step);
        }
    }

    void expose(int square) {
        if (state[square] == EXPOSED || state[square] == OFF_BOARD) return;
        decide(square);
        state[square] = EXPOSED;
        exposed_key ^= scramble(square);
        to_expose--, safe_count--;
        for (int step : STEPS) exposed_near[square + step]++, safe_near[square + step]--;
        enqueue(square);
        if (!number[square])
            for (int step : STEPS) expose(square + step);
    }

    void compare(int a, int b) {
        if (!is_unfinished(b) || !undecided_near[a]) return;
        int shared = 0;
        for (int step : STEPS) shared += (state[a + step] == UNDECIDED) & touch(a + step, b);
        int excess = needs(a) - needs(b);
        if (excess != undecided_near[a] - shared && -excess != undecided_near[b] - shared) return;
        for (int step : STEPS) {
            if (!touch(a + step, b)) decide(a + step);
            if (!touch(b + step, a)) decide(b + step);
        }
    }

    void prove() {
        while (queued) {
            int square = queue[--queued];
            is_queued[square] = false;
            if (needs(square) == 0 || needs(square) == undecided_near[square])
                for (int step : STEPS) decide(square + step);
            else
                for (int y = -2; y <= 2; y++)
                    for (int x = -2; x <= 2; x++)
                        if (x || y) compare(square, square + y * STRIDE + x);
        }
    }

    // A rough stand-in for the way that `best` ranks its guesses.
    float seeming_risk(int square) const {
        if (!exposed_near[square]) return 0.2f + 0.001f * undecided_near[square];
        float risk = 0;
        for (int step : STEPS)
            if (int other = square + step; state[other] == EXPOSED)
                risk = std::max(risk, float(needs(other)) / undecided_near[other]);
        return 0.55f * risk;
    }

    // Until there is a choice to make, or the game is won.
    void go_on() {
        for (prove(); to_expose && !safe_count; prove()) {
            int guess = 0;
            float least = 1;
            for (int square : SQUARES)
                if (state[square] == UNDECIDED && !has_mine[square] && seeming_risk(square) < least)
                    least = seeming_risk(guess = square);
            expose(guess), clicks++;
        }
    }
};
