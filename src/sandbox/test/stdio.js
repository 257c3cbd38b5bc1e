// `node stdio.js RUN ANSWER` starts `RUN mcp` as a desktop assistant would, checks the answer, and prints what it saw as JSON.
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

const [run, answer] = process.argv.slice(2);
const client = new Client({ name: "desktop", version: "1" });
const problems = [];
client.onerror = (error) => problems.push(error.message);
await client.connect(new StdioClientTransport({ command: run, args: ["mcp"], env: process.env }));

const { tools } = await client.listTools();
let notices = 0;
const [checked, refused] = await Promise.all([
  client.callTool({ name: "check_answer", arguments: { answer } }, undefined, { onprogress: () => notices++ }),
  client.callTool({ name: "check_citations", arguments: {} }),
]);
console.log(JSON.stringify({ problems, tools: tools.map((tool) => tool.name), checked, refused, notices }));
await client.close();
