-- A prop that always faces the player.
local watcher = {}

function watcher.tick(self)
    self:face(murk.player())
end

return watcher
