-- The last fight. The gate shuts the player off from the candle and the exit, so no save can fall
-- between its start and the ending.
local finale = require "finale"

local WAKING_DISTANCE = 10.5 -- metres, which is well inside the gate
local BROOD = 3
local FIRE_WEAKNESS = 1.5
local UP = murk.vec(0, 1, 0)

local drinker = {}

-- The level's lamps follow the flag. A cold light goes with it, under its chin.
local function put_out_the_day(self)
    murk.flags.cistern_dark = true
    local under_chin = self.position + self.forward * 3.2 + UP * 1.4
    local glow = { name = "drinker_glow", colour = "#b0d0e0", power = 70, range = 5, flicker = 0.3 }
    murk.spawn("light", under_chin, glow).parent = self
end

local function entrance(self)
    local gate, head = murk.find("cistern_gate"), self.position + UP * 2.2
    murk.camera { eye = gate.position + murk.vec(1.6, -1.2, -4.5), target = gate.position - UP }
    gate.open = false
    murk.wait(1.4)
    murk.camera { eye = murk.find("view_3"), target = self, fov = 60 }
    murk.sound("bell")
    murk.camera { eye = murk.find("view_1").position + UP * 2, target = self, seconds = 2.5 }
    murk.say("\"Mother?\" it says, in a small boy's voice. \"I am thirsty.\"")
    murk.camera { eye = murk.find("view_2").position + murk.vec(-1.5, 0, 1.5), target = head }
    put_out_the_day(self)
    murk.music("boss")
    murk.particles("splash", self, 4)
    self:wake()
    murk.wait(4)
    murk.player():face(self)
end

-- At half health it quickens and calls its brood. actors.toml adds the grab.
local function enrage(self)
    self:set_rule("rest", 0.7)
    self:set_rule("turn_speed", 90)
    murk.sound("drinker_roar")
    murk.shake(1.5, 1.5)
    murk.caption("It screams. The drains answer.")
    for index = 1, BROOD do
        local drain = murk.find("brood_" .. index)
        local leech = { actor = "leech", name = "brood_leech_" .. index, sight = 30, memory = 60 }
        murk.particles("splash", drain, 2)
        murk.spawn("enemy", drain, leech):wake()
    end
end

function drinker.tick(self)
    local health, most = self:health()
    if not self.data.woken then
        if (murk.player().position - self.position):length() < WAKING_DISTANCE then
            self.data.woken = true
            murk.start(murk.cutscene, entrance, self)
        end
    elseif not self.data.enraged and health > 0 and health <= most / 2 then
        self.data.enraged = true
        enrage(self)
    end
end

function drinker.event(_, name)
    if name == "roar" then
        murk.shake(1.5, 1.5)
    end
end

function drinker.hurt(self, blow)
    if not self.data.woken then
        murk.caption("It does not stir. You will have to go in.")
        return false
    elseif blow.kind == "spell" then
        return blow.damage * FIRE_WEAKNESS
    end
end

function drinker.die(self)
    if murk.stats().health > 0 then
        murk.cutscene(finale, self)
    end
end

return drinker
