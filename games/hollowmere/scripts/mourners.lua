-- The garden's lamps fail, and when they come back the statues have left their plinths. The level
-- holds both sets of statues, and the flags choose between them.
local mourners = {}

local function gutter(...)
    for _, seconds in ipairs { ... } do
        murk.flags.garden_dark = not murk.flags.garden_dark
        murk.wait(seconds)
    end
end

local function get_down()
    murk.sound("bell")
    gutter(0.15, 0.35, 0.4)
    murk.fade(1, 0.3)
    murk.sound("stone_slide", { pitch = 1.3 })
    murk.wait(1.7)
    murk.flags.mourners_risen, murk.flags.garden_dark = true, false
    murk.sound("mourners")
    murk.fade(0)
    murk.shake(1.5, 0.7)
    murk.wait(0.8)
end

-- The trigger points at the manor. From the other side, they would gather behind the player.
function mourners.enter(self)
    local going_in = self.forward:dot(murk.player().position - self.position) < 0
    if going_in and not murk.flags.mourners_risen then
        murk.cutscene({ skip = false }, get_down)
    end
end

return mourners
