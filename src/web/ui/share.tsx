import { Copy, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { makeLink, resultLinkOf } from "../../formats/link.js";
import { makeGameText } from "../../formats/text/make-text.js";
import type { Page } from "../state/page.js";
import { resultText } from "../words.js";
import { Button } from "./button.js";

/** The text is shown too, in case the browser denies access to the clipboard. */
export function Copyable({
  name,
  detail,
  text,
}: Record<"name" | "detail" | "text", string>): JSX.Element {
  const id = useId();
  const area = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState("");
  /** Over plain HTTP there is no `navigator.clipboard`. */
  async function copy(): Promise<void> {
    area.current?.select();
    const isCopied = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    setOutcome(
      isCopied || document.execCommand("copy")
        ? "Copied."
        : "The browser would not copy it. It is selected, for you to copy.",
    );
  }
  return (
    <div class="copyable">
      <div>
        <label for={id}>{name}</label>
        <small aria-live="polite">{outcome || detail}</small>
      </div>
      <div class="actions">
        {"share" in navigator && (
          <Button
            icon={Share2}
            label={`Send ${name.toLowerCase()}`}
            onPress={() => navigator.share({ text }).catch(() => {})}
          />
        )}
        <Button icon={Copy} label={`Copy ${name.toLowerCase()}`} onPress={copy}>
          Copy
        </Button>
      </div>
      <textarea
        id={id}
        ref={area}
        readOnly
        rows={Math.min(6, text.split("\n").length + 1)}
        value={text}
      />
    </div>
  );
}

export function urlOf(fragment: string): string {
  return `${location.origin}${location.pathname}#${fragment}`;
}

export function Share({ table }: Pick<Page, "table">): JSX.Element {
  const now = table.session.value;
  const { rules, codemaker } = now;
  const gameText = (
    <Copyable
      name="Game text"
      detail="Every row, for mastermind review."
      text={makeGameText(rules, table.shownRows.value)}
    />
  );
  const fragment = makeLink(rules, codemaker);
  if (!fragment) return gameText;
  const link = urlOf(fragment);
  const back = resultLinkOf(now);
  return (
    <>
      {back && (
        <Copyable name="Your rows" detail="For the friend who set the code." text={urlOf(back)} />
      )}
      {table.isOver.value && (
        <Copyable
          name="Result"
          detail="Keys only, so it spoils nothing."
          text={resultText(now, link)}
        />
      )}
      <Copyable name="Link" detail="A friend gets the same game." text={link} />
      {gameText}
    </>
  );
}
