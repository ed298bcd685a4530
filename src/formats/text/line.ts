import type { Problem } from "../../rules/problem.js";
import type { Failure, WrittenRow } from "./row-text.js";
import type { Token } from "./tokens.js";

interface Placed {
  readonly line: number;
  readonly text: string;
}

export interface RowLine extends Placed {
  readonly kind: "row";
  readonly row: WrittenRow;
  /** Whether its answer stood on a later line. */
  readonly isJoined?: boolean;
}

export interface OtherLine extends Placed {
  readonly kind: "other";
  readonly tokens: readonly Token[];
  readonly failure: Failure;
  /** For a guess: why the answer on the lines after it cannot be read. */
  readonly badAnswer?: Problem;
}

/** A legend names the columns or the colours, in words that could be a row. An echo is a row's guess as it was typed. */
export type Line =
  RowLine | OtherLine | (Placed & { readonly kind: "empty" | "comment" | "legend" | "echo" });
