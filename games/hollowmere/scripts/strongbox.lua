-- Gives the item that it `holds` to whoever dials its `digits`.
local strongbox = { prompt = "Open" }

function strongbox.use(self)
    if self.data.emptied then
        murk.caption("Only the velvet is left.")
        return
    end
    if not murk.ask_code(self.params.digits, "Three brass wheels, worn by a small hand.") then
        return
    end
    self.data.emptied = true
    self.prompt = ""
    self:play("open", { loop = false })
    murk.sound("chest", { position = self })
    local taken = murk.give(self.params.holds) > 0
    local name = murk.item(self.params.holds).name
    murk.caption(taken and murk.translate("Taken: {1}", name) or "It falls at your feet.")
end

return strongbox
