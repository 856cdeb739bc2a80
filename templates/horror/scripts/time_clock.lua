-- A save point that also begins the shift.
local customers = require "customers"

return {
    prompt = "Clock in",
    use = function(self)
        if murk.flags.goal ~= "clock_in" then return self:use() end
        murk.sound("till")
        customers.arrive("Nurse")
    end,
}
