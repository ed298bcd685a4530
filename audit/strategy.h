// Reads a strategy, in JSON or in braces, as a tree of guesses.
#pragma once
#include "rules.h"

struct Tree {
  int exact = 0, partial = 0;  // The answer that leads here.
  std::string guess;
  std::vector<Tree> next;

  // A node is {"guess":…,"next":{"1,0":…}} in JSON. In braces it is {GUESS:{10:…}}, or a last guess
  // alone.
  Tree(const Json& node, Syntax syntax) {
    const Json* answers = nullptr;
    if (syntax == Syntax::json) {
      node.allowOnly({"guess", "next"});
      guess = node["guess"].string();
      answers = node.find("next");
    } else if (node.kind == Json::Kind::word) {
      guess = node.word();
    } else {
      require(node.fields().size() == 1, "A node must have one guess.");
      answers = &node.fields()[0];
      guess = answers->key;
    }
    game.read(guess);
    if (answers)
      for (const Json& answer : answers->fields()) addBranch(answer, syntax);
  }

 private:
  void addBranch(const Json& node, Syntax syntax) {
    const std::string &key = node.key, separator = syntax == Syntax::json ? "," : "";
    require(key.size() >= 2 && std::isdigit(uint8_t(key.front())) &&
                std::isdigit(uint8_t(key.back())) && key == key.front() + separator + key.back(),
            "Not an answer: " + key);
    Tree& branch = next.emplace_back(node, syntax);
    branch.exact = key.front() - '0';
    branch.partial = key.back() - '0';
  }
};

struct Strategy {
  Tree tree;
  int limit;  // The lower of the proof's guess limit and the file's own.
};

// The strategy must be for the whole game of these rules. Braces state no rules.
inline Strategy readStrategy(const std::string& text, const Rules& rules) {
  if (text.find('"') == std::string::npos)
    return {Tree(parse(text, Syntax::braces), Syntax::braces), rules.limit};
  const Json file = parse(text, Syntax::json);
  file.allowOnly({"version", "rules", "rows", "tree"});
  require(file["version"].number() == 1, "Unknown version of a strategy.");
  const Rules own(file["rules"]);
  require(own.sameCodes(rules), "The strategy is of other rules: " + own.inWords());
  require(!file.find("rows") || file["rows"].array().empty(),
          "The strategy starts after some rows, and the proof is about the whole game.");
  return {Tree(file["tree"], Syntax::json), std::min(own.limit, rules.limit)};
}
