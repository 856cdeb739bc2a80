-- The trigger's `sets` opens the niche. This adds the noise and the dust.
local plate = {}

function plate.enter()
    murk.sound("stone_slide", { pitch = 1.4 })
    murk.particles("dust", murk.find("about_statue"))
    murk.caption("The plate sinks, and the stone door drops.")
end

return plate
