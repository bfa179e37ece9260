// What scripts/simulator/__init__.py calls. A result below zero means that a position was too hard.
#include "player.hpp"

static std::vector<Player> players;
static Odds odds;

// The versions share the game until their choices differ. See scripts/compare.py.
static void play_together(const Board& board, Knowledge known, std::vector<int> versions,
                          double* outcomes) {
    if (versions.size() == 1) {
        outcomes[versions[0]] += players[versions[0]].outcome(board, known);
        return;
    }
    if (!play_to_guess(board, known, odds)) {
        for (int version : versions) outcomes[version] += 1;
        return;
    }
    std::vector<Guess> choices(players.size());
    for (int version : versions) choices[version] = players[version].guess(known, odds);
    while (versions.size()) {
        const Guess& choice = choices[versions[0]];
        auto is_alike = [&](int version) { return choices[version].square == choice.square; };
        std::vector<int> alike;
        std::ranges::copy_if(versions, std::back_inserter(alike), is_alike);
        std::erase_if(versions, is_alike);
        bool is_exact = std::ranges::all_of(
            alike, [&](int version) { return choices[version].win_chance >= 0; });
        for (int version : alike)
            outcomes[version] += is_exact ? choices[version].win_chance
                                          : -luck(board, known, choice.square, choice.risk);
        if (is_exact || has(board.mines, choice.square)) continue;
        Knowledge after = known;
        board.expose(after, only(choice.square));
        play_together(board, after, alike, outcomes);
    }
}

// Adds a row per candidate: its place on the shortlist, its mean outcome, and its inputs.
static void play_out_shortlist(const Knowledge& known, int layouts, Random& random,
                               std::vector<float>& rows) {
    Player& quick = players[1];
    std::vector<int> squares;
    std::vector<Inputs> inputs;
    Ranking ranking(known, odds, players[0].tuning);
    if (ranking.ranked.size < 2) return;
    for (const Candidate* each : ranking.ranked)
        squares.push_back(each->square), inputs.push_back(Describer(ranking, *each).inputs);
    std::vector<double> outcomes(squares.size());
    for (int drawn = 0; drawn < layouts; drawn++) {
        Board board(known.mines | odds.sample(random));
        quick.new_board();
        for (size_t at = 0; at < squares.size(); at++)
            outcomes[at] += quick.outcome_of(board, known, squares[at], odds.risk(squares[at]));
    }
    for (size_t at = 0; at < squares.size(); at++) {
        rows.insert(rows.end(), {float(at), float(outcomes[at] / layouts)});
        rows.insert(rows.end(), inputs[at].begin(), inputs[at].end());
    }
}

extern "C" {

void set_versions(const Tuning* versions, int count) {
    players.clear();
    for (int at = 0; at < count; at++) players.emplace_back(versions[at]);
}

void add_layer(const float* weights, int inputs, int units) {
    auto& layer = network.emplace_back(inputs, std::vector<float>(units));
    for (int unit = 0; unit < units; unit++)
        for (int at = 0; at < inputs; at++) layer[at][unit] = *weights++;
}

int play(const Level* level, const uint32_t* rows, double* outcomes) try {
    Bits mines;
    std::memcpy(&mines, rows, sizeof mines);
    Board board(mines);
    std::vector<int> versions;
    for (Player& player : players) player.new_board(), versions.push_back(versions.size());
    play_together(board, started(*level, board), versions, outcomes);
    return 0;
} catch (const std::length_error&) {
    return -1;
}

// In one game, plays out the first version's shortlists with the second version.
int play_out(const Level* level, int seed, int game, int layouts, const float** result) try {
    static std::vector<float> rows;
    rows.clear();
    Random random(seed, game);
    Board board = Board::dealt(*level, random);
    Knowledge known = started(*level, board);
    while (play_to_guess(board, known, odds) && odds.layouts > players[0].tuning.endgame_layouts) {
        Guess guess = players[1].guess(known, odds);
        // Openings recur in game after game, and would swamp all other positions.
        double exposed = size_of(known.exposed);
        if (guess.looked_ahead && random.fraction() < exposed * exposed / 20)
            play_out_shortlist(known, layouts, random, rows);
        if (has(board.mines, guess.square)) break;
        board.expose(known, only(guess.square));
    }
    *result = rows.data();
    return rows.size();
} catch (const std::length_error&) {
    return -1;
}
}
