local game = {}

function game.arrive(level)
    murk.flags[level] = true
    murk.data.last = { level, murk.player().position, murk.find("Ghoul") }
end

return game
