#include <algorithm>

#include "core/choice.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "import/image/image.hpp"
#include "import/room/line.hpp"
#include "import/room/room.hpp"
#include "import/source_file.hpp"

namespace murk {
namespace {

/// `Hall` is `hall`, and `01` is `1`.
std::string camera_key(std::string_view name) {
    const auto number = parse_number(name);
    return number ? format_text("{}", *number) : lower_case(name);
}

/// A `shift`, `pose` or `pan` line, which may come before its camera.
struct CameraNote {
    std::string camera;
    int line = 0;
    glm::dvec2 shift{0};
    RoomPose pose = RoomPose::Unstated;
    double fov = 0;
};

/// A camera may have one of its other lines, but an image for each condition.
template <class Item>
std::string condition_text(const Item& item) {
    Properties lists;
    if constexpr (std::is_same_v<Item, RoomImage>) write_condition(item.condition, lists);
    return format_text("\n{}\n{}", get_text(lists, "when"), get_text(lists, "unless"));
}

class RoomParser {
public:
    RoomParser(const Path& path, Problems& problems) : room_{path.string()}, problems_(problems) {}

    void read(RoomLine line);
    Room finish() &&;

private:
    struct Keyword {
        const char* name;
        const char* arguments;
        void (RoomParser::*read)(RoomLine&);
    };
    static const std::array<Keyword, 14> keywords;

    void read_bbox(RoomLine& line) {
        const Condition condition = read_condition(line.options({"when", "unless"}));
        room_.boxes.push_back({line.place().line, line.box(), "", condition});
    }

    void read_camera(RoomLine& line) {
        RoomCamera camera{.line = line.place().line};
        camera.angles = {line.number("pitch"), line.number("yaw"), line.number("roll")};
        camera.offset = line.point();
        camera.fov = line.number("field of view");
        camera.name = line.word("camera's name");
        if (camera.fov < 0.01 || camera.fov > 179.99) {
            line.refuse(format_text(
                "the field of view is {}, and must be between 0 and 180 degrees", camera.fov));
        }
        room_.cameras.push_back(std::move(camera));
    }

    void read_bg(RoomLine& line) {
        Properties options = line.options({"when", "unless", "frames", "fps"});
        RoomImage image{line.word("camera's name"), line.place().line, line.file_name()};
        if (image.file.find('=') != std::string::npos && !is_image_file(image.file)) {
            line.refuse(
                format_text("'{:.60}' is not a picture's name; the keys are when, unless, frames "
                            "and fps, and a "
                            "list of flags has no spaces",
                            image.file));
        }
        image.condition = read_condition(options);
        const double frames = line.take_number(options, "frames", 0);
        if (frames < 0 || frames > most_plate_frames || frames != std::floor(frames))
            line.refuse(format_text("'frames' must be a whole number up to {}", most_plate_frames));
        if (frames > 0 && image.file.find('#') == std::string::npos)
            line.refuse("a loop's file needs # signs for the frame's number, as in fire_##.png");
        if (frames == 0 && image.file.find("##") != std::string::npos)
            problems_.warn(line.place(),
                           "if the # signs stand for a loop's numbers, add frames=COUNT");
        image.frames = static_cast<int>(frames);
        image.fps = static_cast<float>(line.take_number(options, "fps", image.fps));
        if (image.fps <= 0 || image.fps > 60) line.refuse("'fps' must be above 0, and at most 60");
        room_.plates.push_back(std::move(image));
    }

    void read_trigger(RoomLine& line) {
        room_.triggers.push_back({line.place().line, line.box(), line.word("camera's name")});
    }

    void read_spawn(RoomLine& line) {
        spawns_.push_back({"start", line.place().line, Vec3{line.point()}});
    }

    void read_exit(RoomLine& line) {
        room_.exits.push_back({line.place().line, Vec3{line.point()}, line.file_name()});
    }

    void read_entry(RoomLine& line) {
        RoomSpawn entry{line.word("name"), line.place().line, Vec3{line.point()}};
        if (!line.at_end()) entry.yaw = static_cast<float>(line.number("yaw"));
        if (lower_case(entry.name) == "start") entry.name = "start";
        room_.entries.push_back(std::move(entry));
    }

    void read_portal(RoomLine& line) {
        RoomExit exit{.line = line.place().line, .parameters = line.options()};
        exit.position = line.point();
        exit.level = line.word("level");
        if (!line.at_end()) exit.spawn = line.word("spawn");
        room_.exits.push_back(std::move(exit));
    }

