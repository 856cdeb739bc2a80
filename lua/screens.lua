---@meta
-- A game's own screens. docs/screens.md describes them.

---@class murk.Screen
---@field tick? fun(): murk.Plain? Closes the screen by returning true, a number or a string.
---@field draw? fun()
---@field pause? boolean False lets the game go on behind it.
---@field cancel? boolean False keeps the cancel key from closing it.

---Opens a screen, and waits until it closes.
---@param screen murk.Screen
---@return murk.Plain? result What its `tick` returned, or nil if it was cancelled.
function murk.screen(screen) end

---For a screen's functions. Returns nothing until the mouse has moved or clicked on it.
---@return integer? x
---@return integer? y
---@return boolean? moved Whether it has moved or clicked in this tick.
function murk.pointer() end

---Lists the entries of the title's menu, or picks one.
---@param entry? "New game"|"Continue"|"Load"|"Options"|"Quit"
---@return string[]? entries
function murk.menu(entry) end

---For draw hooks. Draws a model in a square, with its top left at `x` and `y`.
---@param name string
---@param x number
---@param y number
---@param size number
---@param options? {yaw?: number, pitch?: number, roll?: number, colour?: string}
function murk.model(name, x, y, size, options) end
