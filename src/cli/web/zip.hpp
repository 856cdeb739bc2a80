#pragma once

#include "cli/web/site.hpp"

namespace murk {

/// The same files always give the same bytes. Only the page is deflated: the rest is compressed.
Bytes zip_site(const SiteFiles& files);

}  // namespace murk
