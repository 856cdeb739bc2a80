-- Who comes in, what they buy and what they say. Prices are in pence.
local customers = {}

customers.Nurse = {
    flag = "nurse", car = "hatchback", shelf = "Fridge",
    basket = { { "milk", 120 }, { "wake", 210 } }, pays = 400,
    hello = "Just these. You're new, aren't you? What happened to the other lad?",
    bye = "Mind yourself. They always go when it rains.",
    next_goal = "stock",
}
customers.Driver = {
    flag = "driver", car = "van", shelf = "Stand",
    basket = { { "volt", 150 }, { "choc", 90 }, { "oats", 130 } }, pays = 500,
    hello = "Filthy night. Your mate's getting soaked out there. Tall fellow, yellow coat.",
    bye = "On your own? Well, somebody just went round the back. I'd check your cameras.",
    next_goal = "cameras",
}

local function walk(person, ...)
    for _, marker in ipairs { ... } do person:go_to(murk.find(marker)) end
end

local function drive(car, from, to)
    murk.sound("car", { follow = car, range = 45 })
    for tick = 1, 240 do
        local speed = from + (to - from) * tick / 240
        car.position = car.position + car.forward * speed / 60
        murk.wait()
    end
end

function customers.arrive(name)
    local who, person = customers[name], murk.find(name)
    murk.flags.goal, murk.flags[who.car] = "wait", true
    drive(murk.find(name .. "'s car"), 20, 0)
    murk.flags[who.flag] = true
    walk(person, "Doorstep", who.shelf)
    murk.wait(1.5)
    walk(person, "Queue")
    person:face(murk.find("Till"), 0.4)
    murk.flags.goal, murk.flags.customer = "serve", name
end

function customers.leave(name)
    local who = customers[name]
    murk.flags.goal, murk.flags.customer = who.next_goal, nil
    walk(murk.find(name), "Mat", "Kerb")
    murk.flags[who.flag] = false
    drive(murk.find(name .. "'s car"), 0, 24)
    murk.flags[who.car] = false
end

return customers
