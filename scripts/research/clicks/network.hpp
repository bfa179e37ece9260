// One network of solver/clicking/fitted.py as floats, and its training by Adam.
#pragma once
#include <sstream>
#include <stdexcept>
#include <string>

#include "options.hpp"

constexpr int MOST_UNITS = 64;  // spare units have no weights, and never get any
constexpr float HIDDEN_SCALE = 10'000, OUTPUT_SCALE = 1'000;

// A row has a number for each hidden unit. The inputs' rows come first.
enum { BIAS = MOST_INPUTS, OUTPUT, OUTPUT_BIAS, ROWS };
using Row = std::array<float, MOST_UNITS>;
using Weights = std::array<Row, ROWS>;

class Network {
public:
    explicit Network(const std::string& text) {
        std::vector<std::vector<float>> parts;
        std::istringstream all(text);
        for (std::string part; std::getline(all, part, ';');) {
            std::istringstream numbers(part);
            parts.emplace_back();
            for (float each; numbers >> each;) parts.back().push_back(each);
        }
        units = parts.size() - 1, inputs = parts.at(0).size() - 1;
        if (units > MOST_UNITS || inputs > MOST_INPUTS) throw std::runtime_error("the network is too large");
        for (int unit = 0; unit < units; unit++) {
            for (int n = 0; n <= inputs; n++) weights[row(n)][unit] = parts[unit].at(n) / HIDDEN_SCALE;
            weights[OUTPUT][unit] = parts.back().at(unit) / OUTPUT_SCALE;
        }
        weights[OUTPUT_BIAS][0] = parts.back().at(units) / OUTPUT_SCALE;
        sizes.fill(1);
    }

    std::string text() const {
        std::ostringstream out;
        for (int unit = 0; unit < units; unit++)
            for (int n = 0; n <= inputs; n++)
                out << std::lround(weights[row(n)][unit] * HIDDEN_SCALE) << (n < inputs ? " " : "; ");
        for (int unit = 0; unit < units; unit++) out << std::lround(weights[OUTPUT][unit] * OUTPUT_SCALE) << ' ';
        out << std::lround(weights[OUTPUT_BIAS][0] * OUTPUT_SCALE);
        return out.str();
    }

    float score(const Option& option, Row& hidden) const {
        Row sums = weights[BIAS];
        for (int n = 0; n < inputs; n++) {
            float input = option.inputs[n];
            for (int unit = 0; unit < MOST_UNITS; unit++) sums[unit] += input * weights[n][unit];
        }
        float total = weights[OUTPUT_BIAS][0];
        for (int unit = 0; unit < MOST_UNITS; unit++)
            total += weights[OUTPUT][unit] * (hidden[unit] = std::max(sums[unit], 0.f));
        return total;
    }

    // Inputs differ widely in size, so the weights of the large ones take smaller steps.
    void note_sizes(const Option& option) {
        for (int n = 0; n < inputs; n++) sizes[n] += 1e-4f * (1 + 2 * std::abs(option.inputs[n]) - sizes[n]);
    }

    // `slope` is how fast the loss grows with this option's score.
    void blame(const Option& option, const Row& hidden, float slope) {
        Row shares;
        for (int unit = 0; unit < MOST_UNITS; unit++) {
            shares[unit] = hidden[unit] > 0 ? slope * weights[OUTPUT][unit] : 0;
            slopes[BIAS][unit] += shares[unit], slopes[OUTPUT][unit] += slope * hidden[unit];
        }
        slopes[OUTPUT_BIAS][0] += slope;
        for (int n = 0; n < inputs; n++) {
            float input = option.inputs[n];
            for (int unit = 0; unit < MOST_UNITS; unit++) slopes[n][unit] += input * shares[unit];
        }
    }

    void step(float rate) {
        for (int n = 0; n < ROWS; n++)
            for (int unit = 0; unit < MOST_UNITS; unit++) {
                float slope = slopes[n][unit], &mean = means[n][unit], &square = squares[n][unit];
                mean += 0.1f * (slope - mean), square += 0.01f * (slope * slope - square);
                weights[n][unit] -= rate / sizes[n] * mean / (std::sqrt(square) + 1e-3f);
            }
        slopes = {};
    }

private:
    int units, inputs;
    alignas(64) Weights weights{}, slopes{}, means{}, squares{};
    std::array<float, ROWS> sizes;

    int row(int n) const { return n < inputs ? n : BIAS; }
};
