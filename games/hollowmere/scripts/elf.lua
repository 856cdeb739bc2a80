-- Ilse keeps the village's lamps, and gives the quest.
local people = require "people"

local NAME = "Ilse"
local BRIDGE = murk.vec(14, 0, 7)

local elf = { prompt = "Talk" }

local function say(self, clip, text)
    people.say(self, NAME, clip, text)
end

local function show_the_way(self)
    self.data.watching = BRIDGE
    say(self, "point", "East, over the rope bridge. Push the miners' cart and climb in. "
        .. "It knows the way.")
    self.data.watching = nil
end

local function ask(self, question)
    people.gesture(self, "talk")
    if murk.choose(question, { "I will go down.", "Not tonight." }, NAME) == 2 then
        say(self, "talk", "Then sleep, if the bell lets you.")
        return
    end
    murk.flags.quest_taken = true
    show_the_way(self)
    say(self, "bow", "I will keep a lamp lit for you.")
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
    if murk.flags.reached_cistern then
        say(self, "talk", "A sealed door, and water behind it? Then the manor has the key. "
            .. "It always did have the keys.")
    elseif murk.flags.quest_taken then
        show_the_way(self)
    elseif murk.flags.met_elf then
        ask(self, "The well is no wetter. Will you go?")
    else
        murk.flags.met_elf = true
        say(self, "talk", "Nine days the well has been dry. Nine nights the manor bell "
            .. "has rung by itself.")
        ask(self, "Something under the hill is drinking our water. Will you find it?")
    end
end

return elf
