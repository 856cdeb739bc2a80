---@meta
-- Saving and loading. See docs/saves.md.

---@class murk.Hooks
---@field load? fun(self: murk.Entity)

---@class murk.GameHooks
---@field load? fun()

---A table for the whole game, saved with it: plain values, vectors, entities and tables of these.
---@type table
murk.data = {}

---Writes the autosave as soon as it is safe.
function murk.save() end

---Opens the save screen as soon as it is safe.
function murk.offer_save() end
