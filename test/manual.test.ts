// Runs the manual's examples. A block marked sh or js is run. One marked bash is not, as it installs
// something, takes minutes or never ends.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { scratch, shell } from "./support/command.js";
import { CONFINED } from "./support/sandbox.js";

const PAGES = [
  "README.md",
  ...readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];
const textOf = (page) => readFileSync(page, "utf8");
const blocksOf = (page, language) =>
  [...textOf(page).matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map(
    ([, own]) => own,
  );

/** What the sentences beside the examples promise. */
const PROMISED = {
  "README.md": /right +pass[\s\S]*counts\s+a\s+colour\s+twice[\s\S]*11228/,
  "docs/large.md": /1 code fits\.\nA code that fits: 39542/,
  "docs/results.md": /20471/,
};
/** The example class has faults, for which `check` ends with status 1. */
const CHECKING = `mastermind() { case $1 in
  check) "$NODE" "$COMMAND" "$@" ${CONFINED} --games 6 || [ $? = 1 ];;
  arena) "$NODE" "$COMMAND" "$@" ${CONFINED};;
  *) "$NODE" "$COMMAND" "$@";;
esac; }`;
const hasPython = !spawnSync("python3", ["--version"]).error;

test.runIf(hasPython).each(PAGES.filter((page) => blocksOf(page, "sh").length > 0))(
  "the commands in %s work",
  (page) => {
    const folder = scratch();
    cpSync("examples", join(folder, "examples"), { recursive: true });
    const played = "printf '\\nAABB\\nCDAA\\n' | mastermind play --secret CDAA >/dev/null";
    const script = ["set -e", CHECKING, played, ...blocksOf(page, "sh")].join("\n");
    const { status, stdout, stderr } = shell(script, folder, { MASTERMIND_HOME: scratch() });
    expect({ status, errors: stderr.match(/^error.*/gm) }).toEqual({ status: 0, errors: null });
    if (PROMISED[page]) expect(stdout).toMatch(PROMISED[page]);
  },
);

test.each(PAGES.flatMap((page) => blocksOf(page, "js").map((example) => [page, example])))(
  "the program in %s prints what it says",
  (_, example) => {
    const promised = [...example.matchAll(/\/\/ (.*)/g)].map(([, line]) => `${line}\n`).join("");
    const result = spawnSync(process.execPath, ["--input-type=module", "--eval", example], {
      encoding: "utf8",
      env: { ...process.env, FORCE_COLOR: "0" },
    });
    expect(promised).not.toBe("");
    expect(result.stdout).toBe(promised);
  },
);

const anchorsOf = (page) =>
  [...textOf(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test.each(PAGES)("the links in %s lead somewhere", (page) => {
  const links = [...textOf(page).matchAll(/\]\((?!http)([^)#]*)(?:#([^)]+))?\)/g)];
  const broken = links.filter(([, file, anchor]) => {
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
