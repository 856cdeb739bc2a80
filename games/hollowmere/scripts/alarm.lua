-- Wakes the enemy that `wakes` names, `after` so many seconds. It counts ticks, to outlast a save.
local alarm = {}

function alarm.tick(self)
    self.data.ticks = (self.data.ticks or 0) + 1
    if self.data.ticks < self.params.after * 60 then
        return
    end
    local sleeper = murk.find(self.params.wakes)
    if sleeper and sleeper:state() == "dormant" then
        sleeper:wake()
    end
    self:remove()
end

return alarm
