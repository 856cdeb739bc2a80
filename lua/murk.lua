---@meta
-- Murk's Lua API, for the Lua language server. Add this folder to `workspace.library`.
-- Lengths are metres, angles degrees and times seconds. +Y is up.

---A point or a direction. It never changes: operators make new ones.
---@class murk.Vector
---@field x number
---@field y number
---@field z number
---@operator add(murk.Vector): murk.Vector
---@operator sub(murk.Vector): murk.Vector
---@operator mul(number): murk.Vector
---@operator div(number): murk.Vector
---@operator unm: murk.Vector
local Vector = {}

---@return number
function Vector:length() end

---The same direction, 1 long. Zero stays zero.
---@return murk.Vector
function Vector:unit() end

---@param other murk.Vector
---@return number
function Vector:dot(other) end

---@param other murk.Vector
---@return murk.Vector
function Vector:cross(other) end

---An entity stands for its position.
---@alias murk.Position murk.Vector|murk.Entity
---@alias murk.Plain boolean|number|string
---@alias murk.Blend "opaque"|"average"|"add"|"subtract"|"quarter"
---@alias murk.Action
---|"forward"|"back"|"left"|"right"|"run"|"jump"|"use"|"attack"|"aim"|"magic"|"inventory"
---|"reload"|"map"|"pause"|"confirm"|"cancel"|"click"|"noclip"|"crouch"

---@class murk.Entity
---@field name string Its object's name.
---@field kind string
---@field exists boolean False once it has been removed.
---@field params table<string, any> Its custom properties.
---@field data table Yours, to keep anything in.
---@field position murk.Vector Can be set.
---@field yaw number 0 faces -Z and positive turns left. Can be set.
---@field forward murk.Vector The way it faces, 1 long.
---@field open boolean Doors only. Can be set.
---@field locked boolean Doors and exits only. Can be set.
---@field on boolean Lights only. Can be set.
---@field colour string Lights only: such as "#ffd0a0". Can be set.
---@field power number Lights only: watts. Can be set.
---@field prompt string What the use key would do; "" shows nothing. Can be set.
---@field parent? murk.Entity It keeps its place against this. Can be set.
---@field children murk.Entity[] In order of name.
---@field visible boolean Can be set.
---@field solid boolean Can be set.
---@field scale murk.Vector|number Read as a vector. Can be set.
---@field model string Can be set.
---@field pitch number Positive tips its front up. Can be set.
---@field roll number Positive leans it to its right. Can be set.
---@field velocity murk.Vector Metres a second. Can be set.
---@field gravity number Metres a second squared. Can be set.
---@field carrying? murk.Entity The player only: the prop in their hands. Can be set.
---@field following boolean Npcs only: whether it follows the player. Can be set.
---@field aim "high"|"level"|"low"|"" The player only: how they stand and aim.
---@field stance "standing"|"crouching"|"pushing"|"climbing"|"swimming"|"diving" The player only.
---@field hidden boolean The player only: in cover, or invisible.
local Entity = {}

---Starts a clip of its model.
---@param clip string
---@param options? {loop?: boolean, speed?: number, fade?: number}
---@return number seconds How long one pass takes.
function Entity:play(clip, options) end

---Puts a model on a bone, or with no model takes it off.
---@param bone string
---@param model? string
function Entity:hold(bone, model) end

---Turns towards the target. Waits if given a time.
---@param target murk.Position
---@param seconds? number
function Entity:face(target, seconds) end

---Walks an npc or the player in a straight line. Waits.
---@param position murk.Position
---@param speed? number Metres a second; 1 if left out.
---@return boolean arrived False if the way was blocked.
function Entity:walk_to(position, speed) end

---Walks an npc there by the navigation mesh, with its clips. Waits.
---@param position murk.Position
---@param speed? number Metres a second; its `walk_speed` if left out.
---@return boolean arrived False if the way was blocked.
function Entity:go_to(position, speed) end

---Does what the use key would do if the entity had no script.
function Entity:use() end

function Entity:remove() end

---What scripts/NAME.lua returns.
---@class murk.Hooks
---@field prompt? string
---@field spawn? fun(self: murk.Entity)
---@field use? fun(self: murk.Entity)
---@field enter? fun(self: murk.Entity)
---@field leave? fun(self: murk.Entity)
---@field event? fun(self: murk.Entity, name: string)
---@field tick? fun(self: murk.Entity)
---@field draw? fun(self: murk.Entity)

---What scripts/game.lua returns.
---@class murk.GameHooks
---@field title? fun()
---@field start? fun()
---@field arrive? fun(level: string)
---@field tick? fun()
---@field draw? fun()

---@class murk.Hit
---@field position murk.Vector
---@field normal murk.Vector
---@field distance number
---@field surface string The material's `surface`, or "".
---@field entity? murk.Entity None for scenery.

---@class murk.Shot
---@field eye? murk.Position
---@field target? murk.Position
---@field fov? number Vertical.
---@field seconds? number
---@field ease? boolean False keeps a steady speed.
---@field timeline? boolean Plays the cameras that Blender's markers choose, and waits.

