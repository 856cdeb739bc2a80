-- From the Drinker's death to the credits. It runs as one cutscene, so no save can cut it in two.
local people = require "people"

local UP = murk.vec(0, 1, 0)

local function look_from(name, seconds)
    local marker = murk.find(name)
    murk.camera { eye = marker, target = marker.position + marker.forward, seconds = seconds }
end

local function flood(drinker)
    murk.music()
    for _, enemy in ipairs(murk.all("enemy")) do
        if enemy:health() > 0 then
            enemy:hurt(enemy:health(), { direct = true })
        end
    end
    local middle = murk.find("drinker_home").position
    -- It may die anywhere, and falls forwards. From over the pool, no pillar or limb is in the way.
    local body, inwards = drinker.position, middle - drinker.position
    local away = inwards:length() > 1 and inwards / inwards:length() or drinker.forward
    local aside = murk.vec(away.z, 0, -away.x)
    murk.camera { eye = body + away * 5.5 + aside * 2 + UP * 2.5, target = body + UP * 2, fov = 66 }
    murk.camera { eye = body + away * 5.5 + aside * 2 + UP * 4.5, target = body, seconds = 3.5 }
    murk.say("It lets go of nine days' water, and of the voice.")
    murk.camera { eye = middle + murk.vec(0, 3.6, 10.5), target = middle + UP * 3.5, fov = 60 }
    murk.flags.cistern_dark = false
    murk.find("torrents").open = true
    murk.find("flood").open = true
    murk.spawn("sound", middle, { sound = "water_rush", range = 40 })
    murk.camera { eye = middle + murk.vec(0, 4, 6.5), target = middle + UP * 3, seconds = 4 }
    murk.camera { eye = middle + murk.vec(0, 6.5, 7), target = middle + UP * 3, seconds = 5 }
    murk.fade(1, 1.5)
end

local function homecoming()
    local ilse = murk.find("elf")
    local function say(text, clip)
        people.say(ilse, "Ilse", clip, text)
    end
    murk.music("ending")
    look_from("ending_1")
    murk.fade(0, 1.5)
    murk.wait(2)
    look_from("ending_2", 3)
    local face = ilse.position + UP * 1.35
    murk.camera { eye = face + murk.vec(0.7, 0.2, 2.6), target = face + murk.vec(0.6, 0, 0) }
    say("You came up with the bucket. I have never been so glad to haul anything.", "wave")
    if murk.choose("What was it, down there?", { "Something thirsty.", "A monster." }, "Ilse") == 1
    then
        say("Yes. And nobody could bear to tell it no.", "talk")
    else
        say("Then that is what we will tell the children.", "talk")
    end
    say("Listen. No bell. Here: the first cup is yours.", "bow")
    look_from("ending_2")
    look_from("ending_3", 5)
end

return function(drinker)
    murk.flags.drinker_dead = true
    murk.player():heal()
    murk.player():poison(0)
    flood(drinker)
    murk.travel("village", "ending")
    homecoming()
    murk.finish_quest("well")
    murk.ending("The well ran over for three days, and the water was sweet.\n\n\z
        They buried eleven miners, and a lady, and a bell rope.\n\n\z
        In spring a child found something small in the font. Ilse put it on the fire.")
    murk.wait(1) -- keeps the camera while the picture fades
end
