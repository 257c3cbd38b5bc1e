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

/** @typedef {{ name: string, arguments?: Record<string, unknown> }} Call */

/** The payment that was signed for each request. To send it again costs nothing more. */
const signed = new Map();

/** When each result that the client has had goes stale. Its payment would get the same bytes again. */
const staleAt = new Map();

/** @type {(call: Call, reply: any) => number} */
function freshUntil(call, reply) {
  const outage = reply.structuredContent?.sources?.some((/** @type {any} */ one) => one.link_status === "unreachable");
  const seconds = call.name === "get-alerts" ? 60 : Number(call.arguments?.max_age_seconds ?? Infinity);
  return outage ? 0 : Date.now() + seconds * 1000;
}

/** The same whatever the order of the keys. */
const keyOf = (/** @type {Call} */ { name, arguments: given }) =>
  JSON.stringify([name, given], (_key, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value,
  );

const refusal = (/** @type {string} */ text) => ({ isError: true, content: [{ type: "text", text }] });

/** The service's error envelope, if the reply is one. */
function errorOf(/** @type {any} */ reply) {
  const text = reply.isError ? reply.content[0].text : "";
  return text.startsWith("{") ? JSON.parse(text).error : undefined;
}

/** @type {(call: Call, payment?: object) => Promise<any>} */
const send = (call, payment) =>
  // A long answer takes more than the minute that the client would wait.
  citegate.callTool({ ...call, _meta: payment && { "x402/payment": payment } }, undefined, { timeout: 300_000 });

/** `count` is how many such calls must still fit in the budget, this one among them. */
async function pay(/** @type {Call} */ call, /** @type {number} */ count) {
  const earlier = signed.get(keyOf(call));
  const renews = staleAt.get(keyOf(call)) <= Date.now() && earlier.accepted.amount * count <= budget;
  let reply = await send(call, renews ? undefined : earlier);
  if (["PAYMENT_REUSED", "RESULT_EXPIRED"].includes(errorOf(reply)?.code)) reply = await send(call);
  if (!reply.isError || !reply.structuredContent?.accepts) return reply;

  const payment = await wallet.createPaymentPayload(reply.structuredContent);
  const price = Number(payment.accepted.amount);
  if (!(price >= 0 && price * count <= budget)) {
    return refusal(`${count > 1 ? `These ${count} pages` : "This call"} would pass the budget of ${BUDGET_USD} USDC.`);
  }
  // A signature that has left could be spent, so it counts even if the job fails.
  budget -= price;
  signed.set(keyOf(call), payment);
  staleAt.delete(keyOf(call));
  return send(call, payment);
}

/** One report from those of an answer's pages. `failures` name the pages that gave none. */
function merged(/** @type {any[]} */ reports, /** @type {string[]} */ failures) {
  const total = (/** @type {string} */ field) =>
    Object.fromEntries(
      Object.keys(reports[0][field]).map((key) => [key, reports.reduce((sum, each) => sum + each[field][key], 0)]),
    );
  const sources = reports[0].sources.map(
    (/** @type {any} */ source, /** @type {number} */ index) =>
      reports.map((each) => each.sources[index]).find((one) => one.link_status) ?? source,
  );
  const report = {
    ...reports[0],
    page: 1,
    pages: 1,
    summary: total("summary"),
    coverage: total("coverage"),
    sentences: reports.flatMap((each) => each.sentences),
    sources,
    limitations: [...failures, ...new Set(reports.flatMap((each) => each.limitations))],
    processing_ms: reports.reduce((sum, each) => sum + each.processing_ms, 0),
  };
  // A report with pages missing must not read as a clean one.
  const isError = failures.length > 0;
  return { isError, content: [{ type: "text", text: JSON.stringify(report) }], structuredContent: report };
}

/** A long answer is refused with the number of its pages, which are then bought in turn. */
async function buyWhole(/** @type {Call} */ call, /** @type {Map<string, number>} */ received) {
  const buy = async (/** @type {Call} */ part, count = 1) => {
    const result = await pay(part, count);
    if (!result.isError && signed.has(keyOf(part))) received.set(keyOf(part), freshUntil(part, result));
    return result;
  };
  const reply = await buy(call);
  const pages = call.arguments?.page ? undefined : errorOf(reply)?.details?.pages;
  if (!(pages > 1)) return reply;

  const calls = Array.from({ length: pages }, (_, at) => ({ ...call, arguments: { ...call.arguments, page: at + 1 } }));
  const reports = [];
  const failures = [];
  for (const [at, page] of calls.entries()) {
    const unpaid = calls.slice(at).filter((each) => !signed.has(keyOf(each))).length;
    const result = await buy(page, Math.max(1, unpaid)).catch((fault) => refusal(String(fault)));
    if (result.isError && at === 0 && !signed.has(keyOf(page))) return result;
    if (!result.isError) reports.push(result.structuredContent);
    else failures.push(`Page ${at + 1} of ${pages} was not checked: ${errorOf(result)?.message ?? result.content[0].text}`);
  }
  return reports.length > 0 ? merged(reports, failures) : refusal(failures.join("\n"));
}

const instructions = `${citegate.getInstructions()} Payment and paging are automatic on this connection: just call the tools.`;
const bridge = new Server({ name: "citegate", version: "1" }, { capabilities: { tools: {} }, instructions });
bridge.setRequestHandler(ListToolsRequestSchema, () => citegate.listTools());
bridge.setRequestHandler(CallToolRequestSchema, ({ params }, { sendNotification, signal }) => {
  // Progress keeps a client that asked for it from giving up.
  const progressToken = params._meta?.progressToken;
  let progress = 0;
  const ticker = setInterval(() => {
    if (progressToken === undefined) return;
    sendNotification({ method: "notifications/progress", params: { progressToken, progress: ++progress } });
  }, 10_000);
  const received = new Map();
  return buyWhole({ name: params.name, arguments: params.arguments }, received).finally(() => {
    clearInterval(ticker);
    // A client that gave up has had nothing, and its retry collects this result.
    if (signal.aborted) return;
    for (const [key, time] of received) if (!staleAt.has(key)) staleAt.set(key, time);
  });
});
await bridge.connect(new StdioServerTransport());
