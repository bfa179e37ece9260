// Exact probabilities, in floating point. See solver/counting.
#pragma once
#include <algorithm>
#include <cmath>
#include <functional>
#include <span>
#include <stdexcept>
#include <vector>

#include "board.hpp"

constexpr auto CHOOSE = [] {
    std::array<std::array<double, 10>, 10> ways{};
    for (int size = 0; size < 10; size++)
        for (int mines = 0; mines <= size; mines++)
            ways[size][mines] = mines ? ways[size - 1][mines - 1] + ways[size - 1][mines] : 1;
    return ways;
}();

constexpr int MOST_SPAN = 100;
struct Polynomial : Few<double, MOST_SPAN> {
    using Few::Few;
    Polynomial(const Polynomial& other) { *this = other; }
    void operator=(const Polynomial& other) { std::copy_n(other.items, size = other.size, items); }
    static Polynomial zeros(int size) {
        Polynomial made;
        std::fill_n(made.items, made.size = size, 0.0);
        return made;
    }
    Polynomial times(const Polynomial& other) const {
        Polynomial product = zeros(size + other.size - 1);
        for (int a = 0; a < size; a++)
            for (int b = 0; b < other.size; b++) product[a + b] += items[a] * other[b];
        return product;
    }
    Polynomial folded(const Polynomial& ways) const {
        Polynomial result = zeros(size - ways.size + 1);
        for (int a = 0; a < result.size; a++)
            for (int b = 0; b < ways.size; b++) result[a] += items[a + b] * ways[b];
        return result;
    }
};

// In proportion to the ways to put `spare`, `spare` - 1, ... mines on so many squares.
inline Polynomial outside_ways(int squares, double spare, int span) {
    Polynomial ways = Polynomial::zeros(span);
    double last = 1;
    for (int used = 0; used < span; used++) {
        double mines = spare - used;
        if (mines <= -1 || mines >= squares + 1) continue;
        ways[used] = last;
        last *= mines / (squares - mines + 1);
    }
    return ways;
}

struct Edge {
    int source, target;
    short mines, extra;
};
struct Group {
    Squares squares;
    int component, first_edge, end_edge;
    double risk;
};
struct Component {
    int first_group, end_group, start, end, fewest, span, offset;
    double mean_extra;
    Polynomial layouts, weights;
};

class Odds {
public:
    std::vector<Edge> edges;
    std::vector<Group> groups;
    std::vector<Component> components;
    std::array<short, SQUARES> group_of;  // -1 outside
    Bits outside, safe, mines;
    int outside_size, spare, states;
    double outside_risk, layouts;

    double risk(int square) const {
        return group_of[square] < 0 ? outside_risk : groups[group_of[square]].risk;
    }
    int component_of(int square) const { return groups[group_of[square]].component; }
    auto edges_of(const Group& group) const {
        return std::span(edges).subspan(group.first_edge, group.end_edge - group.first_edge);
    }
    auto groups_of(const Component& component) const {
        return std::span(groups).subspan(component.first_group, component.end_group - component.first_group);
    }

    // Says whether that proved anything, in which case the risks may not have been found.
    bool count(const Knowledge& known) {
        if (prove(known, known.exposed)) return true;
        outside = known.undecided & ~grown(known.exposed);
        weigh(known.mines_left());
        return any(safe | mines);
    }

    // Says whether these exposed squares prove anything, without the mine total.
    bool prove(const Knowledge& known, Bits among) {
        edges.clear(), groups.clear(), components.clear();
        group_of.fill(-1);
        safe = mines = Bits{};
        states = 0;
        Bits open = grown(known.undecided) & among;
        Counts found = block_counts(known.mines);
        for_each(open, [&](int at) {
            numbers[at].squares = neighbours(at, known.undecided);
            numbers[at].need = count_at(known.numbers, at) - count_at(found, at);
            numbers[at].unswept = numbers[at].squares.size;
            numbers[at].slot = -1;
        });
        Bits frontier = grown(open) & known.undecided;
        for_each(frontier, [&](int square) { touching[square] = neighbours(square, open); });
        for_each(open, [&](int at) {
            if (numbers[at].unswept) build(at);
        });
        return any(safe | mines);
    }

