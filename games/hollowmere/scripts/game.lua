-- The hooks of the game as a whole.
local arms = require "arms"
local hints = require "hints"
local journal = require "journal"

local TICKS_A_TOLL = 50 * 60

local game = { title = require "title" }

local function opening()
    murk.advance_quest("well", "ask")
    murk.fade(1)
    murk.sound("bell")
    murk.fade(0, 2)
    murk.say("Hollowmere, at dusk. You came for a bed and a drink. The inn has only the bed.")
end

function game.start()
    if murk.level() == "village" then
        murk.movie("opening")
        murk.cutscene(opening)
    end
    murk.flags.begun = true
end

function game.arrive()
    arms.arrive()
end

local function toll()
    if murk.level() == "village" and not murk.flags.drinker_dead then
        murk.data.since_toll = ((murk.data.since_toll or 0) + 1) % TICKS_A_TOLL
        if murk.data.since_toll == 0 then
            murk.sound("bell", { volume = 0.4 })
        end
    end
end

function game.tick()
    if murk.flags.begun and not murk.flags.drinker_dead then
        arms.tick()
        journal.tick()
        hints.tick()
        toll()
    end
end

return game