---@class murk.TextOptions
---@field colour? string
---@field font? string
---@field align? "left"|"centre"|"right"
---@field width? number Lines wrap to this.
---@field scale? integer
---@field shadow? boolean

murk = {}

---What the game remembers from level to level.
---@type table<string, murk.Plain?>
murk.flags = {}

---Waits until the player has read it.
---@param text string
---@param speaker? string
---@param options? {voice?: string}
function murk.say(text, speaker, options) end

---Waits for the player's answer.
---@param question string
---@param choices (string|false|nil)[]
---@param speaker? string
---@param options? {voice?: string, cancel?: integer} `cancel` is the answer that Escape gives.
---@return integer choice Counting from 1.
function murk.choose(question, choices, speaker, options) end

---Shows a line for a moment.
---@param text string
function murk.caption(text) end

---@param seconds? number One tick if left out.
function murk.wait(seconds) end

---Waits if given a time.
---@param darkness number From 0, clear, to 1, black.
---@param seconds? number
function murk.fade(darkness, seconds) end

---Moves the camera, cuts to one of the level's by name, or with no argument gives the view back.
---Waits if given a time, or while a keyed camera plays.
---@param shot? murk.Shot|string
function murk.camera(shot) end

---Calls `scene` with the controls held. However it ends, controls, camera and fade are restored.
---@param scene function
---@return any ... What `scene` returns.
---@overload fun(options: {skip?: boolean}, scene: function, ...): any ...
function murk.cutscene(scene, ...) end

---Calls `work`, and returns as soon as that ends or waits.
---@param work function
function murk.start(work, ...) end

---Waits until the player is there.
---@param level string
---@param spawn? string
function murk.travel(level, spawn) end

---Plays a file of movies/, and waits.
---@param name string
---@return boolean whole false if the player skipped it
function murk.movie(name) end

---@param name string
---@return murk.Entity?
function murk.find(name) end

---The entities of this kind or with this script, in order of name.
---@param kind string
---@return murk.Entity[]
function murk.all(kind) end

---@param kind string
---@param position murk.Position
---@param params? table<string, murk.Plain>
---@return murk.Entity
function murk.spawn(kind, position, params) end

---Copies a placed entity, with its children and the rest of its prefab.
---@param prefab string
---@param position murk.Position
---@param options? {name?: string, turn?: number}
---@return murk.Entity
function murk.spawn_prefab(prefab, position, options) end

---Takes from the player each part of the controls that is false, and gives back the rest.
---@param parts? {move?: boolean, look?: boolean, act?: boolean}
function murk.controls(parts) end

---@return murk.Entity
function murk.player() end

---@return string name
function murk.level() end

---@return number seconds Since play began.
function murk.time() end

---The first solid thing between two points.
---@param from murk.Position
---@param to murk.Position
---@return murk.Hit?
function murk.ray(from, to) end

---@param x number
---@param y number
---@param z number
---@return murk.Vector
function murk.vec(x, y, z) end

---Changes this level's music, or with no name stops it.
---@param name? string
function murk.music(name) end

---@param effect murk.Effect
---@param position murk.Position
---@param size? number
function murk.particles(effect, position, size) end

---A built-in effect, or a table of particles.toml.
---@alias murk.Effect string|"flame"|"embers"|"mist"|"splash"|"blood"|"dust"|"sparks"
---| "slime"
---| "fire"
---| "frost"
---| "venom"
---| "splinters"
---| "shards"

---Changes a setting of this level, such as "look.fog_far". With no value, puts it back.
---@param key string
---@param value? boolean|number|string
function murk.set(key, value) end

---Makes a screen show another camera, or with false turns it off. With no camera, changes nothing.
---@param screen string The name of the material or object that has the property `screen`.
---@param camera? string|false
---@return string|false camera What it now shows.
function murk.monitor(screen, camera) end

---Shakes the view.
---@param strength number Degrees, up to 45.
---@param seconds? number 0.5 if left out.
function murk.shake(strength, seconds) end

---@param action murk.Action|string One of the engine's, or of `[actions]` in game.toml.
---@return boolean
function murk.held(action) end

---True on the first tick of a hold.
---@param action murk.Action|string One of the engine's, or of `[actions]` in game.toml.
---@return boolean
function murk.pressed(action) end

---For draw hooks, on a grid of 320 by 240.
---@param text string|number
---@param x number
---@param y number
---@param options? murk.TextOptions
---@return integer width, integer height
function murk.text(text, x, y, options) end

---For draw hooks.
---@param x number
---@param y number
---@param width number
---@param height number
---@param options? {colour?: string, blend?: murk.Blend}
function murk.rect(x, y, width, height, options) end

---The x of the picture's edges: 0 and 320, or -53 and 373 at 16:9.
---@return integer left
---@return integer right
function murk.edges() end

---For draw hooks.
---@param name string
---@param x number
---@param y number
---@param options? {width?: number, height?: number, colour?: string, blend?: murk.Blend}
function murk.picture(name, x, y, options) end
