import { constants } from "node:os";
import { parseUnits } from "viem";
import { generatePrivateKey, privateKeyToAccount } from "viem/accounts";
import { BASE_SEPOLIA } from "./networks.js";
import { startService } from "./service.js";
import { startWorld } from "./world.js";

/**
 * @typedef {object} Stage
 * @property {import("./world.js").World} world
 * @property {Awaited<ReturnType<typeof startService>>} service
 * @property {`0x${string}`} buyerKey
 * @property {import("viem").LocalAccount} buyer
 * @property {`0x${string}`} seller
 */

/**
 * Starts the sandbox and the service, funds a buyer and runs the scene. However that ends, a signal
 * included, it stops them and exits.
 * @param {(stage: Stage) => Promise<void>} scene
 * @returns {Promise<never>}
 */
export async function perform(scene) {
  /** @type {Promise<number>} */
  const interrupted = new Promise((resolve) => {
    for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"])) {
      process.on(signal, () => resolve(128 + constants.signals[signal]));
    }
    // As when piped into `head`.
    for (const output of [process.stdout, process.stderr]) output.on("error", () => resolve(1));
  });

  console.error("Starting a local chain, a facilitator and a sample site...");
  const world = await startWorld(BASE_SEPOLIA);
  const buyerKey = generatePrivateKey();
  const buyer = privateKeyToAccount(buyerKey);
  const seller = privateKeyToAccount(generatePrivateKey()).address;
  await world.chain.mint(buyer.address, parseUnits("100", 6));

  console.error("Starting Citegate...");
  const service = await startService(world, seller);
  const played = service.ready.then(() => scene({ world, service, buyerKey, buyer, seller })).then(() => 0);
  const status = await Promise.race([played, interrupted]).catch((error) => {
    console.error(error.message);
    return 1;
  });
  await service.stop();
  await world.chain.stop();
  process.exit(status);
}
