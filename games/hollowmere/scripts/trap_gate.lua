-- The cistern's gate, which only scripts/drinker.lua moves.
local gate = {}

function gate.tick(self)
    self.prompt = self.open and "" or "Lift"
end

function gate.use(self)
    if not self.open then
        murk.caption("It will not lift while the Drinker lives.")
    end
end

return gate
