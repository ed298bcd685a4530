// Works out the lower bound that a folder's claims give, if all of them are true.
#pragma once
#include <set>

#include "folder.h"
#include "search.h"

class Cover {
  // The planner solves positions of up to this many codes itself, so no job speaks of them.
  static constexpr int ownSearch = 40;

  struct Notes {
    int whole = 0;  // The highest claim about the whole position.
    std::vector<const Claim*> runs;
    std::set<Id> divided;  // The guesses that have claims somewhere below them.
    std::optional<int> lower;
  };
  std::map<Position, Notes> notes;
  Search search;

  int guessBound(const Position& position, Id guess) {
    int total = int(position.codes.size());
    for (Set part : Split(setOf(position.codes), guess))
      total += bound({Ids(part.begin(), part.end()), position.left - 1});
    return std::min(total, infinite);
  }

  // The least bound of any leader. Each has the highest of its runs' claims and of its parts' sum.
  int leastGuessBound(const Position& position, const Notes& known) {
    const Leaders leaders(setOf(position.codes));
    std::vector<int> bounds(game.codes.size());
    for (Id guess : known.divided) {
      int& ofLeader = bounds[leaders.firstImage[guess]];
      ofLeader = std::max(ofLeader, guessBound(position, guess));
    }
    int least = infinite;
    for (Id guess : leaders.guesses) {
      for (const Claim* run : known.runs)
        if (run->holds(guess)) bounds[guess] = std::max(bounds[guess], run->lower);
      if (bounds[guess] == 0) bounds[guess] = guessBound(position, guess);
      least = std::min(least, bounds[guess]);
    }
    return least;
  }

 public:
  explicit Cover(const Folder& folder) {
    for (const Claim& claim : folder.claims) {
      Position position = Position::start();
      for (const std::string& row : claim.rows) {
        notes[position].divided.insert(game.read(Position::guessOf(row)));
        position = position.after(row);
      }
      Notes& known = notes[position];
      if (claim.isRun)
        known.runs.push_back(&claim);
      else
        known.whole = std::max(known.whole, claim.lower);
    }
  }

  int bound(const Position& position) {
    const Set set = setOf(position.codes);
    if (set.size <= ownSearch) return search.cost(set, position.left, infinite).lower;
    const int counted =
        countingBound(set.size, position.left, highestMerit(set, 0, anyMerit()).merit);
    const auto entry = notes.find(position);
    if (entry == notes.end()) return counted;
    Notes& known = entry->second;
    if (!known.lower) {
      const bool byGuess = !known.runs.empty() || !known.divided.empty();
      known.lower =
          std::max({counted, known.whole, byGuess ? leastGuessBound(position, known) : 0});
    }
    return *known.lower;
  }
};
