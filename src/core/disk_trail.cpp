#include "core/disk_trail.hpp"

#include <set>
#include <utility>

namespace murk {
namespace {

thread_local DiskTrail* innermost_trail = nullptr;

}  // namespace

DiskTrail::DiskTrail(Reach reach) : outer_(std::exchange(innermost_trail, this)), reach_(reach) {}

DiskTrail::~DiskTrail() {
    innermost_trail = outer_;
}

bool DiskTrail::is_followed() {
    return innermost_trail != nullptr;
}

void DiskTrail::note(const DiskAnswer& answer) {
    for (DiskTrail* trail = innermost_trail; trail != nullptr; trail = trail->outer_) {
        trail->answers_.push_back(answer);
        if (trail->reach_ == Reach::Private) break;
    }
}

std::vector<DiskAnswer> DiskTrail::answers() const {
    const std::set<DiskAnswer> each{answers_.begin(), answers_.end()};
    return {each.begin(), each.end()};
}

}  // namespace murk
