-- The customers and the stalker have script = "walker", which gives them footsteps.
return {
    event = function(self, name)
        if name == "step" then murk.sound("step_wet_1", { position = self, pitch = 0.7, volume = 3 }) end
    end,
}
