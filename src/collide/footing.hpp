// Decides what can be stood on.
#pragma once

#include "collide/move.hpp"
#include "collide/planes.hpp"
#include "collide/probe.hpp"

namespace murk {

struct Foothold {
    Contact ground;
    double level = 0;      // the height that the next step is measured from
    bool on_step = false;  // resting on the rim of a step, where the contact itself is steep
};

/// How a mover comes to touch something.
struct Approach {
    double level = 0;  // of its last foothold, or of its feet in the air
    bool grounded = true;
    bool pushing = true;  // it is heading into what it touches
};

class Footing {
public:
    Footing(const Probe& probe, const MoveSettings& settings);

    /// Metres of rise in a metre at the slope limit.
    [[nodiscard]] double steepest_grade() const { return steepest_grade_; }
    /// Metres below the feet within which ground is stepped down to, not fallen to.
    [[nodiscard]] double step_down() const { return step_ * 1.15; }

    /// On a gentle surface, or on the rim of a step.
    [[nodiscard]] std::optional<Foothold> on(const Touch& touch, const Approach& approach) const;
    /// Between steep surfaces that together hold it up as gentle ground would.
    [[nodiscard]] std::optional<Foothold> wedged(const Planes& planes, const Touch& last) const;

private:
    [[nodiscard]] bool is_gentle(DVec3 normal) const { return normal.y >= least_upright_; }
    [[nodiscard]] std::optional<double> floor_under(DVec3 point, double depth) const;
    [[nodiscard]] bool has_floor_below(const Touch& rim) const;
    [[nodiscard]] bool tops_out(const Touch& touch, double height) const;

    const Probe& probe_;
    double step_;
    double least_upright_;
    double steepest_grade_;
};

}  // namespace murk
