#include <BulletCollision/CollisionDispatch/btGhostObject.h>
#include <BulletDynamics/Character/btKinematicCharacterController.h>
#include <btBulletCollisionCommon.h>

#include "workload.hpp"

namespace murk::bench {
namespace {

const MoveSettings character;

btVector3 to_bullet(Vec3 v) {
    return {v.x, v.y, v.z};
}

btTransform moved_to(Vec3 position) {
    return btTransform{btQuaternion::getIdentity(), to_bullet(position)};
}

class Bullet final : public Contender {
public:
    explicit Bullet(const std::vector<Triangle>& triangles) {
        for (const auto& [a, b, c] : triangles) {
            mesh_.addTriangle(to_bullet(a), to_bullet(b), to_bullet(c));
        }
        shape_ = std::make_unique<btBvhTriangleMeshShape>(&mesh_, true);
        level_.setCollisionShape(shape_.get());
        broadphase_.getOverlappingPairCache()->setInternalGhostPairCallback(&pair_callback_);
        world_.addCollisionObject(&level_, btBroadphaseProxy::StaticFilter);
        ghost_.setCollisionShape(&capsule_);
        ghost_.setCollisionFlags(btCollisionObject::CF_CHARACTER_OBJECT);
        world_.addCollisionObject(&ghost_, btBroadphaseProxy::CharacterFilter,
                                  btBroadphaseProxy::StaticFilter);
        controller_.setGravity({0, -character.gravity, 0});
        controller_.setMaxSlope(glm::radians(character.slope_limit));
        controller_.setJumpSpeed(std::sqrt(2 * character.gravity * character.jump_height));
    }

    void build() override { const btBvhTriangleMeshShape shape{&mesh_, true}; }

    bool sweep(const ShortSweep& sweep) override {
        const btTransform from = moved_to(sweep.centre);
        const btTransform to = moved_to(sweep.centre + sweep.displacement);
        btCollisionWorld::ClosestConvexResultCallback result{from.getOrigin(), to.getOrigin()};
        result.m_collisionFilterMask = btBroadphaseProxy::StaticFilter;
        world_.convexSweepTest(&capsule_, from, to, result);
        return result.hasHit();
    }

    void put(Vec3 feet) override {
        controller_.reset(&world_);
        // Bullet turns the ghost when told which way is up, which would lay the capsule down.
        ghost_.setWorldTransform(moved_to(feet + up * character.radii.y));
        world_.updateSingleAabb(&ghost_);
    }

    Vec3 tick(MoveCommand command) override {
        controller_.setWalkDirection(to_bullet(command.velocity * tick_seconds));
        if (command.jump && controller_.onGround()) controller_.jump();
        controller_.updateAction(&world_, tick_seconds);
        const btVector3& centre = ghost_.getWorldTransform().getOrigin();
        return {centre.x(), centre.y() - character.radii.y, centre.z()};
    }

private:
    btTriangleMesh mesh_;
    std::unique_ptr<btBvhTriangleMeshShape> shape_;
    btCapsuleShape capsule_{character.radii.x, 2 * (character.radii.y - character.radii.x)};
    btCollisionObject level_;
    btPairCachingGhostObject ghost_;
    btGhostPairCallback pair_callback_;
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broadphase_;
    btCollisionWorld world_{&dispatcher_, &broadphase_, &configuration_};
    btKinematicCharacterController controller_{
        &ghost_, &capsule_, character.step_height, {0, 1, 0}};
};

}  // namespace

std::unique_ptr<Contender> make_bullet(const std::vector<Triangle>& triangles) {
    return std::make_unique<Bullet>(triangles);
}

}  // namespace murk::bench
