import { x402Facilitator } from "@x402/core/facilitator";
import { registerExactEvmScheme } from "@x402/evm/exact/facilitator";
import { encodeFunctionData } from "viem";
import { listenForJson } from "./http.js";
import { newSender } from "./sender.js";

/**
 * Serves the official facilitator, for x402 v1 and v2, on the local chain.
 * @param {import("./chain.js").Chain} chain
 */
export async function startFacilitator({ client, network }) {
  const sender = await newSender(client);
  const facilitator = registerExactEvmScheme(new x402Facilitator(), {
    networks: network.id,
    signer: {
      getAddresses: () => [sender.address],
      getCode: client.getCode,
      readContract: client.readContract,
      verifyTypedData: (typedData) => client.verifyTypedData(/** @type {any} */ (typedData)),
      writeContract: (call) => sender.send({ to: call.address, data: encodeFunctionData(call) }),
      sendTransaction: sender.send,
      waitForTransactionReceipt: ({ hash }) => sender.receipt(hash),
    },
  });
  return listenForJson({
    "GET /supported": () => facilitator.getSupported(),
    "POST /verify": (body) => facilitator.verify(body.paymentPayload, body.paymentRequirements),
    "POST /settle": (body) => facilitator.settle(body.paymentPayload, body.paymentRequirements),
  });
}
