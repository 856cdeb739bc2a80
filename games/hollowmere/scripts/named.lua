-- The entities of this level that a property names, with commas between.
return function(names)
    local entities = {}
    for name in names:gmatch("[^,%s]+") do
        entities[#entities + 1] = assert(murk.find(name), "nothing in this level is named " .. name)
    end
    return entities
end
