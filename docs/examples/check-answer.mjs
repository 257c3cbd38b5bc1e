// Checks a whole answer with the official x402 client, and exits 1 if it should not be sent.
//   npm install
//   CITEGATE_URL=... PAYER_KEY=0x... ANSWER="$(cat draft.md)" node check-answer.mjs
import { ExactEvmScheme } from "@x402/evm/exact/client";
import { decodePaymentResponseHeader, wrapFetchWithPayment, x402Client } from "@x402/fetch";
import { privateKeyToAccount } from "viem/accounts";

const { CITEGATE_URL, PAYER_KEY, ANSWER } = process.env;
if (!CITEGATE_URL || !PAYER_KEY || !ANSWER) throw new Error("Set CITEGATE_URL, PAYER_KEY and ANSWER.");

const account = privateKeyToAccount(/** @type {`0x${string}`} */ (PAYER_KEY));
const payingFetch = wrapFetchWithPayment(fetch, new x402Client().register("eip155:*", new ExactEvmScheme(account)));

const response = await payingFetch(new URL("/v1/answers", CITEGATE_URL), {
  method: "POST",
  headers: { "content-type": "application/json" },
  body: JSON.stringify({ answer: ANSWER }),
});
if (!response.ok) throw new Error(`${response.status}: ${await response.text()}`);

/** @type {{ summary: any, sentences: any[], sources: any[] }} */
const { summary, sentences, sources } = await response.json();
for (const { status, text, basis, evidence = [] } of sentences) {
  console.log(`${status}: ${text}`);
  if (basis) console.log(`  ${basis}`);
  for (const { excerpt, link } of evidence) console.log(`  "${excerpt}"\n  ${link}`);
}
const dead = sources.filter((source) => source.link_status === "dead");
for (const { url } of dead) console.log(`dead link: ${url}`);
console.log("transaction", decodePaymentResponseHeader(response.headers.get("payment-response") ?? "").transaction);
process.exitCode = summary.contradicted > 0 || dead.length > 0 ? 1 : 0;
