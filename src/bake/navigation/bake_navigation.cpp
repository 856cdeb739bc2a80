#include "bake/navigation/bake_navigation.hpp"

namespace murk {

PackEntries bake_navigation(const BakedLevel&, const GameInfo&, const Settings&, const Place&,
                            Problems&) {
    return {};
}

}  // namespace murk