    void read_depth(RoomLine& line) {
        Properties options = line.options();
        const auto scale =
            static_cast<float>(line.take_number(options, "scale", usual_depth_scale));
        if (scale <= 0) line.refuse("the scale must be above 0");
        const Condition condition = read_condition(options);
        for (const auto& [key, value] : options) {
            if (key != "when" && key != "unless")
                line.refuse(format_text("'{:.40}' is unknown", key));
        }
        room_.depths.push_back(
            {line.word("camera's name"), line.place().line, line.file_name(), scale, condition});
    }

    void read_pan(RoomLine& line) {
        CameraNote note{line.word("camera's name"), line.place().line};
        if (!line.at_end()) {
            note.fov = line.number("field of view");
            if (note.fov < 1 || note.fov > 179)
                line.refuse("the field of view must be between 1 and 179 degrees");
        }
        pans_.push_back(std::move(note));
    }

    void read_shift(RoomLine& line) {
        shifts_.push_back(
            {line.word("camera's name"), line.place().line, {line.number("X"), line.number("Y")}});
    }

    void read_pose(RoomLine& line) {
        CameraNote note{line.word("camera's name"), line.place().line};
        const std::string kind = lower_case(line.word("kind of pose"));
        if (kind != "world" && kind != "view")
            line.refuse(format_text("'{:.40}' is unknown", kind));
        note.pose = kind == "world" ? RoomPose::World : RoomPose::View;
        poses_.push_back(std::move(note));
    }

    void read_entity(RoomLine& line) {
        RoomEntity entity{.line = line.place().line, .properties = line.options()};
        entity.properties["entity"] = line.word("kind");
        entity.name = line.word("name");
        entity.position = line.point();
        entity.yaw = static_cast<float>(line.take_number(entity.properties, "yaw", 0));
        const std::vector<double> corners = line.take_numbers(entity.properties, "box", 6);
        for (std::size_t i = 0; i < corners.size(); i += 3) {
            entity.box.add(Vec3{corners[i], corners[i + 1], corners[i + 2]});
        }
        room_.entities.push_back(std::move(entity));
    }

    void read_light(RoomLine& line) { room_.lights.push_back(read_room_light(line)); }

    /// Keeps the first of the items that share a name.
    template <class Item>
    void drop_repeats(std::vector<Item>& items, std::string Item::*name, std::string_view what) {
        std::map<std::string, int> lines;
        std::erase_if(items, [&](const Item& item) {
            const auto [first, is_new] =
                lines.emplace(camera_key(item.*name) + condition_text(item), item.line);
            if (is_new) return false;
            problems_.warn({room_.file, item.line},
                           format_text("line {} already gives {} '{}', so this line is left out; "
                                       "remove one of them",
                                       first->second, what, item.*name));
            return true;
        });
    }

    template <class Item>
    void match_cameras(std::vector<Item>& items) {
        for (Item& item : items) {
            const auto found = cameras_.find(camera_key(item.camera));
            if (found == cameras_.end()) {
                problems_.warn({room_.file, item.line},
                               format_text("there is no camera '{}', so this line is left out; {}",
                                           item.camera, advice_on_camera(item.camera)));
            }
            item.camera = found == cameras_.end() ? "" : found->second->name;
        }
        std::erase_if(items, [](const Item& item) { return item.camera.empty(); });
    }

    [[nodiscard]] std::string advice_on_camera(const std::string& typed) const {
        if (cameras_.empty() || cameras_.size() > 200) return "add a 'camera' line for it";
        return suggest(typed, names_among(room_.cameras));
    }

