// Plays every secret through a strategy, with a scorer that the search does not use.
#pragma once
#include "strategy.h"

// The exact and the partial pegs.
inline std::pair<int, int> score(const std::string& guess, std::string secret) {
  int exact = 0, common = 0;
  for (size_t p = 0; p < guess.size(); p++) exact += guess[p] == secret[p];
  for (char peg : guess)
    if (const size_t p = secret.find(peg); p != std::string::npos) {
      secret.erase(p, 1);
      common++;
    }
  return {exact, common - exact};
}

// The guesses that a tree takes to find a secret, or `infinite`.
inline int play(const Tree& tree, const std::string& secret, int left) {
  if (left < 1) return infinite;
  if (tree.guess == secret) return 1;
  const auto given = score(tree.guess, secret);
  const auto next = std::find_if(tree.next.begin(), tree.next.end(), [&](const Tree& branch) {
    return std::pair(branch.exact, branch.partial) == given;
  });
  return next == tree.next.end() ? infinite : std::min(1 + play(*next, secret, left - 1), infinite);
}

// The total of a tree, or `infinite` if it fails on a secret.
inline int replay(const Tree& tree, const Ids& secrets, int left) {
  int total = 0;
  for (Id id : secrets) total = std::min(total + play(tree, game.name(id), left), infinite);
  return total;
}
