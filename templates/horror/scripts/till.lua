-- The mini-game: catch each barcode as it comes round, and then work out the change.
local customers = require "customers"
local till = { prompt = "Till" }

local function money(pence) return string.format("%.2f", pence / 100) end

local function scan(item, degrees_a_tick)
    local yaw = 0
    return murk.screen {
        tick = function()
            yaw = (yaw + degrees_a_tick) % 360
            if not murk.pressed("confirm") and not murk.pressed("click") then return end
            if math.abs(yaw - 180) < 40 then return true end
            murk.sound("refuse")
            yaw = 0
        end,
        draw = function()
            murk.picture("scanner", 184, 44)
            murk.text(item.name .. "  " .. money(item.price), 248, 52, { align = "centre" })
            murk.model(item.model, 198, 66, 100, { yaw = yaw, pitch = 10 })
            murk.text("Press {confirm} on\nthe barcode", 248, 172, { align = "centre" })
        end,
    }
end

function till.use()
    local name = murk.flags.customer
    if not name then return murk.caption("There is nobody to serve.") end
    local who, total = customers[name], 0
    murk.player():face(murk.find(name))
    murk.player().pitch = -8
    murk.find(name):play("talk")
    murk.say(who.hello, name)
    for i, item in ipairs(who.basket) do
        if not scan(murk.item(item), 1.5 + i) then return end -- the player backed out
        murk.sound("beep")
        total = total + murk.item(item).price
    end
    local sum = murk.translate("{1}, out of {2}. The change is...", money(total), money(who.pays))
    while who.change[murk.choose(sum, who.change)] ~= money(who.pays - total) do
        murk.say("I don't think that's right.", name)
    end
    murk.sound("till")
    murk.say(who.bye, name)
    murk.start(customers.leave, name)
end

return till
