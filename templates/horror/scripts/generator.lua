-- The generator brings back the door, for the player and for the man outside.
return {
    prompt = "Start",
    use = function()
        if murk.flags.generator then return murk.caption("It is running.") end
        murk.flags.generator, murk.flags.blackout, murk.flags.goal = true, false, nil
        murk.music("dread")
        local stalker = murk.find("Stalker")
        stalker:think(false)
        stalker:play("walk")
        murk.cutscene(function()
            murk.camera("Entrance")
            stalker:walk_to(murk.find("Mat"))
        end)
        stalker:think(true)
        require("story").set_goal("keys")
        murk.save()
    end,
}
