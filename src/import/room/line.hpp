#pragma once

#include "asset/properties.hpp"
#include "core/math.hpp"
#include "core/problem.hpp"
#include "import/room/room.hpp"

namespace murk {

/// One line of a .room file, taken a word at a time. Whatever cannot be taken throws a
/// ContentError.
class RoomLine {
public:
    RoomLine(std::string_view text, Place place);

    /// How the line should look, for the end of a message.
    std::string usage;

    [[nodiscard]] const Place& place() const { return place_; }
    [[nodiscard]] bool at_end() const { return next_ == words_.size(); }

    std::string word(std::string_view what);
    double number(std::string_view what);
    glm::dvec3 point();
    /// Two corners, in either order.
    Aabb box();
    /// The rest of the line, which may hold spaces.
    std::string file_name();
    /// Takes the KEY=VALUE words off the end. Keys are put in lower case.
    Properties options();
    /// Takes only those with these keys, on a line where another = may be part of a file's name.
    Properties options(std::initializer_list<std::string_view> keys);
    void finish() const;

    /// Each takes `key` out of `options`, if it is there.
    double take_number(Properties& options, const std::string& key, double fallback) const;
    std::vector<double> take_numbers(Properties& options, const std::string& key,
                                     std::size_t count) const;

    [[noreturn]] void refuse(const std::string& cause) const;

private:
    struct Word {
        std::string text;  // without its quotes
        std::size_t begin = 0;
        std::size_t end = 0;
        std::size_t equals = std::string::npos;  // in `text`, outside any quotes
        bool quoted = false;
    };

    void take_option(Properties& options);
    Word scan_word(std::size_t at) const;
    [[nodiscard]] double read_number(std::string_view text, std::string_view what) const;

    std::string text_;
    Place place_;
    std::vector<Word> words_;
    std::size_t next_ = 0;
};

/// `name` as one word of a line.
std::string room_word(std::string_view name);

/// What follows the keyword `light`.
RoomLight read_room_light(RoomLine& line);

}  // namespace murk
