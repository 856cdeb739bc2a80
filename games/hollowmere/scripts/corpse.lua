-- A prop that lies as its model does at the end of its `die` clip.
local corpse = {}

function corpse.spawn(self)
    self:play("die", { loop = false, speed = 10, fade = 0 })
end

return corpse
