-- Who comes in, what they buy (from items.toml), and what they say.
local story = require "story"
local customers = {
    Nurse = {
        shelf = "Milk", basket = { "milk", "wake" }, next_goal = "stock",
        pays = 400, change = { "0.60", "0.70", "1.70" },
        hello = "Just these. You're new, aren't you? What happened to the other lad?",
        bye = "Mind yourself. They always go when it rains.",
    },
    Driver = {
        shelf = "Snack", basket = { "volt", "choc", "oats" }, next_goal = "cameras",
        pays = 1000, change = { "5.30", "7.30", "6.30" },
        hello = "Filthy night. Your mate's getting soaked out there. Tall fellow, yellow coat.",
        bye = "On your own? Well, somebody just went round the back. I'd check your cameras.",
    },
}

local function walk(name, markers)
    for _, marker in ipairs(markers) do murk.find(name):go_to(murk.find(marker)) end
end

local function drive(name, from, to)
    local car = murk.find(name .. "'s car")
    murk.sound("car", { follow = car, range = 45 })
    for step = 1, 20 do
        car.velocity = car.forward * (from + (to - from) * step / 20)
        murk.wait(0.2)
    end
end

function customers.arrive(name)
    story.set_goal("wait")
    murk.flags[name .. "_car"] = true
    drive(name, 20, 0)
    murk.flags[name] = true
    walk(name, { "Doorstep", customers[name].shelf, "Queue" })
    murk.find(name):face(murk.find("Till"), 0.4)
    murk.flags.customer = name
    story.set_goal("serve")
end

function customers.leave(name)
    murk.flags.goal, murk.flags.customer = "wait", nil
    walk(name, { "Mat", "Kerb" })
    murk.flags[name] = false
    story.set_goal(customers[name].next_goal)
    drive(name, 0, 24)
    murk.flags[name .. "_car"] = false
end

return customers
