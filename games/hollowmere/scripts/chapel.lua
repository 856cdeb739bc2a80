-- The chapel's tune is heard only inside it.
local chapel = {}

function chapel.enter()
    murk.music("chapel")
end

function chapel.leave()
    murk.music("village_tune")
end

return chapel
