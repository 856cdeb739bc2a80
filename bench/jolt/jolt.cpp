#include "collision/workload.hpp"

#if __has_include(<Jolt/Jolt.h>)

// As conda-forge's library was built. With any others it aborts.
#define JPH_CROSS_PLATFORM_DETERMINISTIC
#define JPH_OBJECT_STREAM
#define JPH_NO_DEBUG
#include <Jolt/Jolt.h>
// The rest need it first.
#include <Jolt/Core/Factory.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Character/CharacterVirtual.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/ShapeCast.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

namespace murk::bench {
namespace {

JPH::Vec3 to_jolt(Vec3 v) {
    return {v.x, v.y, v.z};
}

JPH::TriangleList jolt_triangles(const std::vector<Triangle>& triangles) {
    JPH::TriangleList list;
    list.reserve(triangles.size());
    for (const auto& [a, b, c] : triangles) list.emplace_back(to_jolt(a), to_jolt(b), to_jolt(c));
    return list;
}

class Jolt final : public Contender {
public:
    explicit Jolt(const std::vector<Triangle>& triangles) : triangles_(jolt_triangles(triangles)) {
        system_.Init(16, 0, 16, 16, layers_, any_layer_, any_pair_);
        system_.GetBodyInterface().CreateAndAddBody(
            {mesh(), JPH::RVec3::sZero(), JPH::Quat::sIdentity(), JPH::EMotionType::Static, 0},
            JPH::EActivation::DontActivate);
        system_.OptimizeBroadPhase();
        update_.mWalkStairsStepUp = {0, settings_.step_height, 0};
    }

    void build() override { (void)mesh(); }

    bool sweep(const ShortSweep& sweep) override {
        const JPH::RShapeCast cast{capsule_, JPH::Vec3::sOne(),
                                   JPH::RMat44::sTranslation(to_jolt(sweep.centre)),
                                   to_jolt(sweep.displacement)};
        JPH::ClosestHitCollisionCollector<JPH::CastShapeCollector> nearest;
        system_.GetNarrowPhaseQueryNoLock().CastShape(cast, {}, JPH::RVec3::sZero(), nearest);
        return nearest.HadHit();
    }

    void put(Vec3 feet) override {
        JPH::CharacterVirtualSettings chosen;
        chosen.mShape = capsule_;
        chosen.mMaxSlopeAngle = glm::radians(settings_.slope_limit);
        chosen.mSupportingVolume = {JPH::Vec3::sAxisY(), settings_.radii.y - settings_.radii.x};
        character_ = new JPH::CharacterVirtual{&chosen, to_jolt(feet + up * settings_.radii.y),
                                               JPH::Quat::sIdentity(), &system_};
    }

    Vec3 tick(MoveCommand command) override {
        const bool grounded =
            character_->GetGroundState() == JPH::CharacterBase::EGroundState::OnGround;
        float rise = grounded ? 0 : character_->GetLinearVelocity().GetY();
        if (grounded && command.jump)
            rise = std::sqrt(2 * settings_.gravity * settings_.jump_height);
        character_->SetLinearVelocity(
            to_jolt(command.velocity + up * (rise - settings_.gravity * tick_seconds)));
        character_->ExtendedUpdate(tick_seconds, {0, -settings_.gravity, 0}, update_, {}, {}, {},
                                   {}, scratch_);
        const JPH::RVec3 centre = character_->GetPosition();
        return {centre.GetX(), centre.GetY() - settings_.radii.y, centre.GetZ()};
    }

private:
    [[nodiscard]] JPH::ShapeRefC mesh() const {
        return JPH::MeshShapeSettings{triangles_}.Create().Get();
    }

    MoveSettings settings_;
    JPH::TriangleList triangles_;
    JPH::BroadPhaseLayerInterfaceTable layers_{1, 1};
    JPH::ObjectVsBroadPhaseLayerFilter any_layer_;
    JPH::ObjectLayerPairFilter any_pair_;
    JPH::PhysicsSystem system_;
    JPH::TempAllocatorImpl scratch_{1 << 22};
    JPH::ShapeRefC capsule_ =
        new JPH::CapsuleShape{settings_.radii.y - settings_.radii.x, settings_.radii.x};
    JPH::CharacterVirtual::ExtendedUpdateSettings update_;
    JPH::Ref<JPH::CharacterVirtual> character_;
};

}  // namespace

std::unique_ptr<Contender> make_jolt(const std::vector<Triangle>& triangles) {
    if (JPH::Factory::sInstance == nullptr) {
        JPH::RegisterDefaultAllocator();
        JPH::Factory::sInstance = new JPH::Factory;
        JPH::RegisterTypes();
    }
    return std::make_unique<Jolt>(triangles);
}

}  // namespace murk::bench

#else

std::unique_ptr<murk::bench::Contender> murk::bench::make_jolt(
    const std::vector<Triangle>& /*triangles*/) {
    return nullptr;
}

#endif
