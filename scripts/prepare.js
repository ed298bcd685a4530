// Installs and builds whatever is missing or stale. It runs before anything is installed, so it is
// plain JavaScript. Its children get no stdin and write to stderr: both belong to the player.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const callersFolder = process.cwd();
process.chdir(fileURLToPath(new URL("..", import.meta.url)));

function run(doing, command) {
  console.error(`${doing}...`);
  const { status } = spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

function manifestOf(folder) {
  const file = join(folder, "package.json");
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
}

function isInstalled() {
  const { dependencies, devDependencies } = manifestOf(".");
  return Object.entries({ ...dependencies, ...devDependencies }).every(
    ([name, version]) => manifestOf(join("node_modules", name)).version === version,
  );
}

function isBuilt() {
  const built = statSync("dist/mastermind.js", { throwIfNoEntry: false });
  const sources = ["src", "scripts"].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
  );
  return built && [...sources, "package.json"].every((f) => statSync(f).mtimeMs <= built.mtimeMs);
}

if (!isInstalled()) {
  // The last three flags undo what an outer `npm install --global`, `--omit` or `--dry-run` passes.
  const flags =
    "--ignore-scripts --no-audit --no-fund --global=false --include=dev --dry-run=false";
  run("Installing", `npm ci ${flags}`);
}
if (!isBuilt()) run("Building", "node scripts/build.js");
process.chdir(callersFolder);
