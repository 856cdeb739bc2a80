-- Odo sells what his `sells` property lists, and gives advice away.
local journal = require "journal"
local people = require "people"

local NAME = "Odo"

local function between(first, last)
    return function()
        return journal.has_reached(first) and not (last and journal.has_reached(last))
    end
end

local TOPICS = {
    { name = "mine", question = "What is in the mine?", when = between("ask", "manor"), reply = {
        "Miners. That is the trouble. Take them one at a time, and never trade blow for blow.",
    } },
    { name = "hoard", question = "Heard of any treasure?", when = between("ask"), reply = {
        "Below the lift, among the bones, one wall sounds hollow. Nobody stayed to ask why.",
    } },
    { name = "manor", question = "What of the manor?", when = between("manor", "cistern"), reply = {
        "They take your sword at the door. Lovely manners. They have not ordered food since May.",
        "The footmen were always slow. Walk round them, and save your bolts for the dogs.",
    } },
    { name = "drinker", question = "Any last advice?", when = between("cistern"), reply = {
        "Big things turn slowly. Keep to its side. And pay me now.",
    } },
}

local trader = { prompt = "Talk", tick = people.tick }

function trader.use(self)
    local greeting = journal.has_reached("manor") and "Alive! And with coins, I hope."
        or "Back again? Everything is still very dry."
    if not murk.flags.met_trader then
        murk.flags.met_trader = true
        greeting = "Bottles! Some with things in! And gossip. That still flows."
    end
    people.gesture(self, "wave")
    local answers = { "Show me your wares.", "Goodbye." }
    if people.converse(self, NAME, greeting, TOPICS, answers) == 1 then
        self:use()
    end
end

return trader
