---@meta
-- Enemies and paths. See docs/enemies.md.

---@alias murk.EnemyState
---| "dormant"|"wake"|"idle"|"patrol"|"alert"|"chase"
---| "search"|"return"|"attack"|"hold"|"stagger"|"dead"

---@class murk.Entity
local Entity = {}

---@class murk.Hooks
---@field notice? fun(self: murk.Entity) An enemy has become aware of the player.
---@field attack? fun(self: murk.Entity, name: string) An enemy has begun to wind up.

---The corners of a walk after `from`, ending at or beside `to`, or nil if there is no way.
---@param from murk.Vector|murk.Entity
---@param to murk.Vector|murk.Entity
---@param radius? number Of the body that must fit.
---@return murk.Vector[]?
function murk.path(from, to, radius) end

---What an enemy is doing.
---@return murk.EnemyState
function Entity:state() end

---Breaks off whatever a living enemy is doing.
---@param state "dormant"|"idle"|"patrol"|"chase"|"search"|"return"
---@param position? murk.Vector|murk.Entity Where to search; the player's by default.
function Entity:set_state(state, position) end

---Makes an enemy get up, if it is dormant, and come for the player.
function Entity:wake() end

---Switches an enemy's mind off or on.
---@param on? boolean
function Entity:think(on) end

---Starts an enemy's attack at once.
---@param name? string
---@return number seconds Its wind-up and recovery together.
function Entity:attack(name) end

---Whether an enemy can see the player now.
---@return boolean
function Entity:sees_player() end

---One of an enemy's rules, with its default filled in.
---@param key string Such as "sight" or "attacks.bite.damage".
---@return boolean|number|string|nil
function Entity:rule(key) end

---Changes a rule for this enemy alone.
---@param key string
---@param value boolean|number|string
function Entity:set_rule(key, value) end
