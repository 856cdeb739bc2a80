#include "platform/process.hpp"

namespace murk {

bool Process::write(ByteView bytes) {
    return std::fwrite(bytes.data(), 1, bytes.size(), pipe_) == bytes.size();
}

std::optional<std::string> Process::read_line() {
    std::string line;
    for (int c = 0; (c = std::fgetc(pipe_)) != '\n'; line += static_cast<char>(c)) {
        if (c == EOF) return line.empty() ? std::nullopt : std::optional{line};
    }
    if (line.ends_with('\r')) line.pop_back();
    return line;
}

}  // namespace murk
