// Which folders are the system's, and which hold too much of a user's to be shown to a program.
import { existsSync, realpathSync } from "node:fs";
import { homedir, tmpdir, userInfo } from "node:os";
import { basename, dirname, isAbsolute, relative, sep } from "node:path";

export const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store"];
/** What toolchains need of /etc. */
const SETTINGS =
  /^\/etc\/(?:(?:alternatives|localtime|mono|fonts|terminfo)(?:\/|$)|ld\.so|java|python|ruby)/;
/** Every user has files or sockets in these. */
const SHARED = ["/dev", "/etc", "/proc", "/run", "/sys", "/tmp", "/var"];
/** The usual places of other accounts' home folders, and of those of Windows under WSL. */
const OTHER_HOMES =
  /^\/(?:root|(?:var\/)?home(?:\/[^/]+)?|mnt(?:\/[a-z](?:\/Users(?:\/[^/]+)?)?)?)$/;

export function holds(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** Those that exist, with their links resolved. */
export function realPaths(paths: readonly string[]): string[] {
  return paths.filter(existsSync).map((path) => realpathSync(path));
}

/** The folder that HOME names comes first, and then the account's, as HOME may be wrong. */
export function homes(): string[] {
  const named = [homedir, () => userInfo().homedir].flatMap((find) => {
    try {
      return find();
    } catch {
      // A user id need not have an account.
      return [];
    }
  });
  return [...new Set(realPaths(named))];
}

/** The home folders that lie inside a system folder, as /usr/home does on some systems. */
export function homesInSystem(): string[] {
  const system = realPaths(SYSTEM);
  return homes().filter((home) => !system.includes(home) && system.some((top) => holds(top, home)));
}

/** Whether every program sees this path anyway. */
export function isSystem(path: string): boolean {
  const isIn = (folder: string): boolean => holds(folder, path);
  return SETTINGS.test(path) || (SYSTEM.some(isIn) && !homesInSystem().some(isIn));
}

/** Whether it is a home folder or one that all users share, or lies above one. */
export function isTooWide(folder: string): boolean {
  const real = realpathSync(folder);
  const places = [...homes(), ...realPaths([tmpdir(), ...SHARED])];
  return OTHER_HOMES.test(real) || places.some((place) => holds(real, place));
}

/**
 * Whether the folder may be a single program's project. A hidden folder in a home folder, such as
 * .ssh, is not.
 */
export function isProject(folder: string): boolean {
  const real = realpathSync(folder);
  return !isTooWide(real) && !(basename(real).startsWith(".") && homes().includes(dirname(real)));
}
