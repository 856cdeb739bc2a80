-- The torch's beam and battery. Resting it brings the charge back, so it is never dead for good.
local torch = {}
local SECONDS_LIT, SECONDS_TO_RECOVER = 70, 15

function torch.make()
    local player = murk.player()
    local right = player.forward:cross(murk.vec(0, 1, 0))
    local hand = player.position + murk.vec(0, 1.5, 0) + right * 0.15
    local beam = murk.spawn("light", hand, { name = "Beam", cone = 52, on = false })
    beam.yaw, beam.colour = player.yaw, "#fff0d0"
    beam.parent = player -- now it turns with the view
    murk.flags.charge = 1
end

function torch.update()
    local beam, charge = murk.find("Beam"), murk.flags.charge
    if murk.count("torch") == 0 then return end
    if murk.pressed("torch") or (beam.on and charge == 0) then
        beam.on = not beam.on
        murk.sound("click")
    end
    charge = charge + (beam.on and -1 / SECONDS_LIT or 1 / SECONDS_TO_RECOVER) / 60
    murk.flags.charge = math.min(math.max(charge, 0), 1)
    beam.power = 40 + 260 * math.min(murk.flags.charge * 4, 1)
end

function torch.show_battery()
    if murk.count("torch") == 0 then return end
    murk.rect(278, 12, 28, 10, { colour = "#bdc" })
    murk.rect(306, 15, 2, 4, { colour = "#bdc" })
    murk.rect(279, 13, 26, 8, { colour = "#000" })
    local charge = murk.flags.charge
    murk.rect(280, 14, 24 * charge, 6, { colour = charge > 0.25 and "#7d9" or "#e43" })
end

return torch
