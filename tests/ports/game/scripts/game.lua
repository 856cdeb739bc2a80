-- Tells the tests what happens, through the browser's console.
local game = {}

local function tell(event)
    local player = murk.player()
    local at = player.position
    print(("%s %.3f %.3f %.3f"):format(event, at.x, at.z, player.yaw))
end

function game.start()
    tell("started")
end

function game.load()
    tell("loaded")
end

function game.tick()
    tell("tick")
    for _, action in ipairs({ "jump", "attack", "magic" }) do
        if murk.pressed(action) then
            tell(action)
        end
    end
end

return game
