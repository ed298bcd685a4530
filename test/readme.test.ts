import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

test.each(["README.md", "docs/library.md"])("the example in %s prints what it says", (page) => {
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync(page, "utf8"));
  const promised = [...example.matchAll(/\/\/ (.*)/g)].map(([, line]) => `${line}\n`).join("");
  const result = spawnSync(process.execPath, ["--input-type=module", "--eval", example], {
    encoding: "utf8",
    env: { ...process.env, FORCE_COLOR: "0" },
  });
  expect(promised).not.toBe("");
  expect(result.stdout).toBe(promised);
});
