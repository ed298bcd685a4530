// Lists the guesses whose parts' sizes leave them a chance to cost less than a goal.
//
// A part of j codes costs at least 3j less its gain, which is min(j + 1, merit), or 3 if it is the
// winning part. So a guess on n codes costs at least 4n less the gains of its parts.
#pragma once
#include "merit.h"

// Roughly what n codes cost. It only orders the work, and no result rests on it.
inline float estimate(int n) {
  static const std::vector<float> table = [] {
    std::vector<float> costs(game.codes.size() + 1);
    const double slope = 1 / std::log(0.55 * game.branches + 1);
    for (size_t j = 1; j < costs.size(); j++)
      costs[j] = std::max(2.0 * j - 1, j * (1 + slope * std::log(j)));
    return costs;
  }();
  return table[n];
}

struct Candidate {
  Id guess;
  int lower;
  float estimate;
};

// The most that group s can gain if it has h codes.
struct Hope {
  int answers, merit, winning;
  Hope(int s, int highest) : answers(answersOfGroup(s)), merit(highest), winning(s == game.pegs) {}
  int operator()(int h) const {
    const int parts = std::min(h, answers);
    return std::min(h + parts, parts * merit) + std::min(h, winning);
  }
};

class Screen {
  using Counts = std::array<Id, lanes>;
  const Set set;
  const int left, merit, goal;
  int largest;  // No larger part can be found in time.
  int gainNeeded;
  std::array<Ids, maxPegs + 1> groups;
  std::array<int, maxPegs + 1> groupSizes{};
  std::array<Counts, maxAnswers> sizes{};

  // Fills in the sizes of the parts of group s, for 32 guesses.
  void countParts(const std::array<Bytes, maxPegs>& batch, int s) {
    std::fill_n(&sizes[answerOf(s, 0)], s + 1, Counts{});
    for (int start = 0; start < groupSizes[s]; start += 255)
      withPegs([&](auto pegs) {
        Bytes counts[pegs + 1] = {};
        for (int i = start; i < std::min(start + 255, groupSizes[s]); i++) {
          const Pegs& peg = game.codes[groups[s][i]].peg;
          Bytes exact{};
          for (int p = 0; p < pegs; p++) exact -= Bytes(batch[p] == peg[p]);
          for (int e = 0; e <= pegs; e++) counts[e] -= Bytes(exact == uint8_t(e));
        }
        for (int e = 0; e <= s; e++)
          for (int l = 0; l < lanes; l++) sizes[answerOf(s, e)][l] += counts[e][l];
      });
  }

  // Puts each group's true gains in the place of its hope. False if no guess is left with a chance.
  bool weigh(const std::array<Bytes, maxPegs>& batch, int hopes, Counts& alive) {
    Counts gains{};
    alive.fill(1);
    const Id most = std::min(largest, set.size), full = merit;
    for (int s = 0; s <= game.pegs; s++) {
      countParts(batch, s);
      hopes -= Hope(s, merit)(groupSizes[s]);
      for (int a = answerOf(s, 0); a <= answerOf(s, s); a++) {
        const Id bonus = a == game.win ? 2 : 1;
        for (int l = 0; l < lanes; l++) {
          gains[l] += sizes[a][l] ? Id(std::min<Id>(sizes[a][l], full - 1) + bonus) : Id(0);
          alive[l] &= sizes[a][l] <= most;
        }
      }
      const Id needed = std::clamp(gainNeeded - hopes, 0, 65535);
      Id any = 0;
      for (int l = 0; l < lanes; l++) any |= alive[l] &= gains[l] >= needed;
      if (!any) return false;
    }
    return true;
  }

  void screenMultiset(const Multiset& multiset, int hopes) {
    groupSizes.fill(0);
    for (Id id : set) {
      const int s = shared(game.codes[id], game.codes[multiset.first]);
      groups[s][groupSizes[s]++] = id;
    }
    for (int first = multiset.first; first < multiset.end; first += lanes) {
      Counts alive;
      if (!weigh(multiset.batches[(first - multiset.first) / lanes], hopes, alive)) continue;
      for (int l = 0; l < std::min(lanes, multiset.end - first); l++) {
        if (!alive[l]) continue;
        Candidate candidate{Id(first + l), set.size, 0};
        for (int a = 0; a < game.win; a++) {
          candidate.lower += partBounds[sizes[a][l]];
          candidate.estimate += estimate(sizes[a][l]);
        }
        if (candidate.lower < goal) candidates.push_back(candidate);
      }
    }
  }

 public:
  std::vector<int> partBounds;        // By a part's size.
  std::vector<Candidate> candidates;  // The most promising first, and no two that are symmetric.

  // No guess may have more merit on the set than `highest`, which is at least 2.
  Screen(Set codes, int guessesLeft, int highest, int below)
      : set(codes),
        left(guessesLeft),
        merit(highest),
        goal(below),
        largest(0),
        gainNeeded(4 * codes.size - below + 1),
        partBounds(codes.size + 1) {
    // A guess that leaves the whole set is useless, so `largest` stays under its size.
    while (largest + 1 < set.size &&
           (partBounds[largest + 1] = countingBound(largest + 1, left - 1, merit)) < infinite)
      largest++;
    for (int s = 0; s <= game.pegs; s++) groups[s].resize(set.size);

    const int count = int(game.multisets.size());
    const Ids allGroups = Census(set).allGroups();
    std::vector<int> hopes(count);
    for (int s = 0; s <= game.pegs; s++) {
      const Hope hope(s, merit);
      const int room = answersOfGroup(s) * largest;
      const Id* group = &allGroups[s * count];
      for (int m = 0; m < count; m++) hopes[m] += hope(group[m]) - (group[m] > room) * 2 * infinite;
    }
    const unsigned spare = spareColours(set);
    std::optional<std::vector<Renaming>> renamings;
    std::vector<bool> done(count);
    for (int m = 0; m < count; m++) {
      if (hopes[m] < gainNeeded || done[m] || game.multisets[m].colours & spare) continue;
      screenMultiset(game.multisets[m], hopes[m]);
      if (!renamings) renamings = symmetries(set);
      // The guesses of a multiset's image are the images of its guesses.
      spread(*renamings, game.multisets[m].first,
             [&](Id image) { return mark(done, game.codes[image].multiset); });
    }
    std::sort(candidates.begin(), candidates.end(),
              [](const Candidate& a, const Candidate& b) { return a.estimate < b.estimate; });
    if (candidates.empty() || renamings->empty()) return;
    std::vector<bool> seen(game.codes.size());
    std::vector<Candidate> distinct;
    for (const Candidate& candidate : candidates) {
      if (!mark(seen, candidate.guess)) continue;
      distinct.push_back(candidate);
      spread(*renamings, candidate.guess, [&](Id image) { return mark(seen, image); });
    }
    candidates = distinct;
  }

  static bool mark(std::vector<bool>& marks, int index) {
    return !marks[index] && (marks[index] = true);
  }
};
