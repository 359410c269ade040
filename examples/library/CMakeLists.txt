cmake_minimum_required(VERSION 3.25)
project(example LANGUAGES CXX)

find_package(toothless 0.2 REQUIRED)
add_executable(example main.cpp)
target_link_libraries(example PRIVATE toothless::toothless)
add_executable(second_opinion second_opinion.cpp)
target_link_libraries(second_opinion PRIVATE toothless::toothless)
