-- The way out.
return {
    prompt = "Drive",
    use = function()
        if murk.count("car_keys") == 0 then return murk.caption("Your keys are in the shop.") end
        murk.sound("car")
        murk.ending("It starts on the third try. You do not slow down for eleven miles.\n\n"
            .. "Then you notice that the back seat is wet.", { music = "dread" })
    end,
}
