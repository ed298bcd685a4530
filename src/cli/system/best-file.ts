// The file of `solve --best`. It is replaced only by a strategy for the same rules and rows that is
// at least as good.
import { makeStrategyFile, parseStrategyFile } from "../../formats/strategy-file.js";
import { replay } from "../../referee/replay.js";
import type { Row } from "../../rules/answer.js";
import { attempt, demand, ProblemError } from "../../rules/problem.js";
import type { Rules } from "../../rules/rules.js";
import { areSameRules } from "../../rules/rules.js";
import type { StrategyFormat, StrategyNode, Tally } from "../../rules/strategy.js";
import { worstOf } from "../../rules/strategy.js";
import { messageOf, nameOf } from "../errors.js";
import { warn } from "./output.js";
import type { FileKind } from "./replace.js";
import { replaceFile, requireReplaceable } from "./replace.js";
import { strategyKind } from "./strategy-file.js";

export interface Sought {
  readonly rules: Rules;
  readonly rows: readonly Row[];
  /** Whether the least guess limit is sought first. A strategy's rules then have the limit that it keeps. */
  readonly isLeast: boolean;
}

type Figures = Pick<Tally, "total" | "worst">;

export class BestFile {
  /** The text that was last read or written, so that it is not replayed again. */
  private held: { readonly text: string; readonly figures?: Figures } = { text: "" };
  private latest: Figures | undefined;
  private writing = Promise.resolve();

  private constructor(
    private readonly file: string,
    private readonly format: StrategyFormat,
    private readonly sought: Sought,
  ) {}

  /** A file that holds anything but a strategy for this question is refused, and never replaced. */
  static async open(file: string, format: StrategyFormat, sought: Sought): Promise<BestFile> {
    const best = new BestFile(file, format, sought);
    const held = await requireReplaceable(file, best.kind());
    if (held && process.stderr.isTTY)
      console.error(
        `${nameOf(file)} has the total ${held.total}, and is kept until that is matched.`,
      );
    return best;
  }

  /** A full disk is no reason to throw away hours of search, so a failure is only a warning. */
  offer(total: number, tree: StrategyNode): void {
    this.writing = this.writing
      .then(() => this.write({ total, worst: worstOf(tree) }, tree))
      .catch((error: unknown) => warn(messageOf(error)));
  }

  /** Waits for the last write. */
  async close(): Promise<void> {
    await this.writing;
    const { figures } = this.held;
    if (figures && this.latest && this.isBetter(figures, this.latest))
      warn(`${nameOf(this.file)} keeps its better strategy, whose total is ${figures.total}.`);
  }

  private isBetter(one: Figures, other: Figures): boolean {
    const [total, worst] = [one.total - other.total, one.worst - other.worst];
    return (this.sought.isLeast ? worst || total : total || worst) < 0;
  }

  private rulesFor({ worst }: Figures): Rules {
    const { rules, rows, isLeast } = this.sought;
    return isLeast ? { ...rules, maxGuesses: rows.length + worst } : rules;
  }

  private figuresOf(text: string): Figures {
    const { rules, rows } = this.sought;
    const file = demand(parseStrategyFile(text));
    const tally = attempt(() =>
      demand(replay(rules, demand(file.treeFor(rules, rows)), rows, { isExact: true })),
    );
    if (file.rules && !areSameRules(file.rules, tally.ok ? this.rulesFor(tally.value) : rules))
      throw new ProblemError({ code: "other-rules", rules: file.rules });
    return demand(tally);
  }

  private kind(): FileKind<Figures | undefined> {
    const anyStrategy = strategyKind(this.sought.rules);
    const read = (text: string): Figures | undefined => {
      if (text !== this.held.text)
        this.held = { text, figures: this.figuresOf(demand(anyStrategy.read(text))) };
      return this.held.figures;
    };
    return { ...anyStrategy, read: (text) => attempt(() => read(text)) };
  }

  /** It reads the file each time, as another run may share it. */
  private async write(figures: Figures, tree: StrategyNode): Promise<void> {
    this.latest = figures;
    const held = await requireReplaceable(this.file, this.kind());
    if (held && this.isBetter(held, figures)) return;
    const text = makeStrategyFile(this.format, this.rulesFor(figures), tree, this.sought.rows);
    await replaceFile(this.file, this.kind(), text);
    this.held = { text, figures };
  }
}
