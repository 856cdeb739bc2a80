#include "script/task/loops.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <map>

#include "asset/script/lua_tokens.hpp"
#include "core/format.hpp"
#include "script/sandbox/sandbox.hpp"

namespace murk {
namespace {

/// These are in the order of Loop.
constexpr std::array<std::string_view, 4> loop_marks{"", "murk_followed_loop", "murk_last_loop",
                                                     "murk_endless_loop"};

class LoopMarker {
public:
    explicit LoopMarker(std::string_view source) : tokens_(lua_tokens(source)) {
        blocks_.push_back({Opener::Function});
        for (std::size_t i = 0; i < tokens_.size(); ++i) read(i);
    }

    /// The text to insert, by offset in the source.
    std::multimap<std::size_t, std::string> insertions;

private:
    enum class Opener : std::uint8_t { Function, Plain, For, While, Repeat };

    struct Block {
        Opener opener = Opener::Plain;
        std::size_t first = 0;  // token
        std::size_t body = 0;   // the token `do` of a `for` or `while`, once it has come
        bool has_exit = false;
        std::map<std::string, std::size_t> labels;  // each one's last token
    };

    [[nodiscard]] std::string_view word(std::size_t index) const {
        return index < tokens_.size() && !tokens_[index].is_string ? tokens_[index].text
                                                                   : std::string_view{};
    }

    void read(std::size_t i) {
        const std::string_view text = word(i);
        Block& top = blocks_.back();
        if (text == "do" && top.body == 0 &&
            (top.opener == Opener::For || top.opener == Opener::While)) {
            top.body = i;
        } else if (text == "do" || text == "if") {
            blocks_.push_back({Opener::Plain, i});
        } else if (text == "function" || text == "for" || text == "while" || text == "repeat") {
            blocks_.push_back({text == "function" ? Opener::Function
                               : text == "for"    ? Opener::For
                               : text == "while"  ? Opener::While
                                                  : Opener::Repeat,
                               i});
        } else if (text == "break" || text == "return" || text == "goto") {
            note_exit(i);
        } else if (text == ":" && word(i + 1) == ":" && word(i + 3) == ":") {
            top.labels[std::string{word(i + 2)}] = i + 4;
        } else if ((text == "end" || text == "until") && blocks_.size() > 1) {
            const Block block = std::move(top);
            blocks_.pop_back();
            close(block, i);
        }
    }

    void note_exit(std::size_t i) {
        for (auto block = blocks_.rbegin();; ++block) {
            if (word(i) == "goto") {
                if (const auto label = block->labels.extract(std::string{word(i + 1)}))
                    return mark(tokens_[label.mapped()].end, Loop::Last);
            }
            if (block->opener == Opener::Function) return;
            block->has_exit = true;
            if (word(i) == "break" && block->opener != Opener::Plain) return;
        }
    }

    void close(const Block& block, std::size_t last) {
        if (block.opener == Opener::While) {
            const std::size_t length = block.body - block.first - 1;
            const bool is_constant = (length == 1 && word(block.body - 1) == "true") ||
                                     (length == 3 && word(block.first + 1) == "self" &&
                                      word(block.body - 1) == "exists");
            // The mark goes round the whole loop, since its condition may wait.
            insertions.emplace(tokens_[block.first].start, " do ");
            mark(tokens_[block.first].start, sort_of(block, is_constant, last + 1));
            insertions.emplace(tokens_[last].end, " end ");
        } else if (block.opener == Opener::Repeat) {
            const std::size_t after = end_of_expression(last + 1);
            mark(tokens_[block.first].end,
                 sort_of(block, after == last + 2 && word(last + 1) == "false", after));
        }
    }

    [[nodiscard]] Loop sort_of(const Block& block, bool is_constant, std::size_t after) const {
        if (is_constant && !block.has_exit) return Loop::Endless;
        for (auto outer = blocks_.rbegin(); word(after) == "end"; ++outer, ++after) {
            if (outer->opener == Opener::Function) return Loop::Last;
        }
        return Loop::Followed;
    }

