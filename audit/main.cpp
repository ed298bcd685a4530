// The commands. The exit status is 0 for yes, 1 for no, 2 for bad input and 3 for not ended.
#include <cstdio>

#include "confirm.h"
#include "cover.h"

using Words = std::vector<std::string>;

static const char* const usage =
    "Usage: audit total    PEGS COLOURS [REPEATS [LIMIT]]\n"
    "       audit feasible PEGS COLOURS REPEATS LIMIT\n"
    "       audit cover    FOLDER [STRATEGY]\n"
    "       audit job      FOLDER ID [FINDING]\n"
    "       audit confirm  FOLDER LOG [SECONDS]";

static int solve(const Words& words) {
  const int colours = wholeNumber(words[2]);
  require(colours <= maxColours, "There are too many colours.");
  game =
      Game(wholeNumber(words[1]), std::string("ABCDEFGHIJKLMNOP", colours),
           words.size() > 3 ? words[3] : "all", words.size() > 4 ? wholeNumber(words[4]) : noLimit);
  Search search;
  const Set all = setOf(game.secrets);
  if (!search.fits(all, game.limit)) return std::puts("infeasible"), 1;
  if (words[0] == "feasible") return std::puts("feasible"), 0;
  std::printf("%d\n", search.cost(all, game.limit, infinite).lower);
  return 0;
}

static Folder openFolder(const std::string& path) {
  Folder folder(path);
  std::printf("The rules are %s.\n", folder.rules.inWords().c_str());
  return folder;
}

static int cover(const Words& words) {
  const Folder folder = openFolder(words[1]);
  int total = infinite;
  if (words.size() > 2) {
    const Strategy strategy =
        readFile(words[2], [&](const auto& text) { return readStrategy(text, folder.rules); });
    total = replay(strategy.tree, game.secrets, strategy.limit);
    if (total == infinite) return std::puts("The strategy does not find every secret in time."), 1;
    std::printf("The strategy's total is %d.\n", total);
  }
  const int lower = Cover(folder).bound(Position::start());
  if (lower == infinite)
    std::puts("The findings leave no strategy within the guess limit.");
  else
    std::printf("The findings leave no total under %d.\n", lower);
  if (lower != total)
    return std::puts(lower < total ? "Not every case is covered." : "A finding is false."), 1;
  std::printf(
      "Every case is covered. This takes the %zu findings on trust until `confirm` has proved "
      "them.\n",
      folder.claims.size());
  return 0;
}

static Verdict announce(const Check& check, Search& search, Log& log, double seconds) {
  const double start = now();
  const Verdict verdict = check.run(search, log, seconds);
  const Claim& claim = *check.claim;
  std::printf("%s: job %s | %s | %s | %d | %.1f s\n",
              std::array{"confirmed", "REFUTED", "not ended"}[int(verdict)], claim.job.c_str(),
              claim.place().c_str(), claim.guesses().c_str(), claim.lower, now() - start);
  std::fflush(stdout);
  return verdict;
}

static int job(const Words& words) {
  const Folder folder = openFolder(words[1]);
  Search search;
  Log log("", folder.rules.brief());
  int checked = 0;
  for (const Claim& claim : folder.claims) {
    if (claim.job != words[2] || (words.size() > 3 && claim.index != wholeNumber(words[3])))
      continue;
    if (announce(Check(claim), search, log, INFINITY) == Verdict::refuted) return 1;
    checked++;
  }
  require(checked > 0, "The folder has no such job or finding, or it claims nothing.");
  return 0;
}

static int confirm(const Words& words) {
  const Folder folder = openFolder(words[1]);
  Log log(words[2], folder.rules.brief());
  const double seconds = words.size() > 3 ? wholeNumber(words[3]) : INFINITY;
  std::vector<Check> checks(folder.claims.begin(), folder.claims.end());
  require(!checks.empty(), "The folder has no findings.");
  std::stable_sort(checks.begin(), checks.end(),
                   [](const Check& a, const Check& b) { return a.size < b.size; });
  Search search;
  for (const Check& check : checks)
    if (!check.treeAgrees() || (seconds > log.triedFor(*check.claim) && !check.isIn(log)))
      if (announce(check, search, log, seconds) == Verdict::refuted) return 1;

  size_t done = 0;
  std::map<std::string, bool> jobs;
  for (const Check& check : checks) {
    const bool confirmed = check.isIn(log);
    if (!confirmed)
      std::printf("open: job %s, finding %d\n", check.claim->job.c_str(), int(check.claim->index));
    done += confirmed;
    jobs.try_emplace(check.claim->job, true).first->second &= confirmed;
  }
  std::printf("%zu of %zu findings and %td of %zu whole jobs are confirmed, in %.0f s.\n", done,
              checks.size(),
              std::count_if(jobs.begin(), jobs.end(), [](const auto& j) { return j.second; }),
              jobs.size(), log.seconds);
  return done == checks.size() ? 0 : 3;
}

int main(int argc, char** argv) {
  const Words words(argv + 1, argv + argc);
  const auto is = [&](const char* command, size_t fewest, size_t most) {
    return words.size() > fewest && words.size() <= most + 1 && words[0] == command;
  };
  try {
    if (is("total", 2, 4) || is("feasible", 4, 4)) return solve(words);
    if (is("cover", 1, 2)) return cover(words);
    if (is("job", 2, 3)) return job(words);
    if (is("confirm", 2, 3)) return confirm(words);
    std::fprintf(stderr, "%s\n", usage);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
  }
  return 2;
}
