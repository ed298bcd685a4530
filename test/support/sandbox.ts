import { whyNoSandbox } from "../../src/referee/sandbox/launch.js";

export const hasSandbox = whyNoSandbox() === undefined;
/** Outside programs run in the sandbox where there is one. */
export const CONFINED = hasSandbox ? [] : ["--no-sandbox"];
