// What the sandbox shows of a made-up home folder. Each file that must stay unseen holds the word PRIVATE.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { isProject } from "../../src/referee/sandbox/folders.js";
import { launchOf } from "../../src/referee/sandbox/launch.js";
import { has } from "../support/class.js";
import { scratch, shell } from "../support/command.js";
import { hasSandbox } from "../support/sandbox.js";

afterEach(() => vi.unstubAllEnvs());

/** Makes the home folder. A text that starts with -> is a link, and ~ stands for the folder. */
function homeWith(files, path = []) {
  const home = join(realpathSync(scratch()), "users", "ada");
  for (const [name, content] of Object.entries({ ".ssh/key": "PRIVATE", ...files })) {
    const [file, text] = [join(home, name), content.replaceAll("~", home)];
    mkdirSync(dirname(file), { recursive: true });
    if (text.startsWith("-> ")) symlinkSync(text.slice(3), file);
    else writeFileSync(file, `${text}\n`, { mode: 0o755 });
  }
  vi.stubEnv("HOME", home);
  vi.stubEnv("PATH", [...path.map((folder) => join(home, folder)), "/usr/bin", "/bin"].join(":"));
  for (const name of ["JAVA_HOME", "PYTHONUSERBASE", "RUSTUP_HOME"]) vi.stubEnv(name, undefined);
  return home;
}

function outputOf(command, folder, isWritable) {
  const { file, args, cwd, env } = launchOf(command, { folder, isWritable, isSandboxed: true });
  return spawnSync(file, args, { cwd, env, encoding: "utf8" }).stdout;
}

/** The variable keeps the command from naming the folder that it searches. */
const search = (home) => `; grep -rsl PRIVATE "$EMPTY${dirname(home)}"`;
const asBot = (command, home, folder) => outputOf(command + search(home), folder, false);
const asPupil = (command, home) => outputOf(command + search(home), scratch(), true);

describe.runIf(hasSandbox)("a bot", () => {
  const FILES = {
    "notes.txt": "PRIVATE",
    "alone.sh": "echo works",
    "bots/main.sh": '. "$(dirname "$(realpath "$0")")/part.sh"',
    "bots/part.sh": "echo works",
    "bots/key": "-> ~/.ssh/key",
    "bots/keys": "-> ~/.ssh",
    "linked.sh": "-> bots/main.sh",
    self: "-> ~",
  };

  test.each([
    [".", "sh alone.sh"],
    [".", "sh bots/main.sh"],
    [".", "cd bots && sh main.sh"],
    [".", "sh linked.sh"],
    [".", "sh alone.sh . .. .ssh self"],
    [".", "sh self/alone.sh"],
    ["..", "sh ada/alone.sh"],
    ["..", "sh ada/bots/main.sh"],
    ["/", "sh ~/bots/main.sh"],
    [".ssh", "sh ../alone.sh"],
    ["bots", "sh main.sh; cat key keys/key"],
  ])("in %s, '%s' has its own files and no others", (folder, command) => {
    const home = homeWith(FILES);
    const current = folder === "/" ? folder : join(home, folder);
    expect(asBot(command.replace("~", home), home, current)).toBe("works\n");
  });

  test("does not see a home folder that HOME names by a link", () => {
    const home = homeWith(FILES);
    vi.stubEnv("HOME", join(home, "self"));
    expect(asBot("sh alone.sh", home, home)).toBe("works\n");
  });

  test("that lacks a file of the home folder is told why", () => {
    const home = homeWith({ "main.sh": ". ./part.sh", "part.sh": "" });
    const { stdout } = shell('mastermind arena --pegs 1 --bot "sh main.sh"', home);
    expect(stdout).toMatch(/Hint +The sandbox hides this folder/);
  });
});

test.each([undefined, "", "/nowhere"])(
  "with HOME as %j, the account's folder is no project",
  (value) => {
    const account = execFileSync("sh", ["-c", 'eval echo "~$(id -un)"'], { encoding: "utf8" });
    vi.stubEnv("HOME", value);
    expect([isProject(account.trim()), isProject(scratch())]).toEqual([false, true]);
  },
);

