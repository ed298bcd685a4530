// All of this is synchronous, as it must also work while the arena exits.
import { spawnSync } from "node:child_process";

const IS_WINDOWS = process.platform === "win32";

/** Spawn options for a process that leads a group, which its children join and Ctrl-C spares. */
export const AS_LEADER = { detached: !IS_WINDOWS, windowsHide: true } as const;

/** The leader's group, and those that descendants have formed, as `timeout` does. */
function groupsUnder(leader: number): Set<number> {
  // Where there is no ps, the table is empty.
  const { stdout } = spawnSync("ps", ["-A", "-o", "pid=", "-o", "ppid=", "-o", "pgid="]);
  const table = [...String(stdout).matchAll(/(\d+) +(\d+) +(\d+)/g)].map(
    ([, pid, parent, group]) => ({
      pid: Number(pid),
      parent: Number(parent),
      group: Number(group),
    }),
  );
  const groups = new Set([leader]);
  // The loop also visits the groups that it adds.
  for (const group of groups) {
    const members = new Set(table.filter((row) => row.group === group).map((row) => row.pid));
    for (const row of table) if (members.has(row.parent) && row.group > 1) groups.add(row.group);
  }
  return groups;
}

/** False if no process of the group is left. */
function signalGroup(group: number, signal: NodeJS.Signals): boolean {
  try {
    return process.kill(-group, signal);
  } catch {
    return false;
  }
}

/** Ends a process that was started `AS_LEADER`, and its descendants. */
export function killTree(leader: number): void {
  if (IS_WINDOWS) spawnSync("taskkill", ["/pid", String(leader), "/t", "/f"]);
  else if (signalGroup(leader, "SIGSTOP")) {
    for (const group of groupsUnder(leader)) signalGroup(group, "SIGKILL");
  }
}
