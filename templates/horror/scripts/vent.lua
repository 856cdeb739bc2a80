-- A trigger half way along the vent.
return {
    enter = function()
        if murk.flags.goal ~= "vent" then return end
        murk.sound("banging")
        murk.shake(2.5, 1.5)
        require("story").set_goal("roof")
    end,
}
