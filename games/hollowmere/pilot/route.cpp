// The steps of a .route file. README.md describes each.
#include "core/format.hpp"
#include "core/log.hpp"
#include "core/text.hpp"
#include "pilot.hpp"

namespace murk::pilot {
namespace {

using Words = std::vector<std::string>;

float number_in(const std::string& word) {
    const std::optional<double> number = parse_number(word);
    if (!number || std::abs(*number) > 1e4)
        throw Lost{format_text("'{}' is not a number up to 10000", word)};
    return static_cast<float>(*number);
}

void follow_waypoints(Pilot& pilot, const Words& words, bool run) {
    if (words.size() % 2 != 0) throw Lost{"each place needs an X and a Z"};
    pilot.runs = run;
    for (std::size_t i = 0; i < words.size(); i += 2) {
        const Vec3 goal = ground_at(pilot, number_in(words[i]), number_in(words[i + 1]));
        // It begins to turn early where there is more to come.
        go_to(pilot, goal, i + 2 < words.size() ? 0.8f : 0.4f);
    }
}

void crawl(Pilot& pilot, const Words& words) {
    if (words.size() % 2 != 0) throw Lost{"each place needs an X and a Z"};
    for (std::size_t i = 0; i < words.size(); i += 2)
        crawl_to(pilot, {number_in(words[i]), pilot.feet().y, number_in(words[i + 1])});
}

void press(Pilot& pilot, std::string_view name) {
    const std::optional<Action> action = action_named(name, pilot.own_actions);
    if (!action) throw Lost{format_text("'{}' is not an action", name)};
    pilot.tap(*action);
}

bool is_so(Pilot& pilot, const Words& words) {
    const Game& game = pilot.session.game();
    const std::string &what = words[0], &name = words[1];
    if (what == "near" && words.size() == 3) {
        return glm::distance(pilot.position_of(pilot.entity(name)),
                             pilot.position_of(pilot.entity(words[2]))) < 1;
    }
    const std::map<std::string, bool> facts{
        {"level", game.status().level == name},
        {"camera", game.status().camera == name},
        {"item", count_of(pilot.inventory(), name) > 0},
        {"flag", get_bool(game.flags, name, game.flags.contains(name))}};
    if (!facts.contains(what))
        throw Lost{"name a 'level', 'camera', 'item' or 'flag', or two entities after 'near'"};
    return facts.at(what);
}

void expect(Pilot& pilot, const Words& words) {
    if (!is_so(pilot, words)) throw Lost{format_text("expected the {} '{}'", words[0], words[1])};
}

void await(Pilot& pilot, const Words& words) {
    const auto has_come = [&] {
        read_on(pilot);
        return is_so(pilot, words);
    };
    pilot.hold_until({}, has_come, 120, words[1]);
}

void begin_game(Pilot& pilot, const Words& words) {
    if (pilot.ticks() > 0) throw Lost{"this is not the title screen"};
    pilot.wait(static_cast<int>(number_in(words[0]) * ticks_a_second));
    pilot.tap(Action::Confirm);
    read_on(pilot);
}

/// Stops short of the title screen, so that the recording ends with the game.
void watch_ending(Pilot& pilot, const Words& /*words*/) {
    for (int beats = 0; !pilot.session.game().ended; ++beats) {
        if (beats * beat > 60 * ticks_a_second) throw Lost{"the game does not end"};
        regain_controls(pilot);
        pilot.wait(beat);
    }
    const auto credits_roll = [&] { return pilot.screen() == "credits"; };
    pilot.hold_until({}, credits_roll, 300, "the credits");
    pilot.wait(10 * ticks_a_second);
}

struct Step {
    std::string_view name;
    std::size_t least_words = 0;
    bool needs_controls = true;
    void (*act)(Pilot&, const Words&) = nullptr;
};

template <void (*act)(Pilot&, Entity)>
void each_entity(Pilot& pilot, const Words& words) {
    for (const std::string& name : words) act(pilot, pilot.entity(name));
}

template <void (*act)(Pilot&, std::string_view)>
void each_word(Pilot& pilot, const Words& words) {
    for (const std::string& word : words) act(pilot, word);
}

const std::array steps{
    Step{"begin", 1, false, begin_game},
    Step{"walk", 2, true, [](Pilot& p, const Words& w) { follow_waypoints(p, w, false); }},
    Step{"run", 2, true, [](Pilot& p, const Words& w) { follow_waypoints(p, w, true); }},
    Step{"crawl", 2, true, crawl},
    Step{"climb", 1, true, each_entity<climb>},
    Step{"face", 3, true,
         [](Pilot& p, const Words& w) {
             face(p, {number_in(w[0]), number_in(w[1]), number_in(w[2])});
         }},
    Step{"wait", 1, false,
         [](Pilot& p, const Words& w) {
             p.wait(static_cast<int>(number_in(w[0]) * ticks_a_second));
         }},
    Step{"await", 2, false, await},
    Step{"press", 1, false, each_word<press>},
    Step{"read", 0, false, [](Pilot& p, const Words&) { read_on(p); }},
    Step{"use", 1, true, each_entity<use>},
    Step{"take", 1, true, each_word<take>},
    Step{"open", 1, true, each_entity<open_door>},
    Step{"leave", 1, true, each_word<leave_for>},
    Step{"push", 2, true,
         [](Pilot& p, const Words& w) { push_cart(p, p.entity(w[0]), number_in(w[1])); }},
    Step{"ride", 1, true, each_entity<ride>},
    Step{"fight", 1, true, each_entity<hunt>},
    Step{"answer", 1, false,
         [](Pilot& p, const Words& w) {
             for (const std::string& word : w) answer(p, static_cast<int>(number_in(word)));
         }},
    Step{"equip", 1, true, each_word<equip>},
    Step{"consume", 1, true, each_word<consume>},
    Step{"combine", 2, true, [](Pilot& p, const Words& w) { combine(p, w[0], w[1]); }},
    Step{"buy", 2, false,
         [](Pilot& p, const Words& w) { buy(p, p.entity(w[0]), std::span{w}.subspan(1)); }},
    Step{"store", 1, false, each_word<store>},
    Step{"fetch", 1, false, each_word<fetch>},
    Step{"dial", 1, false, each_word<dial>},
    Step{"save", 1, true,
         [](Pilot& p, const Words& w) {
             use(p, p.entity(w[0]));
             save(p);
         }},
    Step{"expect", 2, false, expect},
    Step{"ending", 0, false, watch_ending},
};

void take_step(Pilot& pilot, std::span<const std::string_view> line) {
    const auto* step = std::ranges::find(steps, line.front(), &Step::name);
    if (step == steps.end()) {
        std::vector<std::string> names;
        names.reserve(steps.size());
        for (const Step& known : steps) names.emplace_back(known.name);
        throw Lost{format_text("'{}' is not a step; {}", line[0], suggest(line[0], names))};
    }
    if (line.size() <= step->least_words)
        throw Lost{format_text("'{}' needs {} after it", step->name, step->least_words)};
    if (step->needs_controls) regain_controls(pilot);
    step->act(pilot, Words(line.begin() + 1, line.end()));
}

}  // namespace

std::string follow_route(Pilot& pilot, const Path& route, bool verbose, std::string saved_at) {
    const std::string text = read_text_file(route);
    pilot.remark(format_text("# Made from {} by 'make replays'.", route.filename().string()));
    Place place{route.string()};
    for (const std::string_view line : split(text, '\n')) {
        ++place.line;
        if (line.starts_with('#')) pilot.remark(line);
        const std::vector<std::string_view> words = split_words(line.substr(0, line.find('#')));
        if (words.empty()) continue;
        try {
            if (saved_at.empty()) {
                take_step(pilot, words);
            } else if (words.front() == "save" && words.back() == saved_at) {
                saved_at.clear();
                begin_game(pilot, {"0"});
            }
        } catch (const Lost& lost) {
            throw ContentError{place, format_text("{}: {}", lost.reason, pilot.situation())};
        }
        if (verbose) log_line(format_text("{}: {}: {}", place.line, line, pilot.situation()));
    }
    if (!saved_at.empty())
        throw ContentError{{route.string()}, format_text("no step saves at '{}'", saved_at)};
    return pilot.recording();
}

}  // namespace murk::pilot
