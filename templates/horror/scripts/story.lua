-- The night's goals, and the scenes between them. Other scripts `require` this one.
local story = {}

story.goals = {
    clock_in = "Clock in, in the stockroom.",
    wait = "Wait behind the counter.",
    serve = "Serve the customer at the till.",
    stock = "Carry the box of crisps from the stockroom to the empty stand.",
    cameras = "Check the cameras on the monitor.",
    torch = "Get the torch from the counter's drawer.",
    vent = "Hold {crouch} to crawl through the vent in the stockroom.",
    roof = "Climb to the roof and start the generator.",
    keys = "Get your keys from the counter. Keep low. {attack} throws a can.",
    car = "Get to your car. Hold {run} to run.",
}

-- Flags are saved. Each goal leaves one set, for the level's `when` and `unless`.
function story.set_goal(goal)
    murk.flags.goal, murk.flags[goal] = goal, true
    murk.sound("goal")
end

function story.cut_power()
    murk.sound("power_down")
    murk.flags.mains_off, murk.flags.blackout = true, true
    murk.monitor("monitor", false)
    murk.wait(2)
    murk.say("No power, so the door won't open either. There's a generator on the roof.")
    murk.find("Grille").locked = false
    story.set_goal("torch")
end

function story.face_at_window()
    murk.flags.goal = nil
    murk.camera { target = murk.find("At the window").position + murk.vec(0, 1.6, 0), seconds = 1 }
    murk.flags.lightning = true
    murk.sound("sting")
    murk.camera { fov = 13, seconds = 0.25 }
    murk.wait(1.5)
    murk.flags.lightning = false
    story.set_goal("vent")
    murk.save()
end

return story
