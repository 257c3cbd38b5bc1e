import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

/**
 * Serves on a free loopback port.
 * @param {import("node:http").RequestListener} listener
 */
export async function listen(listener) {
  // Java's clients keep idle connections for longer than Node's default of five seconds.
  const server = createServer({ keepAliveTimeout: 0 }, listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    port,
    url: `http://127.0.0.1:${port}`,
    async stop() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

/**
 * Serves functions from JSON to JSON, each under a key such as "POST /verify".
 * @param {Record<string, (body: any) => unknown>} routes
 */
export function listenForJson(routes) {
  return listen(async (request, response) => {
    /** @type {(status: number, body: unknown) => void} */
    const reply = (status, body) => {
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body ?? null));
    };
    const route = routes[`${request.method} ${request.url}`];
    if (!route) return reply(404, { error: "No such route." });
    try {
      reply(200, await route(request.method === "POST" ? await json(request) : undefined));
    } catch (error) {
      reply(500, { error: String(error) });
    }
  });
}
