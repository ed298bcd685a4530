import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import serveStatic from "serve-static";
import { UsageError } from "../errors.js";
import { say } from "../system/output.js";

const HOST = "127.0.0.1";
/** It is fixed, as a browser keeps the saved games by address. */
const PORT = 4610;

/** Serves the built page, which lies beside the built command, until the program is ended. */
export async function web({ port = PORT }: { port?: number }): Promise<void> {
  const folder = fileURLToPath(new URL("web", import.meta.url));
  const serve = serveStatic(folder);
  const server = createServer((request, response) =>
    serve(request, response, (error) => {
      if (!response.headersSent)
        response.writeHead(error?.statusCode ?? 404, { "Content-Length": 0 });
      response.end();
    }),
  );
  try {
    await once(server.listen(port, HOST), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const problem = code === "EADDRINUSE" ? "is in use" : `cannot be opened (${code})`;
    throw new UsageError(
      `port ${port} ${problem}. Give another with --port, or 0 for any free one.`,
    );
  }
  say(`Mastermind is at http://${HOST}:${(server.address() as AddressInfo).port}/`);
  say("Ctrl-C stops the server.");
}
