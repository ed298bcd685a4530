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

// For each group of a guess, a bound on the merit of any guess on that group. Each part lies in one
// group, and so inherits its bound.
struct Merits {
  std::array<uint8_t, maxPegs + 1> ofGroup;
  explicit Merits(int merit = anyMerit()) { ofGroup.fill(merit); }
  int ofPart(Id guess, Set part) const {
    return ofGroup[shared(game.codes[guess], game.codes[part.ids[0]])];
  }
};

struct Candidate {
  Id guess;
  int lower;
  float estimate;
  Merits merits;
};

// The most that group s can gain if it has h codes: 1 for each of its parts, 1 for each code up to
// merit - 1 in a part, and 1 more for a win. The merit is at least 2.
struct Hope {
  Id answers, codes, wins;
  Hope(int s, int merit)
      : answers(answersOfGroup(s)), codes(answers * (merit - 1)), wins(s == game.pegs) {}
  Id operator()(Id h) const {
    return std::min(h, answers) + std::min(h, codes) + std::min(h, wins);
  }
};

// The most that a guess of each multiset can gain, from the sizes of all groups.
inline Ids allHopes(const Ids& groups, int merit) {
  const int count = game.stride;
  Ids hopes(count);
  for (int s = 0; s <= game.pegs; s++) {
    const Hope hope(s, merit);
    for (int m = 0; m < count; m++) hopes[m] += hope(groups[s * count + m]);
  }
  return hopes;
}

// A lower bound on a set's cost. Some guess comes first, and it gains no more than the hopes of its
// multiset. A guess limit can only raise the cost.
inline int boundByHopes(Set set, int merit) {
  Id most = 0;
  for (Id hope : allHopes(Census(set).allGroups(), merit)) most = std::max(most, hope);
  return 4 * set.size - most;
}

class Screen {
  using Counts = std::array<Id, lanes>;
  static constexpr int byGroupsFrom = 100;  // In smaller sets, the groups' merits do not pay.
  const Set set;
  const Census census;
  const int left, merit, goal;
  int largest;  // No larger part can be found in time.
  int gainNeeded;
  std::array<Ids, maxPegs + 1> groups;
  std::array<int, maxPegs + 1> groupSizes{};
  std::array<Counts, maxAnswers> sizes{};
  std::array<Census, maxPegs + 1> ofGroup;
  Merits merits;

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
    const Id most = std::min(largest, set.size);
    for (int s = 0; s <= game.pegs; s++) {
      countParts(batch, s);
      const Id full = merits.ofGroup[s];
      hopes -= Hope(s, full)(groupSizes[s]);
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

  // For each multiset, whether it has a group that leaves too large a part however it is divided.
  Ids allCrowded(const Ids& allGroups) const {
    const int count = game.stride;
    Ids crowded(count);
    for (int s = 0; s <= game.pegs; s++) {
      const Id room = std::min(answersOfGroup(s) * largest, set.size);
      for (int m = 0; m < count; m++) crowded[m] |= allGroups[s * count + m] > room;
    }
    return crowded;
  }

  // Bounds the merit on each group of multiset m, and gives the hopes that this leaves. If they
  // fall short, it stops early and the multiset must be dropped.
  int lowerHopes(const Ids& allGroups, int m, int hopes) {
    for (Census& group : ofGroup) group.entries.clear();
    for (auto entry : census.entries)
      ofGroup[game.sharing[m][entry.multiset]].entries.push_back(entry);
    for (int s = 0; s <= game.pegs && hopes >= gainNeeded; s++) {
      const Id size = allGroups[s * game.stride + m];
      merits.ofGroup[s] = size > foreignMerit(set.size) ? ofGroup[s].meritByColours(merit) : merit;
      hopes -= Hope(s, merit)(size) - Hope(s, merits.ofGroup[s])(size);
    }
    return hopes;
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
        Candidate candidate{Id(first + l), set.size, 0, merits};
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
        census(codes),
        left(guessesLeft),
        merit(highest),
        goal(below),
        largest(0),
        gainNeeded(4 * codes.size - below + 1),
        merits(highest),
        partBounds(codes.size + 1) {
    // A guess that leaves the whole set is useless, so `largest` stays under its size.
    while (largest + 1 < set.size &&
           (partBounds[largest + 1] = countingBound(largest + 1, left - 1, merit)) < infinite)
      largest++;
    for (int s = 0; s <= game.pegs; s++) groups[s].resize(set.size);

    const int count = int(game.multisets.size());
    const Ids allGroups = census.allGroups();
    const Ids hopes = allHopes(allGroups, merit), crowded = allCrowded(allGroups);
    const unsigned spare = spareColours(set);
    std::optional<std::vector<Renaming>> renamings;
    std::vector<bool> done(count);
    for (int m = 0; m < count; m++) {
      if (hopes[m] < gainNeeded || crowded[m]) continue;
      if (done[m] || game.multisets[m].colours & spare) continue;
      const int hope = set.size >= byGroupsFrom ? lowerHopes(allGroups, m, hopes[m]) : hopes[m];
      if (hope < gainNeeded) continue;
      screenMultiset(game.multisets[m], hope);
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
