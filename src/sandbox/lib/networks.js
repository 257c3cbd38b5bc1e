/** @typedef {{id: `eip155:${number}`, chainId: number, usdc: `0x${string}`}} Network */

/** @type {Network} */
export const BASE_SEPOLIA = {
  id: "eip155:84532",
  chainId: 84532,
  usdc: "0x036CbD53842c5426634e7929541eC2318f3dCF7e",
};

/** @type {Network} */
export const BASE = { id: "eip155:8453", chainId: 8453, usdc: "0x833589fCD6eDb6E08f4c7C32D4f71b54bdA02913" };
