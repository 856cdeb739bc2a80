-- The manor lets no guest bear arms. What it takes is kept in murk.data, and so in every save,
-- until the player is anywhere else.
local MANOR = {
    garden = true, hall = true, corridor = true, library = true, dining_room = true, cellar = true,
}
local FORBIDDEN = { "sword", "fine_sword", "ember_tome", "mail", "shield" }
local SLOTS = { "weapon", "spell", "armour", "shield" }
local UPGRADES = { "fine_sword", "crossbow" } -- taken in hand when first found

local arms = {}

function arms.in_manor()
    return MANOR[murk.level()] == true
end

local function set_aside()
    local kept = { counts = {}, worn = {} }
    for _, slot in ipairs(SLOTS) do
        kept.worn[slot] = murk.equipped(slot)
    end
    for _, item in ipairs(FORBIDDEN) do
        local count = murk.count(item)
        if count > 0 then
            murk.take(item, count)
            kept.counts[item] = count
        end
    end
    murk.data.set_aside = kept
    if not murk.equipped("weapon") then
        local has_bolts = murk.count("bolts") + murk.rounds("crossbow") > 0
        if not (has_bolts and murk.equip("crossbow")) then
            murk.equip("knife")
        end
    end
    return next(kept.counts) ~= nil
end

local function give_back()
    local kept = murk.data.set_aside
    murk.data.set_aside = nil
    for item, count in pairs(kept.counts) do
        murk.give(item, count)
    end
    for _, item in pairs(kept.worn) do
        murk.equip(item)
    end
    return next(kept.counts) ~= nil
end

function arms.arrive()
    if arms.in_manor() and not murk.data.set_aside then
        if not set_aside() then
            return
        elseif murk.flags.disarmed_before then
            murk.caption("The house takes your arms.")
        else
            murk.flags.disarmed_before = true
            murk.say("Cold hands lift away your arms and armour, as a footman takes a coat.")
            murk.say("\"You shall have them when you leave,\" says nobody.")
        end
    elseif murk.data.set_aside and not arms.in_manor() and give_back() then
        murk.caption("Your arms are returned. Someone has polished them.")
    end
end

function arms.tick()
    for _, item in ipairs(UPGRADES) do
        if not murk.flags["found_" .. item] and murk.equip(item) then
            murk.flags["found_" .. item] = true
        end
    end
end

return arms
