#include "bake/model/model_options.hpp"

#include <toml++/toml.h>

#include <algorithm>

#include "core/format.hpp"
#include "core/text.hpp"

namespace murk {
namespace {

constexpr double last_frame = 1e6;

int line_of(const toml::node& node) {
    return static_cast<int>(node.source().begin.line);
}

/// A list's items, or else the value itself.
std::vector<const toml::node*> one_or_many(const toml::node& node) {
    if (!node.is_array()) return {&node};
    std::vector<const toml::node*> items;
    for (const toml::node& item : *node.as_array()) items.push_back(&item);
    return items;
}

class ModelOptionsReader {
public:
    ModelOptionsReader(std::string file, Problems& problems)
        : file_(std::move(file)), problems_(problems) {}

    ModelOptions model(const toml::table& root) {
        ModelOptions options{file_};
        const std::vector<std::string> keys{"scale", "turn",  "offset", "fps",
                                            "skin",  "parts", "clips"};
        each_key(root, "", keys, [&](const std::string& key, const toml::node& value) {
            if (key == "scale") options.scale = number(value, key, 1e-4, 1e4);
            if (key == "turn") options.turn = number(value, key, -360, 360);
            if (key == "offset") options.offset = offset(value);
            if (key == "fps") options.fps = fps(value);
            if (key == "skin") {
                options.skin = text(value, key);
                options.skin_line = line_of(value);
            }
            if (key == "parts") {
                for (const toml::node* item : one_or_many(value))
                    options.parts.push_back(part(*item));
            }
            if (key == "clips") {
                each_entry(value, "[clips.walk]",
                           [&](const std::string& name, const toml::node& item) {
                               options.clips.push_back(clip(name, item));
                           });
            }
        });
        std::ranges::stable_sort(options.clips, {}, &ClipOptions::line);
        return options;
    }

private:
    [[noreturn]] void refuse(const toml::node& node, std::string message) const {
        throw ContentError{{file_, line_of(node)}, std::move(message)};
    }

    template <class Read>
    void each_entry(const toml::node& node, std::string_view example, Read read) {
        if (!node.is_table())
            refuse(node, format_text("this must be a table, such as {}", example));
        for (const auto& entry : *node.as_table()) {
            problems_.attempt([&] { read(std::string{entry.first.str()}, entry.second); });
        }
    }

    template <class Read>
    void each_key(const toml::node& node, std::string_view example,
                  const std::vector<std::string>& keys, Read read) {
        each_entry(node, example, [&](const std::string& typed, const toml::node& value) {
            const std::string key = lower_case(typed);
            if (std::ranges::count(keys, key) == 0) {
                refuse(value, format_text("unknown key '{}'; {}", typed, suggest(typed, keys)));
            }
            read(key, value);
        });
    }

    [[nodiscard]] float number(const toml::node& node, std::string_view key, double low,
                               double high) const {
        std::optional<double> value = node.value<double>();
        if (node.is_string()) value = parse_number(node.as_string()->get());
        if (value && *value >= low && *value <= high) return static_cast<float>(*value);
        refuse(node, format_text("'{}' must be a number from {} to {}", key, low, high));
    }

    [[nodiscard]] float fps(const toml::node& node) const {
        return number(node, "fps", 0.01, 1000);
    }

    [[nodiscard]] std::string text(const toml::node& node, std::string_view key) const {
        const std::string_view value = trim(node.value_or(std::string_view{}));
        if (value.empty()) refuse(node, format_text("'{}' must be a name in quotes", key));
        return std::string{value};
    }

    [[nodiscard]] Vec3 offset(const toml::node& node) const {
        const std::vector<const toml::node*> items = one_or_many(node);
        if (items.size() != 3) refuse(node, "'offset' must be three numbers, such as [0, 0.75, 0]");
        Vec3 metres;
        for (int i = 0; i < 3; ++i) metres[i] = number(*items[i], "offset", -1e6, 1e6);
        return metres;
    }

    [[nodiscard]] IVec2 frames(const toml::node& node) const {
        const std::vector<const toml::node*> items = one_or_many(node);
        if (items.size() == 1 || items.size() == 2) {
            const Vec2 range{number(*items.front(), "frames", -last_frame, last_frame),
                             number(*items.back(), "frames", -last_frame, last_frame)};
            if (range == glm::floor(range) && range.x <= range.y) return IVec2{range};
        }
        refuse(node, "'frames' must be the first frame and then the last, such as [40, 45]");
    }

    PartOptions part(const toml::node& node) {
        PartOptions options{.line = line_of(node)};
        if (!node.is_table()) return {text(node, "parts"), "", options.line};
        each_key(node, "", {"file", "skin"}, [&](const std::string& key, const toml::node& value) {
            (key == "file" ? options.file : options.skin) = text(value, key);
        });
        if (options.file.empty()) refuse(node, "this part has no 'file'; name its model file");
        return options;
    }

    std::vector<EventOptions> events(const toml::node& node) {
        std::vector<EventOptions> found;
        each_entry(
            node, "{ step = [2, 6] }", [&](const std::string& name, const toml::node& value) {
                for (const toml::node* frame : one_or_many(value)) {
                    found.push_back(
                        {name, number(*frame, name, -last_frame, last_frame), line_of(*frame)});
                }
            });
        return found;
    }

    ClipOptions clip(const std::string& name, const toml::node& node) {
        ClipOptions options{.name = name, .line = line_of(node)};
        const std::vector<std::string> keys{"from", "frames", "fps", "events"};
        each_key(node, "{ frames = [40, 45] }", keys,
                 [&](const std::string& key, const toml::node& value) {
                     if (key == "from") options.from = text(value, key);
                     if (key == "frames") options.frames = frames(value);
                     if (key == "fps") options.fps = fps(value);
                     if (key == "events") options.events = events(value);
                 });
        return options;
    }

    std::string file_;
    Problems& problems_;
};

/// toml++ recurses once for each dot of a key.
void check_key_depth(std::string_view text, const std::string& file) {
    constexpr int most_dots = 1000;
    for (int number = 1; const std::string_view line : split(text, '\n')) {
        if (std::ranges::count(line, '.') > most_dots) {
            throw ContentError{{file, number}, "this line has over 1000 dots; split it up"};
        }
        ++number;
    }
}

}  // namespace

ModelOptions read_model_options(const Path& path, Problems& problems) {
    const std::string text = read_text_file(path);
    check_key_depth(text, path.string());
    try {
        return ModelOptionsReader{path.string(), problems}.model(toml::parse(text));
    } catch (const toml::parse_error& error) {
        throw ContentError{{path.string(), static_cast<int>(error.source().begin.line)},
                           format_text("this is not valid TOML: {}", error.description())};
    }
}

}  // namespace murk
