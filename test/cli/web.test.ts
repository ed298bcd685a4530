import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, rmSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { run, scratch, start } from "../support/command.js";

test("web serves the page and nothing beside it, and names a port that is in use", async () => {
  const { child } = start("web --port 0");
  onTestFinished(() => child.kill());
  const [address, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(await once(child.stdout, "data"));

  const html = await (await fetch(address)).text();
  const script = await fetch(address + /<script .*src="(.*?)"/.exec(html)[1]);
  expect(script.headers.get("content-type")).toContain("javascript");
  expect((await fetch(`${address}mastermind.js`)).status).toBe(404);

  const second = run(`web --port ${port}`);
  expect(second.stderr).toContain(`port ${port} is in use`);
  expect(second.status).toBe(2);
});

test("it keeps serving after a backward range, and while its files are built anew", async () => {
  const copy = scratch();
  cpSync("dist/command.cjs", join(copy, "command.cjs"));
  cpSync("dist/mastermind.js", join(copy, "mastermind.mjs"));
  symlinkSync(resolve("node_modules"), join(copy, "node_modules"));
  const build = () => cpSync("dist/web", join(copy, "web"), { recursive: true });
  build();
  const child = spawn(process.execPath, [join(copy, "mastermind.mjs"), "web", "--port", "0"]);
  onTestFinished(() => child.kill());
  const [address] = /http\S+/.exec(await once(child.stdout, "data"));
  const statusOf = async (path, headers) => (await fetch(address + path, { headers })).status;

  expect(await statusOf("", { Range: "bytes=50-10" })).toBe(416);
  expect(await statusOf("%E0%A4%A")).toBe(404);
  rmSync(join(copy, "web"), { recursive: true });
  expect(await statusOf("")).toBe(404);
  build();
  expect(await statusOf("")).toBe(200);
});
