// Renamings of positions and colours. They keep every answer, and so every cost.
#pragma once
#include "game.h"

struct Renaming {
  Pegs from{0, 1, 2, 3, 4, 5, 6};  // Position p takes the peg of position from[p].
  std::array<uint8_t, maxColours> colour{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

  Id operator()(Id id) const {
    int number = 0;
    for (int p = 0; p < game.pegs; p++)
      number = number * game.colours + colour[game.codes[id].peg[from[p]]];
    return game.idOfNumber[number];
  }
  bool keeps(Set set) const {
    return std::all_of(set.begin(), set.end(), [&](Id id) {
      return std::binary_search(set.begin(), set.end(), (*this)(id));
    });
  }
};

// How often a set has each colour in each position. This only suggests renamings.
struct Usage {
  using Column = std::array<int, maxPegs>;
  std::array<Column, maxColours> ofColour{};
  std::array<int64_t, maxPegs> ofPosition{};

  explicit Usage(Set set) {
    for (Id id : set)
      for (int p = 0; p < game.pegs; p++) ofColour[game.codes[id].peg[p]][p]++;
    for (int c = 0; c < game.colours; c++) {
      const int64_t all = std::accumulate(ofColour[c].begin(), ofColour[c].end(), 0);
      for (int p = 0; p < game.pegs; p++)
        ofPosition[p] += ofColour[c][p] * (ofColour[c][p] * 97 + all);
    }
  }

  // The renaming that moves positions in this way and then numbers the colours by their use.
  Renaming sortingColours(const Pegs& from) const {
    std::array<std::pair<Column, int>, maxColours> columns{};
    for (int c = 0; c < game.colours; c++) {
      for (int p = 0; p < game.pegs; p++) columns[c].first[p] = ofColour[c][from[p]];
      columns[c].second = c;
    }
    std::partial_sort(columns.begin(), columns.begin() + game.colours,
                      columns.begin() + game.colours);
    Renaming renaming{from};
    for (int c = 0; c < game.colours; c++) renaming.colour[columns[c].second] = c;
    return renaming;
  }
};

// Renamings that map a set onto itself. Each is checked on the whole set.
inline std::vector<Renaming> symmetries(Set set) {
  const Usage usage(set);
  std::vector<Renaming> found;
  for (int b = 1; b < game.colours; b++)
    for (int a = 0; a < b; a++) {
      if (usage.ofColour[a] != usage.ofColour[b]) continue;
      Renaming swap;
      std::swap(swap.colour[a], swap.colour[b]);
      if (!swap.keeps(set)) continue;
      found.push_back(swap);
      break;
    }
  Pegs from = Renaming().from;
  const auto rank = usage.sortingColours(from).colour;
  while (std::next_permutation(from.begin(), from.begin() + game.pegs)) {
    int p = 0;
    while (p < game.pegs && usage.ofPosition[p] == usage.ofPosition[from[p]]) p++;
    if (p < game.pegs) continue;
    Renaming moved = usage.sortingColours(from);
    for (uint8_t& c : moved.colour) c = std::find(rank.begin(), rank.end(), c) - rank.begin();
    if (moved.keeps(set)) found.push_back(moved);
  }
  return found;
}

// The colours that the set lacks, but for the first. No guess needs them if guesses may repeat a
// colour, as the first one in their place gives the same answers.
inline unsigned spareColours(Set set) {
  unsigned absent = (1u << game.colours) - 1;
  for (Id id : set) absent &= ~game.multisets[game.codes[id].multiset].colours;
  return game.repeats == "none" ? 0 : absent & (absent - 1);
}

// Calls `visit` on the images of a code, and on their images in turn wherever it returns true.
template <class Visit>
void spread(const std::vector<Renaming>& renamings, Id start, Visit visit) {
  static Ids open;
  open.assign(1, start);
  while (!open.empty()) {
    const Id id = open.back();
    open.pop_back();
    for (const Renaming& renaming : renamings)
      if (const Id image = renaming(id); visit(image)) open.push_back(image);
  }
}

// The guesses that stand for all others on a set, in symbol order: those with no spare colour and
// no earlier image. Both rules lead to an earlier guess of the same cost, so none is lost.
// A guess that leaves the whole set is left out too, as it only adds to the cost.
struct Leaders {
  Ids guesses;
  std::vector<int> firstImage;  // For each guess, the earliest that a symmetry maps it to.

  explicit Leaders(Set set) : firstImage(game.codes.size(), -1) {
    const auto renamings = symmetries(set);
    const unsigned spare = spareColours(set);
    for (int id : game.idOfNumber) {
      if (id < 0 || firstImage[id] >= 0) continue;
      firstImage[id] = id;
      spread(renamings, id, [&](Id image) { return std::exchange(firstImage[image], id) < 0; });
      if (game.multisets[game.codes[id].multiset].colours & spare) continue;
      const Split split(set, id);
      if (split.count == 0 || split.parts[0].size < set.size) guesses.push_back(id);
    }
  }
};
