---@meta
-- Sounds and their handles. docs/sound.md describes them.

---@class murk.SoundOptions
---@field position? murk.Position
---@field follow? murk.Entity The sound moves with it.
---@field loop? boolean
---@field volume? number From 0 to 10.
---@field pitch? number From 0.1 to 10; 2 is an octave up.
---@field range? number Metres.
---@field fade? number The seconds that it takes to come in.

---@class murk.Sound
---@field volume number Can be set.
---@field pitch number Can be set.
---@field playing boolean False once it has ended or been stopped.
local Sound = {}

---@param seconds? number How long it takes to fade out.
function Sound:stop(seconds) end

---Changes its volume gradually.
---@param volume number
---@param seconds number
function Sound:fade(volume, seconds) end

---@param name string
---@param options? murk.SoundOptions
---@return murk.Sound
function murk.sound(name, options) end
