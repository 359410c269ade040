toothless_layer(gpu USES toothless_lab EXCLUDE main.cpp emulated_device.cpp)
if(TOOTHLESS_CUDA)
  # The project's options are g++'s, so nvcc gets a command of its own.
  find_program(NVCC nvcc REQUIRED)
  cmake_path(GET NVCC PARENT_PATH cuda_programs)
  find_library(CUDA_RUNTIME cudart_static REQUIRED HINTS ${cuda_programs}/.. PATH_SUFFIXES lib lib64)
  add_custom_command(
    OUTPUT cuda_device.o
    COMMAND ${NVCC} -std=c++20 -O2 -DNDEBUG -arch=${TOOTHLESS_CUDA} --expt-relaxed-constexpr
            --use_fast_math -ccbin ${CMAKE_CXX_COMPILER} -I${PROJECT_SOURCE_DIR}/src -MD -MF cuda_device.d
            -c ${CMAKE_CURRENT_SOURCE_DIR}/cuda_device.cu -o ${CMAKE_CURRENT_BINARY_DIR}/cuda_device.o
    DEPFILE cuda_device.d
    VERBATIM)
  target_sources(toothless_gpu PRIVATE cuda_device.o)
  target_link_libraries(toothless_gpu PRIVATE ${CUDA_RUNTIME} ${CMAKE_DL_LIBS} rt)
else()
  target_sources(toothless_gpu PRIVATE emulated_device.cpp)
endif()

find_package(CLI11 REQUIRED)
add_executable(toothless-gpu main.cpp)
target_link_libraries(toothless-gpu PRIVATE toothless_gpu CLI11::CLI11)
set_target_properties(toothless-gpu PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
