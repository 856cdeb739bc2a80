-- Hooks for the game as a whole. docs/lua.md in Murk's manual lists them all.
local game = {}

-- Runs when a new game begins. An action in braces becomes the name of its key.
function game.start()
    murk.wait(2) -- pauses this hook, while the game goes on
    murk.caption("Bring the sun out of the tomb.\n{use} takes the sword, and {attack} swings it.")
end

return game
