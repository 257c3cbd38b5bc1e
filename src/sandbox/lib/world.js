import { startChain } from "./chain.js";
import { startFacilitator } from "./facilitator.js";
import { startSite } from "./site.js";
import { startWeather } from "./weather.js";

/** @typedef {Awaited<ReturnType<typeof startWorld>>} World */

/**
 * Starts everything that the service talks to, on loopback.
 * @param {import("./networks.js").Network} network
 */
export async function startWorld(network) {
  const chain = await startChain(network);
  return { chain, facilitator: await startFacilitator(chain), site: await startSite(), weather: await startWeather() };
}
