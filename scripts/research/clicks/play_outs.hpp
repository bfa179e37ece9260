// Playing one board to the end from many positions.
#pragma once
#include "network.hpp"

constexpr int RESCORE_RADIUS = 2;

inline thread_local Scorer scorer;

struct Option {
    int square;
    float score;
};

// What the squares within RESCORE_RADIUS of each square look like.
class Windows {
public:
    explicit Windows(const Position& position) {
        Bits parts[] = {position.exposed, position.undecided, position.flags};
        for (int n = 0; n < 3; n++) std::memcpy(&rows[n][RESCORE_RADIUS], &parts[n], sizeof(Bits));
    }

    uint64_t key(int square) const {
        uint64_t key = square;
        int left = square % STRIDE, top = square / STRIDE;
        for (int y = top; y < top + SIDE; y++) {
            uint64_t seen = 0;
            for (auto& part : rows) {
                uint64_t padded = uint64_t(part[y]) << RESCORE_RADIUS;
                seen = seen << 16 | (padded >> left) % (1 << SIDE);
            }
            key = std::rotl((key ^ seen) * 0x9e3779b97f4a7c15, 29);
        }
        return key;
    }

private:
    static constexpr int SIDE = 2 * RESCORE_RADIUS + 1;
    std::array<uint32_t, ROWS + 2 * RESCORE_RADIUS> rows[3] = {};
};

class PlayOuts {
public:
    PlayOuts(Game& game, const Weights& weights) : game(game), weights(weights) {}

    std::vector<Option>& scored_options(const Position& position) {
        options.clear();
        bool has_turned = false;
        Windows windows(position);
        for_each(position.options(), [&](int square) {
            uint64_t key = windows.key(square);
            auto& [known_key, score] = scores[key % scores.size()];
            if (std::exchange(known_key, key) != key) {
                if (!std::exchange(has_turned, true)) scorer.turn_to(weights, position);
                score = scorer.score(square, trace);
            }
            options.push_back({square, score});
        });
        return options;
    }

    int clicks_to_win(Position position) {
        std::vector<std::pair<uint64_t, int>> passed;
        int total = position.clicks;
        for (; any(position.safe); total = position.clicks) {
            uint64_t key = position.key();
            if (auto known = clicks_left.find(key); known != clicks_left.end()) {
                total += known->second;
                break;
            }
            passed.emplace_back(key, position.clicks);
            auto best = std::ranges::max_element(scored_options(position), {}, &Option::score);
            position = game.after(position, best->square);
        }
        for (auto [key, spent] : passed) clicks_left[key] = total - spent;
        return total;
    }

private:
    Game& game;
    const Weights& weights;
    std::vector<Option> options;
    Scorer::Trace trace;
    // A score is kept for as long as the squares near it look the same.
    std::array<std::pair<uint64_t, float>, 1 << 13> scores{};
    // Two lines of play soon meet again, and the rest is then known.
    std::unordered_map<uint64_t, int> clicks_left;
};
