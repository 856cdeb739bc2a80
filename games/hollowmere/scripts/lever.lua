-- Unlocks and opens the door that its `opens` property names. It works once.
local lever = { prompt = "Pull" }

function lever.use(self)
    if self.data.pulled then
        murk.caption("It will go no further.")
        return
    end
    local door = assert(murk.find(self.params.opens), "'opens' names nothing in this level")
    self.data.pulled = true
    self.prompt = ""
    murk.sound("lever", { position = self })
    murk.wait(self:play("pull", { loop = false }))
    door.locked = false
    door.open = true
    murk.caption("Far behind you, a chain takes up its slack.")
end

return lever
