local compass = require "compass"

local TITLE_MARKERS = 5
local TICKS_A_MARKER = 9 * 60

-- The manor's cameras look every way, so a compass would only mislead there.
local HAS_COMPASS = { village = true, dungeon = true }

local game = {}

function game.draw()
    if HAS_COMPASS[murk.level()] then
        compass.draw()
    end
end

-- A Catmull-Rom curve through the points: `along` is 1 at the first, 2 at the second, and so on.
local function curve(points, along)
    local i = math.min(math.floor(along), #points - 1)
    local t = along - i
    local b, c = points[i], points[i + 1]
    local a, d = points[i - 1] or 2 * b - c, points[i + 2] or 2 * c - b
    return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
end

function game.title()
    local eyes, views = {}, {}
    for i = 1, TITLE_MARKERS do
        local marker = murk.find("title_" .. i)
        eyes[i], views[i] = marker.position, marker.forward
    end
    local ticks = (TITLE_MARKERS - 1) * TICKS_A_MARKER
    while true do
        murk.start(murk.fade, 0, 1.5)
        for tick = 0, ticks do
            local along = 1 + tick / TICKS_A_MARKER
            local eye = curve(eyes, along)
            local seconds = tick == 0 and 0 or 1 / 60
            murk.camera { eye = eye, target = eye + curve(views, along), seconds = seconds }
            if tick == ticks - 90 then
                murk.start(murk.fade, 1, 1.5)
            end
        end
    end
end

function game.start()
    if murk.level() ~= "village" then
        return
    end
    murk.wait(1)
    murk.caption("W A S D to walk, the mouse to look.\nShift to run, E to use.")
    murk.wait(7)
    if not murk.flags.met_elf then
        murk.caption("Someone waits with a lantern by the dry well.")
    end
end

function game.arrive(level)
    if level == "dungeon" and not murk.flags.entered_dungeon then
        murk.flags.entered_dungeon = true
        murk.wait(1)
        murk.caption("Somewhere below, water is moving.")
    end
end

return game
