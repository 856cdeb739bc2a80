-- Shows its `line` to a player who passes without the item that it `needs`, until they have had it.
local reminder = {}

function reminder.enter(self)
    if murk.count(self.params.needs) > 0 then
        self:remove()
    else
        murk.caption(self.params.line)
    end
end

return reminder
