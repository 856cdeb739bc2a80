-- The security monitor. Its material has the property screen = "Pumps", which names a camera.
return {
    prompt = "Watch",
    use = function()
        if murk.flags.mains_off then return murk.caption("It is dead.") end
        murk.cutscene({ skip = false }, function()
            murk.camera("Desk")
            for _, camera in ipairs { "Pumps", "Aisles", "Yard" } do
                murk.monitor("monitor", camera)
                murk.sound("static")
                murk.caption(camera)
                murk.wait(3)
            end
        end)
        if murk.flags.goal == "cameras" then require("story").cut_power() end
    end,
}
