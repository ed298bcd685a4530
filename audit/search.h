// The two complete searches: for the least total, and for any strategy within the guess limit.
#pragma once
#include <ctime>

#include "memo.h"
#include "screen.h"

// Seconds of processor time, so that a pause or a busy machine does not count.
inline double now() { return double(std::clock()) / CLOCKS_PER_SEC; }

struct OutOfTime {};

class Search {
  // Like the other thresholds here, these only order the work.
  static constexpr int small = 45, large = 2000;
  Memo memo;
  int64_t work = 0;  // Counted and not timed, so that every run takes the same path.

  struct Part {
    Set set;
    int merit;
    Bounds bounds;
    int64_t work = 0;
  };

  std::vector<Candidate> candidates(Set set, int left, int merit, int goal) {
    // Reading the clock would slow small sets down.
    if (set.size > small && now() > deadline) throw OutOfTime();
    work += 20 * set.size;
    return Screen(set, left, merit, goal).candidates;
  }

  static Bounds boundsBySize(int n, int left, int merit) {
    const int lower = countingBound(n, left, merit);
    return {lower, n <= 2 ? lower : infinite};
  }

  // A code of the set with no clash gives the total 2n - 1, and nothing else does. One with a
  // single clash leaves one pair, which gives 2n if there is a third guess.
  static Bounds boundsByMembers(Set set, int left) {
    const int clashes = fewestClashes(set), lower = 2 * set.size - (clashes == 0);
    return {lower, clashes < 2 && left >= 2 + clashes ? lower : infinite};
  }

 public:
  double deadline = INFINITY;

  // Bounds on a set's cost that are settled, or whose lower one reaches the goal. No guess may have
  // more merit on the set than `merit`.
  Bounds cost(Set set, int left, int goal, int merit = anyMerit()) {
    const int n = set.size;
    Bounds bounds = boundsBySize(n, left, merit);
    const auto done = [&] { return bounds.settled() || bounds.lower >= goal; };
    if (done()) return bounds;
    // If no guess has more merit than 3n - goal, the goal is reached.
    const Best best = highestMerit(set, std::max(3 * n - goal, 0), merit);
    merit = std::min(merit, best.merit);
    bounds.tighten(boundsBySize(n, left, merit));
    if (done()) return bounds;
    const auto key = Memo::key(set, left);
    bounds.tighten(memo.find(key));
    if (done()) return bounds;

    goal = std::min(goal, bounds.upper);
    const auto attempt = [&](Id guess, const Merits& merits) {
      const int total = costOfGuess(set, left, guess, goal, merits);
      if (total < goal) goal = bounds.upper = total;
    };
    // In a small set, the guess of the highest merit mostly attains the bound.
    if (n <= small && best.guess >= 0) attempt(best.guess, Merits(merit));
    if (!done())
      for (const Candidate& candidate : candidates(set, left, merit, goal))
        if (candidate.lower < goal && !done()) attempt(candidate.guess, candidate.merits);
    bounds.lower = std::max(bounds.lower, goal);
    memo.store(key, bounds);
    return bounds;
  }