    Bits sample(Random& random) const {
        Bits chosen{};
        int used = 0;
        for (size_t at = 0; at < components.size(); at++) {
            const Component& component = components[at];
            int extra = pick(component.span, random,
                             [&](int e) { return component.layouts[e] * later[at + 1][used + e]; });
            used += extra;
            for (int place = component.end_group - 1, state = component.end; place >= component.first_group;
                 place--) {
                Squares squares = groups[place].squares;
                auto steps = edges_of(groups[place]);
                const Edge& edge = steps[pick(steps.size(), random, [&](int e) {
                    return steps[e].target == state ? ways_before(component, steps[e], extra) *
                                                          CHOOSE[squares.size][steps[e].mines]
                                                    : 0;
                })];
                chosen |= random.choose(squares.items, squares.size, edge.mines);
                state = edge.source, extra -= edge.extra;
            }
        }
        return chosen | random.choose(outside, spare - used);
    }

    void list(auto visit) const { list_from(0, 0, Bits{}, visit); }

private:
    struct Number {
        Squares squares;
        int need, unswept, slot;
    };
    using State = unsigned __int128;  // four bits for what each open number still needs
    std::array<Number, SQUARES> numbers;
    std::array<Squares, SQUARES> touching;
    std::vector<State> layer, following;
    std::vector<int> table, renamed, fewest, most;
    std::vector<double> reaching, finishing;
    std::vector<Polynomial> later;  // by the extra mines of the components before each

    int row(const Component& component, int state) const {
        return component.offset + (state - component.start) * component.span;
    }
    double ways_before(const Component& component, const Edge& edge, int extra) const {
        return edge.extra <= extra ? reaching[row(component, edge.source) + extra - edge.extra] : 0;
    }

    static int pick(int size, Random& random, auto weight) {
        double total = 0;
        for (int at = 0; at < size; at++) total += weight(at);
        double ticket = random.fraction() * total;
        int last = 0;
        for (int at = 0; at < size && ticket >= 0; at++)
            if (weight(at) > 0) ticket -= weight(last = at);
        return last;
    }

    void build(int first) {
        Component& component = components.emplace_back();
        component.first_group = groups.size();
        Few<short, 64> opened;
        uint32_t used_slots = 0;
        int first_state = 0;
        layer.assign(1, 0);
        do {
            int closing = opened.size ? opened[0] : first;
            for (int at : opened)
                if (numbers[at].unswept < numbers[closing].unswept) closing = at;
            for (int square : numbers[closing].squares) {
                if (group_of[square] >= 0) continue;
                Group group{{}, int(components.size()) - 1, int(edges.size()), 0, 0};
                for (int other : numbers[closing].squares)
                    if (std::ranges::equal(touching[other], touching[square]))
                        group.squares.push(other), group_of[other] = groups.size();
                State fresh = 0;
                for (int at : touching[square]) {
                    Number& number = numbers[at];
                    if (number.slot < 0) {
                        number.slot = std::countr_one(used_slots);
                        if (number.slot == 32) throw std::length_error("too many open numbers");
                        used_slots |= 1u << number.slot;
                        fresh |= State(number.need) << 4 * number.slot;
                        opened.push(at);
                    }
                    number.unswept -= group.squares.size;
                }
                add_layer(group.squares.size, touching[square], fresh, first_state);
                first_state += layer.size();
                layer.swap(following);
                for (int at : touching[square])
                    if (!numbers[at].unswept)
                        used_slots ^= 1u << numbers[at].slot,
                            opened.size =
                                std::remove(opened.begin(), opened.end(), at) - opened.begin();
                group.end_edge = edges.size();
                groups.push_back(group);
            }
        } while (opened.size);
        component.end_group = groups.size();
        drop_dead_ends(component, first_state + 1);
    }

