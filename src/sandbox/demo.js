// `./run demo ["claim" URL...]`: buys an answer check, an evidence report and a citation check with play money.
import { decodePaymentRequiredHeader } from "@x402/core/http";
import { buy } from "./lib/buyers.js";
import { printAnswer, printCitations, printReport, say, usdc } from "./lib/print.js";
import { SAMPLE_CLAIM, SAMPLE_PAGES, sampleAnswer } from "./lib/site.js";
import { perform } from "./lib/stage.js";

const [ownClaim, ...ownUrls] = process.argv.slice(2);
if (ownClaim !== undefined && (ownUrls.length === 0 || !/[./:]/.test(ownUrls[0]))) {
  console.error('Usage: ./run demo ["claim" URL...]   (the claim in quotes, then one or more URLs)');
  process.exit(2);
}

await perform(async ({ world: { chain, site }, service, buyer, seller }) => {
  /**
   * @param {string} path
   * @param {object} request
   * @param {(report: any) => void} print
   */
  async function purchase(path, request, print) {
    const unpaid = await fetch(service.url + path, { method: "POST" });
    if (unpaid.status !== 402) throw new Error(`Expected a 402 but got ${unpaid.status}: ${await unpaid.text()}`);
    const [terms] = decodePaymentRequiredHeader(unpaid.headers.get("payment-required") ?? "").accepts;
    say();
    say(`POST ${path} -> 402 Payment Required: ${usdc(BigInt(terms.amount))} on ${terms.network}`);

    const { status, body, receipt } = await buy(2, buyer, service.url + path, JSON.stringify(request));
    const reply = JSON.parse(body);
    if (!receipt?.success) {
      await printBalances();
      throw new Error(`No sale: ${status} ${reply.error.code ?? reply.code}. ${reply.error.message ?? reply.error}`);
    }
    say(`Signed and sent again -> ${status} OK`);
    say();
    print(reply);
    say();
    say(`  Transaction: ${receipt.transaction}`);
    await printBalances();
  }

  async function printBalances() {
    const [left, earned] = await Promise.all([buyer.address, seller].map(chain.balanceOf));
    say(`  Balances: buyer ${usdc(left)}, seller ${usdc(earned)}`);
  }

  const claim = ownClaim ?? SAMPLE_CLAIM;
  const urls = ownClaim === undefined ? Object.values(SAMPLE_PAGES).map((page) => site.url + page) : ownUrls;
  const citations =
    ownClaim === undefined
      ? [
          { claim, url: site.url + SAMPLE_PAGES.supporting, quote: "It covers the motor, the impeller and the seals" },
          { claim, url: site.url + SAMPLE_PAGES.contradicting, quote: claim },
        ]
      : urls.map((url) => ({ claim, url }));

  say();
  await printBalances();
  if (ownClaim === undefined) await purchase("/v1/answers", sampleAnswer(site.url), printAnswer);
  say();
  say(`Claim: ${claim}`);
  await purchase("/v1/evidence", { question: claim, urls }, printReport);
  await purchase("/v1/citations", { citations }, printCitations);
});
