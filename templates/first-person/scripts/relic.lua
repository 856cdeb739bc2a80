-- The goal. In levels/tomb.blend, the trigger `relic` stands round the sun and has the custom
-- property script = "relic", which gives it the hooks in this table.
local relic = { prompt = "Take" }

-- Runs on the use key. `self` is the entity.
function relic.use(self)
    -- This waits for the player's answer, and returns its number.
    if murk.choose("The sun is warm. Take it?", { "Take it", "Leave it" }) ~= 1 then
        return
    end
    -- A cutscene holds the controls. Here +Y is up: Blender's (x, y, z) is (x, z, -y).
    murk.cutscene(function()
        murk.sound("pick_up")
        murk.particles("embers", self, 2)
        local face = self.position + murk.vec(0, 2.6, -2.6)
        murk.camera { target = face, seconds = 2 }
        murk.say("Go, then. I have kept it long enough.", "The statue")
        murk.ending("You carry the sun up into the morning.")
    end)
end

return relic
