#include "cli/web/site.hpp"

#include <set>

#include "game/sound_builder.hpp"
#include "platform/system.hpp"
#include "player/session.hpp"
#include "player/web_pack.hpp"
#include "ui/movie/movie_screen.hpp"

namespace murk {
namespace {

using EntryNames = std::vector<std::string>;

/// A game's content, which notes each entry the first time that it is read.
class WatchedContent {
public:
    explicit WatchedContent(const Bytes& bytes) : content(watched(bytes)) {}
    WatchedContent(const WatchedContent&) = delete;
    WatchedContent& operator=(const WatchedContent&) = delete;

    void note(std::string_view entry) {
        if (seen_.emplace(entry).second) fresh_.emplace_back(entry);
    }
    /// Notes every entry whose name starts with `prefix`.
    void note_all(const std::string& prefix) {
        for (const std::string& rest : content.pack().names_after(prefix)) note(prefix + rest);
    }
    /// Those noted since the last call.
    EntryNames take() { return std::exchange(fresh_, {}); }

private:
    Pack watched(const Bytes& bytes) {
        Pack pack{bytes, ""};
        pack.on_read = [this](std::string_view entry) { note(entry); };
        return pack;
    }

    std::set<std::string> seen_;
    EntryNames fresh_;

public:
    const Content content;  // last, since making it reads an entry
};

/// Skips each movie as soon as it may, and returns their names in order.
EntryNames play_opening(const Content& content, const Start& start) {
    constexpr int ticks = 2 * ticks_a_second, most_ticks = 10 * ticks;
    const MutedStderr muted;  // what scripts print is no part of a build
    Session session{content, start};
    Frame frame;
    SoundFrame sound;
    EntryNames movies;
    for (int tick = 0, played = 0; played <= ticks && tick < most_ticks; ++tick) {
        TickInput input;
        if (const MovieScreen* movie = session.interface().movie()) {
            if (std::ranges::count(movies, movie->movie_name()) == 0)
                movies.push_back(movie->movie_name());
            if (tick % 2 == 0) input.hold(Action::Confirm);
        } else if (played++ % ticks_a_second == 0) {
            session.draw(1, frame);
        }
        session.listen(sound);
        session.tick(input);
    }
    return movies;
}

void note_movies(WatchedContent& watched, const EntryNames& movies) {
    for (const std::string& movie : movies)
        watched.note_all(std::string{movie_parts_folder} + movie + "/");
}

/// With no scripts, which may count on what happened in earlier levels.
void enter_level(WatchedContent& watched, const std::string& level) {
    Problems{}.attempt([&] {
        Game game{watched.content, {.level = level}};
        game.tick({});
        SoundFrame sound;
        describe_sound(game, sound);
    });
    watched.note_all("chunks/" + level + "/");
    watched.content.release_unused();
}

/// `first`, then the levels that its entities name, and so on, and then any others.
EntryNames levels_by_distance(const Content& content, const std::string& first) {
    const EntryNames all = content.names<Level>();
    std::set<std::string> left{all.begin(), all.end()};
    EntryNames order{first};
    left.erase(first);
    for (std::size_t i = 0; i < order.size(); ++i) {
        const Ref<Level> level = content.get<Level>(order[i]);
        for (const PlacedEntity& entity : level->entities) {
            const std::string next = get_text(entity.parameters, "level");
            if (left.erase(next) > 0) order.push_back(next);
        }
        content.release_unused();
    }
    order.insert(order.end(), left.begin(), left.end());
    return order;
}

}  // namespace

OrderedPack order_for_download(const Bytes& pack, const Start& start) {
    WatchedContent watched{pack};
    const Content& content = watched.content;
    watched.note(start_entry);
    const EntryNames opening_movies = play_opening(content, start);
    // A movie can begin with its first two parts, and the rest arrives as it plays.
    for (int part = 0; part < 2 && !opening_movies.empty(); ++part) {
        const std::string entry = movie_part_entry(opening_movies.front(), part);
        if (content.pack().has(entry)) watched.note(entry);
    }
    EntryNames order = watched.take();
    const std::size_t opening_entries = order.size();
    note_movies(watched, opening_movies);

    Start new_game = start;
    new_game.level = starting_level(content, start);
    if (content.info().has_title_screen && start.level.empty())
        note_movies(watched, play_opening(content, new_game));
    enter_level(watched, new_game.level);
    const EntryNames first_level = watched.take();

    for (const std::string& level : levels_by_distance(Content{Pack{pack, ""}}, new_game.level))
        enter_level(watched, level);
    const EntryNames other_levels = watched.take();

    watched.note_all(std::string{movie_parts_folder});
    const EntryNames other_movies = watched.take();

    // A script may ask for these at any time, so the many small ones come before other levels.
    watched.note_all("");
    EntryNames rest = watched.take();
    const auto size_of = [&](const std::string& name) { return content.pack().stored_size(name); };
    std::ranges::stable_sort(rest, {}, size_of);
    constexpr std::size_t small = 128 << 10;  // bytes
    const auto large = std::ranges::upper_bound(rest, small, {}, size_of);

    order.insert(order.end(), first_level.begin(), first_level.end());
    order.insert(order.end(), rest.begin(), large);
    order.insert(order.end(), other_levels.begin(), other_levels.end());
    order.insert(order.end(), large, rest.end());
    order.insert(order.end(), other_movies.begin(), other_movies.end());
    OrderedPack ordered{content.pack().reordered(order)};
    ordered.opens_with_movie = !opening_movies.empty();
    ordered.opening_size = ordered.bytes.size();
    for (std::size_t i = opening_entries; i < order.size(); ++i)
        ordered.opening_size -= size_of(order[i]);
    return ordered;
}

}  // namespace murk
