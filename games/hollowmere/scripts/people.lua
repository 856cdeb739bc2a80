-- What the villagers have in common: they watch the player, and gesture as they speak.
local people = {}

local NOTICE_DISTANCE = 7 -- metres
local TURN_SPEED = 3 -- degrees a tick
local MOST_TOPICS = 2 -- offered at once, so that the box stays small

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

-- Offers each topic once, and under them the `answers` that end the talk. A topic is
-- { name, question, reply, when }. Returns the number of the answer chosen. Escape gives the last.
function people.converse(person, speaker, greeting, topics, answers)
    while true do
        local offered, choices = {}, {}
        for _, topic in ipairs(topics) do
            local is_due = not person.data[topic.name] and (not topic.when or topic.when())
            if is_due and #offered < MOST_TOPICS then
                offered[#offered + 1] = topic
                choices[#offered] = topic.question
            end
        end
        table.move(answers, 1, #answers, #offered + 1, choices)
        local chosen = murk.choose(greeting, choices, speaker, { cancel = #choices })
        local topic = offered[chosen]
        if not topic then
            return chosen - #offered
        end
        person.data[topic.name] = true
        for _, line in ipairs(topic.reply) do
            people.say(person, speaker, "talk", line)
        end
        greeting = "What else?"
    end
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
