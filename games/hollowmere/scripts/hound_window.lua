-- A hound comes in at the marker `hound_sill` when the player passes with the library's crossbow.
local GRACE = 1.2 -- seconds in which to raise it

local window = {}

function window.enter(self)
    if self.data.broken or murk.count("crossbow") == 0 then
        return
    end
    self.data.broken = true
    local sill = murk.find("hound_sill")
    murk.sound("glass")
    murk.particles("frost", sill.position + murk.vec(0, 0.6, 0), 2)
    murk.particles("dust", sill, 2)
    local hound =
        murk.spawn("enemy", sill, { actor = "hound", name = "corridor_hound", reaction = GRACE })
    hound:face(murk.player())
    hound:wake()
end

return window
