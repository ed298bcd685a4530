// The codes of one game, and how a guess divides a set of them.
#pragma once
#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <map>
#include <numeric>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

constexpr int maxPegs = 7, maxColours = 16, lanes = 32;
constexpr int infinite = 1000000;  // The cost of a set that no strategy finds in time.
constexpr int noLimit = 1 << 20;   // More guesses than any set has codes.

using Id = uint16_t;  // A code's place in `game.codes`.
using Ids = std::vector<Id>;
using Pegs = std::array<uint8_t, maxPegs>;
using Bytes = uint8_t __attribute__((vector_size(lanes)));  // One byte for each of 32 guesses.
using Shorts = Id __attribute__((vector_size(lanes)));      // A count for each of 16 multisets.

inline void require(bool holds, const std::string& problem) {
  if (!holds) throw std::runtime_error(problem);
}

// A view of codes in rising order, which puts those of one multiset side by side.
struct Set {
  const Id* ids;
  int size;
  const Id* begin() const { return ids; }
  const Id* end() const { return ids + size; }
};
inline Set setOf(const Ids& ids) { return {ids.data(), int(ids.size())}; }

struct Code {
  uint64_t places;  // A bit for each pair of a position and its colour.
  uint64_t copies;  // A bit for the first copy of each colour, for the second, and so on.
  Pegs peg;
  int multiset;
};

// The codes `first` to `end - 1`, which differ only in the order of their pegs.
struct Multiset {
  int first, end;
  unsigned colours;
  std::vector<std::array<Bytes, maxPegs>> batches;  // Their pegs, 32 codes at a time.
};

// An answer is numbered by the pegs that two codes share and by how many of those are exact.
constexpr int answerOf(int shared, int exact) { return shared * (shared + 1) / 2 + exact; }
constexpr int maxAnswers = answerOf(maxPegs, maxPegs) + 1;
inline int shared(const Code& a, const Code& b) {
  return __builtin_popcountll(a.copies & b.copies);
}
inline int answer(const Code& a, const Code& b) {
  return answerOf(shared(a, b), __builtin_popcountll(a.places & b.places));
}

struct Game {
  int pegs = 0, colours = 0, limit = noLimit;
  int win = 0;       // The number of the winning answer.
  int branches = 0;  // How many other answers there are. All pegs shared and one misplaced is none.
  std::string symbols, repeats;
  std::vector<Code> codes;  // All legal guesses, by multiset.
  std::vector<Multiset> multisets;
  // The pegs that two multisets share. A row is padded to `stride`, so that loops over it take
  // whole vectors.
  std::vector<Ids> sharing;
  int stride = 0;
  std::vector<int> idOfNumber;  // In symbol order, with -1 for an illegal code.
  Ids secrets;

  Game() = default;
  Game(int length, const std::string& names, const std::string& repeating, int guessLimit)
      : pegs(length),
        colours(int(names.size())),
        limit(guessLimit),
        symbols(names),
        repeats(repeating) {
    require(pegs >= 1 && pegs <= maxPegs && colours >= 2 && colours <= maxColours &&
                pegs * colours <= 64 && legalGuesses() < 65536,
            "The game is too large or too small.");
    require(repeats == "all" || repeats == "guesses" || repeats == "none",
            "Unknown repeats: " + repeats);
    require(repeats == "all" || colours >= pegs, "There are too few colours.");
    // The replay tells codes apart by their names, and the log holds them.
    for (char symbol : symbols)
      require((std::isalnum(uint8_t(symbol)) || symbol == '_') &&
                  symbols.find(symbol) == symbols.rfind(symbol),
              "The symbols must be distinct letters, digits or _: " + symbols);
    require(limit >= 1, "The guess limit must be at least 1.");
    win = answerOf(pegs, pegs);
    branches = win - 1;
    idOfNumber.assign(std::lround(std::pow(colours, pegs)), -1);
    for (int number = 0; number < int(idOfNumber.size()); number++) {
      Pegs peg{};
      for (int p = pegs - 1, rest = number; p >= 0; p--, rest /= colours) peg[p] = rest % colours;
      if (std::is_sorted(peg.begin(), peg.begin() + pegs)) addMultiset(peg);
    }
    stride = (int(multisets.size()) + lanes - 1) / lanes * lanes;
    for (const Multiset& a : multisets) {
      sharing.emplace_back();
      for (const Multiset& b : multisets)
        sharing.back().push_back(shared(codes[a.first], codes[b.first]));
      sharing.back().resize(stride, maxPegs + 1);
    }
  }

