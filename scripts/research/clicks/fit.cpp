// One round of fitting the networks of the strategy `efficient`. See docs/fewest-clicks.md.
#include <fstream>
#include <iostream>
#include <unordered_map>

#include "network.hpp"

constexpr int OPTIONS_TRIED = 4, RUNNERS_UP = 6, TEST_GAMES = 6'000;
constexpr int BATCH = 256, EPOCHS = 3;
constexpr float LEARNING_RATE = 0.002f;
// An option is taken to be played with a chance in proportion to exp(score / TEMPERATURE).
constexpr float TEMPERATURE = 0.2f;
// Play-outs are noisy, so moving a score by one is charged this many clicks.
constexpr float CAUTION = 0.3f;
const std::string QUOTES = "\"\"\"";

using Choice = std::vector<Option>;
using Networks = std::vector<Network>;  // for clicks, then for chords

// Plays one board from many positions.
class PlayOuts {
public:
    PlayOuts(const Game& game, const Networks& networks) : describer(game), networks(networks) {}

    std::vector<Option>& scored_options(const Game& game) {
        auto& options = describer.list_options(game);
        Row hidden;
        for (Option& option : options) option.score = networks[option.is_chord].score(option, hidden);
        return options;
    }

    int clicks_to_win(Game game) {
        std::vector<std::pair<uint64_t, int>> passed;
        while (game.to_expose && !clicks_left.contains(game.key())) {
            passed.emplace_back(game.key(), game.clicks);
            game.play(std::ranges::max_element(scored_options(game), {}, &Option::score)->square);
        }
        int total = game.clicks + clicks_left[game.key()];
        for (auto [key, spent] : passed) clicks_left[key] = total - spent;
        return total;
    }

private:
    Describer describer;
    const Networks& networks;
    // Two lines of play soon meet again, and the rest is then known.
    std::unordered_map<uint64_t, int> clicks_left;
};

// At each choice, the best few options and one runner-up, each played to the end.
void add_choices(const Networks& networks, std::mt19937& random, std::vector<Choice>& choices) {
    Game game(random);
    PlayOuts play_outs(game, networks);
    while (game.to_expose) {
        Choice choice = play_outs.scored_options(game);
        std::ranges::sort(choice, std::greater{}, &Option::score);
        if (int last = OPTIONS_TRIED - 1, others = int(choice.size()) - last; others > 1) {
            choice[last] = choice[last + random() % std::min(others, RUNNERS_UP)];
            choice.resize(OPTIONS_TRIED);
        }
        for (Option& option : choice) {
            Game trial = game;
            trial.play(option.square);
            option.clicks = play_outs.clicks_to_win(trial);
        }
        if (choice.size() > 1) choices.push_back(choice);
        game.play(choice[0].square);
    }
}

// The loss is the mean clicks of the option played, so only close calls count.
void blame(Networks& networks, const Choice& choice) {
    Row hidden[OPTIONS_TRIED];
    float scores[OPTIONS_TRIED], chances[OPTIONS_TRIED], costs[OPTIONS_TRIED];
    int count = choice.size();
    for (int n = 0; n < count; n++) scores[n] = networks[choice[n].is_chord].score(choice[n], hidden[n]);
    float highest = *std::max_element(scores, scores + count), total = 0, mean = 0;
    for (int n = 0; n < count; n++) {
        total += chances[n] = std::exp((scores[n] - highest) / TEMPERATURE);
        costs[n] = choice[n].clicks - choice[0].clicks + CAUTION * (scores[n] - choice[n].score);
        mean += chances[n] * costs[n];
    }
    for (int n = 0; n < count; n++)
        networks[choice[n].is_chord].blame(choice[n], hidden[n], chances[n] / total * (costs[n] - mean / total));
}

void train(Networks& networks, const std::vector<Choice>& choices, std::mt19937& random) {
    for (const Choice& choice : choices)
        for (const Option& option : choice) networks[option.is_chord].note_sizes(option);
    int steps = EPOCHS * choices.size() / BATCH;
    for (int step = 0; step < steps; step++) {
        for (int n = 0; n < BATCH; n++) blame(networks, choices[random() % choices.size()]);
        for (Network& network : networks) network.step(LEARNING_RATE * (steps - step) / steps);
    }
}

// Always on the same boards, so that fits can be compared.
void report(const char* when, const Networks& networks) {
    std::mt19937 random(0);
    double clicks = 0;
    for (int n = 0; n < TEST_GAMES; n++) {
        Game game(random);
        clicks += PlayOuts(game, networks).clicks_to_win(game);
    }
    std::cout << when << ": " << clicks / TEST_GAMES << " clicks a game" << std::endl;
}

Network read_network(const std::string& source, const std::string& name) {
    size_t start = source.find(QUOTES, source.find(name + " = ")) + QUOTES.size();
    return Network(source.substr(start, source.find(QUOTES, start) - start));
}

void write_network(std::ostream& out, const std::string& name, const Network& network) {
    constexpr size_t LINE_LENGTH = 100;
    out << name << " = " << QUOTES << '\n';
    std::istringstream words(network.text());
    std::string line, word;
    for (words >> line; words >> word;)
        if (line.size() + word.size() < LINE_LENGTH) line += ' ' + word;
        else out << line << '\n', line = word;
    out << line << '\n' << QUOTES << '\n';
}

int main(int count, char** arguments) {
    std::string source;
    if (count != 4 || !std::getline(std::ifstream(arguments[1]), source, '\0')) {
        std::cerr << "usage: fit src/minesweeper/solver/clicking/fitted.py GAMES SEED\n";
        return 2;
    }
    Networks networks{read_network(source, "CLICK"), read_network(source, "CHORD")};
    report("Before", networks);
    std::mt19937 random(std::stoi(arguments[3]));
    std::vector<Choice> choices;
    for (int games = std::stoi(arguments[2]); games > 0; games--) add_choices(networks, random, choices);
    train(networks, choices, random);
    report("After", networks);
    std::ofstream out(arguments[1]);
    out << source.substr(0, source.find("CLICK = "));
    write_network(out, "CLICK", networks[0]);
    write_network(out, "CHORD", networks[1]);
}
