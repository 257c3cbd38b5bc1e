// A local MCP server that passes each call on to Citegate and pays for it, for MCP clients that
// have no wallet. See docs/mcp.md.
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { ExactEvmScheme } from "@x402/evm/exact/client";
import { x402Client } from "@x402/fetch";
import { privateKeyToAccount } from "viem/accounts";

const { MCP_URL, PAYER_KEY, BUDGET_USD = "1" } = process.env;
if (!MCP_URL || !PAYER_KEY) throw new Error("Set MCP_URL and PAYER_KEY.");
if (!/^\d*\.?\d+$/.test(BUDGET_USD)) throw new Error("BUDGET_USD must be a number, such as 0.50.");
let budget = Math.round(Number(BUDGET_USD) * 1e6);

const account = privateKeyToAccount(/** @type {`0x${string}`} */ (PAYER_KEY));
const wallet = new x402Client().register("eip155:*", new ExactEvmScheme(account));
const citegate = new Client({ name: "citegate-bridge", version: "1" });
await citegate.connect(new StreamableHTTPClientTransport(new URL(MCP_URL)));

const instructions = `${citegate.getInstructions()} Payment is automatic on this connection: just call the tools.`;
const bridge = new Server({ name: "citegate", version: "1" }, { capabilities: { tools: {} }, instructions });
bridge.setRequestHandler(ListToolsRequestSchema, () => citegate.listTools());
bridge.setRequestHandler(CallToolRequestSchema, async ({ params }) => {
  /** @type {any} */
  const reply = await citegate.callTool(params);
  if (!reply.isError || !reply.structuredContent?.accepts) return reply;

  const payment = await wallet.createPaymentPayload(reply.structuredContent);
  const price = Number(payment.accepted.amount);
  if (!(price >= 0 && price <= budget)) {
    return { isError: true, content: [{ type: "text", text: `This call would pass the budget of ${BUDGET_USD} USDC.` }] };
  }
  // A signature that has left could be spent, so it counts even if the job fails.
  budget -= price;
  // A long answer takes more than the minute that the client would wait.
  return citegate.callTool({ ...params, _meta: { "x402/payment": payment } }, undefined, { timeout: 300_000 });
});
await bridge.connect(new StdioServerTransport());
