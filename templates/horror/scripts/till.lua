-- The mini-game: turn each item until its barcode shows, and then count out the change.
local customers = require "customers"
local till = { prompt = "Till" }
local coins = { 10, 20, 50, 100 }

local function money(pence) return string.format("%.2f", pence / 100) end

local function panel(heading, help)
    murk.rect(150, 44, 160, 164, { colour = "#2c9088" })
    murk.rect(152, 46, 156, 160, { colour = "#081414" })
    murk.text(heading, 230, 52, { align = "centre", colour = "#70f0a0" })
    murk.text(help, 156, 178, { align = "centre", width = 148 })
end

local function scan(item, price)
    local yaw = 0
    return murk.screen {
        pause = false,
        tick = function()
            if murk.held("left") then yaw = yaw - 3 end
            if murk.held("right") or murk.held("click") then yaw = yaw + 3 end
            return math.abs(yaw) > 175
        end,
        draw = function()
            panel(item:upper() .. "  " .. money(price), "Hold {left} or {right} to find the barcode.")
            murk.model(item, 174, 64, 112, { yaw = yaw, pitch = 10 })
            murk.rect(162, 132 + 8 * math.sin(murk.time() * 9), 136, 1, { colour = "#f32" })
        end,
    }
end

local function give_change(total, paid)
    local chosen, given = 1, 0
    return murk.screen {
        pause = false,
        tick = function()
            local x, _, moved = murk.pointer()
            if moved then chosen = math.min(math.max((x - 156) // 37 + 1, 1), #coins) end
            if murk.pressed("left") then chosen = math.max(chosen - 1, 1) end
            if murk.pressed("right") then chosen = math.min(chosen + 1, #coins) end
            if murk.pressed("confirm") or murk.pressed("click") then
                given = given + coins[chosen] <= paid - total and given + coins[chosen] or 0
                murk.sound(given > 0 and "coins" or "refuse")
            end
            return given == paid - total
        end,
        draw = function()
            panel("CHANGE", "{confirm} gives a coin. Too much, and you start again.")
            murk.text("Total\nPaid\n\nGiven", 176, 72)
            local sums = money(total) .. "\n" .. money(paid) .. "\n\n" .. money(given)
            murk.text(sums, 284, 72, { align = "right" })
            for i, coin in ipairs(coins) do
                murk.rect(120 + 37 * i, 138, 34, 28, { colour = i == chosen and "#c60" or "#244" })
                murk.text(money(coin), 137 + 37 * i, 146, { align = "centre" })
            end
        end,
    }
end

function till.use()
    local name, total = murk.flags.customer, 0
    if not name then return murk.caption("There is nobody to serve.") end
    local who, person = customers[name], murk.find(name)
    person:play("talk")
    murk.say(who.hello, name)
    person:play("idle")
    for _, line in ipairs(who.basket) do
        if not scan(line[1], line[2]) then return end -- a screen that is cancelled returns nil
        murk.sound("beep")
        total = total + line[2]
    end
    if not give_change(total, who.pays) then return end
    murk.sound("till")
    person:play("talk")
    murk.say(who.bye, name)
    murk.flags.warned = name == "Driver"
    murk.start(customers.leave, name)
end

return till
