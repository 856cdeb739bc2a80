-- Each leaf of the shop's door opens for anyone who is near, unless the power is off.
return {
    tick = function(self)
        local near = (murk.player().position - self.position):length() < 2
        for _, name in ipairs { "Nurse", "Driver", "Stalker" } do
            near = near or (murk.find(name).position - self.position):length() < 2
        end
        self.open = near and not murk.flags.blackout
    end,
}
