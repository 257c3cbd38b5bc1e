import { ExactEvmScheme } from "@x402/evm/exact/client";
import { decodePaymentResponseHeader, wrapFetchWithPayment, x402Client } from "@x402/fetch";

/** @typedef {import("viem").LocalAccount} Account */

/**
 * The official v2 client, signing with this account.
 * @param {Account} account
 */
export function paymentClient(account) {
  return new x402Client().register("eip155:*", new ExactEvmScheme(account));
}

/**
 * Posts JSON with an official client, which pays when it gets a 402.
 * @param {1 | 2} version of x402
 * @param {Account} account
 * @param {string} url
 * @param {string} body
 */
export async function buy(version, account, url, body) {
  // The v1 client is slow to load, and only tests use it.
  const payingFetch =
    version === 2
      ? wrapFetchWithPayment(fetch, paymentClient(account))
      : (await import("x402-fetch")).wrapFetchWithPayment(fetch, account);
  const response = await payingFetch(url, { method: "POST", headers: { "content-type": "application/json" }, body });
  const receipt = response.headers.get(version === 2 ? "payment-response" : "x-payment-response");
  return {
    status: response.status,
    headers: Object.fromEntries(response.headers),
    body: await response.text(),
    receipt: receipt === null ? null : decodePaymentResponseHeader(receipt),
  };
}
