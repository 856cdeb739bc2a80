-- The night's goals, and what happens between them. Other scripts `require` this one.
-- All progress is in murk.flags, which is saved. Flags also switch the level's lamps and figures.
local story = {}

story.goals = {
    clock_in = "Clock in, in the stockroom.",
    wait = "Wait behind the counter.",
    serve = "Serve the customer from behind the till.",
    stock = "Carry the box of crisps from the stockroom to the empty stand.",
    cameras = "Check the cameras on the monitor.",
    torch = "Get the torch from the counter's drawer.",
    vent = "Crawl through the stockroom's vent. Hold {crouch} to crouch.",
    roof = "Climb to the roof and start the generator.",
    keys = "Get your keys from behind the counter. Hide, or throw a can to draw him off.",
    car = "Get to your car. Hold {run} to run.",
}

function story.lightning()
    murk.sound("thunder")
    murk.flags.lightning = true
    murk.set("look.fog_colour", "#586888")
    murk.wait(0.5)
    murk.flags.lightning = false
    murk.set("look.fog_colour")
end

function story.cut_power()
    murk.sound("power_down")
    murk.shake(0.6)
    murk.flags.mains_off, murk.flags.blackout = true, true
    murk.monitor("monitor", false)
    murk.wait(2)
    murk.say("No power, so the door won't open either. There's a generator on the roof.")
    murk.find("Grille").locked = false
    murk.flags.goal = "torch"
end

function story.face_at_window()
    murk.flags.goal = "vent"
    murk.flags.at_window = true
    murk.cutscene({ skip = false }, function()
        murk.camera { target = murk.find("At the window").position + murk.vec(0, 1.7, 0), seconds = 1 }
        murk.sound("sting")
        murk.start(story.lightning)
        murk.camera { fov = 20, seconds = 0.25 }
        murk.sound("banging")
        murk.wait(2)
        murk.fade(1, 0.2)
        murk.flags.at_window = false
        murk.fade(0, 0.4)
        murk.wait(1)
    end)
    murk.caption("{torch} switches the torch. Rest it when it fades.")
    murk.save()
end

return story
