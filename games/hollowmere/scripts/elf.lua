-- Ilse keeps the village's lamps. She gives the quest, tends wounds and always knows the way on.
local journal = require "journal"
local people = require "people"

local NAME = "Ilse"

local function after(stage)
    return function() return journal.has_reached(stage) end
end

local function having(item)
    return function() return murk.count(item) > 0 end
end

local TOPICS = {
    { name = "maren", question = "Lady Maren had a son.", when = having("ladys_diary"), reply = {
        "Tam. He fell down this well at six years old. I held the lamp while they looked.",
        "Whatever she heard under her floor, it was not Tam.",
    } },
    { name = "monks", question = "The monks fed it.", when = having("monks_note"), reply = {
        "I remember. It fitted in a cup then, and we all thought it was lucky.",
    } },
    { name = "miners", question = "The miners are dead.", when = after("guardroom"), reply = {
        "Eleven went down. I will put out eleven lamps.",
    } },
    { name = "bell", question = "Who rings the bell?", reply = {
        "Nobody has left the manor since spring. And the bell has had no rope since summer.",
    } },
    { name = "herself", question = "Why not go yourself?", reply = {
        "Three hundred years I have lit these lamps. I do not care to learn what they keep off.",
    } },
}

-- Her directions, from the latest stage that has any. She points at `place`.
local WAYS = {
    { stage = "cistern", place = "to_shortcut",
        line = "Down the hatch, and open the seal. See Odo first. You cannot drink coins." },
    { stage = "combine", place = "to_shortcut",
        line = "Sun and moon. Put them together, and take them down the hatch." },
    { stage = "crests", place = "to_manor",
        line = "Back to the manor. She hid both halves, and she wrote everything down." },
    { stage = "manor", place = "to_manor",
        line = "North, to the manor's gate. They always did have the keys." },
    { stage = "ask", place = "cart",
        line = "East, over the rope bridge. Climb into the miners' cart. It knows the way." },
}

local elf = { prompt = "Talk" }

local function say(self, clip, text)
    people.say(self, NAME, clip, text)
end

local function show_the_way(self)
    for _, way in ipairs(WAYS) do
        if journal.has_reached(way.stage) then
            self.data.watching = murk.find(way.place).position
            say(self, "point", way.line)
            self.data.watching = nil
            return
        end
    end
end

local function ask(self, question)
    people.gesture(self, "talk")
    local answer = murk.choose(question, { "I will go down.", "What does it pay?", "Not tonight." },
        NAME, { cancel = 3 })
    if answer == 3 then
        say(self, "talk", "Then sleep, if the bell lets you.")
        return
    elseif answer == 2 then
        murk.give("coins", 15)
        murk.sound("coins")
        say(self, "talk", "Fifteen coins, and the first cup. There. Now you are hired.")
    else
        murk.give("red_herb")
        murk.sound("pick_up")
        say(self, "talk", "You did not ask the price. Take this herb, then. You will want it.")
    end
    murk.flags.quest_taken = true
    show_the_way(self)
    say(self, "bow", "Come back if you are hurt. I will keep a lamp lit.")
end

local function tend(self)
    local stats = murk.stats()
    if stats.health < stats.max_health or stats.poisoned > 0 then
        murk.set_stats { health = stats.max_health, magic = stats.max_magic }
        murk.player():poison(0)
        murk.sound("use_item")
        say(self, "talk", "Hold still. There. Try to bring it all back next time.")
    end
end

function elf.spawn(self)
    self:hold("hand.R", "lantern")
end

function elf.tick(self)
    if not self.data.has_waved and people.is_near(self) then
        self.data.has_waved = true
        people.gesture(self, "wave")
    end
    people.tick(self)
end

function elf.use(self)
    local is_stranger = not murk.flags.met_elf
    murk.flags.met_elf = true
    if journal.has_reached("descend") then
        if is_stranger then
            say(self, "bow", "You went down unasked. I am Ilse, and I am obliged to you.")
        end
        tend(self)
        local greeting = journal.has_reached("cistern") and "The bell knows what you carry."
            or journal.has_reached("manor") and "You came up out of the ground. Few do."
            or "The well is no wetter."
        if people.converse(self, NAME, greeting, TOPICS, { "Which way now?", "Goodbye." }) == 1 then
            show_the_way(self)
        end
    elseif is_stranger then
        say(self, "talk", "Nine days the well has been dry. Nine nights the manor bell has rung.")
        ask(self, "Something under the hill is drinking our water. Will you find it?")
    else
        ask(self, "The well is no wetter. Will you go?")
    end
end

return elf
