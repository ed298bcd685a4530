// Plays every secret through a strategy, with a scorer that the search does not use.
#pragma once
#include "json.h"

// The answer as a strategy writes it: the exact pegs, the separator, and the partial pegs.
inline std::string score(const std::string& guess, std::string secret,
                         const std::string& separator) {
  int exact = 0, common = 0;
  for (size_t p = 0; p < guess.size(); p++) exact += guess[p] == secret[p];
  for (char peg : guess)
    if (const size_t p = secret.find(peg); p != std::string::npos) {
      secret.erase(p, 1);
      common++;
    }
  return std::to_string(exact) + separator + std::to_string(common - exact);
}

// The guesses that a tree takes to find a secret, or `infinite`. A node is {"guess":…,"next":…} in
// JSON. In braces it is {GUESS:{…}}, or a last guess alone.
inline int play(const Json& node, const std::string& secret, int left) {
  const bool json = node.find("guess"), last = node.items.empty();
  const std::string& guess = json ? node["guess"].text : last ? node.text : node.items[0].key;
  game.read(guess);
  if (left < 1) return infinite;
  if (guess == secret) return 1;
  const Json* answers = json ? node.find("next") : last ? nullptr : &node.items[0];
  const Json* next = answers ? answers->find(score(guess, secret, json ? "," : "")) : nullptr;
  return next ? std::min(1 + play(*next, secret, left - 1), infinite) : infinite;
}

// The total of a tree, or `infinite` if it fails on a secret.
inline int replay(const Json& tree, const Ids& secrets, int left) {
  int total = 0;
  for (Id id : secrets) total = std::min(total + play(tree, game.name(id), left), infinite);
  return total;
}
