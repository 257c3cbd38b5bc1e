// Starts the example bridge as a desktop client would, and prints each answer. CALLS is a
// list of rounds in JSON, and the calls of one round are made at once.
import { readFileSync } from "node:fs";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

const source = readFileSync(new URL("../../../docs/examples/mcp-bridge.mjs", import.meta.url), "utf8");
const client = new Client({ name: "desktop", version: "1" });
await client.connect(
  new StdioClientTransport({ command: "node", args: ["--input-type=module", "--eval", source], env: process.env }),
);
await client.listTools();
for (const round of JSON.parse(process.env.CALLS)) {
  const results = await Promise.all(round.map((call) => client.callTool(call, undefined, { timeout: 200_000 })));
  for (const result of results) console.log(result.content[0].text);
}
await client.close();