    /// The next statement begins with a word, straight after something that ends a value.
    [[nodiscard]] std::size_t end_of_expression(std::size_t i) const {
        int depth = 0;
        for (bool has_value = false; i < tokens_.size(); ++i) {
            const std::string_view text = word(i);
            const bool is_operator = text == "and" || text == "or" || text == "not";
            const bool is_word =
                !text.empty() && !is_operator &&
                (std::isalnum(static_cast<unsigned char>(text[0])) != 0 || text[0] == '_');
            if (depth == 0 && has_value && (is_word || text == ";")) break;
            const bool closes = text == ")" || text == "]" || text == "}";
            depth += text == "(" || text == "[" || text == "{" ? 1 : closes ? -1 : 0;
            has_value = is_word || closes || tokens_[i].is_string;
        }
        return i;
    }

    void mark(std::size_t offset, Loop loop) {
        insertions.emplace(
            offset, format_text(" local {}; ", loop_marks.at(static_cast<std::size_t>(loop))));
    }

    std::vector<LuaToken> tokens_;
    std::vector<Block> blocks_;
};

Loop loop_in_frame(lua_State* thread, const lua_Debug& frame) {
    constexpr double countless = 1e6;  // turns
    Loop found = Loop::None;
    int hidden = 0;
    for (int i = 1; const char* local = lua_getlocal(thread, &frame, i); ++i, lua_pop(thread, 1)) {
        const std::string_view name = local;
        // A numeric `for` has three hidden variables. The second is its limit, or the turns left.
        hidden = name == "(for state)" ? hidden + 1 : 0;
        if (hidden == 2 && lua_type(thread, -1) == LUA_TNUMBER &&
            lua_tonumber(thread, -1) >= countless)
            found = Loop::Endless;
        const auto* mark = std::ranges::find(loop_marks, name);
        if (mark != loop_marks.end())
            found = std::max(found, static_cast<Loop>(mark - loop_marks.begin()));
    }
    return found;
}

}  // namespace

std::optional<std::string> mark_loops(std::string_view source) {
    const auto has = [&](std::string_view word) { return source.find(word) != source.npos; };
    if (!has("while") && !has("repeat") && !has("goto")) return std::nullopt;
    const LoopMarker marker{source};
    if (marker.insertions.empty()) return std::nullopt;
    std::string marked;
    std::size_t copied = 0;
    for (const auto& [offset, text] : marker.insertions) {
        marked.append(source.substr(copied, offset - copied)).append(text);
        copied = offset;
    }
    return marked.append(source.substr(copied));
}

Loop loop_of(lua_State* thread, std::uint64_t waits) {
    constexpr int deepest = 32;
    constexpr std::uint64_t waits_of_a_plain_function = 3;
    std::array<const void*, deepest> functions{};
    Loop found = Loop::None;
    bool recurs = false;
    lua_Debug frame{};
    // Level 0 is the binding that is running.
    for (int level = 1; level < deepest && lua_getstack(thread, level, &frame) != 0; ++level) {
        lua_getinfo(thread, "ft", &frame);
        const void* function =
            lua_iscfunction(thread, -1) != 0 ? nullptr : lua_topointer(thread, -1);
        lua_pop(thread, 1);
        if (function == nullptr) continue;
        // A tail call leaves no trace of its caller, which may have been the same function.
        recurs |= std::ranges::count(functions, function) > 0 ||
                  (frame.istailcall != 0 && waits > waits_of_a_plain_function);
        functions.at(level) = function;
        // Whatever called a loop's function may have more to do.
        if (found == Loop::Last) found = Loop::Followed;
        found = std::max(found, loop_in_frame(thread, frame));
    }
    return recurs ? std::max(found, Loop::Last) : found;
}

}  // namespace murk
