// The rules that a file states. A variant is refused, as no argument here was made for one.
#pragma once
#include "json.h"

struct Rules {
  int pegs = 0, limit = noLimit;
  std::string symbols, repeats;

  Rules() = default;
  explicit Rules(const Json& given) {
    given.allowOnly({"pegs", "symbols", "repeats", "maxGuesses"});
    pegs = given["pegs"].number();
    symbols = given["symbols"].string();
    repeats = given["repeats"].string();
    if (given["maxGuesses"].word() != "null") limit = given["maxGuesses"].number();
  }

  bool sameCodes(const Rules& other) const {
    return pegs == other.pegs && symbols == other.symbols && repeats == other.repeats;
  }

  // As a line of a log starts.
  std::string brief() const {
    return std::to_string(pegs) + " " + symbols + " " + repeats + " " +
           (limit == noLimit ? "null" : std::to_string(limit));
  }

  std::string inWords() const {
    const std::string repeating = repeats == "all"       ? "repeats allowed"
                                  : repeats == "guesses" ? "repeats only in guesses"
                                                         : "no repeats";
    return std::to_string(pegs) + " pegs, the " + std::to_string(symbols.size()) + " colours " +
           symbols + ", " + repeating + ", answers that only count exact and partial pegs, and " +
           (limit == noLimit ? "no guess limit" : "at most " + std::to_string(limit) + " guesses");
  }
};
