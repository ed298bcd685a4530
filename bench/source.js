// Loads a module of src/ that the library does not export.
import { tsImport } from "tsx/esm/api";

export const source = (path) => tsImport(`../src/${path}.ts`, import.meta.url);
