---@meta
-- Items and the inventory. An item is the name of its table in items.toml.

---@alias murk.Slot "weapon"|"spell"|"armour"|"shield"|"head"|"hands"|"feet"|"ring"|"charm"

---@class murk.Hooks
---@field take? fun(self: murk.Entity): boolean? False leaves the pickup where it is.
---@field apply? fun(self: murk.Entity, item: string): boolean? True replaces, false refuses.

---@class murk.GameHooks
---@field use_item? fun(item: string): boolean? True replaces its effect, and false refuses.
---@field gain? fun(item: string, count: integer): false|"spent"|nil

---Whatever does not fit is laid at the player's feet.
---@param item string
---@param count? integer 1 if left out.
---@return integer carried How many fitted.
function murk.give(item, count) end

---Takes all of them or none.
---@param item string
---@param count? integer 1 if left out.
---@return boolean taken
function murk.take(item, count) end

---How many the player carries.
---@param item string
---@return integer
function murk.count(item) end

---How many more the player could carry.
---@param item string
---@return integer
function murk.room_for(item) end

---Lays carried items on the ground.
---@param item string
---@param count? integer 1 if left out.
---@return murk.Entity? pickup Nil if the player has too few.
function murk.drop(item, count) end

---@param item string
---@return boolean equipped False if it is not carried.
function murk.equip(item) end

---@param slot murk.Slot
function murk.unequip(slot) end

---@param slot murk.Slot
---@return string? item
function murk.equipped(slot) end

---What the player carries, oldest first.
---@return {item: string, count: integer}[]
function murk.inventory() end

---A copy of its table in items.toml.
---@param item string
---@return table<string, any>
function murk.item(item) end

---Shows its note, whether or not it is carried. Waits.
---@param item string
function murk.read(item) end

---Opens the trading screen with these for sale. Waits.
---@param items string[]
---@param options? {pays?: number, say?: string}
function murk.trade(items, options) end
