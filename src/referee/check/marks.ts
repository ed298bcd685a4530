// From what was found to a verdict and points. Nobody is marked down for what was not asked.
import type { Examination, FaultKind, Finding, ProgramRole, Unreadable } from "./findings.js";
import { KINDS } from "./findings.js";

export interface Marks {
  readonly verdict: "pass" | "fail" | "unreadable" | "not-run";
  readonly games: number;
  readonly findings: readonly Finding[];
  readonly checks: readonly {
    readonly kind: FaultKind;
    readonly result: "pass" | "fail" | "untested";
  }[];
  /** `null` where the teacher has to look. */
  readonly points: number | null;
  readonly maxPoints: number;
  readonly assumed: readonly string[];
  readonly unreadable?: Unreadable & { readonly role: ProgramRole };
  /** Why it was not run. */
  readonly cause?: string;
}

export type PointsByKind = Readonly<Partial<Record<FaultKind, number>>>;

/** `cause` says why there are no examinations. */
export function marksFor(
  pointsByKind: PointsByKind,
  examinations: ReadonlyMap<ProgramRole, Examination>,
  cause?: string,
): Marks {
  const all = [...examinations.values()];
  // A fault that prevents every game is reported even if the assignment gives no points for its
  // kind.
  const found = all.flatMap(({ findings, games }) =>
    findings.filter(({ kind }) => kind in pointsByKind || games === 0),
  );
  const findings = found.filter(
    ({ what }, at) => found.findIndex((other) => other.what === what) === at,
  );
  const tested = new Set<FaultKind>(
    all.flatMap((examination) => [...(examination.tested ?? []), "build" as const]),
  );
  const checks = KINDS.filter((kind) => kind in pointsByKind).map((kind) => ({
    kind,
    result: findings.some((finding) => finding.kind === kind)
      ? ("fail" as const)
      : tested.has(kind)
        ? ("pass" as const)
        : ("untested" as const),
  }));
  const [unreadable] = [...examinations].flatMap(([role, examination]) =>
    examination.unreadable ? { ...examination.unreadable, role } : [],
  );
  const verdict = cause
    ? "not-run"
    : unreadable
      ? "unreadable"
      : findings.length > 0
        ? "fail"
        : "pass";
  const sumOf = (some: typeof checks): number =>
    Math.round(1000 * some.reduce((sum, { kind }) => sum + (pointsByKind[kind] ?? 0), 0)) / 1000;
  return {
    verdict,
    games: all.reduce((sum, { games }) => sum + games, 0),
    findings,
    checks,
    points: cause || unreadable ? null : sumOf(checks.filter(({ result }) => result === "pass")),
    maxPoints: sumOf(checks),
    assumed: all.flatMap(({ assumed = [] }) => assumed),
    unreadable,
    cause,
  };
}
