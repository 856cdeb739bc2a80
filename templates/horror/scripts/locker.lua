-- A place to hide. Enemies do not see a player who is not `visible`.
local locker = { prompt = "Hide" }

function locker.use(self)
    local player = murk.player()
    local leaving = player.parent == self
    murk.sound("clank", { volume = 0.4 })
    player.parent, player.visible = not leaving and self or nil, leaving
    player.position, player.yaw = self.position + self.forward * (leaving and 0.8 or 0), self.yaw
    self.prompt = leaving and "Hide" or "Leave"
end

return locker
