#include "frame/draw_list.hpp"

#include <algorithm>
#include <tuple>

namespace murk {

void DrawList::clear() {
    mesh.vertices.clear();
    mesh.indices.clear();
    sky.clear();
    opaque.clear();
    blended.clear();
    foremost.clear();
}

void DrawList::plan(const Frame& frame) {
    clear();
    plan_sky(frame);

    gather(frame);
    sort_pieces();
    sieve_.aim(frame.view, frame.look);
    for (auto first = pieces_.begin(); first != pieces_.end();) {
        const auto last = std::find_if(first, pieces_.end(), [&](const Piece& piece) {
            return piece.material != first->material;
        });
        add_run({first, last}, first->material->blend == Blend::Opaque ? opaque : blended);
        first = last;
    }
    plan_foremost(frame.foremost);
}

void DrawList::plan_foremost(const MovingMesh& layer) {
    for (const bool blends : {false, true}) {
        for (const Batch& batch : layer.mesh.batches) {
            const Piece piece{&layer.mesh, &batch, layer.materials[batch.material]};
            if ((piece.material->blend != Blend::Opaque) == blends) add_run({&piece, 1}, foremost);
        }
    }
}

void DrawList::plan_sky(const Frame& frame) {
    if (!frame.look.sky || !frame.sky.mesh) return;
    sieve_.aim({{{}, frame.view.eye.rotation}, frame.view.projection}, frame.look);
    for (const Batch& batch : frame.sky.mesh->batches) {
        const Piece piece{frame.sky.mesh, &batch, &frame.sky.materials[batch.material]};
        add_run({&piece, 1}, sky);
    }
}

void DrawList::gather(const Frame& frame) {
    const Frustum frustum{frame.view, frame.draw_distance()};
    const auto consider = [&](const Mesh& source, const Batch& batch, const Material& material) {
        if (!frustum.touches(batch.bounds)) return;
        pieces_.push_back({&source, &batch, &material,
                           glm::distance(batch.bounds.centre(), frame.view.eye.position),
                           pieces_.size()});
    };
    pieces_.clear();
    for (const StillMesh& still : frame.still) {
        for (const Batch& batch : still.mesh->batches)
            consider(*still.mesh, batch, still.materials[batch.material]);
    }
    for (const Batch& batch : frame.moving.mesh.batches) {
        consider(frame.moving.mesh, batch, *frame.moving.materials[batch.material]);
    }
}

void DrawList::sort_pieces() {
    // Near things first, so that the depth test saves the most work.
    std::ranges::sort(pieces_, {}, [](const Piece& piece) {
        return std::pair{piece.distance, piece.order};
    });
    ranked_.clear();
    for (Piece& piece : pieces_) {
        piece.material_rank = std::ranges::find(ranked_, piece.material) - ranked_.begin();
        if (piece.material_rank == ranked_.size()) ranked_.push_back(piece.material);
    }
    std::ranges::sort(pieces_, {}, [](const Piece& piece) {
        const bool blends = piece.material->blend != Blend::Opaque;
        // Decals go after all that they could lie on, and before all that could be in front.
        const int layer =
            blends ? (piece.material->decal ? 2 : 3) : (piece.material->decal ? 1 : 0);
        return blends ? std::tuple{layer, std::size_t{0}, -piece.distance, piece.order}
                      : std::tuple{layer, piece.material_rank, piece.distance, piece.order};
    });
}

void DrawList::add_run(std::span<const Piece> run, std::vector<Draw>& draws) {
    auto close_draw = [&, first = mesh.indices.size()](bool near) mutable {
        if (mesh.indices.size() == first) return;
        draws.push_back({run.front().material, static_cast<std::uint32_t>(first),
                         static_cast<std::uint32_t>(mesh.indices.size() - first), near});
        first = mesh.indices.size();
    };
    near_indices_.clear();
    for (const Piece& piece : run) {
        sieve_.sift(*piece.mesh, *piece.batch, piece.material->double_sided, mesh, near_indices_);
    }
    close_draw(false);
    mesh.indices.insert(mesh.indices.end(), near_indices_.begin(), near_indices_.end());
    close_draw(true);
}

}  // namespace murk
