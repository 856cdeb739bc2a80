-- A note that cannot be read until the library is lit.
local note = { prompt = "Take" }

function note.use(self)
    if murk.flags.library_lit then
        self:use()
    else
        murk.say("A diary, in too small a hand to read by the moon. The hearth still has embers.")
    end
end

return note