    void add_layer(int size, const Squares& touched, State fresh, int first_state) {
        following.clear();
        table.assign(std::bit_ceil(2 * layer.size() * (size + 1)), -1);
        State step = 0;
        for (int at : touched) step |= State(1) << 4 * numbers[at].slot;
        int first_target = first_state + layer.size();
        for (int source = first_state; State state : layer) {
            state |= fresh;
            int least = 0, most = size;
            for (int at : touched) {
                int need = state >> 4 * numbers[at].slot & 15;
                least = std::max(least, need - numbers[at].unswept), most = std::min(most, need);
            }
            for (int mines = least; mines <= most; mines++) {
                State next = state - step * mines;
                size_t place = (uint64_t(next) + uint64_t(next >> 64)) * 0x9e3779b97f4a7c15 >> 40;
                while (table[place &= table.size() - 1] >= 0 && following[table[place]] != next)
                    place++;
                if (table[place] < 0) table[place] = following.size(), following.push_back(next);
                edges.push_back({source, first_target + table[place], short(mines), 0});
            }
            source++;
        }
    }

    // Also numbers the states that are left on from those of earlier components.
    void drop_dead_ends(Component& component, int built) {
        renamed.assign(built, 0);
        renamed.back() = 1;
        int kept = groups[component.first_group].first_edge;
        for (int at = edges.size() - 1; at >= kept; at--)
            renamed[edges[at].source] |= renamed[edges[at].target];
        component.start = states;
        for (int& name : renamed) name = name ? states++ : -1;
        component.end = states - 1;
        for (int place = component.first_group; place < component.end_group; place++) {
            Group& group = groups[place];
            int first = kept, amounts = 0;
            for (Edge edge : edges_of(group))
                if (renamed[edge.target] >= 0)
                    edges[kept++] = {renamed[edge.source], renamed[edge.target], edge.mines, 0},
                    amounts |= 1 << edge.mines;
            group.first_edge = first, group.end_edge = kept;
            if (amounts == 1 || amounts == 1 << group.squares.size)
                for (int square : group.squares) add(amounts == 1 ? safe : mines, square);
        }
        edges.resize(kept);
    }

    void sweep_forward(Component& component) {
        auto own = std::span(edges.begin() + groups[component.first_group].first_edge,
                             edges.begin() + groups[component.end_group - 1].end_edge);
        fewest[component.start] = 0;
        for (Edge& edge : own) {
            fewest[edge.target] = std::min(fewest[edge.target], fewest[edge.source] + edge.mines);
            most[edge.target] = std::max(most[edge.target], most[edge.source] + edge.mines);
        }
        for (Edge& edge : own) edge.extra = fewest[edge.source] + edge.mines - fewest[edge.target];
        component.fewest = fewest[component.end], component.span = most[component.end] - component.fewest + 1;
        component.offset = reaching.size();
        reaching.resize(row(component, component.end + 1));
        reaching[component.offset] = 1;
        for (const Group& group : groups_of(component))
            for (const Edge& edge : edges_of(group))
                for (int e = edge.extra; e < component.span; e++)
                    reaching[row(component, edge.target) + e] +=
                        ways_before(component, edge, e) * CHOOSE[group.squares.size][edge.mines];
        std::copy_n(&reaching[row(component, component.end)], component.layouts.size = component.span,
                    component.layouts.items);
    }

