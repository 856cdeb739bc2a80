-- Bars the shaft whenever the lift is away from this gate's floor.
local NEAR_ENOUGH = 0.3 -- metres

local gate = { prompt = "Look" }

function gate.tick(self)
    self.data.floor = self.data.floor or self.position.y
    local landed = math.abs(murk.find("lift").position.y - self.data.floor) < NEAR_ENOUGH
    if self.open ~= landed then
        self.open = landed
        self.prompt = ""
    end
end

function gate.use(self)
    if not self.open then
        murk.caption("The lift is on its way.")
    end
end

return gate
