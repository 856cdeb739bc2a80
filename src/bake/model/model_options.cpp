#include "bake/model/model_options.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/text.hpp"
#include "import/folder/toml_file.hpp"

namespace murk {
namespace {

constexpr double last_frame = 1e6;

/// One value of the file, whose keys are taken from the top down.
class OptionEntry {
public:
    OptionEntry(const TomlValue& entry, const std::string& file)
        : entry_(entry), file_(file), keys_(entry.keys) {}

    [[nodiscard]] int line() const { return entry_.line; }
    [[nodiscard]] bool has_keys_left() const { return !keys_.empty(); }
    [[nodiscard]] bool is_empty_list() const {
        return keys_.empty() && entry_.value == Value{std::vector<double>{}};
    }

    [[noreturn]] void refuse(std::string_view must_be) const {
        const std::span<const std::string> taken{entry_.keys.data(), keys_.data()};
        throw ContentError{{file_, line()},
                           format_text("'{}' must be {}", join_keys(taken), must_be)};
    }

    /// A key that the maker chose, within a table like `example`.
    const std::string& take_name(std::string_view example) {
        if (keys_.empty()) refuse(format_text("a table, such as {}", example));
        const std::string& name = keys_.front();
        keys_ = keys_.subspan(1);
        return name;
    }

    std::string take_key(const std::vector<std::string>& known, std::string_view example = "") {
        const std::string& typed = take_name(example);
        std::string key = lower_case(typed);
        if (std::ranges::count(known, key) > 0) return key;
        throw ContentError{{file_, line()},
                           format_text("unknown key '{}'; {}", typed, suggest(typed, known))};
    }

    /// The place in a list, or "0" for a value that stands alone.
    std::string take_position() {
        return has_keys_left() && parse_number(keys_.front()) ? take_name("") : "0";
    }

    /// One number, or a list of them.
    [[nodiscard]] std::vector<double> numbers(double low, double high,
                                              std::string_view must_be) const {
        std::optional<std::vector<double>> values = as_numbers(entry_.value);
        const auto fits = [&](double value) { return value >= low && value <= high; };
        if (has_keys_left() || !values || !std::ranges::all_of(*values, fits)) refuse(must_be);
        return std::move(*values);
    }

    [[nodiscard]] float number(double low, double high) const {
        const std::string must_be = format_text("a number from {} to {}", low, high);
        const std::vector<double> values = numbers(low, high, must_be);
        if (values.size() != 1) refuse(must_be);
        return static_cast<float>(values[0]);
    }

    [[nodiscard]] float fps() const { return number(0.01, 1000); }

    [[nodiscard]] bool flag() const {
        const std::optional<bool> value = as_bool(entry_.value);
        if (has_keys_left() || !value) refuse("true or false");
        return *value;
    }

    [[nodiscard]] std::string text() const {
        const auto* value = std::get_if<std::string>(&entry_.value);
        if (has_keys_left() || !value || trim(*value).empty()) refuse("a name in quotes");
        return std::string{trim(*value)};
    }

    [[nodiscard]] Vec3 offset() const {
        constexpr const char* must_be = "three numbers, such as [0, 0.75, 0]";
        const std::vector<double> metres = numbers(-1e6, 1e6, must_be);
        if (metres.size() != 3) refuse(must_be);
        return {metres[0], metres[1], metres[2]};
    }

    [[nodiscard]] IVec2 frames() const {
        constexpr const char* must_be = "the first frame and then the last, such as [40, 45]";
        const std::vector<double> ends = numbers(-last_frame, last_frame, must_be);
        if (ends.empty() || ends.size() > 2) refuse(must_be);
        const Vec2 range{ends.front(), ends.back()};
        if (range != glm::floor(range) || range.x > range.y) refuse(must_be);
        return IVec2{range};
    }

private:
    const TomlValue& entry_;
    const std::string& file_;
    std::span<const std::string> keys_;
};

class ModelOptionsReader {
public:
    ModelOptions options;

    void read(OptionEntry entry) {
        const std::string key = entry.take_key({"scale", "turn", "offset", "fps", "double_sided",
                                                "skin", "parts", "animations", "clips"});
        if (key == "scale") options.scale = entry.number(1e-4, 1e4);
        if (key == "turn") options.turn = entry.number(-360, 360);
        if (key == "offset") options.offset = entry.offset();
        if (key == "fps") options.fps = entry.fps();
        if (key == "double_sided") options.double_sided = entry.flag();
        if (key == "skin") {
            options.skin = entry.text();
            options.skin_line = entry.line();
        }
        if (key == "parts" && !entry.is_empty_list()) read_part(entry);
        if (key == "animations" && !entry.is_empty_list()) {
            entry.take_position();
            options.parts.push_back(
                {.file = entry.text(), .line = entry.line(), .clips_only = true});
        }
        if (key == "clips") read_clip(entry);
    }

private:
    void read_part(OptionEntry& entry) {
        const auto [known, is_new] =
            parts_.try_emplace(entry.take_position(), options.parts.size());
        if (is_new) options.parts.push_back({.line = entry.line()});
        PartOptions& part = options.parts[known->second];
        const bool is_skin = entry.has_keys_left() && entry.take_key({"file", "skin"}) == "skin";
        (is_skin ? part.skin : part.file) = entry.text();
    }

    void read_clip(OptionEntry& entry) {
        const std::string& name = entry.take_name("[clips.walk]");
        const std::string key = entry.take_key({"from", "frames", "fps", "in_place", "events"},
                                               "{ frames = [40, 45] }");
        const auto [known, is_new] = clips_.try_emplace(name, options.clips.size());
        if (is_new) options.clips.push_back({.name = name, .line = entry.line()});
        ClipOptions& clip = options.clips[known->second];
        if (key == "from") clip.from = entry.text();
        if (key == "frames") {
            clip.frames = entry.frames();
            clip.line = entry.line();
        }
        if (key == "fps") clip.fps = entry.fps();
        if (key == "in_place") clip.in_place = entry.flag();
        if (key != "events") return;
        const std::string& event = entry.take_name("{ step = [2, 6] }");
        for (const double frame :
             entry.numbers(-last_frame, last_frame, "a frame or a list of frames")) {
            clip.events.push_back({event, static_cast<float>(frame), entry.line()});
        }
    }

    std::map<std::string, std::size_t> parts_;
    std::map<std::string, std::size_t> clips_;
};

}  // namespace

ModelOptions read_model_options(const Path& path, Problems& problems) {
    ModelOptionsReader reader;
    ModelOptions& options = reader.options;
    options.file = path.string();
    for (const TomlValue& entry : read_toml_file(path)) {
        problems.attempt([&] { reader.read({entry, options.file}); });
    }
    std::erase_if(options.parts, [&](const PartOptions& part) {
        if (!part.file.empty()) return false;
        problems.error({options.file, part.line}, "this part has no 'file'; name its model file");
        return true;
    });
    return std::move(options);
}

}  // namespace murk
