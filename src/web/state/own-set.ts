// The player's real set, which the browser remembers.
import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { readRules, shaped } from "../../formats/json.js";
import { attempt } from "../../rules/problem.js";
import type { Rules } from "../../rules/rules.js";
import { browserSettings } from "./storage.js";

export interface OwnSet {
  readonly rules: Rules;
  readonly hasRedKeys: boolean;
}

const SET = v.object({ rules: v.unknown(), hasRedKeys: v.boolean() });

export const ownSet: Signal<OwnSet | undefined> = signal();

export function loadOwnSet(): void {
  const set = attempt(() => {
    const { rules, hasRedKeys } = shaped(SET, browserSettings.getJson("set"));
    return { rules: readRules(rules), hasRedKeys };
  });
  ownSet.value = set.ok ? set.value : undefined;
}

export function saveOwnSet(set: OwnSet): void {
  browserSettings.set("set", JSON.stringify(set));
  ownSet.value = set;
}
