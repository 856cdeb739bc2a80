-- The first sight of the sealed cistern. The trigger points at the seal.

local UP = murk.vec(0, 1, 0)

local far_end = {}

local function show_seal(self)
    local seal = self.position + self.forward * 6 + UP * 2.5
    local player = murk.player()
    murk.camera { eye = seal - self.forward * 9 - UP * 2.6, target = seal, fov = 66, seconds = 2.5 }
    murk.sound("bell")
    murk.camera { eye = seal - self.forward * 7.5 - UP * 2, target = seal, seconds = 2.5 }
    murk.say("Behind the seal a great weight of water turns over. Far above, the bell answers.")
    murk.say("The keyhole is a sun and a moon, joined: the manor's crest.")
    murk.fade(1, 0.4)
    player:face(seal)
end

function far_end.enter(self)
    if murk.flags.reached_cistern then
        return
    end
    murk.flags.reached_cistern = true
    murk.cutscene(show_seal, self)
    murk.caption("A key lies on the altar. Cold air falls from a stair to the north.")
end

return far_end