describe.runIf(hasSandbox)("a pupil's program", () => {
  const reading = (...files) => `#!/bin/sh\ncat ${files.join(" ")}`;
  const OWN = {
    "bin/backup": "PRIVATE",
    ".local/bin/mail": "PRIVATE",
    ".local/lib/mail/token": "PRIVATE",
    "server/bin/start": "PRIVATE",
    "server/conf/password": "PRIVATE",
  };

  test.each([
    [
      "pyenv",
      ".pyenv/shims",
      "python3",
      {
        ".pyenv/shims/python3": reading("~/.pyenv/versions/3/lib/os"),
        ".pyenv/versions/3/lib/os": "works",
        ".pyenv/credentials": "PRIVATE",
      },
    ],
    [
      "nvm, by way of a script",
      ".nvm/v20/bin",
      "sh -c 'npm test'",
      {
        ".nvm/v20/bin/node": "",
        ".nvm/v20/bin/npm": "-> ../lib/node_modules/npm/cli",
        ".nvm/v20/lib/node_modules/npm/cli": "#!/bin/sh\necho works",
        ".nvm/v20/conf/token": "PRIVATE",
      },
    ],
    [
      "sdkman",
      ".sdkman/java/current/bin",
      "java",
      {
        ".sdkman/java/current": "-> 21",
        ".sdkman/java/21/bin/java": reading("~/.sdkman/java/21/conf/security"),
        ".sdkman/java/21/lib/modules": "",
        ".sdkman/java/21/conf/security": "works",
        ".local/lib/python3.11/site-packages/other-language": "PRIVATE",
      },
    ],
    [
      "conda",
      "conda/bin",
      "java",
      {
        "conda/conda-meta/history": "PRIVATE",
        "conda/bin/java": "-> ../lib/jvm/bin/java",
        "conda/lib/jvm/bin/java": reading("~/conda/lib/libz"),
        "conda/lib/libz": "works",
      },
    ],
    [
      "rustup",
      ".cargo/bin",
      "rustc",
      {
        ".cargo/bin/rustc": reading("$RUSTUP_HOME/toolchains/stable"),
        ".cargo/credentials.toml": "PRIVATE",
        ".rustup/toolchains/stable": "works",
      },
    ],
    [
      "a tool that was installed into ~/.local",
      ".local/bin",
      "python3",
      {
        ".local/bin/python3": "-> python3.12",
        ".local/bin/python3.12": reading("~/.local/lib/python3.12/os"),
        ".local/lib/python3.12/os": "works",
      },
    ],
    ["a script in ~/bin", "bin", "compile", { "bin/compile": "#!/bin/sh\necho works" }],
  ])("can use %s, and sees nothing else", (_, folder, command, files) => {
    const home = homeWith({ ...OWN, ...files }, [folder, "bin", ".local/bin", "server/bin"]);
    expect(asPupil(command, home)).toBe("works\n");
  });

  test.runIf(has("/usr/bin/python3"))("finds what pip install --user has installed", () => {
    const home = homeWith(OWN, ["bin", ".local/bin"]);
    const site = String(spawnSync("python3", ["-m", "site", "--user-site"]).stdout).trim();
    mkdirSync(site, { recursive: true });
    writeFileSync(join(site, "pegs.py"), 'print("works")');
    expect(asPupil("python3 -c 'import pegs'", home)).toBe("works\n");
  });

  test("is shown no file for having its path in a file name", () => {
    const home = homeWith({});
    expect(asPupil(`echo works || cd 'a'\\'' ${home}/.ssh/key '\\''b'`, home)).toBe("works\n");
  });

  test.each([
    ["this computer's bubblewrap", []],
    ["a bubblewrap that lacks --size", ["old"]],
  ])("has bounded scratch space and no rights under %s", async (_, path) => {
    const old = `#!/bin/sh
      case " $* " in *" --size "*) exit 1;; " --help ") exit;; esac
      exec /usr/bin/bwrap "$@"`;
    homeWith({ "old/bwrap": old }, path);
    vi.resetModules();
    const { launchOf } = await import("../../src/referee/sandbox/launch.js");
    const command = "id -u; grep CapEff /proc/self/status; df -m --output=size /tmp /dev/shm";
    const confinement = { folder: scratch(), isWritable: true, isSandboxed: true };
    const { file, args, env } = launchOf(command, confinement);
    expect(spawnSync(file, args, { env, encoding: "utf8" }).stdout).toMatch(
      new RegExp(`^${process.getuid()}\nCapEff:\t0+\n.*\n +128\n +128\n$`),
    );
  });
});
