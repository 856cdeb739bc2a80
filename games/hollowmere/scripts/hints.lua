-- Each hint is shown once, when its moment has lasted a little. {use} and the like become the
-- names of the player's own keys. murk.data.reading counts down while a hint or news is on screen.
local arms = require "arms"
local journal = require "journal"

local SETTLE = 45 -- ticks of walking, so that no hint falls during a talk
local TICKS_A_LETTER, LONGEST_READING = 5, 270

local function has(item)
    return murk.count(item) > 0
end

local function is_near(name, metres)
    local thing = murk.find(name)
    return thing and (thing.position - murk.player().position):length() < metres
end

local function is_by_candles()
    for _, stand in ipairs(murk.all("save_point")) do
        if is_near(stand.name, 7) then
            return true
        end
    end
end

local function is_new_here()
    return murk.level() == "village" and journal.stage() == "ask" and not murk.flags.met_elf
end

-- The first that applies is next. `after` takes the place of SETTLE, and for one that is
-- `urgent`, standing still counts as walking.
local HINTS = {
    { name = "walk", after = 0, when = is_new_here,
        text =
            "{forward} {left} {back} {right} to walk, {run} to run.\nMouse or stick to look." },
    { name = "talk", after = 0, when = is_new_here,
        text = "Someone waits with a lantern by the well.\nPress {use} to talk." },
    { name = "cart", after = 1, when = function() return is_near("cart", 4) end,
        text = "{use} to climb in or out. Hold {forward} to roll." },
    { name = "sword", urgent = true, after = 90,
        when = function() return has("sword") or has("fine_sword") end,
        text = "{attack} to strike.\nLet the power gauge fill between blows." },
    { name = "poison", after = 0, when = function() return murk.stats().poisoned > 0 end,
        text = "Poisoned. It passes, or a pale herb ends it." },
    { name = "spell", when = function() return has("ember_tome") end,
        text = "{magic} to throw fire. Magic returns slowly." },
    { name = "knife", urgent = true, after = 90,
        when = function() return arms.in_manor() and murk.equipped("weapon") end,
        text = "Here, hold {aim} to ready a weapon, then press {attack}." },
    { name = "unarmed", after = 90, when = function() return is_near("hall_knife", 20) end,
        text = "Something glints on the table by the door." },
    { name = "crossbow", urgent = true, after = 90,
        when = function() return murk.equipped("weapon") == "crossbow" end,
        text = "{reload} to load. Hold {aim} to aim, and {attack} to shoot." },
    { name = "no_bolts", after = 0,
        when = function()
            return murk.equipped("weapon") == "crossbow" and murk.flags.hint_crossbow
                and murk.count("bolts") + murk.rounds("crossbow") == 0
        end,
        text = "No bolts. {inventory} opens your pack: equip a blade." },
    { name = "embers", urgent = true, after = 60,
        when = function() return murk.level() == "library" and not murk.flags.library_lit end,
        text = "Embers still glow in the hearth." },
    { name = "statue", urgent = true, after = 30,
        when = function() return is_near("water_bearer", 2) and not murk.flags.niche_open end,
        text = "Walk into the statue to push it." },
    { name = "herb", when = function() return has("red_herb") end,
        text = "{inventory} opens your pack. A red herb heals." },
    { name = "mix", when = function() return has("red_herb") and has("pale_herb") end,
        text = "Combine a red herb with a pale one for a draught." },
    { name = "crests", after = 90, when = function() return journal.stage() == "combine" end,
        text = "The two halves would fit. Combine them in your pack." },
    { name = "journal", after = 150, when = function() return journal.has_reached("descend") end,
        text = "{map}: the map. {pause}: your journal." },
    { name = "save", after = 1, when = is_by_candles,
        text = "To save, press {use} at a stand of candles." },
    { name = "hurt", after = 0,
        when = function() return murk.stats().condition == "danger" end,
        text = "You are badly hurt. Use a remedy, or go back to Ilse." },
}

local hints = {}

local function next_due()
    for _, hint in ipairs(HINTS) do
        if not murk.flags["hint_" .. hint.name] and hint.when() then
            return hint
        end
    end
end

function hints.tick()
    local data = murk.data
    local position = murk.player().position
    local steps = position == data.last_position and 0 or 1
    data.last_position = position
    if (data.reading or 0) > 0 then
        data.reading = data.reading - 1
        return
    end
    local hint = next_due()
    steps = hint and hint.urgent and 1 or steps
    data.hint_ticks = hint and hint.name == data.hint_due and data.hint_ticks + steps or 0
    data.hint_due = hint and hint.name
    if hint and data.hint_ticks >= (hint.after or SETTLE) then
        murk.flags["hint_" .. hint.name] = true
        data.reading = math.min(TICKS_A_LETTER * #hint.text, LONGEST_READING)
        murk.caption(hint.text)
    end
end

return hints
