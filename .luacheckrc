-- What a game's scripts can see, taken from the annotations in lua/.
local fields = {}
for line in io.popen("cat lua/*.lua"):lines() do
    fields[#fields + 1] = line:match("^function murk%.([%w_]+)")
    local view = line:match("^murk%.([%w_]+) =")
    if view then
        fields[view] = { read_only = false, other_fields = true }
    end
end
stds.murk = { read_globals = { murk = { fields = fields } } }
std = "lua54+murk"
not_globals = {
    "collectgarbage", "coroutine", "debug", "dofile", "io", "load", "loadfile", "os", "package",
    "string.dump", "warn",
}
max_line_length = 100

-- The annotations declare the API with empty functions.
files["lua"] = {
    std = "lua54", globals = { "murk" }, unused_args = false, ignore = { "241" },
}
