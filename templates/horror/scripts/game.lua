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
            murk.picture("title", 6, 12)
            for i, entry in ipairs(entries) do
                murk.text(entry, 24, 142 + 14 * i, { colour = i == chosen and "#fd7" or "#899" })
            end
        end,
    }
end

function game.start()
    murk.flags.goal = "clock_in"
    torch.make()
    murk.caption("Nightjar Fuel, 1.58 a.m. Your first night.")
end

function game.gain(item)
    if item == "car_keys" then murk.flags.goal = "car" end
end

function game.tick()
    local goal, box = murk.flags.goal, murk.find("Box")
    torch.update()
    if goal == "torch" and murk.count("torch") > 0 then murk.start(story.face_at_window) end
    if goal == "stock" and (box.position - murk.find("Stand").position):length() < 1.3 then
        box:remove()
        murk.sound("pick_up")
        murk.flags.stocked = true
        murk.start(customers.arrive, "Driver")
    end
    local head = murk.player().position + murk.vec(0, 0.5, 0)
    local sheltered = murk.ray(head, head + murk.vec(0, 3, 0))
    murk.set("sound.ambience", sheltered and "rain_indoors" or "rain")
end

function game.draw()
    murk.text(story.goals[murk.flags.goal], 12, 10, { width = 240, colour = "#bdc" })
    torch.show_battery()
end

return game
