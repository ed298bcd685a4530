// The solver beside its peers: the second prover, and others if they are on PATH.
import { existsSync } from "node:fs";
import { join } from "node:path";
import {
  COMMAND,
  inSeconds,
  isOnPath,
  median,
  ours,
  peakMemory,
  printHeader,
  printRow,
  scratch,
  timed,
  wordsOf,
} from "./process.js";
import { buildProver, PROVER } from "./prover.js";

/** `size` is for the second prover, and `name` is mmstrat's name for it. */
const optimal = (work, flags, total, size, name) => ({
  work: `optimal ${work}`,
  flags: `${flags} --max-guesses none`,
  total,
  peers: [
    { name: "second prover", program: PROVER, args: `total ${size}`, prints: `${total}\n` },
    ...(name
      ? [
          {
            name: "mmstrat",
            program: "mmstrat",
            args: `-S -q -r ${name} -s optimal`,
            prints: `${total}:`,
          },
        ]
      : []),
  ],
});

const heuristic = (strategy, total) => ({
  work: `5×8 ${strategy}`,
  flags: `--rules super --first AABBC --strategy ${strategy}`,
  total,
  peers: [{ name: "mikemag", program: `mikemag-${strategy}`, args: "", prints: "" }],
});

const RACES = [
  optimal("4×6", "--colors 6", 5625, "4 6", "p4c6r"),
  optimal("5×5", "--pegs 5 --colors 5", 13496, "5 5", "p5c5r"),
  optimal("4×7", "--colors 7", 11228, "4 7", "p4c7r"),
  optimal("4×8", "--colors 8", 20471, "4 8"),
  optimal("bulls", "--rules bulls", 26274, "4 10 none"),
  optimal("4×9", "--colors 9", 34666, "4 9"),
  optimal("5×6", "--pegs 5", 36721, "5 6"),
  optimal("4×10", "--colors 10", 55632, "4 10"),
  heuristic("knuth", 183775),
  heuristic("most-parts", 181834),
  heuristic("expected-size", 180200),
  heuristic("entropy", 179704),
];

/** Solves on one thread, has the referee replay the tree, and returns the search's signature. */
function checkedNodes({ work, flags, total }) {
  const file = join(scratch, "tree.txt");
  const { nodes } = JSON.parse(
    ours([...`solve --json --threads 1 ${flags}`.trim().split(" "), "--out", file]).stdout,
  );
  const verdict = JSON.parse(ours(["verify", file, "--json"]).stdout);
  if (verdict.total !== total)
    throw new Error(`${work}: the tree costs ${verdict.total}, not ${total}`);
  return nodes;
}

/** The runners take turns: five times, or as often as fits into about 20 seconds. Returns their median times. */
function race({ work, flags, total, peers }) {
  const solver = (name, threads) => ({
    name,
    program: process.execPath,
    args: [COMMAND, ...wordsOf(`solve --json ${flags} ${threads}`)],
    prints: `"total":${total},`,
  });
  const present = peers.filter(({ program }) => existsSync(program) || isOnPath(program));
  const runners = [solver("one thread", "--threads 1"), solver("all cores", ""), ...present];
  const times = runners.map(() => []);
  for (let run = 0; run < 5; run++) {
    for (const [at, { name, program, args, prints }] of runners.entries()) {
      if (run * (times[at][0] ?? 0) > 20) continue;
      const { status, stdout, seconds } = timed(program, args);
      if (status !== 0 || !stdout.includes(prints))
        throw new Error(`${work}: ${name} gives ${stdout}`);
      times[at].push(seconds);
    }
  }
  return runners.map(({ name }, at) => ({ name, seconds: median(times[at]) }));
}

export function benchSolver() {
  buildProver();
  printHeader(
    "work",
    "nodes",
    "memory",
    "one thread",
    "all cores",
    "peers, and their time over ours on one thread",
  );
  return RACES.map((entry) => {
    const nodes = checkedNodes(entry);
    const memory = `${peakMemory(`solve ${entry.flags}`)} MB`;
    const [one, all, ...peers] = race(entry);
    const against = peers.map(
      ({ name, seconds }) =>
        `${name} ${inSeconds(seconds)}, ${(seconds / one.seconds).toFixed(1)}×`,
    );
    printRow(
      entry.work,
      nodes,
      memory,
      inSeconds(one.seconds),
      inSeconds(all.seconds),
      against.join("; "),
    );
    return {
      work: entry.work,
      peerName: peers[0]?.name,
      ours: one.seconds,
      peer: peers[0]?.seconds,
    };
  });
}
