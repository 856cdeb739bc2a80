#include <charconv>
#include <map>

#include "core/text.hpp"
#include "import/maya/graph.hpp"

namespace murk::maya {
namespace {

/// The names of the whole, then those of each component.
constexpr std::string_view spellings[] = {
    // Transforms.
    "t translate, tx translateX, ty translateY, tz translateZ",
    "r rotate, rx rotateX, ry rotateY, rz rotateZ",
    "s scale, sx scaleX, sy scaleY, sz scaleZ",
    "sh shear, shxy shearXY, shxz shearXZ, shyz shearYZ",
    "ra rotateAxis, rax rotateAxisX, ray rotateAxisY, raz rotateAxisZ",
    "jo jointOrient, jox jointOrientX, joy jointOrientY, joz jointOrientZ",
    "rp rotatePivot, rpx rotatePivotX, rpy rotatePivotY, rpz rotatePivotZ",
    "sp scalePivot, spx scalePivotX, spy scalePivotY, spz scalePivotZ",
    "rpt rotatePivotTranslate, rptx, rpty, rptz",
    "spt scalePivotTranslate, sptx, spty, sptz",
    "ro rotateOrder",
    "it inheritsTransform",
    "opm offsetParentMatrix",
    "lp localPosition, lpx localPositionX, lpy localPositionY, lpz localPositionZ",
    // Cameras.
    "cap cameraAperture, hfa horizontalFilmAperture, vfa verticalFilmAperture",
    "fio filmOffset, hfo horizontalFilmOffset, vfo verticalFilmOffset",
    "fl focalLength",
    "ff filmFit",
    "ffo filmFitOffset",
    "cs cameraScale",
    "o orthographic",
    "ow orthographicWidth",
    "lsr lensSqueezeRatio",
    "psc preScale",
    "ptsc postScale",
    "frv filmRollValue",
    "ct filmTranslate, fth filmTranslateH, ftv filmTranslateV",
    // Aims, curves, sets and layers.
    "tg target",
    "wum worldUpMatrix",
    "ta twist",
    "ktv keyTimeValue",
    "dsm dagSetMembers",
    "dnsm dnSetMembers",
    "do drawOverride",
    // Meshes and their history. The render size is "w" and "h" too.
    "vt vrts",
    "pt pnts",
    "io intermediateObject",
    "i inMesh",
    "ig inputGeometry",
    "txf transform",
    "w width",
    "h height",
    "d depth",
    "ax axis",
};

std::map<std::string_view, AttributeName> names_by_spelling() {
    std::map<std::string_view, AttributeName> names;
    for (const std::string_view row : spellings) {
        const std::vector<std::string_view> parts = split(row, ',');
        for (std::size_t i = 0; i < parts.size(); ++i) {
            for (const std::string_view spelling : split_words(parts[i])) {
                names[spelling] = {row.substr(0, row.find(' ')), i == 0 ? 0 : i - 1};
            }
        }
    }
    return names;
}

}  // namespace

AttributeName attribute_name(std::string_view spelt) {
    static const auto names = names_by_spelling();
    const std::size_t bracket = spelt.find('[');
    const auto found = names.find(spelt.substr(0, bracket));
    if (found == names.end()) return {};
    AttributeName name = found->second;
    if (bracket == std::string_view::npos) return name;
    // Of the parts of an array's elements, only an aim's targets matter.
    if (!spelt.ends_with(']') && name.key != "tg") return {};
    std::from_chars(spelt.data() + bracket + 1, spelt.data() + spelt.size(), name.first);
    return name;
}

}  // namespace murk::maya
