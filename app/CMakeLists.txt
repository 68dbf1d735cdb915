add_executable(nqueens main.cpp)
