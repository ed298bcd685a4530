// Holds the bounds by groups against trying every guess, on random sets. Known totals cannot do
// that, as they stay the same if one of these bounds is slightly too eager.
#include <cstdio>
#include <random>

#include "screen.h"

static int plainMerit(Set set) {
  int most = 0;
  for (const Code& guess : game.codes) {
    uint64_t seen = 0;
    for (Id id : set) seen |= uint64_t{1} << answer(guess, game.codes[id]);
    most = std::max(most, __builtin_popcountll(seen) + int(seen >> game.win));
  }
  return most;
}

// A lower bound on the cost of opening with a guess, from the sizes and the merits of its parts.
template <class MeritOf>
static int plainBound(Set set, Id guess, MeritOf meritOf) {
  int total = set.size;
  for (Set part : Split(set, guess))
    total += std::max(2 * part.size - 1, 3 * part.size - meritOf(part));
  return total;
}

static void checkColoursAndHopes(Set set) {
  const int merit = plainMerit(set);
  require(Census(set).meritByColours(anyMerit()) >= merit, "The merit by colours is too low.");
  const int bound = boundByHopes(set, merit);
  for (size_t guess = 0; guess < game.codes.size(); guess++)
    require(bound <= plainBound(set, guess, [&](Set) { return merit; }),
            "The bound by hopes is too high.");
}

// Screening knows less than the parts' true merits, so it must keep a guess that is best by them.
static void checkScreen(Set set) {
  const auto boundOf = [&](Id guess) {
    int total = set.size;
    for (Set part : Split(set, guess)) total += countingBound(part.size, noLimit, plainMerit(part));
    return total;
  };
  int best = infinite;
  for (Id guess : Leaders(set).guesses) best = std::min(best, boundOf(guess));
  bool kept = false;
  for (const Candidate& candidate : Screen(set, noLimit, plainMerit(set), best + 1).candidates) {
    kept |= boundOf(candidate.guess) == best;
    for (Set part : Split(set, candidate.guess))
      require(candidate.merits.ofPart(candidate.guess, part) >= plainMerit(part),
              "A part is handed too low a merit.");
  }
  require(kept, "Screening drops the best guess.");
}

// Sets from games have few multisets, so the codes are drawn from a few of those.
static Ids randomSet(std::mt19937& random, size_t size) {
  std::vector<Multiset> order = game.multisets;
  std::shuffle(order.begin(), order.end(), random);
  Ids pool, set;
  for (const Multiset& multiset : order)
    for (int id = multiset.first; id < multiset.end && pool.size() < 2 * size; id++)
      pool.push_back(id);
  std::sort(pool.begin(), pool.end());
  std::sample(pool.begin(), pool.end(), std::back_inserter(set), size, random);
  return set;
}

int main() try {
  std::mt19937 random(1);
  for (const Game& rules : {Game(3, "ABCDEFG", "all", noLimit), Game(4, "ABCDE", "all", noLimit),
                            Game(4, "ABCDEF", "none", noLimit), Game(5, "ABC", "all", noLimit)}) {
    game = rules;
    for (size_t i = 0; i < 1000; i++) checkColoursAndHopes(setOf(randomSet(random, 3 + i % 60)));
    for (size_t i = 0; i < 8; i++) checkScreen(setOf(randomSet(random, 100 + 20 * i)));
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "error: %s\n", error.what());
  return 1;
}
