import { setTimeout as sleep } from "node:timers/promises";
import { TransactionReceiptNotFoundError, parseEther, parseGwei } from "viem";
import { generatePrivateKey, privateKeyToAccount } from "viem/accounts";

const POLL_MS = 10;
const RECEIPT_TIMEOUT_MS = 60_000;
const FEES = { maxFeePerGas: parseGwei("100"), maxPriorityFeePerGas: 1n };

/** @typedef {{to?: `0x${string}`, data: `0x${string}`}} Call */

/**
 * A new account with gas money. Its transactions go out one at a time, so that each takes the next
 * nonce and one that would revert leaves no gap.
 * @param {import("./chain.js").Client} client
 */
export async function newSender(client) {
  const account = privateKeyToAccount(generatePrivateKey());
  await client.setBalance({ address: account.address, value: parseEther("1000000") });
  let nonce = 0;
  /** @type {Promise<unknown>} */
  let previous = Promise.resolve();

  /** @param {Call} call */
  function send({ to, data }) {
    const sent = previous.then(async () => {
      const estimate = await client.estimateGas({ account: account.address, to, data, prepare: false });
      const transaction = { chainId: client.chain.id, to, data, nonce, gas: estimate * 2n, ...FEES };
      const hash = await client.sendRawTransaction({
        serializedTransaction: await account.signTransaction(transaction),
      });
      nonce++;
      return hash;
    });
    previous = sent.catch(() => {});
    return sent;
  }

  /** @param {`0x${string}`} hash */
  async function receipt(hash) {
    const deadline = Date.now() + RECEIPT_TIMEOUT_MS;
    for (;;) {
      try {
        return await client.getTransactionReceipt({ hash });
      } catch (error) {
        if (!(error instanceof TransactionReceiptNotFoundError) || Date.now() > deadline) throw error;
        await sleep(POLL_MS);
      }
    }
  }

  /** @param {Call} call */
  async function mine(call) {
    const mined = await receipt(await send(call));
    if (mined.status !== "success") throw new Error(`Transaction ${mined.transactionHash} reverted.`);
    return mined;
  }

  return { address: account.address, send, receipt, mine };
}