    Room room_;
    Problems& problems_;
    std::vector<RoomSpawn> spawns_;
    std::vector<CameraNote> shifts_;
    std::vector<CameraNote> poses_;
    std::vector<CameraNote> pans_;
    std::map<std::string, std::size_t> counts_;
    std::map<std::string, RoomCamera*> cameras_;
};

const std::array<RoomParser::Keyword, 14> RoomParser::keywords{{
    {"bbox", "X0 Y0 Z0 X1 Y1 Z1", &RoomParser::read_bbox},
    {"camera", "PITCH YAW ROLL X Y Z FOV NAME", &RoomParser::read_camera},
    {"bg", "CAMERA FILE", &RoomParser::read_bg},
    {"trigger", "X0 Y0 Z0 X1 Y1 Z1 CAMERA", &RoomParser::read_trigger},
    {"spawn", "X Y Z", &RoomParser::read_spawn},
    {"exit", "X Y Z LEVEL", &RoomParser::read_exit},
    {"entry", "NAME X Y Z [YAW]", &RoomParser::read_entry},
    {"portal", "X Y Z LEVEL [SPAWN] [KEY=VALUE ...]", &RoomParser::read_portal},
    {"depth", "CAMERA FILE [scale=METRES]", &RoomParser::read_depth},
    {"shift", "CAMERA X Y", &RoomParser::read_shift},
    {"pose", "CAMERA world|view", &RoomParser::read_pose},
    {"pan", "CAMERA [FOV]", &RoomParser::read_pan},
    {"light", "point|spot|sun X Y Z [KEY=VALUE ...]", &RoomParser::read_light},
    {"entity", "KIND NAME X Y Z [KEY=VALUE ...]", &RoomParser::read_entity},
}};

void RoomParser::read(RoomLine line) {
    if (line.at_end()) return;
    const std::string typed = line.word("keyword");
    const auto keyword = std::ranges::find(keywords, lower_case(typed), &Keyword::name);
    if (keyword == keywords.end()) {
        line.refuse(format_text("'{:.40}' is not a keyword; {}", typed,
                                suggest(typed, names_among(keywords))));
    }
    if (++counts_[keyword->name] == most_room_items + 1) {
        line.refuse(format_text("the room has over {} '{}' lines; split it up", most_room_items,
                                keyword->name));
    }
    line.usage = format_text("{} {}", keyword->name, keyword->arguments);
    (this->*keyword->read)(line);
    line.finish();
}

Room RoomParser::finish() && {
    if (counts_.empty()) {
        throw ContentError{{room_.file},
                           "the room is empty; give it a 'camera' and a 'spawn' line"};
    }
    drop_repeats(room_.cameras, &RoomCamera::name, "the camera");
    drop_repeats(spawns_, &RoomSpawn::name, "the spawn");
    drop_repeats(room_.entries, &RoomSpawn::name, "the entry");
    if (!spawns_.empty()) room_.spawn = spawns_.front();

    for (RoomCamera& camera : room_.cameras) cameras_[camera_key(camera.name)] = &camera;
    const auto one_a_camera = [&]<class Item>(std::vector<Item>& items, std::string_view what) {
        match_cameras(items);
        drop_repeats(items, &Item::camera, what);
    };
    one_a_camera(room_.plates, "the plate of camera");
    one_a_camera(room_.depths, "the depth of camera");
    one_a_camera(shifts_, "the shift of camera");
    one_a_camera(poses_, "the pose of camera");
    one_a_camera(pans_, "the pan of camera");
    match_cameras(room_.triggers);
    for (const CameraNote& note : pans_) cameras_[camera_key(note.camera)]->pan_fov = note.fov;
    for (const CameraNote& note : shifts_) cameras_[camera_key(note.camera)]->shift = note.shift;
    for (const CameraNote& note : poses_) cameras_[camera_key(note.camera)]->pose = note.pose;
    return std::move(room_);
}

}  // namespace

Room parse_room(const Path& path, Problems& problems) {
    constexpr std::size_t most_errors = 1000, largest_room = 64 << 20;
    const std::string file = path.string();
    const Bytes bytes = read_source_file(path);
    if (bytes.size() > largest_room)
        throw ContentError{{file}, "the room is over 64 MB; split it up"};
    const std::string text = decode_text(bytes, file);
    if (text.find('\0') != std::string::npos) {
        throw ContentError{
            {file}, "this is not a text file, as it holds NUL characters; save the room as UTF-8"};
    }

    RoomParser parser{path, problems};
    Problems errors;
    int number = 0;
    for (std::size_t at = 0; at < text.size() && errors.all().size() < most_errors;) {
        const std::size_t end = std::min(text.find('\n', at), text.size());
        errors.attempt([&] {
            parser.read({std::string_view{text}.substr(at, end - at), {file, ++number}});
        });
        at = end + 1;
    }
    if (errors.all().empty()) return std::move(parser).finish();

    if (errors.all().size() == most_errors) {
        errors.error({file, number},
                     "reading stops here, after a thousand errors; is this a room?");
    }
    for (std::size_t i = 0; i + 1 < errors.all().size(); ++i) problems.add(errors.all()[i]);
    throw ContentError{errors.all().back().place, errors.all().back().message};
}

}  // namespace murk
