-- Hooks for the game as a whole. docs/lua.md in Murk's manual lists them all.
local customers, story, torch = require "customers", require "story", require "torch"
local game = {}

function game.title()
    local entries, chosen = murk.menu(), 1
    murk.camera("Title")
    murk.screen {
        tick = function()
            local _, y, moved = murk.pointer()
            if moved then chosen = math.min(math.max((y - 156) // 14 + 1, 1), #entries) end
            if murk.pressed("forward") then chosen = (chosen - 2) % #entries + 1 end
            if murk.pressed("back") then chosen = chosen % #entries + 1 end
            if murk.pressed("confirm") or murk.pressed("click") then murk.menu(entries[chosen]) end
        end,
        draw = function()
            murk.picture("title", 8, 6)
            for i, entry in ipairs(entries) do
                murk.text(entry, 24, 142 + 14 * i, { colour = i == chosen and "#fd7" or "#899" })
            end
        end,
    }
end

function game.start()
    murk.find("Beam").parent = murk.player() -- a spot lamp, which now turns with the view
    story.set_goal("clock_in")
end

function game.tick()
    local goal, box = murk.flags.goal, murk.find("Box")
    if murk.count("torch") > 0 then torch.update() end
    if goal == "torch" and murk.count("torch") > 0 then
        murk.start(murk.cutscene, { skip = false }, story.face_at_window)
    elseif goal == "stock" and (box.position - murk.find("Stand").position):length() < 1.3 then
        box:remove()
        murk.flags.stocked = true
        murk.start(customers.arrive, "Driver")
    elseif goal == "keys" and murk.count("car_keys") > 0 then
        story.set_goal("car")
    end
end

function game.draw()
    if not murk.flags.goal then return end
    murk.rect(0, 6, 320, 32, { colour = "#000", blend = "average" })
    murk.text(story.goals[murk.flags.goal], 12, 10, { width = 240, colour = "#bdc" })
    if murk.flags.charge then torch.show_battery() end
end

return game
