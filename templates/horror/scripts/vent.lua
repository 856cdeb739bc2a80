-- A trigger half way along the vent.
return {
    enter = function(self)
        if murk.flags.goal ~= "vent" then return end
        murk.flags.goal = "roof"
        murk.sound("banging")
        murk.shake(2.5, 1.5)
        murk.particles("dust", self.position + murk.vec(0, 0.4, -0.8))
    end,
}
