-- Runs for every enemy. Gives a shield or a keg to those with that key of `data` in actors.toml.
local FUSE = 2 -- seconds
local BLAST_RADIUS = 2.4 -- metres
local BLAST_ON_ENEMIES = 2 -- times what it does to the player
local UP = murk.vec(0, 1, 0)

local enemy = {}

-- A shield stops most of a sword's blow from the front, except while its bearer attacks or reels.
function enemy.hurt(self, blow)
    local share, state = self:rule("data.shield"), self:state()
    if not share or blow.kind ~= "strike" or not (state == "chase" or state == "alert") then
        return
    end
    if self.forward:dot((blow.source.position - self.position):unit()) > 0.5 then
        murk.sound("hit_wall", { position = self })
        if not murk.flags.met_shield then
            murk.flags.met_shield = true
            murk.caption("Blocked. Strike when it lowers the shield.")
        end
        return blow.damage * share
    end
end

local function blow_up(keg, damage)
    murk.sound("fuse", { position = keg })
    for _ = 1, FUSE * 4 do
        murk.particles("sparks", keg)
        murk.wait(0.25)
    end
    murk.sound("blast", { position = keg })
    murk.particles("fire", keg, 4)
    murk.particles("dust", keg, 4)
    local function catch(victim, hurt)
        if victim:health() > 0 and (victim.position - keg):length() < BLAST_RADIUS then
            victim:hurt(hurt)
        end
    end
    catch(murk.player(), damage)
    for _, other in ipairs(murk.all("enemy")) do
        catch(other, damage * BLAST_ON_ENEMIES)
    end
end

function enemy.die(self)
    local damage = self:rule("data.keg")
    if damage then
        murk.wait(1) -- until he has fallen
        blow_up(self.position + self.forward * 0.7 + UP * 0.4, damage)
    end
end

return enemy
