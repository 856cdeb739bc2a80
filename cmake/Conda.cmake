# Sets VARIABLE to the folder that holds HEADER: an installed one, or else that of PACKAGE from
# conda-forge if micromamba is on the path. Downloads go to .cache/NAME, where every preset finds them.
function(murk_find_or_conda variable header name package)
    set(prefix ${PROJECT_SOURCE_DIR}/.cache/${name})
    find_path(${variable} ${header} HINTS ${prefix}/include)
    find_program(MURK_MICROMAMBA micromamba)
    if(NOT ${variable} AND MURK_MICROMAMBA)
        message(STATUS "Installing ${package} from conda-forge")
        execute_process(COMMAND ${MURK_MICROMAMBA} create --quiet --yes --no-deps --prefix ${prefix}
            --override-channels --channel conda-forge ${package})
        find_path(${variable} ${header} HINTS ${prefix}/include)
    endif()
endfunction()
