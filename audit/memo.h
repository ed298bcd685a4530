// The bounds that are known of sets. The key is the whole set, renamed, and the guesses left.
#pragma once
#include <unordered_map>

#include "symmetry.h"

struct Bounds {
  int lower = 0, upper = infinite;
  bool settled() const { return lower >= upper; }
  void tighten(Bounds other) {
    *this = {std::max(lower, other.lower), std::min(upper, other.upper)};
  }
};

class Memo {
  static constexpr size_t maxBytes = size_t{2} << 30, entryBytes = 120;
  std::unordered_map<std::u16string, Bounds> known;
  size_t bytes = 0;

  void forgetSmallSets() {
    for (size_t least = 32; bytes > maxBytes / 2; least *= 2)
      for (auto entry = known.begin(); entry != known.end();) {
        const size_t size = entry->first.size();
        if (size < least) bytes -= entryBytes + 2 * size;
        entry = size < least ? known.erase(entry) : std::next(entry);
      }
  }

 public:
  // Any renaming is sound. This one gives most sets that differ only in names the same key.
  static std::u16string key(Set set, int left) {
    const Usage usage(set);
    Pegs from = Renaming().from;
    std::stable_sort(from.begin(), from.begin() + game.pegs,
                     [&](int p, int q) { return usage.ofPosition[p] < usage.ofPosition[q]; });
    std::u16string text(set.size + 1, 0);
    std::transform(set.begin(), set.end(), text.begin(), usage.sortingColours(from));
    std::sort(text.begin(), text.end() - 1);
    // Every useful guess leaves smaller parts, so n codes have no use for more than n guesses.
    text.back() = std::min(left, set.size);
    return text;
  }

  Bounds find(const std::u16string& key) const {
    const auto entry = known.find(key);
    return entry == known.end() ? Bounds{} : entry->second;
  }

  void store(const std::u16string& key, Bounds bounds) {
    const auto [entry, added] = known.try_emplace(key);
    entry->second.tighten(bounds);
    if (added) bytes += entryBytes + 2 * key.size();
    if (bytes > maxBytes) forgetSmallSets();
  }
};
