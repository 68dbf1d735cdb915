#pragma once

#include "run/backtracking.h"

namespace nqueens {

enum class ExerciseKind : std::uint8_t { Trace, Tree, Complete, Strike };

// One variant of a worksheet, with its answer.
struct Exercise
{
    ExerciseKind kind = ExerciseKind::Trace;
    Puzzle puzzle;
    Position start;              // the one shown; for Complete, the empty board
    std::vector<Position> steps; // Trace: the steps after the start. Strike: the next one
    std::vector<TreeNode> tree;  // Tree: the subtree of the start, its root first
    Queens solution;             // Complete: the only one
};

struct ExerciseOptions
{
    Method method;             // Strike checks forward, if the method does not look ahead itself.
    bool listsRejects = false; // in a trace, if the method rejects any square

    bool tracesRejects() const { return listsRejects && !method.looksAhead(); }
};

constexpr int leastExerciseSize = 4;
constexpr int mostExerciseSize = 12;

// Up to `count` different variants of like difficulty. A seed gives the same ones everywhere,
// and a larger count only adds to them.
std::vector<Exercise> makeExercises(ExerciseKind kind, int size, int count, Count seed,
                                    const ExerciseOptions &options = {}, const Task &task = {});

// A short trace around a backtrack, on another size than this, so that it gives no answer away.
Exercise workedBacktrack(int size, const ExerciseOptions &options);

} // namespace nqueens
