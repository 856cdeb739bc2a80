-- Taking this pickup raises the sleepers that its `wakes` property names, one after another.
local named = require "named"

local SECONDS_APART = 2.5

local ambush = {}

-- The pickup's own hooks end when it is taken, so something that stays keeps the time.
function ambush.take(self)
    if self.data.sprung then
        return
    end
    self.data.sprung = true
    for index, sleeper in ipairs(named(self.params.wakes)) do
        murk.spawn("alarm", sleeper, { wakes = sleeper.name, after = (index - 1) * SECONDS_APART })
    end
end

return ambush
