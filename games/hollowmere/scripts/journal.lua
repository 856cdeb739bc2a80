-- Works the journal out from the state of the game, so that things may be done in any order.
local arms = require "arms"

local PAUSE = 100 -- ticks, in which to read what was just picked up

local function has(item)
    return murk.count(item) > 0
end

local function in_dungeon(name)
    return murk.level() == "dungeon" and murk.find(name)
end

-- In the order of the story. The last that holds is the stage, and it never goes back.
local STAGES = {
    { "ask", function() return true end },
    { "descend", function() return murk.flags.quest_taken end },
    { "mine", function()
        local start = in_dungeon("start")
        return start and (murk.player().position - start.position):length() < 10
    end },
    { "guardroom", function() return in_dungeon("hall_door") and murk.find("hall_door").open end },
    { "cells", function() return has("iron_key") end },
    { "lever", function() return in_dungeon("cells_door") and murk.find("cells_door").open end },
    { "crypt", function() return in_dungeon("lever") and murk.find("lever").data.pulled end },
    { "seal", function() return murk.flags.reached_cistern end },
    { "manor", function() return has("gate_key") end },
    { "crests", arms.in_manor },
    { "combine", function() return has("crest_sun") and has("crest_moon") end },
    { "cistern", function() return has("cistern_key") end },
    { "drinker", function() return murk.level() == "cistern" end },
}

local journal = {}

function journal.stage()
    return STAGES[murk.data.stage or 1][1]
end

function journal.has_reached(stage)
    for index = 1, murk.data.stage or 1 do
        if STAGES[index][1] == stage then
            return true
        end
    end
    return false
end

local function follow_crest(quest, item, stage)
    if has(item) or has("cistern_key") then
        return murk.finish_quest(quest)
    end
    return stage and murk.advance_quest(quest, stage)
end

-- Returns whether there was news.
local function write()
    local told = has("stewards_note")
    local clue = has("ladys_diary") and "dial" or told and "diary"
    local well = murk.advance_quest("well", journal.stage())
    local sun = follow_crest("sun", "crest_sun", clue)
    local moon = follow_crest("moon", "crest_moon", told and "cellar")
    return well or sun or moon
end

function journal.tick()
    local data = murk.data
    for index = #STAGES, (data.stage or 1) + 1, -1 do
        if STAGES[index][2]() then
            data.stage, data.journal_ticks = index, 0
            break
        end
    end
    data.journal_ticks = ((data.journal_ticks or 0) + 1) % PAUSE
    if data.journal_ticks == 0 and (data.reading or 0) == 0 and write() then
        data.reading = PAUSE
    end
end

return journal