  // The cost of opening with this guess if that is under the goal, and else a lower bound that
  // reaches the goal. The parts' bounds are raised in passes, from cheap to dear.
  int costOfGuess(Set set, int left, Id guess, int goal, const Merits& merits = Merits()) {
    const Split split(set, guess);
    work += set.size;
    std::array<Part, maxAnswers> parts;
    int total = set.size, count = 0;
    for (Set part : split) {
      const int merit = merits.ofPart(guess, part);
      parts[count] = {part, merit, boundsBySize(part.size, left - 1, merit)};
      total += parts[count].bounds.lower;
      count += !parts[count].bounds.settled();
    }
    const auto raise = [&](Part& part, Bounds bounds) {
      total -= part.bounds.lower;
      part.bounds.tighten(bounds);
      total += part.bounds.lower;
    };
    const auto pass = [&](int fewest, int most, auto boundsOf) {
      for (int i = 0; i < count && total < goal; i++)
        if (Part& part = parts[i];
            part.set.size >= fewest && part.set.size <= most && !part.bounds.settled())
          raise(part, boundsOf(part));
    };
    const auto survey = [&](Part& part, int floor) {
      floor = std::max(floor, 3 * part.set.size - (part.bounds.lower + goal - total));
      part.merit = std::min(part.merit, highestMerit(part.set, floor, part.merit).merit);
      return boundsBySize(part.set.size, left - 1, part.merit);
    };
    const int foreign = foreignMerit(set.size);
    pass(foreign + 1, small, [&](Part& part) { return survey(part, foreign); });
    pass(3, foreign, [&](Part& part) { return boundsByMembers(part.set, left - 1); });
    pass(small + 1, infinite,
         [&](Part& part) { return Bounds{boundByHopes(part.set, part.merit)}; });
    pass(small + 1, infinite, [&](Part& part) { return memo.find(Memo::key(part.set, left - 1)); });
    pass(foreign * 2 / 3, small, [&](Part& part) { return survey(part, 0); });

    // A large part asked for nearly its true cost takes very long, and no estimate is good enough
    // to avoid that. So the open part that has taken the least work is raised by a step. A goal
    // that is far off needs every part settled, and steps would only repeat work.
    while (set.size > large && total < goal && goal < 2 * total) {
      Part* next = nullptr;
      for (int i = count - 1; i >= 0; i--)
        if (!parts[i].bounds.settled() && (!next || parts[i].work < next->work)) next = &parts[i];
      if (!next) break;
      const int step = std::min(goal - total, 4 + next->set.size / 30);
      const int64_t before = work;
      raise(*next, cost(next->set, left - 1, next->bounds.lower + step, next->merit));
      next->work += work - before;
    }

    // Each open part, smallest first, is asked for its share of what is missing. Every call settles
    // a part or raises it, so this ends.
    const auto room = [](const Part& part) {
      if (part.bounds.settled()) return 0.0;
      return std::max<double>(estimate(part.set.size) - part.bounds.lower, 0.05 * part.set.size);
    };
    for (bool open = true; open && total < goal;) {
      open = false;
      for (int i = count - 1; i >= 0 && total < goal; i--) {
        Part& part = parts[i];
        if (part.bounds.settled()) continue;
        double rooms = 0;
        for (int j = 0; j <= i; j++) rooms += room(parts[j]);
        const int share = int(std::ceil((goal - total) * room(part) / rooms));
        raise(part,
              cost(part.set, left - 1, std::min(part.bounds.lower + share, infinite), part.merit));
        open |= !part.bounds.settled();
      }
    }
    return std::min(total, infinite);
  }

  // Whether some strategy finds every code of the set with the guesses left.
  bool fits(Set set, int left, int merit = anyMerit()) {
    const int n = set.size;
    if (n <= left) return true;
    if (countingBound(n, left, merit) == infinite) return false;
    if (left == 2 && fewestClashes(set) == 0) return true;
    // With three guesses left, a large set mostly fails by the merit that it has inherited.
    if (left != 3 || n < 150)
      merit = std::min(merit, highestMerit(set, left == 2 ? n - 1 : 0, merit).merit);
    if (countingBound(n, left, merit) == infinite) return false;
    const auto key = left > 3 ? Memo::key(set, left) : u"";
    if (const Bounds known = memo.find(key); known.lower == infinite || known.upper < infinite)
      return known.upper < infinite;
    const auto guesses = candidates(set, left, merit, infinite);
    const bool found = std::any_of(guesses.begin(), guesses.end(), [&](const Candidate& candidate) {
      return guessFits(set, left, candidate.guess, candidate.merits);
    });
    if (left > 3) memo.store(key, found ? Bounds{0, infinite - 1} : Bounds{infinite, infinite});
    return found;
  }

  bool guessFits(Set set, int left, Id guess, const Merits& merits = Merits()) {
    const Split split(set, guess);
    return std::all_of(split.begin(), split.end(),
                       [&](Set part) { return fits(part, left - 1, merits.ofPart(guess, part)); });
  }
};
