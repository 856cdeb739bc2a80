-- Each leaf of the shop's door opens for anyone who is near, unless the power is off.
local door = {}

function door.tick(self)
    local near = false
    for _, who in ipairs { murk.player(), table.unpack(murk.all("walker")) } do
        near = near or (who.position - self.position):length() < 2
    end
    local open = near and not murk.flags.blackout
    if open and not self.open and self.name == "Left door" then murk.sound("chime") end
    self.open = open
end

return door
