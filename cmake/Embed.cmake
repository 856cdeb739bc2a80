# Run with -P: writes OUTPUT, a C++ file whose FUNCTION returns the files that match PATTERN.
file(GLOB files ${PATTERN})
set(code "#include \"core/embedded.hpp\"\n\n")
string(APPEND code "std::span<const murk::EmbeddedFile> murk::${FUNCTION}() {\n")
# With the suffix, the compiler need not count the letters, for which Clang has a limit.
string(APPEND code "using namespace std::string_view_literals;\n")
string(APPEND code "static constexpr EmbeddedFile files[] = {\n")
foreach(file IN LISTS files)
    cmake_path(GET file FILENAME name)
    file(READ ${file} text)
    string(APPEND code "{\"${name}\", R\"embedded(${text})embedded\"sv},\n")
endforeach()
file(WRITE ${OUTPUT} "${code}};\nreturn files;\n}\n")
