# What goes with the programs. It is laid out in the build folder's share/ as it is when installed.
set(share ${PROJECT_BINARY_DIR}/share)
file(MAKE_DIRECTORY ${share}/murk)
foreach(folder templates lua)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${share}/murk/${folder} SYMBOLIC)
    install(DIRECTORY ${folder} DESTINATION share/murk
        PATTERN __pycache__ EXCLUDE PATTERN *.blend1 EXCLUDE PATTERN source EXCLUDE)
endforeach()

set(addon ${share}/murk/murk-blender.zip)
set(addon_stage ${PROJECT_BINARY_DIR}/addon)
set(addon_markup murk/addon/markup.json)
file(GLOB_RECURSE addon_sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/blender
    blender/murk/*.py blender/murk/*.toml)
list(TRANSFORM addon_sources PREPEND ${PROJECT_SOURCE_DIR}/blender/ OUTPUT_VARIABLE addon_inputs)
file(MAKE_DIRECTORY ${addon_stage})
add_custom_command(OUTPUT ${addon} DEPENDS murk ${addon_inputs}
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/blender/murk murk
    COMMAND murk describe markup -o ${addon_markup}
    COMMAND ${CMAKE_COMMAND} -E tar cf ${addon} --format=zip ${addon_sources} ${addon_markup}
    WORKING_DIRECTORY ${addon_stage} COMMENT "Packing the Blender add-on" VERBATIM)
install(FILES ${addon} DESTINATION share/murk)

set(descriptions ${addon})
function(murk_describe form file)
    cmake_path(GET file PARENT_PATH folder)
    file(MAKE_DIRECTORY ${share}/${folder})
    add_custom_command(OUTPUT ${share}/${file} DEPENDS murk
        COMMAND murk describe ${form} -o ${share}/${file} COMMENT "Writing ${file}" VERBATIM)
    install(FILES ${share}/${file} DESTINATION share/${folder})
    set(descriptions ${descriptions} ${share}/${file} PARENT_SCOPE)
endfunction()
murk_describe(man man/man1/murk.1)
murk_describe(bash bash-completion/completions/murk)
murk_describe(fish fish/vendor_completions.d/murk.fish)
add_custom_target(murk-share ALL DEPENDS ${descriptions})

# Those that `make players` has built.
install(DIRECTORY ${share}/murk/players DESTINATION share/murk OPTIONAL USE_SOURCE_PERMISSIONS)

# The tarball brings the libraries that few systems have.
set_target_properties(murk PROPERTIES INSTALL_RPATH $ORIGIN/../lib/murk)
install(TARGETS murk murk-player EXPORT MurkTargets DESTINATION bin)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(MurkConfigVersion.cmake COMPATIBILITY AnyNewerVersion
    ARCH_INDEPENDENT)
install(EXPORT MurkTargets DESTINATION share/cmake/Murk)
install(FILES cmake/MurkConfig.cmake cmake/MurkGame.cmake
    ${PROJECT_BINARY_DIR}/MurkConfigVersion.cmake DESTINATION share/cmake/Murk)

install(FILES README.md CHANGELOG.md LICENSE DESTINATION share/doc/murk)
install(FILES LICENSE DESTINATION share/doc/murk RENAME copyright)
install(DIRECTORY docs licences DESTINATION share/doc/murk)
# The manual links to these.
foreach(folder games/hollowmere games/hollowmere/pilot)
    install(FILES ${folder}/README.md DESTINATION share/doc/murk/${folder})
endforeach()

set(CPACK_PACKAGE_NAME murk)
set(CPACK_PACKAGE_CONTACT "The Murk authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Turns Blender files into a PlayStation-style game")
set(CPACK_PACKAGE_DESCRIPTION
    "An engine for first-person and fixed-camera games, each built into one executable.")
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "blender, python3-numpy, libgl1, libegl1, libgl1-mesa-dri")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS ffmpeg)
include(CPack)
