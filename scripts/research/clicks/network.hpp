// solver/clicking/network.py once more, in floats, and the slopes of its weights.
#pragma once
#include <utility>

#include "surroundings.hpp"

constexpr int UNITS = 48, HIGHEST_UNITS = 16, TOP_UNITS = 32;
enum Role { LISTENING, SPEAKING, LEADING, ROLES };

// The size of each input that counts as large. Fitting goes best when all are alike.
constexpr float SIZES[INPUTS] = {1,  3,  8,  12, 3,  3,  2, 24, 12, 10, 24, 12,
                                 10, 30, 16, 14, 24, 24, 1, 1,  1,  8,  8,  14};

template <int size>
struct Vector {
    typedef float Eight __attribute__((vector_size(32)));
    Eight eights[size / 8] = {};

    float& operator[](int at) { return reinterpret_cast<float*>(eights)[at]; }
    float operator[](int at) const { return reinterpret_cast<const float*>(eights)[at]; }
    void add(const Vector& other, float factor = 1) {
        for (int n = 0; n < size / 8; n++) eights[n] += factor * other.eights[n];
    }
    float dot(const Vector& other) const {
        Eight sums{};
        for (int n = 0; n < size / 8; n++) sums += eights[n] * other.eights[n];
        return sums[0] + sums[1] + sums[2] + sums[3] + sums[4] + sums[5] + sums[6] + sums[7];
    }
    // This, but 0 wherever `gate` is not above 0.
    Vector where(const Vector& gate) const {
        Vector kept;
        for (int n = 0; n < size / 8; n++) kept.eights[n] = gate.eights[n] > 0 ? eights[n] : 0;
        return kept;
    }
};
using Units = Vector<UNITS>;
using TopUnits = Vector<TOP_UNITS>;

// tune_clicks.py reads these in this order. Not every kind of square has every role.
struct Weights {
    Units squares[ROLES][KINDS][INPUTS];
    TopUnits centres[KINDS][INPUTS];
    TopUnits pools[2][UNITS];  // for a click, then for a chord
    TopUnits outputs[2];
};

// The weights, or any part of them, as one list.
std::span<float> floats_of(auto& part) {
    return {reinterpret_cast<float*>(&part), sizeof part / sizeof(float)};
}

// Scores the options of one position, and keeps what they share.
class Scorer {
public:
    // How one score came about.
    struct Trace {
        int centre;
        Few<int, 25> listeners;
        Units heard[25], pool;
        TopUnits top;
    };

    void turn_to(const Weights& new_weights, const Position& position) {
        weights = &new_weights, near.emplace(position);
        places.fill(-1), used = 0;
    }

    float score(int centre, Trace& trace) {
        trace.centre = centre, trace.listeners.size = 0;
        std::array<int8_t, 5 * STRIDE> places_here;
        places_here.fill(-1);
        for_each_message(centre, [&](Square& speaker, Role role, int listener) {
            int8_t& place = places_here[listener - centre + 2 * STRIDE + 2];
            if (place < 0) {
                place = trace.listeners.size, trace.listeners.push(listener);
                trace.heard[place] = units(square(listener), LISTENING);
            }
            trace.heard[place].add(units(speaker, role));
        });
        Units pool;
        for (int place = 0; place < trace.listeners.size; place++)
            for (int n = 0; n < UNITS / 8; n++) {
                auto rise = trace.heard[place].eights[n];
                if (n < HIGHEST_UNITS / 8) rise -= pool.eights[n];
                pool.eights[n] += rise > 0 ? rise : 0;
            }
        Square& own = square(centre);
        bool is_chord = own.kind == READY_NUMBER;
        TopUnits top, more;
        for (int n = 0; n < INPUTS; n++) top.add(weights->centres[own.kind][n], own.inputs[n]);
        for (int n = 0; n < UNITS; n++) more.add(weights->pools[is_chord][n], pool[n]);
        top.add(more);
        trace.pool = pool, trace.top = top.where(top);
        return trace.top.dot(weights->outputs[is_chord]);
    }

    // `slope` is how fast the loss grows with this score. Call `pass_blame_on` after the last.
    void blame(const Trace& trace, float slope, Weights& slopes) {
        Square& own = square(trace.centre);
        bool is_chord = own.kind == READY_NUMBER;
        slopes.outputs[is_chord].add(trace.top, slope);
        TopUnits top;
        top.add(weights->outputs[is_chord].where(trace.top), slope);
        for (int n = 0; n < INPUTS; n++) slopes.centres[own.kind][n].add(top, own.inputs[n]);
        Units pool, heard[25];
        for (int n = 0; n < UNITS; n++) {
            pool[n] = top.dot(weights->pools[is_chord][n]);
            slopes.pools[is_chord][n].add(top, trace.pool[n]);
        }
        std::array<int8_t, 5 * STRIDE> places_here;
        for (int place = 0; place < trace.listeners.size; place++) {
            Units gate = trace.heard[place];
            for (int n = 0; n < HIGHEST_UNITS / 8; n++)
                gate.eights[n] -= 0.9999f * trace.pool.eights[n];
            heard[place] = pool.where(gate);
            square(trace.listeners[place]).blamed[LISTENING].add(heard[place]);
            places_here[trace.listeners[place] - trace.centre + 2 * STRIDE + 2] = place;
        }
        for_each_message(trace.centre, [&](Square& speaker, Role role, int listener) {
            speaker.blamed[role].add(heard[places_here[listener - trace.centre + 2 * STRIDE + 2]]);
        });
    }

    void pass_blame_on(Weights& slopes) {
        for (Square& each : std::span(squares).first(used))
            for (int role = 0; role < ROLES; role++) {
                if (!each.is_known[role]) continue;
                Units blamed = std::exchange(each.blamed[role], {});
                for (int n = 0; n < INPUTS; n++)
                    slopes.squares[role][each.kind][n].add(blamed, each.inputs[n]);
            }
    }

private:
    struct Square {
        Kind kind;
        float inputs[INPUTS];
        bool is_known[ROLES];
        Units units[ROLES], blamed[ROLES];
    };
    const Weights* weights;
    std::optional<Surroundings> near;
    std::array<short, SQUARES> places;
    std::vector<Square> squares = std::vector<Square>(SQUARES);
    int used;

    Square& square(int index) {
        if (places[index] < 0) {
            Square& fresh = squares[places[index] = used++];
            fresh.kind = near->kind(index);
            auto inputs = near->inputs(index);
            for (int n = 0; n < INPUTS; n++) fresh.inputs[n] = inputs[n] / SIZES[n];
            std::ranges::fill(fresh.is_known, false);
        }
        return squares[places[index]];
    }

    const Units& units(Square& each, Role role) const {
        if (!std::exchange(each.is_known[role], true)) {
            Units sums;
            for (int n = 0; n < INPUTS; n++)
                sums.add(weights->squares[role][each.kind][n], each.inputs[n]);
            each.units[role] = sums;
        }
        return each.units[role];
    }

    void for_each_message(int centre, auto visit) {
        auto speak = [&](int speaker, Role role) {
            Square& own = square(speaker);
            visit_block(speaker, near->listeners, [&](int other) { visit(own, role, other); });
        };
        speak(centre, LEADING);
        visit_block(centre, near->speakers, [&](int other) {
            if (other != centre) speak(other, SPEAKING);
        });
    }

    static void visit_block(int centre, const ByteMap& among, auto visit) {
        Few<int, 9> found{centre};
        found.size = among[centre];
        for (int step : STEPS)
            found[found.size] = centre + step, found.size += among[centre + step];
        for (int other : found) visit(other);
    }
};
