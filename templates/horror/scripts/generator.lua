-- The generator brings back the door, for the player and for the man outside.
local generator = { prompt = "Start" }

function generator.use()
    if murk.flags.generator then return murk.caption("It is running.") end
    murk.sound("clank")
    murk.flags.generator, murk.flags.blackout = true, false
    local stalker = murk.find("Stalker")
    murk.cutscene(function()
        murk.wait(1.5)
        murk.camera("Entrance")
        murk.music("dread")
        stalker:think(false)
        stalker:play("walk")
        stalker:walk_to(murk.find("Mat"), 1)
        stalker:play("idle")
        murk.wait(1.5)
        stalker:think(true)
    end)
    murk.say("That was the door. It opens for anyone.")
    murk.flags.goal = "keys"
    murk.save()
end

return generator
