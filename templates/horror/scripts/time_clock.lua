-- A save point that also begins the shift.
return {
    prompt = "Clock in",
    use = function(self)
        if murk.flags.goal == "clock_in" then return require("customers").arrive("Nurse") end
        self:use()
    end,
}
