-- A hound watches the player through the gallery's clear window, and comes in by it when they pass
-- again with the library's crossbow. The flag swaps the pane for its wreckage in the plates.
local GRACE = 1.2 -- seconds in which to raise the crossbow
local LEAP = 1.3 -- metres into the gallery

local window = {}

-- Moves a prop in an arc that is `rise` higher than a straight line.
local function bound(hound, goal, ticks, rise)
    local start = hound.position
    hound:face(goal)
    for tick = 1, ticks do
        local share = tick / ticks
        local lift = murk.vec(0, 4 * rise * share * (1 - share), 0)
        hound.position = start + (goal - start) * share + lift
        murk.wait(1 / 60)
    end
end

local function slink_away(hound)
    local lair = murk.find("hound_lair").position
    hound:face(murk.player(), 0.3)
    murk.sound("hound_idle", { position = hound })
    murk.wait(1)
    hound:play("walk", { speed = 1.5 })
    hound:face(lair, 0.3)
    bound(hound, lair, 130, 0)
    hound.visible = false
end

local function burst_in(outside)
    local sill = murk.find("hound_sill")
    local landing = sill.position + sill.forward * LEAP
    landing = murk.vec(landing.x, 0, landing.z)
    outside.position, outside.visible = murk.find("hound_run_up").position, true
    outside:play("run")
    bound(outside, sill.position, 12, 0.1)
    murk.flags.window_broken = true
    murk.sound("glass")
    for step = 1, 4 do
        murk.particles("shards", sill.position + (sill.forward + murk.vec(0, 1.5, 0)) * step / 5)
    end
    bound(outside, landing, 20, 0.5)
    outside:remove()
    local hound =
        murk.spawn("enemy", landing, { actor = "hound", name = "corridor_hound", reaction = GRACE })
    hound:face(murk.player())
    hound:wake()
end

function window.enter(self)
    local hound = murk.find("hound_outside")
    if self.data.broken then
        return
    elseif murk.count("crossbow") > 0 then
        self.data.broken = true
        burst_in(hound)
    elseif hound.visible then
        slink_away(hound)
    end
end

-- An earlier version's save knows that the hound came in, but has no flag for it.
function window.load(self)
    local hound = murk.find("hound_outside")
    if self.data.broken and hound then
        murk.flags.window_broken = true
        hound:remove()
    end
end

return window
