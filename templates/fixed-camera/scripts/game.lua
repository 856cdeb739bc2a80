-- Hooks for the game as a whole. docs/lua.md in Murk's manual lists them all.
local game = {}

-- Runs when a new game begins.
function game.start()
    murk.wait(1) -- pauses this hook, while the game goes on
    murk.caption("You have been locked in. Find a way out.")
end

-- Runs as the player picks something up. An action in braces becomes the name of its key.
function game.gain(item)
    if item == "knife" then
        murk.start(function()
            murk.wait(2)
            murk.caption("Hold {aim} to aim, and {attack} strikes.")
        end)
    end
end

return game
