// The network's inputs: solver/clicking/{overlap,surroundings}.py once more.
// The names and the numbers are explained there, and the two must be changed together.
#pragma once
#include <optional>

#include "game.hpp"
#include "byte_maps.hpp"

constexpr int STEPS[] = {-STRIDE - 1, -STRIDE, 1 - STRIDE, -1, 1, STRIDE - 1, STRIDE, STRIDE + 1};
constexpr int MAPS = 18, INPUTS = MAPS + 6;
enum Kind { READY_NUMBER, WAITING_NUMBER, READY_SAFE, WAITING_SAFE, UNDECIDED, MINE, KINDS };

struct Outlook {
    int progress, all_safe, proved;
};

inline int tenths(double amount) { return int(10 * amount + 0.501); }

inline Outlook with_one(int own, int shared, int theirs, int needs) {
    auto decided_of = [](int size, int mines) { return mines == 0 || mines == size ? size : 0; };
    double progress = 0, all_safe = 0, proved = 0;
    for (int in_shared = 0; in_shared <= std::min(shared, needs); in_shared++)
        for (int in_own = 0; in_own <= own; in_own++) {
            int in_theirs = needs - in_shared, shown = in_own + in_shared;
            if (std::max({0, shown - own, needs - theirs}) != std::min({shared, shown, needs}))
                continue;
            double chance = CHOOSE[shared][in_shared] * CHOOSE[theirs][in_theirs] /
                            CHOOSE[shared + theirs][needs] * CHOOSE[own][in_own] *
                            std::pow(0.22, in_own) * std::pow(0.78, own - in_own);
            int decided = decided_of(own, in_own) + decided_of(shared, in_shared) +
                          decided_of(theirs, in_theirs);
            progress += chance * (decided > 0), all_safe += chance * !shown;
            proved += chance * decided;
        }
    return {tenths(progress), tenths(all_safe), tenths(proved)};
}

inline Outlook remembered_with_one(int own, int shared, int theirs, int needs) {
    static thread_local std::optional<Outlook> answers[9][9][9][9];
    auto& answer = answers[own][shared][theirs][needs];
    if (!answer) answer = with_one(own, shared, theirs, needs);
    return *answer;
}

constexpr int CLICK = 15, CERTAIN = 28, FLAG = 10, NO_LEAN = 8;
constexpr double USUAL_LOG_ODDS = -1.33;

inline const Table LEAN([](int byte) {
    double needs = byte / 16, room = byte % 16;
    if (needs == 0 || needs >= room) return double(NO_LEAN);
    return NO_LEAN + 6 * (std::log(needs / (room - needs)) - USUAL_LOG_ODDS);
});
inline const Table RISK([](double leans) {
    return CERTAIN / (1 + std::exp(-USUAL_LOG_ODDS - (leans - 8 * NO_LEAN) / 10));
});
inline const Table THREAT([](double chance) {
    return -12 * std::log(1 - std::min(chance, CERTAIN - 0.5) / CERTAIN);
});
inline const Table CHANCE_OF_NONE([](double threats) { return CERTAIN * std::exp(-threats / 12); });
inline const Table WORTH([](double threats) { return CLICK * std::exp(-threats / 12); });
inline const Table THREAT_OF_RIVALS([](double promise) { return 12 * std::log(1 + promise / 16); });
inline const Table CAPPED([](double threats) { return threats; }, 100);
inline const Table FLAG_SPARED([](double risk) { return FLAG * (1 - risk / CERTAIN); });
inline const Table GAIN([](double credit) { return (credit - 8 * FLAG + 2 * CLICK) / 3; }, 60);
inline const Table PROMISE([](double credit) { return (credit - 9 * FLAG) / 2; });
inline const Table THIRD([](double amount) { return amount / 3; });

class Surroundings {
public:
    ByteMap speakers, listeners;

