// Reads a proof folder as a list of claims.
#pragma once
#include <filesystem>

#include "replay.h"
#include "symmetry.h"

struct Position {
  Ids codes;
  int left;
  bool operator<(const Position& other) const {
    return std::tie(left, codes) < std::tie(other.left, other.codes);
  }

  static Position start() { return {game.secrets, game.limit}; }

  // A row is like "AABC 1,0".
  static std::string guessOf(const std::string& row) { return row.substr(0, row.find(' ')); }
  Position after(const std::string& row) const {
    const Code& guess = game.codes[game.read(guessOf(row))];
    const std::string keys = row.substr(game.pegs);
    require(keys.size() == 4 && keys[2] == ',', "Not a row: " + row);
    const int exact = wholeNumber(keys.substr(1, 1)),
              given = answerOf(exact + wholeNumber(keys.substr(3)), exact);
    Position next{{}, left - 1};
    std::copy_if(codes.begin(), codes.end(), std::back_inserter(next.codes),
                 [&](Id id) { return answer(guess, game.codes[id]) == given; });
    require(!next.codes.empty(), "No code fits the row " + row);
    return next;
  }
};

// That the position has no total under `lower`. With a run, only the openings of the position are
// meant that are its leaders and lie from `first` to `last` in symbol order.
struct Claim {
  std::vector<std::string> rows;
  Position position;
  bool isRun = false;
  Id first = 0, last = 0;
  int lower = 0;
  std::string job, tree;
  int index = 0;  // Among the findings of its job.

  bool holds(Id guess) const {
    const auto number = [](Id id) { return game.number(game.codes[id].peg); };
    return !isRun || (number(first) <= number(guess) && number(guess) <= number(last));
  }
  std::string guesses() const { return isRun ? game.name(first) + " " + game.name(last) : "all"; }
  std::string place() const {
    std::string text;
    for (const std::string& row : rows) text += (text.empty() ? "" : "; ") + row;
    return text.empty() ? "start" : text;
  }
};

inline std::string rulesText(const Json& rules) {
  return rules["pegs"].text + " " + rules["symbols"].text + " " + rules["repeats"].text + " " +
         rules["maxGuesses"].text;
}

struct Folder {
  std::string rules;
  std::vector<Claim> claims;  // One for each finding, by job and then in the job's order.

  // Sets `game` to the folder's rules.
  explicit Folder(const std::string& path) {
    const Json proof = parseFile(path + "/proof.json");
    require(proof["version"].text == "1", "Unknown version of a proof.");
    const Json& given = proof["rules"];
    rules = rulesText(given);
    game =
        Game(wholeNumber(given["pegs"].text), given["symbols"].text, given["repeats"].text,
             given["maxGuesses"].text == "null" ? noLimit : wholeNumber(given["maxGuesses"].text));
    std::vector<std::filesystem::path> files(std::filesystem::directory_iterator(path), {});
    std::sort(files.begin(), files.end());
    for (const auto& file : files)
      if (file.stem().string().rfind("job-", 0) == 0 && file.extension() == ".json")
        addJob(parseFile(file.string()), file.stem().string().substr(4));
  }

 private:
  void addJob(const Json& job, const std::string& id) {
    require(rulesText(job["rules"]) == rules, "Job " + id + " is of other rules.");
    if (!job.find("findings")) return;
    for (const Json& finding : job["findings"].items) {
      const Json& task = job["tasks"].items.at(wholeNumber(finding["task"].text));
      Claim claim;
      claim.job = id;
      claim.index = int(&finding - job["findings"].items.data());
      claim.position = Position::start();
      for (const Json& row : task["rows"].items) {
        claim.rows.push_back(row.text);
        claim.position = claim.position.after(row.text);
      }
      claim.lower = std::min(wholeNumber(finding["lower"].text), infinite);
      if (task.find("guesses")) {
        claim.isRun = true;
        claim.first = claim.last = game.read(task["guesses"].items.at(0).text);
        if (finding.find("through"))
          claim.last = game.read(finding["through"].text);
        else
          claim.lower = 0;
      }
      if (finding.find("tree")) claim.tree = finding["tree"].text;
      // A search that gave up at once claims nothing.
      if (claim.lower > 0) claims.push_back(claim);
    }
  }
};
