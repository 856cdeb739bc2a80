-- Unlocks and opens the doors that its `opens` property names. It works once.
local named = require "named"

local lever = { prompt = "Pull" }

function lever.use(self)
    if self.data.pulled then
        murk.caption("It will go no further.")
        return
    end
    self.data.pulled = true
    self.prompt = ""
    murk.sound("lever", { position = self })
    murk.wait(self:play("pull", { loop = false }))
    for _, door in ipairs(named(self.params.opens)) do
        door.locked = false
        door.open = true
    end
    murk.caption("Two chains take up their slack: one behind you, one up the stair.")
end

return lever
