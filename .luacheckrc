-- What a game's scripts can see. docs/lua.md describes it.
stds.murk = {
    read_globals = {
        murk = {
            fields = {
                flags = { read_only = false, other_fields = true },
                "all", "camera", "caption", "choose", "cutscene", "fade", "find", "held", "level",
                "music", "particles", "picture", "player", "pressed", "ray", "rect", "say", "sound",
                "spawn", "start", "text", "time", "travel", "vec", "wait",
            },
        },
    },
}
std = "lua54+murk"
not_globals = {
    "collectgarbage", "coroutine", "debug", "dofile", "io", "load", "loadfile", "os", "package",
    "string.dump", "warn",
}
max_line_length = 100

-- The annotations declare the API with empty functions.
files["lua/murk.lua"] = {
    std = "lua54", globals = { "murk" }, unused_args = false, ignore = { "241" },
}
