// Serves the web build from a sub-folder of localhost.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";

import { inProject } from "./project.js";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

/** `edit(name, body)` may return another body, null for "not found", or a function that answers. */
export async function serve(folder = inProject("target/web")) {
  const site = { edit: (name, body) => body };
  const server = createServer(async (request, response) => {
    const name = basename(request.url.split("?")[0].replace(/\/$/, "/index.html"));
    const body = site.edit(name, await readFile(join(folder, name)).catch(() => null));
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "text/plain" });
    if (typeof body === "function") body(response);
    else response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.url = `http://127.0.0.1:${server.address().port}/games/cart/`;
  site.unplug = () => server.close().closeAllConnections();
  return site;
}
