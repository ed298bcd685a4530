// Loads a module of src/ that the library does not export. Modules share what they import.
import { register } from "tsx/esm/api";

const loader = register({ namespace: "bench" });

export const source = (path) => loader.import(`../src/${path}.ts`, import.meta.url);
