// How somebody else's program is started: with a clean environment and, on Linux, inside bubblewrap.
import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, delimiter, dirname, isAbsolute, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export interface Launch {
  readonly file: string;
  readonly args: readonly string[];
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
  readonly isSandboxed: boolean;
}

export interface Confinement {
  readonly isSandboxed: boolean;
  /** Where it runs. A pupil's program may write there, and a bot only read. */
  readonly folder: string;
  readonly isWritable: boolean;
  /** What it may not see, even inside the system's folders. */
  readonly hidden?: readonly string[];
}

const MB = 2 ** 20;
const LIMITS = [`--data=${3072 * MB}`, "--nproc=256", `--fsize=${64 * MB}`, "--core=0"];
const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store"];
/** What toolchains need of /etc. */
const SETTINGS = /^(?:alternatives|ld\.so.*|localtime|java.*|python.*|ruby.*|mono|fonts|terminfo)$/;
/** What belongs to a toolchain beside its programs. Its other files may be the user's, such as credentials. */
const TOOLCHAIN =
  /^(?:bin|shims|lib|lib64|libexec|include|conf|jmods|release|versions?|installs|plugins|pyenv\.d|rbenv\.d|pyvenv\.cfg|.*-linux-gnu)$/;
const TOOLS = ["python3", "python", "java", "javac", "node", "ruby", "gcc", "g++"];
const KEPT = /^(?:PATH|PATHEXT|SYSTEMROOT|COMSPEC|JAVA_HOME|(?:PY|RB)ENV_VERSION)$/i;

const searchPath = (): string[] => (process.env.PATH ?? "").split(delimiter).filter(isAbsolute);

function holds(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return !way.startsWith("..") && !isAbsolute(way);
}

/** Where the command of that name is on PATH. */
export function onPath(name: string): string | undefined {
  const endings = process.platform === "win32" ? [".exe", ".cmd", ".bat"] : [""];
  const files = searchPath().flatMap((folder) =>
    endings.map((ending) => join(folder, name + ending)),
  );
  return files.find((file) => existsSync(file) && statSync(file).isFile());
}

/** Folders of programs, each with the toolchain around it. */
function toolchainsAt(folders: readonly string[]): string[] {
  const paths = folders.filter(existsSync).flatMap((folder) => {
    const top = dirname(folder);
    const isWrapped = isBin(folder) && !holds(top, homedir());
    const around = isWrapped ? readdirSync(top).filter((name) => TOOLCHAIN.test(name)) : [];
    return [folder, ...around.map((name) => join(top, name))];
  });
  const isUsers = (path: string): boolean =>
    [homedir(), tmpdir()].some((place) => holds(path, place));
  return [...new Set(paths)].filter(
    (path) => !isUsers(path) && !SYSTEM.some((top) => holds(top, path)),
  );
}

const isBin = (folder: string): boolean => /^(?:bin|shims)$/.test(basename(folder));
const folderOf = (file: string): string => dirname(realpathSync(file));

/** What this program needs to run, so that `mastermind bot` can be a bot from any folder. */
function installation(): string[] {
  const top = fileURLToPath(new URL("..", import.meta.url));
  // Installed into a project, its libraries lie beside it.
  const beside = basename(dirname(top)) === "node_modules" ? [dirname(top)] : [];
  const parts = ["dist", "package.json", "node_modules"].map((name) => join(top, name));
  return [...parts, ...beside].filter(existsSync).map((path) => realpathSync(path));
}

const readOnly = (path: string): string[] => ["--ro-bind-try", path, path];

let shared: string[] | undefined;

/** The system and the toolchains, read-only, with no network and no other process in sight. */
function sharedArguments(): string[] {
  shared ??= [
    ...[
      "--unshare-all",
      "--die-with-parent",
      "--cap-drop",
      "ALL",
      "--proc",
      "/proc",
      "--dev",
      "/dev",
    ],
    ...["/tmp", "/dev/shm"].flatMap((path) => ["--size", `${128 * MB}`, "--tmpfs", path]),
    ...SYSTEM.filter(existsSync).flatMap((path) =>
      lstatSync(path).isSymbolicLink() ? ["--symlink", readlinkSync(path), path] : readOnly(path),
    ),
    ...readdirSync("/etc")
      .filter((name) => SETTINGS.test(name))
      .flatMap((name) => readOnly(`/etc/${name}`)),
    ...toolchainsAt([
      ...searchPath(),
      ...TOOLS.flatMap((name) => onPath(name) ?? []).map(folderOf),
    ]).flatMap(readOnly),
  ];
  return shared;
}

