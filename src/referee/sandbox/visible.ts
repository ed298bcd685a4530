// What a program in the sandbox may read beside the system: its own files, and its toolchain.
import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { holds, isProject, realPaths } from "./folders.js";
import { isFile, onPath, toolchainsFor } from "./toolchains.js";

const QUOTED = /"([^"]*)"|'([^']*)'|\\(.)/gs;
const WORD = new RegExp(`(?:${QUOTED.source}|[^\\s;&|<>()"'\\\\])+`, "gs");

/**
 * Splits a command as a shell would, so that no part of a pupil's file name is taken for a separate
 * path.
 */
function wordsOf(command: string): string[] {
  return (command.match(WORD) ?? []).map((word) => word.replace(QUOTED, "$1$2$3"));
}

/** What this program needs to run, so that `mastermind bot` can be a bot from any folder. */
function installation(): string[] {
  const top = fileURLToPath(new URL("..", import.meta.url));
  // Installed into a project, its libraries lie beside it.
  const beside = basename(dirname(top)) === "node_modules" ? [dirname(top)] : [];
  return [...["dist", "package.json", "node_modules"].map((name) => join(top, name)), ...beside];
}

/**
 * A pupil's files are all in the working copy, so an absolute path in the command is the teacher's
 * and is shown.
 */
export function visibleToPupil(command: string): string[] {
  const words = wordsOf(command);
  const files = words.filter(isAbsolute).filter(isFile);
  return [...files, ...toolchainsFor(words, files)];
}

/** The current folder, or where that is no project, the projects in it that the command names. */
export function visibleToBot(command: string, current: string): string[] {
  const words = wordsOf(command);
  const paths = words
    .filter((word) => word.includes("/") || !onPath(word))
    // A class path or a flag holds paths too, as in lib:out and --book=moves.txt.
    .flatMap((word) => (existsSync(resolve(current, word)) ? word : word.split(/[:=]/)))
    .map((word) => resolve(current, word))
    .filter(existsSync);
  const files = paths.filter(isFile);
  const projects = [current, ...paths.map((path) => (isFile(path) ? dirname(path) : path))].filter(
    (folder) => holds(current, folder) && isProject(folder),
  );
  // A project's author controls the links in it, so they must not make their targets visible.
  const isOutside = (path: string): boolean =>
    !projects.some((project) => project !== path && holds(project, path));
  const named = files.filter(isOutside);
  const targets = realPaths(named).map(dirname);
  return [
    ...projects.filter(isOutside),
    ...named,
    ...targets.filter((folder) => holds(realpathSync(current), folder) && isProject(folder)),
    // The Python of a project's virtual environment is a link, too.
    ...toolchainsFor(
      words,
      files.filter((file) => isOutside(file) || existsSync(join(file, "../../pyvenv.cfg"))),
    ),
    ...installation(),
  ];
}
