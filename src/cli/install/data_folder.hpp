#pragma once

#include "core/file.hpp"

namespace murk {

/// `share/murk`, which holds the templates, the add-on and the Lua annotations: in the prefix that
/// murk is installed in, or in its build folder. Throws a ContentError if it is in neither.
Path data_folder();
/// Where that should be, whether or not it is.
Path data_path();

}  // namespace murk
