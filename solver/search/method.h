#pragma once

#include "board/queens.h"
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace nqueens {

enum class Prune : std::uint8_t { None, Columns, Forward, Arc };
enum class Pick : std::uint8_t { Top, Fewest };
enum class Order : std::uint8_t { Left, Middle, Least };

// As options and lessons spell the values above.
constexpr std::array<std::string_view, 4> pruneKeys{"none", "columns", "forward", "arc"};
constexpr std::array<std::string_view, 2> pickKeys{"top", "fewest"};
constexpr std::array<std::string_view, 3> orderKeys{"left", "middle", "least"};

// Queens that somebody placed by hand. The search fills their rows first, in this order, and
// begins with their squares.
struct Opening
{
    Queens rows;
    Queens columns;

    constexpr int count() const { return rows.count(); }
    constexpr Square queen(int depth) const { return {rows[depth], columns[depth]}; }
    constexpr void add(Square queen)
    {
        rows.push(queen.row);
        columns.push(queen.column);
    }
    constexpr bool operator==(const Opening &) const = default;
};

// How backtracking chooses: which squares it tries, in which row, and in what order.
// docs/methods.md has the rules.
struct Method
{
    Prune prune = Prune::None;
    Pick pick = Pick::Top;
    Order order = Order::Left;
    Opening opening = {};

    constexpr bool isPlain() const { return *this == Method{}; }
    constexpr bool hasOpening() const { return opening.count() > 0; }
    constexpr Method withoutOpening() const { return {prune, pick, order}; }
    // Otherwise it fills the rows from the top.
    constexpr bool picksRows() const { return pick == Pick::Fewest || hasOpening(); }
    // It tries only the squares left, and gives up as soon as an open row has none.
    constexpr bool looksAhead() const { return prune == Prune::Forward || prune == Prune::Arc; }
    constexpr bool usesSquaresLeft() const
    {
        return looksAhead() || pick == Pick::Fewest || order == Order::Least;
    }
    // It meets the solutions in the order in which Plain does.
    constexpr bool keepsPlainOrder() const { return !picksRows() && order == Order::Left; }
    constexpr bool operator==(const Method &) const = default;
};

struct NamedMethod
{
    std::string_view key;
    Method method;
};

constexpr std::array<NamedMethod, 6> namedMethods{{{"plain", {}},
                                                   {"columns", {Prune::Columns}},
                                                   {"forward", {Prune::Forward}},
                                                   {"fewest", {Prune::Forward, Pick::Fewest}},
                                                   {"arc", {Prune::Arc}},
                                                   {"arc-fewest", {Prune::Arc, Pick::Fewest}}}};

// Its place among the named methods, if it is one of them.
constexpr std::optional<int> namedIndexOf(Method method)
{
    for (int at = 0; at < std::ssize(namedMethods); ++at) {
        if (namedMethods[at].method == method)
            return at;
    }
    return std::nullopt;
}

} // namespace nqueens
