#pragma once

#include "index/tree.h"

namespace nqueens {

enum class ExerciseKind : std::uint8_t { Trace, Tree, Complete };

// One variant of a worksheet, with its answer.
struct Exercise
{
    Puzzle puzzle;
    Step start;                 // the position shown; for Complete, the empty board
    std::vector<Step> steps;    // Trace: the steps after the start
    std::vector<TreeNode> tree; // Tree: the subtree of the start, its root first
    Queens solution;            // Complete: the only one
};

constexpr int leastExerciseSize = 4;
constexpr int mostExerciseSize = 12;

// Up to `count` different variants of like difficulty. A seed gives the same ones everywhere.
std::vector<Exercise> makeExercises(ExerciseKind kind, int size, int count, Count seed,
                                    const Task &task = {});

} // namespace nqueens
