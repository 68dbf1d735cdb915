#include "worksheet/setcode.h"

#include "base/random.h"

namespace nqueens {
namespace {

// Letters and digits alternate, so no code spells a word. Those that look alike are left out.
constexpr std::array<std::string_view, 2> codeSymbols{"ACDEFHJKMNPQRTUVWXY", "23456789"};
constexpr std::size_t codeLength = 6;

class Digest
{
public:
    std::uint64_t value() const { return m_value; }

    template <typename... Parts>
    void addEach(const Parts &...parts)
    {
        (add(parts), ...);
    }

private:
    template <typename Number>
        requires std::is_integral_v<Number> || std::is_enum_v<Number>
    void add(Number number)
    {
        m_value = Random(m_value, static_cast<std::uint64_t>(number)).next();
    }

    template <typename Item>
    void add(const std::vector<Item> &items)
    {
        add(items.size());
        for (const Item &item : items)
            add(item);
    }

    void add(Square square) { addEach(square.row, square.column); }
    void add(Method method) { addEach(method.prune, method.pick, method.order); }
    void add(const Strike &strike) { addEach(strike.square, strike.wave); }
    void add(const TreeNode &node) { addEach(node.depth(), node.square(), node.solutions); }

    void add(const Position &position)
    {
        addEach(position.event, position.row.value_or(-1), position.square.value_or(Square{-1, -1}),
                position.queens, position.strikes);
    }

    void add(const Exercise &exercise)
    {
        addEach(exercise.kind, exercise.puzzle.size(), exercise.puzzle.givenQueens(),
                exercise.start.method, exercise.start, exercise.steps, exercise.tree,
                exercise.solution.squares());
    }

    std::uint64_t m_value = 0;
};

} // namespace

std::string setCode(const std::vector<std::vector<Exercise>> &variants, Convention convention)
{
    Digest digest;
    digest.addEach(convention.fill, convention.numbering, variants);
    std::string code;
    for (std::uint64_t rest = digest.value(); code.size() < codeLength;) {
        const std::string_view symbols = codeSymbols[code.size() % 2];
        code += symbols[rest % symbols.size()];
        rest /= symbols.size();
    }
    return code;
}

} // namespace nqueens
