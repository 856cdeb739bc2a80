-- The camera's drift behind the title screen, through the markers title_1 to title_5.
local TITLE_MARKERS = 5
local TICKS_A_MARKER = 9 * 60

-- A Catmull-Rom curve through the points: `along` is 1 at the first, 2 at the second, and so on.
local function curve(points, along)
    local i = math.min(math.floor(along), #points - 1)
    local t = along - i
    local b, c = points[i], points[i + 1]
    local a, d = points[i - 1] or 2 * b - c, points[i + 2] or 2 * c - b
    return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
end

return function()
    if murk.level() ~= "village" then -- as after `murk run --level`
        return
    end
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
