-- Each leaf of the shop's door opens for anyone who is near, unless the power is off.
return {
    tick = function(self)
        local function near(who) return (who.position - self.position):length() < 2 end
        self.open = not murk.flags.blackout and (near(murk.player()) or near(murk.find("Nurse"))
            or near(murk.find("Driver")) or near(murk.find("Stalker")))
    end,
}
