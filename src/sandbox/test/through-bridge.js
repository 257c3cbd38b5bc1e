// Starts the example bridge as a desktop client would, asks for four forecasts at once, and
// prints each answer.
import { readFileSync } from "node:fs";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

const source = readFileSync(new URL("../../../docs/examples/mcp-bridge.mjs", import.meta.url), "utf8");
const client = new Client({ name: "desktop", version: "1" });
await client.connect(
  new StdioClientTransport({ command: "node", args: ["--input-type=module", "--eval", source], env: process.env }),
);
await client.listTools();
const calls = [30, 31, 32, 33].map((latitude) =>
  client.callTool({ name: "get-forecast", arguments: { latitude, longitude: -97.5 } }),
);
for (const result of await Promise.all(calls)) console.log(result.content[0].text);
await client.close();
