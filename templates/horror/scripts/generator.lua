-- The generator brings back the door, for the player and for the man outside.
local story = require "story"
local generator = { prompt = "Start" }

function generator.use()
    if murk.flags.generator then return murk.caption("It is running.") end
    story.set_goal("generator")
    murk.flags.blackout = false
    murk.music("dread")
    murk.cutscene(function()
        murk.camera("Entrance")
        murk.find("Stalker"):think(false)
        murk.find("Stalker"):play("walk")
        murk.find("Stalker"):walk_to(murk.find("Mat"))
        murk.find("Stalker"):think(true)
    end)
    murk.save()
end

return generator
