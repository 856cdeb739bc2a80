-- Each hint is shown once, when its moment has lasted a little. {use} and the like become the
-- names of the player's own keys.
local arms = require "arms"
local journal = require "journal"

local SETTLE = 130 -- ticks, in which to read what was just picked up
local READING = 200 -- ticks more, before the next hint

local function has(item)
    return murk.count(item) > 0
end

local function is_near(name, metres)
    local thing = murk.find(name)
    return thing and (thing.position - murk.player().position):length() < metres
end

local function is_new_here()
    return journal.stage() == "ask" and not murk.flags.met_elf
end

-- The first that applies is next. `after` takes the place of SETTLE.
local HINTS = {
    { name = "walk", after = 1, when = is_new_here,
        text =
            "{forward} {left} {back} {right} to walk, {run} to run.\nMouse or stick to look." },
    { name = "talk", when = is_new_here,
        text = "Someone waits with a lantern by the well.\nPress {use} to talk." },
    { name = "cart", after = 1, when = function() return is_near("cart", 4) end,
        text = "{use} to climb in or out. Hold {forward} to roll." },
    { name = "sword",
        when = function() return has("sword") or has("fine_sword") end,
        text = "{attack} to strike. Let the power gauge fill between blows." },
    { name = "poison", after = 30, when = function() return murk.stats().poisoned > 0 end,
        text = "Poisoned. It passes, or a pale herb ends it." },
    { name = "spell", when = function() return has("ember_tome") end,
        text = "{magic} to throw fire. Magic returns slowly." },
    { name = "knife", when = function() return arms.in_manor() and murk.equipped("weapon") end,
        text = "Here, hold {aim} to ready a weapon, then press {attack}." },
    { name = "unarmed", after = 240, when = function() return is_near("hall_knife", 20) end,
        text = "Something glints on the table by the door." },
    { name = "crossbow", when = function() return murk.equipped("weapon") == "crossbow" end,
        text = "{reload} to load. Hold {aim} to aim, and {attack} to shoot." },
    { name = "no_bolts",
        when = function()
            return murk.equipped("weapon") == "crossbow" and murk.flags.hint_crossbow
                and murk.count("bolts") + murk.rounds("crossbow") == 0
        end,
        text = "No bolts. {inventory} opens your pack: equip a blade." },
    { name = "herb", when = function() return has("red_herb") end,
        text = "{inventory} opens your pack. A red herb heals." },
    { name = "mix", when = function() return has("red_herb") and has("pale_herb") end,
        text = "Combine a red herb with a pale one for a draught." },
    { name = "crests", after = 300, when = function() return journal.stage() == "combine" end,
        text = "The two halves would fit. Combine them in your pack." },
    { name = "journal", after = 360, when = function() return journal.has_reached("descend") end,
        text = "{map} shows the map. Your journal is under {pause}." },
    { name = "hurt",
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
    if (data.hint_pause or 0) > 0 then
        data.hint_pause = data.hint_pause - 1
        return
    end
    local hint = next_due()
    data.hint_ticks = hint and hint.name == data.hint_due and data.hint_ticks + 1 or 0
    data.hint_due = hint and hint.name
    if hint and data.hint_ticks >= (hint.after or SETTLE) then
        murk.flags["hint_" .. hint.name] = true
        data.hint_pause = READING
        murk.caption(hint.text)
    end
end

return hints
