-- The library's embers. Its flames and lamps have `when = "library_lit"`.
local hearth = { prompt = "Stir the embers" }

function hearth.use(self)
    murk.particles("embers", self, 2)
    murk.wait(0.4)
    murk.sound("cast", { pitch = 0.6 })
    murk.flags.library_lit = true
    murk.caption("The fire leaps up, and every candle with it.")
end

return hearth
