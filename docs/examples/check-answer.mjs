// Checks a whole answer with the official x402 client, page by page. It exits 1 if the answer
// should not be sent, and 2 if some of it could not be checked.
//   npm install
//   CITEGATE_URL=... PAYER_KEY=0x... ANSWER="$(cat draft.md)" BUDGET_USD=1 node check-answer.mjs
// In place of ANSWER, REQUEST may name a file of JSON, such as from-model-api.mjs prints.
import { readFileSync } from "node:fs";
import { ExactEvmScheme } from "@x402/evm/exact/client";
import { decodePaymentResponseHeader, wrapFetchWithPayment, x402Client } from "@x402/fetch";
import { privateKeyToAccount } from "viem/accounts";

let wrong = false;
// Node's own status for an error is 1, which here says that the answer is wrong.
process.on("uncaughtException", ({ message }) => {
  console.error(`The answer was not checked: ${message}`);
  process.exit(wrong ? 1 : 2);
});

const { CITEGATE_URL, PAYER_KEY, ANSWER, REQUEST, BUDGET_USD = "1" } = process.env;
if (!CITEGATE_URL || !PAYER_KEY || !(ANSWER || REQUEST)) throw new Error("Set CITEGATE_URL, PAYER_KEY and ANSWER.");
if (!/^\d*\.?\d+$/.test(BUDGET_USD)) throw new Error("BUDGET_USD must be a number, such as 0.50.");
const request = REQUEST ? JSON.parse(readFileSync(REQUEST, "utf8")) : { answer: ANSWER };

let pages = 1;
const account = privateKeyToAccount(/** @type {`0x${string}`} */ (PAYER_KEY));
const wallet = new x402Client().register("eip155:*", new ExactEvmScheme(account));
wallet.onBeforePaymentCreation(async ({ selectedRequirements: { amount } }) => {
  if (Number(amount) * pages <= Math.round(Number(BUDGET_USD) * 1e6)) return;
  console.error(`${pages === 1 ? "It costs" : `${pages} pages cost`} ${(Number(amount) * pages) / 1e6} USDC, which is more than BUDGET_USD.`);
  process.exit(2);
});
const payingFetch = wrapFetchWithPayment(fetch, wallet);

const post = (/** @type {object} */ body) =>
  payingFetch(new URL("/v1/answers", CITEGATE_URL), {
    method: "POST",
    signal: AbortSignal.timeout(300_000),
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });

// A long answer is refused at no charge, with the number of its pages.
const whole = await post(request);
if (whole.status === 400) pages = (await whole.clone().json()).error.details?.pages ?? 1;

let unchecked = false;
let judged = 0;
for (let page = 1; page <= pages; page++) {
  const response = pages === 1 ? whole : await post({ ...request, page });
  if (!response.ok) {
    console.error(`Page ${page} of ${pages} was not checked. ${response.status}: ${await response.text()}`);
    unchecked = true;
    continue;
  }
  /** @type {{ summary: any, coverage: any, sentences: any[], sources: any[] }} */
  const { summary, coverage, sentences, sources } = await response.json();
  for (const { status, text, basis, evidence = [] } of sentences) {
    console.log(`${status}: ${text}`);
    if (basis) console.log(`  ${basis}`);
    for (const { excerpt, link } of evidence) console.log(`  "${excerpt}"\n  ${link}`);
  }
  const dead = sources.filter((source) => source.link_status === "dead");
  for (const { url } of dead) console.log(`dead link: ${url}`);
  console.log(`page ${page} of ${pages}: judged ${coverage.judged} of ${coverage.cited} cited sentences`);
  console.log("transaction", decodePaymentResponseHeader(response.headers.get("payment-response") ?? "").transaction);
  wrong ||= summary.contradicted > 0 || dead.length > 0;
  judged += coverage.judged;
}
process.exitCode = wrong ? 1 : unchecked || judged === 0 ? 2 : 0;
