---@meta
-- Health, blows and projectiles. See docs/combat.md.

---@class murk.Blow
---@field target murk.Entity
---@field source? murk.Entity
---@field damage number With strength and defence reckoned in.
---@field kind "strike"|"shot"|"spell"|"grab"|"shove"|"poison"|"fall"|"script"
---@field weapon? string The item, or the name of an enemy's attack.
---@field height? number Where a shot met the body, from 0 at its foot to 1.

---@class murk.BlowOptions
---@field source? murk.Entity Whose strength counts, and what it pushes away from.
---@field knock_back? number Metres.
---@field poison? number Seconds.
---@field direct? boolean Ignores strength, defence and invulnerability, and never staggers.

---@class murk.ShotOptions: murk.BlowOptions
---@field damage? number
---@field speed? number Metres a second.
---@field gravity? number
---@field model? string
---@field effect? murk.Effect

---@class murk.StatChanges
---@field health? number
---@field max_health? number
---@field magic? number
---@field max_magic? number
---@field power? number From 0 to 1.
---@field strength? number Without equipment.
---@field defence? number Without equipment.
---@field level? integer
---@field experience? number In all.

---@class murk.Stats
---@field health number
---@field max_health number
---@field magic number
---@field max_magic number
---@field power number From 0 to 1.
---@field strength number Without equipment.
---@field defence number Without equipment.
---@field level integer
---@field experience number In all.
---@field poisoned number Seconds left.
---@field condition "fine"|"caution"|"danger"

---@class murk.Hooks
---@field hurt? fun(self: murk.Entity, blow: murk.Blow): number|false|nil
---@field die? fun(self: murk.Entity)

---@class murk.GameHooks
---@field blow? fun(blow: murk.Blow): number|false|nil
---@field die? fun()
---@field fire? fun(weapon: string)
---@field level_up? fun(level: integer)

---@class murk.Entity
local Entity = {}

---@return number? health Nil if it cannot be hurt.
---@return number? max_health
function Entity:health() end

---Anything can be given health, and can then be hurt.
---@param health number
---@param options? {max_health?: number, defence?: number, blood?: murk.Effect}
function Entity:set_health(health, options) end

---Deals a blow, which lands in the next tick.
---@param damage number
---@param options? murk.BlowOptions
function Entity:hurt(damage, options) end

---@param health? number All of it, if left out.
function Entity:heal(health) end

---@param seconds number 0 cures.
function Entity:poison(seconds) end

---A copy of the player's numbers.
---@return murk.Stats
function murk.stats() end

---@param stats murk.StatChanges
function murk.set_stats(stats) end

---The rounds in a weapon's magazine.
---@param weapon string
---@param rounds? integer Sets them first.
---@return integer
function murk.rounds(weapon, rounds) end

---Launches a projectile.
---@param from murk.Position
---@param to murk.Position
---@param options? murk.ShotOptions
function murk.shoot(from, to, options) end

---Makes a noise for enemies to hear. It plays no sound.
---@param position murk.Position
---@param radius? number
function murk.noise(position, radius) end

---Changes who is played. Each hero has their own model, statistics and items.
---@param name? string "player" for the first, and otherwise a file of models/.
---@return string name The hero who is now played.
function murk.hero(name) end
