-- The torch's battery. Resting it brings the charge back, so it is never dead for good.
local torch = {}
local SECONDS_LIT, SECONDS_TO_RECOVER = 70, 15

function torch.update()
    local beam, charge = murk.find("Beam"), murk.flags.charge or 1
    if murk.pressed("torch") or (beam.on and charge == 0) then
        beam.on = not beam.on
        murk.sound("click")
    end
    charge = charge + (beam.on and -1 / SECONDS_LIT or 1 / SECONDS_TO_RECOVER) / 60
    murk.flags.charge = math.min(math.max(charge, 0), 1)
    beam.power = 50 + 370 * math.min(charge * 4, 1)
end

function torch.show_battery()
    murk.text("{torch} Torch", 308, 24, { align = "right", colour = "#bdc" })
    murk.rect(276, 12, 32, 9, { colour = "#344" })
    murk.rect(277, 13, 30 * murk.flags.charge, 7, { colour = "#7d9" })
end

return torch
