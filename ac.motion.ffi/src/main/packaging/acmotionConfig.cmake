# find_package(acmotion) gives the target acmotion::acmotion, and acmotion_RUNTIME: the folder to ship beside the library.
get_filename_component(_acmotion_lib "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
set(acmotion_RUNTIME "${_acmotion_lib}/acmotion-runtime")

if(NOT TARGET acmotion::acmotion)
  add_library(acmotion::acmotion SHARED IMPORTED)
  set_target_properties(acmotion::acmotion PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${_acmotion_lib}/../include")
  if(WIN32)
    set_target_properties(acmotion::acmotion PROPERTIES
      IMPORTED_LOCATION "${_acmotion_lib}/acmotion.dll"
      IMPORTED_IMPLIB "${_acmotion_lib}/acmotion.lib")
  else()
    set_target_properties(acmotion::acmotion PROPERTIES
      IMPORTED_LOCATION "${_acmotion_lib}/libacmotion${CMAKE_SHARED_LIBRARY_SUFFIX}")
  endif()
endif()
unset(_acmotion_lib)
