-- What the villagers have in common: they watch the player, and gesture as they speak.
local people = {}

local NOTICE_DISTANCE = 7 -- metres
local TURN_SPEED = 3 -- degrees a tick

function people.is_near(person)
    return (murk.player().position - person.position):length() < NOTICE_DISTANCE
end

-- Plays a clip once. people.tick then goes back to idle.
function people.gesture(person, clip)
    person.data.idle_at = murk.time() + person:play(clip, { loop = false, fade = 0.25 })
end

function people.say(person, speaker, clip, text)
    people.gesture(person, clip)
    murk.say(text, speaker)
end

local function turn_towards(person, place)
    local offset = place - person.position
    local turn = (math.deg(math.atan(-offset.x, -offset.z)) - person.yaw + 180) % 360 - 180
    person.yaw = person.yaw + math.max(-TURN_SPEED, math.min(turn / 8, TURN_SPEED))
end

-- Set data.watching to a place to draw their eyes from the player.
function people.tick(person)
    local data = person.data
    if data.idle_at and murk.time() >= data.idle_at then
        data.idle_at = nil
        person:play("idle", { fade = 0.4 })
    end
    if data.watching or people.is_near(person) then
        turn_towards(person, data.watching or murk.player().position)
    end
end

return people
