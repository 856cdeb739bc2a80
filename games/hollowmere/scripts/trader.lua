-- Odo has little left to sell, and gives advice away.
local people = require "people"

local NAME = "Odo"

local RUMOURS = {
    "The miners barred the crypt behind them. The lever is past the cells.",
    "Below the lift there is a wall that sounds hollow. Nobody stayed to ask why.",
    "Lean into the cart and it goes faster. Stopping is its own affair.",
}

local trader = { prompt = "Talk", tick = people.tick }

function trader.use(self)
    if not murk.flags.met_trader then
        murk.flags.met_trader = true
        people.say(self, NAME, "wave", "Bottles! Fine and dry! No? Then have some gossip. "
            .. "That still flows.")
    end
    local told = murk.flags.rumours_told or 0
    murk.flags.rumours_told = told + 1
    people.say(self, NAME, "talk", RUMOURS[told % #RUMOURS + 1])
end

return trader
