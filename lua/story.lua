---@meta

---Returns its stage, or nil if it has reached none, and whether it is finished.
---@param quest string A table of quests.toml.
---@return string? stage
---@return boolean finished
function murk.quest(quest) end

---Moves it to that stage, and begins it if need be.
---@param quest string
---@param stage string
---@return boolean changed False if it is finished, or has been at that stage before.
function murk.advance_quest(quest, stage) end

---@param quest string
---@return boolean changed False if it was finished already.
function murk.finish_quest(quest) end

---Shows a dial, and waits.
---@param code string|integer From 1 to 8 digits or letters.
---@param text? string Shown over the dial.
---@return boolean dialled False if the player gave up.
function murk.ask_code(code, text) end

---The text in the player's language, with {1} to {9} replaced by the parts.
---@param text string
---@param ... string|number
---@return string
function murk.translate(text, ...) end

---Shows the closing words, rolls the credits and returns to the title screen.
---@param words? string
---@param options? { music?: string }
function murk.ending(words, options) end
