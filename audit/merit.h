// Lower bounds from merit. A guess's merit on a set is the number of its parts, the winning one
// included, plus 1 if it is in the set. No guess has more merit on a subset.
#pragma once
#include "symmetry.h"

inline int anyMerit() { return game.branches + 2; }

// The counting bound for n codes on which no guess has more than this merit. A total is the sum,
// over d = 0, 1, 2 and so on, of the codes that are not found within d guesses. One guess finds
// one code at most, and the finds within one and within two guesses add up to the merit at most.
inline int countingBound(int n, int left, int merit) {
  const int branches = std::min(merit, game.branches);
  if (n == 1) return left >= 1 ? 1 : infinite;
  if (left < 2 || (left == 2 && n > std::min(merit, branches + 1))) return infinite;
  int total = std::max(2 * n - 1, 3 * n - merit);
  for (int d = 3, found = 1 + branches * (1 + branches); found < n;
       d++, found = 1 + branches * found) {
    if (d >= left) return infinite;
    total += n - found;
  }
  return std::min(total, infinite);
}

// The codes that share s pegs with a multiset are its group s. This many answers can divide them.
inline int answersOfGroup(int s) { return s < game.pegs ? s + 1 : s; }

// The most merit of a guess whose multiset is that of no code of the set.
inline int foreignMerit(int n) { return std::min(n, game.pegs * (game.pegs + 1) / 2); }

// Calls `body` with the number of pegs as a constant, so that the compiler unrolls its loops.
template <int P = 1, class Body>
void withPegs(Body body) {
  if (game.pegs == P)
    body(std::integral_constant<int, P>());
  else if constexpr (P < maxPegs)
    withPegs<P + 1>(body);
}

// The multisets of a set's codes, with how many codes each has.
struct Census {
  struct Entry {
    int multiset, count;
  };
  std::vector<Entry> entries;

  Census() = default;
  explicit Census(Set set) : entries(set.size + 1, {-1, 0}) {
    int last = 0;
    for (Id id : set) {
      last += game.codes[id].multiset != entries[last].multiset;
      entries[last] = {game.codes[id].multiset, entries[last].count + 1};
    }
    entries.resize(last + 1);
    entries.erase(entries.begin());
  }

  // The bound by colours: the most merit that a guess of this multiset can have.
  int meritBound(int multiset) const {
    const Id* sharing = game.sharing[multiset].data();
    int sizes[maxPegs + 1] = {};
    for (Entry entry : entries) sizes[sharing[entry.multiset]] += entry.count;
    int bound = sizes[game.pegs] > 0;
    for (int s = 0; s <= game.pegs; s++) bound += std::min(sizes[s], answersOfGroup(s));
    return bound;
  }

  // No guess has more merit on the set, as its multiset is foreign or one of the set's own. The
  // ceiling is such a bound already.
  int meritByColours(int ceiling) const {
    int most = foreignMerit(infinite);
    for (Entry own : entries)
      if (most < ceiling) most = std::max(most, meritBound(own.multiset));
    return std::min(most, ceiling);
  }

  // The size of group s of multiset m, at [s * game.stride + m].
  Ids allGroups() const {
    Ids sizes((game.pegs + 1) * game.stride);
    withPegs([&](auto pegs) {
      for (int first = 0; first < game.stride; first += sizeof(Shorts) / sizeof(Id)) {
        Shorts sums[pegs + 1] = {}, sharing;
        for (Entry entry : entries) {
          std::memcpy(&sharing, &game.sharing[entry.multiset][first], sizeof(Shorts));
          for (int s = 0; s <= pegs; s++) sums[s] += Shorts(sharing == Id(s)) & Id(entry.count);
        }
        for (int s = 0; s <= pegs; s++)
          std::memcpy(&sizes[s * game.stride + first], &sums[s], sizeof(Shorts));
      }
    });
    return sizes;
  }
};

struct Best {
  int merit;
  int guess = -1;  // One that has this merit, if one was found.
};

// Works out the merits of all guesses of a multiset, and keeps one that beats `best`.
inline void surveyMultiset(Set set, int m, Best& best) {
  const Multiset& multiset = game.multisets[m];
  int first = multiset.first;
  for (const auto& batch : multiset.batches) {
    Bytes merits{};
    withPegs([&](auto pegs) {
      Bytes seen[pegs + 1] = {};  // For each group, a bit for each number of exact pegs.
      for (Id id : set) {
        const Code& code = game.codes[id];
        Bytes bit = Bytes{} + 1;
        for (int p = 0; p < pegs; p++) bit += bit & Bytes(batch[p] == code.peg[p]);
        seen[shared(code, game.codes[first])] |= bit;
      }
      // A comparison gives -1 where it holds.
      for (int s = 0; s <= pegs; s++)
        for (int e = 0; e <= s; e++) merits -= Bytes((seen[s] & uint8_t(1 << e)) != 0);
      merits -= Bytes((seen[pegs] & uint8_t(1 << pegs)) != 0);
    });
    uint8_t most = 0;
    for (int l = 0; l < lanes; l++) most = std::max<uint8_t>(most, merits[l]);
    for (int l = 0; most > best.merit; l++)
      if (merits[l] == most) best = {most, first + l};
    first += lanes;
  }
}

// The higher of `floor` and the highest merit of any guess, which is known to be at most `ceiling`.
inline Best highestMerit(Set set, int floor, int ceiling) {
  const Census census(set);
  Best best{floor};
  for (auto own : census.entries)
    if (best.merit < ceiling && census.meritBound(own.multiset) > best.merit)
      surveyMultiset(set, own.multiset, best);
  ceiling = std::min(ceiling, foreignMerit(set.size));
  if (best.merit >= ceiling) return best;

  const int count = int(game.multisets.size());
  const Ids groups = census.allGroups();
  const unsigned spare = spareColours(set);
  Ids bounds(count);
  for (int s = 0; s < game.pegs; s++)
    for (int m = 0; m < count; m++) bounds[m] += std::min<Id>(groups[s * game.stride + m], s + 1);
  for (int level = foreignMerit(set.size); level > best.merit; level--)
    for (int m = 0; m < count; m++)
      if (bounds[m] == level && !groups[game.pegs * game.stride + m] &&
          !(game.multisets[m].colours & spare)) {
        surveyMultiset(set, m, best);
        if (best.merit >= std::min(level, ceiling)) return best;
      }
  return best;
}

// The fewest codes whose answer an earlier code has too, over the set's own codes as guesses.
// Counting stops at 2.
inline int fewestClashes(Set set) {
  int fewest = 2;
  for (int i = 0; i < set.size && fewest > 0; i++) {
    uint64_t seen = 0;
    for (Id id : set) seen |= uint64_t{1} << answer(game.codes[set.ids[i]], game.codes[id]);
    fewest = std::min(fewest, set.size - __builtin_popcountll(seen));
  }
  return fewest;
}
