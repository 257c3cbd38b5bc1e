// Buys one evidence report over MCP, with the official MCP and x402 clients.
//   npm install
//   CITEGATE_URL=... PAYER_KEY=0x... CLAIM=... SOURCE_URL=... node buy-mcp.mjs
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { ExactEvmScheme } from "@x402/evm/exact/client";
import { x402Client } from "@x402/fetch";
import { privateKeyToAccount } from "viem/accounts";

const { CITEGATE_URL, PAYER_KEY, CLAIM, SOURCE_URL } = process.env;
if (!CITEGATE_URL || !PAYER_KEY || !CLAIM || !SOURCE_URL) {
  throw new Error("Set CITEGATE_URL, PAYER_KEY, CLAIM and SOURCE_URL.");
}

const account = privateKeyToAccount(/** @type {`0x${string}`} */ (PAYER_KEY));
const wallet = new x402Client().register("eip155:*", new ExactEvmScheme(account));
const mcp = new Client({ name: "example", version: "1" });
await mcp.connect(new StreamableHTTPClientTransport(new URL("/mcp", CITEGATE_URL)));

const call = { name: "research_evidence", arguments: { question: CLAIM, urls: [SOURCE_URL] } };
/** @type {any} */
const challenge = await mcp.callTool(call);
if (!challenge.structuredContent?.accepts) throw new Error(challenge.content[0].text);

const payment = await wallet.createPaymentPayload(challenge.structuredContent);
// The client would give up after 60 s.
const patience = { timeout: 300_000 };
/** @type {any} */
const result = await mcp.callTool({ ...call, _meta: { "x402/payment": payment } }, undefined, patience);
if (result.isError) throw new Error(result.content[0].text);

const report = result.structuredContent;
console.log(`${report.assessment.status}: ${report.assessment.basis}`);
for (const { excerpt, link } of report.sources[0].evidence) console.log(`"${excerpt}"\n  ${link}`);
console.log("transaction", result._meta["x402/payment-response"].transaction);
await mcp.close();
