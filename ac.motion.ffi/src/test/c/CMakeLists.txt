# A project that knows only the built folder.
cmake_minimum_required(VERSION 3.16)
project(acmotion_tests C CXX)

find_package(acmotion 0.2 REQUIRED)
find_package(Threads REQUIRED)
add_compile_options(-O2 -Wall -Wextra -Werror)
link_libraries(acmotion::acmotion Threads::Threads m)

add_executable(calls_test calls_test.c)
add_executable(mistakes_test mistakes_test.c)
add_executable(process_test process_test.c)
add_executable(cpp_test cpp_test.cpp)