    void sweep_back(Component& component, double total) {
        component.mean_extra = 0;
        for (int e = 0; e < component.span; e++) {
            finishing[row(component, component.end) + e] = component.weights[e];
            component.mean_extra += e * component.layouts[e] * component.weights[e] / total;
        }
        for (int place = component.end_group - 1; place >= component.first_group; place--) {
            Group& group = groups[place];
            double mined = 0, free = 0;
            for (const Edge& edge : edges_of(group)) {
                double through = 0, ways = CHOOSE[group.squares.size][edge.mines];
                for (int e = edge.extra; e < component.span; e++) {
                    double rest = finishing[row(component, edge.target) + e] * ways;
                    finishing[row(component, edge.source) + e - edge.extra] += rest;
                    through += rest * ways_before(component, edge, e);
                }
                mined += through * edge.mines, free += through * (group.squares.size - edge.mines);
            }
            group.risk = mined / (mined + free);
            if (!mined || !free)
                for (int square : group.squares) add(mined ? mines : safe, square);
        }
    }

    void weigh(int mines_left) {
        fewest.assign(states, SQUARES), most.assign(states, 0), reaching.clear();
        spare = mines_left, outside_size = size_of(outside);
        int span = 1;
        for (Component& component : components)
            sweep_forward(component), spare -= component.fewest, span += component.span - 1;
        if (span > MOST_SPAN) throw std::length_error("too many extra mines");
        later.resize(components.size() + 1);
        later.back() = outside_ways(outside_size, spare, span);
        const Polynomial& rest = later.back();
        for (int at = components.size() - 1; at >= 0; at--)
            later[at] = later[at + 1].folded(components[at].layouts);
        double total = later[0][0];
        finishing.assign(reaching.size(), 0);
        Polynomial earlier{1};
        for (size_t at = 0; at < components.size(); at++) {
            components[at].weights = later[at + 1].folded(earlier);
            sweep_back(components[at], total);
            earlier = earlier.times(components[at].layouts);
        }
        double mined = 0, free = 0;
        for (int e = 0; e < span; e++)
            mined += earlier[e] * rest[e] * (spare - e),
                free += earlier[e] * rest[e] * (outside_size - spare + e);
        outside_risk = outside_size ? mined / (mined + free) : 0;
        if (!mined || !free) (mined ? mines : safe) |= outside;
        layouts = total;
        for (int at = 0; at < std::min(spare, outside_size); at++)
            layouts *= double(outside_size - at) / (at + 1);
    }

    static void fill(const short* squares, int size, int wanted, Bits chosen, auto visit) {
        if (!wanted) return visit(chosen);
        for (int at = 0; at + wanted <= size; at++)
            fill(squares + at + 1, size - at - 1, wanted - 1, chosen | only(squares[at]), visit);
    }

    using Visit = std::function<void(Bits)>;
    void list_from(size_t at, int used, Bits chosen, const Visit& visit) const {
        if (at == components.size()) {
            Few<short, SQUARES> squares;
            for_each(outside, [&](int square) { squares.push(square); });
            return fill(squares.items, squares.size, spare - used, chosen, std::cref(visit));
        }
        const Component& component = components[at];
        for (int e = 0; e < component.span; e++)
            if (component.layouts[e] * later[at + 1][used + e] > 0)
                list_paths(component, component.end_group - 1, component.end, e, chosen,
                           [&](Bits more) { list_from(at + 1, used + e, more, visit); });
    }

    void list_paths(const Component& component, int place, int state, int extra, Bits chosen,
                    const Visit& visit) const {
        if (place < component.first_group) return visit(chosen);
        const Group& group = groups[place];
        for (const Edge& edge : edges_of(group))
            if (edge.target == state && ways_before(component, edge, extra))
                fill(group.squares.items, group.squares.size, edge.mines, chosen, [&](Bits more) {
                    list_paths(component, place - 1, edge.source, extra - edge.extra, more, visit);
                });
    }
};

// Exposes all that can be proved. Says whether a guess is needed, for which `odds` are then
// counted.
inline bool play_to_guess(const Board& board, Knowledge& known, Odds& odds) {
    while (true) {
        play_cheap_proofs(board, known);
        if (!any(known.undecided & ~board.mines)) return false;
        if (!odds.count(known)) return true;
        known.learn_mines(odds.mines);
        board.expose(known, odds.safe);
    }
}
