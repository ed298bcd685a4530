// How somebody else's program is started: with a clean environment and, on Linux, inside bubblewrap.
import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync, statSync } from "node:fs";
import {
  holds,
  homesInSystem,
  isProject,
  isSystem,
  isTooWide,
  realPaths,
  SYSTEM,
} from "./folders.js";
import { libraryVariables, onPath } from "./toolchains.js";
import { visibleToBot, visibleToPupil } from "./visible.js";

export interface Launch {
  readonly file: string;
  readonly args: readonly string[];
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
  readonly isSandboxed: boolean;
  /** It is started in a folder that it may not see, such as the home folder. */
  readonly isFolderHidden?: boolean;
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
/** The folders for temporary files lie in memory, so their size must be bounded. */
const SCRATCH = ["/tmp", "/dev/shm"];
const SCRATCH_BYTES = 128 * MB;
const KEPT = /^(?:PATH|PATHEXT|SYSTEMROOT|COMSPEC|JAVA_HOME|(?:PY|RB)ENV_VERSION)$/i;

const readOnly = (path: string): string[] => ["--ro-bind-try", path, path];

let knowsSize: boolean | undefined;

/** The start of the command line: no network, no other process in sight, and empty scratch folders. */
function bubblewrap(): string[] {
  const file = onPath("bwrap") ?? "bwrap";
  const isolated = [
    ...[file, "--unshare-all", "--die-with-parent", "--cap-drop", "ALL"],
    ...["--proc", "/proc", "--dev", "/dev"],
  ];
  knowsSize ??= String(spawnSync(file, ["--help"]).stdout).includes("--size");
  if (knowsSize)
    return [
      ...isolated,
      ...SCRATCH.flatMap((path) => ["--size", `${SCRATCH_BYTES}`, "--tmpfs", path]),
    ];
  // Before 0.7, bubblewrap cannot bound a tmpfs. It is handed one that is mounted in a namespace
  // of its own, over /sys, which it does not need.
  const folders = SCRATCH.map((path) => `/sys${path}`).join(" ");
  const mount = `mount -t tmpfs -o size=${SCRATCH_BYTES} tmpfs /sys && mkdir -p ${folders} && exec "$@"`;
  return [
    ...[onPath("unshare") ?? "unshare", "--map-root-user", "--mount", "/bin/sh", "-c", mount, "sh"],
    ...isolated,
    ...["--unshare-user", "--uid", `${process.getuid?.()}`, "--gid", `${process.getgid?.()}`],
    ...SCRATCH.flatMap((path) => ["--bind", `/sys${path}`, path]),
  ];
}

function systemMounts(): string[] {
  return [
    ...SYSTEM.filter(existsSync).flatMap((path) =>
      lstatSync(path).isSymbolicLink() ? ["--symlink", readlinkSync(path), path] : readOnly(path),
    ),
    ...readdirSync("/etc")
      .map((name) => `/etc/${name}`)
      .filter(isSystem)
      .flatMap(readOnly),
    ...homesInSystem().flatMap((home) => ["--tmpfs", home]),
  ];
}

/**
 * Mounts each path at its real location and recreates links to it, as tools find their files by
 * their real path.
 */
function mountsOf(paths: readonly string[]): string[] {
  // The sandbox has a /proc of its own.
  const safe = paths.filter(
    (path) => existsSync(path) && !isTooWide(path) && !holds("/proc", path),
  );
  const all = [...new Set([...safe, ...realPaths(safe)])].filter((path) => !isSystem(path));
  return all
    .filter((path) => !all.some((other) => other !== path && holds(other, path)))
    .flatMap((path) => {
      const real = realpathSync(path);
      return real === path ? readOnly(path) : ["--symlink", real, path];
    });
}

function environment(home: string): Record<string, string> {
  const kept = Object.entries(process.env).flatMap(([name, value = ""]) =>
    KEPT.test(name) ? [[name, value]] : [],
  );
  const own = { HOME: home, TMPDIR: home, TEMP: home, LANG: "C.UTF-8", TERM: "xterm" };
  const python = { PYTHONUTF8: "1", PYTHONDONTWRITEBYTECODE: "1" };
  return { ...Object.fromEntries(kept), ...libraryVariables(), ...own, ...python };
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
  const visible = isWritable ? visibleToPupil(command) : visibleToBot(command, cwd);
  const shown = realPaths(visible);
  const covered = hidden.filter((path) => isSystem(path) || shown.some((top) => holds(top, path)));
  const coveredFolders = covered.filter((path) => statSync(path).isDirectory());
  const [file = "", ...args] = [
    ...bubblewrap(),
    ...systemMounts(),
    ...mountsOf(visible),
    ...covered.flatMap((path) =>
      coveredFolders.includes(path) ? ["--tmpfs", path] : ["--ro-bind", "/dev/null", path],
    ),
    ...(isWritable ? ["--bind", cwd, cwd] : ["--dir", cwd]),
    ...["/dev", "/", ...homesInSystem(), ...coveredFolders].flatMap((path) => [
      "--remount-ro",
      path,
    ]),
    ...["--chdir", cwd, "prlimit", ...LIMITS, "/bin/sh", "-c", command],
  ];
  const isFolderHidden = !isWritable && !isProject(cwd);
  return { file, args, cwd, env: environment("/tmp"), isSandboxed, isFolderHidden };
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
