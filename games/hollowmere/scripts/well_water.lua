-- The village well, which fills once the Drinker is dead.
local well = { prompt = "Look" }

function well.tick(self)
    if murk.flags.drinker_dead and not self.data.full then
        self.data.full = true
        local brim = self.position + murk.vec(0, 1.4, 0)
        murk.spawn("prop", self.position, { name = "well_overflow", model = "well_overflow" })
        murk.spawn("emitter", brim, { name = "well_spray", effect = "splash", rate = 0.4 })
        murk.spawn("sound", brim, { name = "well_rush", sound = "water_rush", volume = 0.5 })
    end
end

function well.use(self)
    murk.say(self.data.full and "Cold, clear, and more than the well can hold."
        or "Dry to the bottom. Far down, something swallows.")
end

return well
