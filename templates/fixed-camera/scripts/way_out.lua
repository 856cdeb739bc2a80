-- The goal. In levels/study.blend, the trigger `way_out` stands over the front door and has the
-- custom property script = "way_out", which gives it the hooks in this table.
local way_out = { prompt = "Open" }

-- Runs on the use key.
function way_out.use()
    -- This waits for the player's answer, and returns its number.
    if murk.choose("The front door is on the latch.", { "Leave", "Stay" }) ~= 1 then
        return
    end
    murk.sound("door")
    -- Entities are found by their names in Blender.
    if murk.find("guard"):state() == "dead" then
        murk.ending("You walk out into the night.")
    else
        murk.ending("You walk out into the night. Something pads after you.")
    end
end

return way_out
