-- The security monitor. Its material has the property screen = "Pumps", which names a camera.
local story = require "story"
local monitor = { prompt = "Watch" }
local following = { Pumps = "Aisles", Aisles = "Yard", Yard = "Pumps" }

function monitor.use()
    if murk.flags.mains_off then return murk.caption("It is dead.") end
    murk.camera("Desk")
    local caught = murk.screen {
        pause = false,
        tick = function()
            if murk.pressed("confirm") or murk.pressed("click") then
                murk.monitor("monitor", following[murk.monitor("monitor")])
                murk.sound("static")
            end
            return murk.flags.goal == "cameras" and murk.monitor("monitor") == "Yard"
        end,
        draw = function()
            murk.text(murk.monitor("monitor"), 48, 190)
            murk.text("{confirm} Next   {cancel} Back", 272, 190, { align = "right" })
        end,
    }
    if not caught then return murk.camera() end
    murk.cutscene({ skip = false }, murk.wait, 3.5)
    murk.camera()
    story.cut_power()
end

return monitor