  // A code's place in symbol order.
  int number(const Pegs& peg) const {
    int result = 0;
    for (int p = 0; p < pegs; p++) result = result * colours + peg[p];
    return result;
  }

  Id read(const std::string& text) const {
    require(int(text.size()) == pegs && text.find_first_not_of(symbols) == std::string::npos,
            "Not a code: " + text);
    Pegs peg{};
    for (int p = 0; p < pegs; p++) peg[p] = symbols.find(text[p]);
    require(idOfNumber[number(peg)] >= 0, "Not a legal guess: " + text);
    return idOfNumber[number(peg)];
  }

  std::string name(Id id) const {
    std::string text;
    for (int p = 0; p < pegs; p++) text += symbols[codes[id].peg[p]];
    return text;
  }

 private:
  // Each needs an `Id`.
  int64_t legalGuesses() const {
    int64_t count = 1;
    for (int p = 0; p < pegs; p++) count *= repeats == "none" ? colours - p : colours;
    return count;
  }

  void addMultiset(Pegs peg) {
    Multiset multiset{int(codes.size()), 0, 0, {}};
    uint64_t copies = 0;
    for (int p = 0, copy = 0; p < pegs; p++) {
      copy = p > 0 && peg[p] == peg[p - 1] ? copy + 1 : 0;
      copies |= uint64_t{1} << (peg[p] * pegs + copy);
      multiset.colours |= 1u << peg[p];
    }
    const bool repeating = __builtin_popcount(multiset.colours) < pegs;
    if (repeating && repeats == "none") return;
    do {
      const int id = int(codes.size()), lane = (id - multiset.first) % lanes;
      if (lane == 0) multiset.batches.emplace_back();
      Code code{0, copies, peg, int(multisets.size())};
      for (int p = 0; p < pegs; p++) {
        code.places |= uint64_t{1} << (peg[p] * pegs + p);
        // Lanes past the last code repeat it.
        for (int l = lane; l < lanes; l++) multiset.batches.back()[p][l] = peg[p];
      }
      codes.push_back(code);
      idOfNumber[number(peg)] = id;
      if (!repeating || repeats == "all") secrets.push_back(id);
    } while (std::next_permutation(peg.begin(), peg.begin() + pegs));
    multiset.end = int(codes.size());
    multisets.push_back(multiset);
  }
};

inline Game game;  // A process plays one game.

// The parts that a guess leaves, largest first and without the winning one.
class Split {
  Ids ids;

 public:
  std::array<Set, maxAnswers> parts;
  int count = 0;

  Split(Set set, Id guess) : ids(2 * set.size) {
    Id* answers = ids.data() + set.size;
    const Code code = game.codes[guess];
    int sizes[maxAnswers] = {}, next[maxAnswers];
    for (int i = 0; i < set.size; i++) sizes[answers[i] = answer(code, game.codes[set.ids[i]])]++;
    for (int a = 0, start = 0; a <= game.win; start += sizes[a++]) {
      next[a] = start;
      parts[count] = {ids.data() + start, sizes[a]};
      count += sizes[a] > 0 && a != game.win;
    }
    for (int i = 0; i < set.size; i++) ids[next[answers[i]]++] = set.ids[i];
    std::sort(parts.begin(), parts.begin() + count, [](Set a, Set b) { return a.size > b.size; });
  }
  Split(const Split&) = delete;
  const Set* begin() const { return parts.data(); }
  const Set* end() const { return parts.data() + count; }
};
