// Buys one evidence report with the official x402 client.
//   npm install
//   CITEGATE_URL=... PAYER_KEY=0x... CLAIM=... SOURCE_URL=... node buy.mjs
import { ExactEvmScheme } from "@x402/evm/exact/client";
import { decodePaymentResponseHeader, wrapFetchWithPayment, x402Client } from "@x402/fetch";
import { privateKeyToAccount } from "viem/accounts";

const { CITEGATE_URL, PAYER_KEY, CLAIM, SOURCE_URL } = process.env;
if (!CITEGATE_URL || !PAYER_KEY || !CLAIM || !SOURCE_URL) {
  throw new Error("Set CITEGATE_URL, PAYER_KEY, CLAIM and SOURCE_URL.");
}

const account = privateKeyToAccount(/** @type {`0x${string}`} */ (PAYER_KEY));
const payingFetch = wrapFetchWithPayment(fetch, new x402Client().register("eip155:*", new ExactEvmScheme(account)));

const response = await payingFetch(new URL("/v1/evidence", CITEGATE_URL), {
  method: "POST",
  signal: AbortSignal.timeout(300_000),
  headers: { "content-type": "application/json" },
  body: JSON.stringify({ question: CLAIM, urls: [SOURCE_URL] }),
});
if (!response.ok) throw new Error(`${response.status}: ${await response.text()}`);

const report = await response.json();
console.log(`${report.assessment.status}: ${report.assessment.basis}`);
for (const { excerpt, link } of report.sources[0].evidence) console.log(`"${excerpt}"\n  ${link}`);
console.log("transaction", decodePaymentResponseHeader(response.headers.get("payment-response") ?? "").transaction);
