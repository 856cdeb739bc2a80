#pragma once

#include <string>

namespace murk {

/// Every key and built-in kind of a level's markup, from which the Blender add-on makes its panels.
std::string markup_json();

}  // namespace murk
