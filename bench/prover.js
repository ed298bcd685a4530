// Builds the second prover.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { isOnPath, scratch, timed } from "./process.js";

export const PROVER = join(scratch, "audit");

/** Without g++ there is none. */
export function buildProver() {
  const source = fileURLToPath(new URL("../audit/main.cpp", import.meta.url));
  if (isOnPath("g++")) timed("g++", ["-std=c++17", "-O3", "-march=native", source, "-o", PROVER]);
}
