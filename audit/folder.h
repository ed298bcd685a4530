// Reads a proof folder as a list of claims.
#pragma once
#include <filesystem>

#include "strategy.h"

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
  std::optional<Tree> tree;
  std::string job;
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

// Every command takes its claims from here, so all of them rest on the same findings.
struct Folder {
  Rules rules;
  std::vector<Claim> claims;  // One for each finding, by job and then in the job's order.

  // Sets `game` to the folder's rules.
  explicit Folder(const std::string& path) {
    readFile(path + "/proof.json", [&](const auto& text) { open(parse(text, Syntax::json)); });
    std::vector<std::filesystem::path> files(std::filesystem::directory_iterator(path), {});
    std::sort(files.begin(), files.end());
    for (const auto& file : files)
      if (const auto id = jobOf(file.filename().string()))
        readFile(file.string(), [&](const auto& text) { addJob(parse(text, Syntax::json), *id); });
  }

 private:
  // Only job-ID.json counts, where the ID is 12 hexadecimal digits in lower case.
  static std::optional<std::string> jobOf(const std::string& name) {
    if (name.rfind("job-", 0) != 0) return {};
    const std::string id = name.substr(4, 12);
    const bool isHex = id.find_first_not_of("0123456789abcdef") == std::string::npos;
    return isHex && name == "job-" + id + ".json" ? std::optional(id) : std::nullopt;
  }

  // The strategy "feasible" says what the solver was asked. A finding claims the same under it.
  static void requireHead(const Json& file, const std::string& kind) {
    require(file["version"].number() == 1, "Unknown version: " + file["version"].word());
    require(file["kind"].string() == kind, "Unknown kind: " + file["kind"].string());
    if (const Json* strategy = file.find("strategy"))
      require(strategy->string() == "feasible", "Unknown strategy: " + strategy->string());
  }

  void open(const Json& proof) {
    proof.allowOnly({"version", "kind", "rules", "strategy"});
    requireHead(proof, "proof");
    rules = Rules(proof["rules"]);
    game = Game(rules.pegs, rules.symbols, rules.repeats, rules.limit);
  }

  // What a task is about, as a claim with no bound yet.
  static Claim readTask(const Json& task) {
    task.allowOnly({"rows", "guesses"}, {"below"});
    Claim claim;
    claim.position = Position::start();
    for (const Json& row : task["rows"].array()) {
      claim.rows.push_back(row.string());
      claim.position = claim.position.after(row.string());
    }
    if (const Json* guesses = task.find("guesses")) {
      require(guesses->array().size() == 2, "A run must have a first and a last guess.");
      claim.isRun = true;
      claim.first = game.read(guesses->array()[0].string());
      claim.last = game.read(guesses->array()[1].string());
    }
    return claim;
  }

  static Claim readFinding(const Json& finding, const std::vector<Claim>& tasks) {
    finding.allowOnly({"task", "lower", "through", "tree"}, {"stuck"});
    const size_t task = finding["task"].number();
    require(task < tasks.size(), "There is no task " + std::to_string(task));
    Claim claim = tasks[task];
    claim.lower = std::min(finding["lower"].number(), infinite);
    if (const Json* through = finding.find("through")) {
      require(claim.isRun, "Only a run of guesses has the field: through");
      claim.last = game.read(through->string());
    } else if (claim.isRun) {
      claim.lower = 0;  // It covers no guess.
    }
    if (const Json* tree = finding.find("tree"))
      claim.tree = Tree(parse(tree->string(), Syntax::braces), Syntax::braces);
    return claim;
  }

  void addJob(const Json& job, const std::string& id) {
    job.allowOnly({"version", "kind", "rules", "strategy", "tasks", "findings"},
                  {"by", "nodes", "work", "allowance", "seal"});
    requireHead(job, "proof job");
    const Rules own(job["rules"]);
    require(own.sameCodes(rules) && own.limit == rules.limit,
            "The job is of other rules: " + own.inWords());
    std::vector<Claim> tasks;
    for (const Json& task : job["tasks"].array()) tasks.push_back(readTask(task));
    if (!job.find("findings")) return;
    int index = 0;
    for (const Json& finding : job["findings"].array()) {
      Claim claim = readFinding(finding, tasks);
      claim.job = id;
      claim.index = index++;
      // A search that gave up at once claims nothing.
      if (claim.lower > 0) claims.push_back(std::move(claim));
    }
  }
};