/** The files that a command names, outside the folder in which it runs. */
function filesIn(command: string, { folder, isWritable }: Confinement): string[] {
  const words = [...command.matchAll(/"([^"]*)"|'([^']*)'|([^\s;&|<>()]+)/g)].map((word) =>
    word.slice(1).join(""),
  );
  const files = words
    .filter((word) => !isWritable || isAbsolute(word))
    .map((word) => resolve(folder, word));
  return files.filter(
    (file) =>
      existsSync(file) &&
      statSync(file).isFile() &&
      ![folder, ...SYSTEM].some((top) => holds(top, file)),
  );
}

function environment(home: string): Record<string, string> {
  const kept = Object.entries(process.env).flatMap(([name, value = ""]) =>
    KEPT.test(name) ? [[name, value]] : [],
  );
  const own = { HOME: home, TMPDIR: home, TEMP: home, LANG: "C.UTF-8", TERM: "xterm" };
  return { ...Object.fromEntries(kept), ...own, PYTHONUTF8: "1", PYTHONDONTWRITEBYTECODE: "1" };
}

export function launchOf(command: string, confinement: Confinement): Launch {
  const { folder: cwd, isSandboxed, isWritable, hidden = [] } = confinement;
  if (!isSandboxed) {
    // Outside a sandbox, a bot is the user's own program.
    const env = isWritable ? environment(cwd) : (process.env as Record<string, string>);
    return process.platform === "win32"
      ? {
          file: process.env.ComSpec ?? "cmd.exe",
          args: ["/d", "/s", "/c", `"${command}"`],
          cwd,
          env,
          isSandboxed,
        }
      : { file: "/bin/sh", args: ["-c", command], cwd, env, isSandboxed };
  }
  const named = filesIn(command, confinement);
  const tools = toolchainsAt(
    named.flatMap((file) => [dirname(file), folderOf(file)]).filter(isBin),
  );
  const visible = [
    ...sharedArguments(),
    ...[...tools, ...(isWritable ? [] : installation())].flatMap(readOnly),
  ];
  const covered = hidden.filter((path) =>
    [...SYSTEM, ...visible.filter((_, at) => visible[at - 1] === "--ro-bind-try")].some((top) =>
      holds(top, path),
    ),
  );
  const args = [
    ...visible,
    ...covered.flatMap((path) =>
      statSync(path).isDirectory() ? ["--tmpfs", path] : ["--ro-bind", "/dev/null", path],
    ),
    ...[isWritable ? "--bind" : "--ro-bind", cwd, cwd, "--chdir", cwd],
    ...named.filter((file) => !tools.includes(dirname(file))).flatMap(readOnly),
    ...[
      "--remount-ro",
      "/dev",
      "--remount-ro",
      "/",
      "prlimit",
      ...LIMITS,
      "/bin/sh",
      "-c",
      command,
    ],
  ];
  return { file: onPath("bwrap") ?? "bwrap", args, cwd, env: environment("/tmp"), isSandboxed };
}

/** Why there is no sandbox, and how to get one; or nothing if there is one. */
export function whyNoSandbox(): string | undefined {
  if (process.platform !== "linux")
    return "There is a sandbox only on Linux. To get one, use a virtual machine with Linux, or WSL on Windows.";
  if (!onPath("bwrap"))
    return "The sandbox needs bubblewrap. Install it, as with: sudo apt install bubblewrap";
  const { file, args, env } = launchOf("true", {
    isSandboxed: true,
    folder: "/usr",
    isWritable: false,
  });
  const { status, stderr } = spawnSync(file, args, { env, encoding: "utf8" });
  if (status === 0) return undefined;
  return `bubblewrap cannot make a sandbox here (${stderr?.trim().split("\n")[0]}). Most containers forbid that. Ubuntu 24.04 allows it once AppArmor's profile bwrap-userns-restrict is on.`;
}
