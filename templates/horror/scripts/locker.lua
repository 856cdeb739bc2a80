-- A place to hide. Enemies do not see a player who is not `visible`.
return {
    prompt = "Hide",
    use = function(self)
        local player = murk.player()
        local hide = player.visible
        player.parent, player.visible = hide and self or nil, not hide
        player.position = self.position + self.forward * (hide and 0 or 0.8)
        player.yaw, player.pitch, self.prompt = self.yaw, 0, hide and "Leave" or "Hide"
        murk.sound("clank", { volume = 0.4 })
    end,
}
