-- A strip at the top of the screen that slides as the player turns. North is -Z.
local compass = { hidden = false }

local MIDDLE, TOP, HALF_WIDTH, HEIGHT = 160, 10, 36, 15
local PIXELS_A_DEGREE = 0.6
local POINTS = { [0] = "N", [90] = "W", [180] = "S", [270] = "E" }
local GOLD, BONE, DIM = "#e8b860", "#d8d0b8", "#787468"

local function draw_mark(yaw, x)
    local colour = math.abs(x - MIDDLE) > HALF_WIDTH - 12 and DIM or yaw == 0 and GOLD or BONE
    if POINTS[yaw] then
        murk.text(POINTS[yaw], x, TOP + 1, { align = "centre", colour = colour })
    else
        murk.rect(x, TOP + 6, 1, 3, { colour = DIM })
    end
end

function compass.draw()
    if compass.hidden then
        return
    end
    local left, width = MIDDLE - HALF_WIDTH, 2 * HALF_WIDTH
    murk.rect(left, TOP, width, HEIGHT, { colour = "#000", blend = "average" })
    murk.rect(left, TOP + HEIGHT, width, 1, { colour = DIM })
    murk.rect(MIDDLE - 1, TOP + HEIGHT - 1, 2, 3, { colour = GOLD })
    local facing = murk.player().yaw
    for yaw = 0, 330, 30 do
        local offset = ((facing - yaw + 180) % 360 - 180) * PIXELS_A_DEGREE
        if math.abs(offset) < HALF_WIDTH - 4 then
            draw_mark(yaw, MIDDLE + offset)
        end
    end
end

return compass