    explicit Surroundings(const Position& position) {
        exposed = ByteMap::of(position.exposed), undecided = ByteMap::of(position.undecided);
        ByteMap safe = ByteMap::of(position.safe), unopened = safe + undecided;
        ByteMap outside = ByteMap::of(position.undecided & ~grown(position.exposed));
        ByteMap unflagged = ByteMap::of(position.mines & ~position.flags);
        ByteMap waiting = ByteMap::of(grown(position.undecided)).where(exposed + safe);
        kinds = waiting + safe * READY_SAFE + undecided * UNDECIDED + unflagged * MINE;
        speakers = unopened - outside + unflagged;
        listeners = safe + ByteMap::of(grown(position.safe | position.undecided)).where(exposed);

        undecided_near = undecided.around();
        ByteMap numbers{};
        for (int digit = 0; digit < 4; digit++)
            numbers = numbers + ByteMap::of(position.numbers[digit]) * (1 << digit);
        needs = (numbers - ByteMap::of(position.mines).around()).where(exposed);
        ByteMap leans = (needs * 16 + undecided_near).through(LEAN).around();
        double mines_left = EXPERT.mines - size_of(position.mines);
        double density = mines_left / std::max(1, size_of(position.undecided));
        ByteMap risk = leans.through(RISK).where(undecided - outside);
        risk = risk + outside * int(CERTAIN * density + 0.501);
        ByteMap mine_here = risk.through(THREAT), mine_near = mine_here.around();
        ByteMap may_be_clear = ByteMap::of(~beside_an_undecided_mine(position));
        ByteMap all_safe = mine_near.through(CHANCE_OF_NONE).where(may_be_clear);
        ByteMap may_be_zero =
            ByteMap::of(~grown(position.mines)).where(may_be_clear).where(unopened);
        ByteMap zero = (mine_near + mine_here).through(CHANCE_OF_NONE).where(may_be_zero);

        ByteMap needless = zero.through(THREAT).around() + mine_here;
        ByteMap worth = needless.through(WORTH).where(unopened);
        ByteMap credit = (risk.through(FLAG_SPARED) + worth - unflagged * FLAG).around();
        ByteMap promise = credit.through(PROMISE).where(unopened + exposed);
        ByteMap promise_near = promise.around();
        ByteMap contested = needless.through(CAPPED) + promise_near.through(THREAT_OF_RIVALS);
        maps[0] = ByteMap::of(ON_BOARD);  // for the bias
        maps[1] = undecided_near;
        maps[2] = needs + risk;
        maps[3] = worth;
        maps[4] = outside.around();
        maps[5] = safe.around();
        maps[6] = unflagged.around();
        maps[7] = risk.around();
        maps[8] = all_safe;
        maps[9] = zero;
        maps[10] = worth.where(safe).around();
        maps[11] = credit.through(GAIN);
        maps[12] = promise;
        maps[13] = promise_near;
        maps[14] = promise.where(exposed + safe - waiting).around();
        maps[15] = promise_near.through(THIRD).where(unflagged).around();
        maps[16] = contested.through(WORTH).where(unopened).around();
        maps[17] = undecided_near.where(undecided).around();
    }

    Kind kind(int square) const { return Kind(kinds[square]); }

    std::array<uint8_t, INPUTS> inputs(int square) const {
        std::array<uint8_t, INPUTS> found{};
        for (int n = 0; n < MAPS; n++) found[n] = maps[n][square];
        if (kind(square) == WAITING_SAFE) add_outlook(square, &found[MAPS]);
        return found;
    }

private:
    ByteMap exposed, undecided, undecided_near, needs, kinds;
    std::array<ByteMap, MAPS> maps;

    static Bits beside_an_undecided_mine(const Position& position) {
        Bits undecided = position.undecided, numbers = position.exposed & grown(undecided), found{};
        Bits columns = undecided | moved(undecided, 0, 1) | moved(undecided, 0, -1);
        Bits rows = undecided | moved(undecided, 1, 0) | moved(undecided, -1, 0);
        found |= moved(numbers & ~moved(columns, 1, 0), 1, 0);
        found |= moved(numbers & ~moved(columns, -1, 0), -1, 0);
        found |= moved(numbers & ~moved(rows, 0, 1), 0, 1);
        return found | moved(numbers & ~moved(rows, 0, -1), 0, -1);
    }

    void add_outlook(int square, uint8_t* inputs) const {
        constexpr int ALL_SAFE[] = {10, 8, 6, 5, 4, 3, 2, 2, 1};
        Few<int, 24> numbers;
        int shares[24] = {};
        for (int step : STEPS)
            if (undecided[square + step])
                for (int next : STEPS)
                    if (int number = square + step + next; exposed[number]) {
                        int place = std::ranges::find(numbers, number) - numbers.begin();
                        if (place == numbers.size) numbers.push(number);
                        shares[place]++;
                    }
        Outlook best{0, ALL_SAFE[undecided_near[square]], 0};
        for (int place = 0; place < numbers.size; place++) {
            int number = numbers[place], shared = shares[place];
            int own = undecided_near[square] - shared, theirs = undecided_near[number] - shared;
            Outlook pair = remembered_with_one(own, shared, theirs, needs[number]);
            best = {std::max(best.progress, pair.progress), std::min(best.all_safe, pair.all_safe),
                    std::max(best.proved, pair.proved)};
            inputs[0] |= !own && !theirs, inputs[1] |= own && !theirs, inputs[2] |= !own && theirs;
        }
        inputs[3] = best.progress, inputs[4] = best.all_safe, inputs[5] = best.proved;
    }
};
