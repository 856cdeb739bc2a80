-- The way out.
return {
    prompt = "Drive",
    use = function()
        if murk.count("car_keys") == 0 then return murk.caption("Your keys are in the shop.") end
        murk.ending("Eleven miles on, you notice that the back seat is wet.")
    end,
}
