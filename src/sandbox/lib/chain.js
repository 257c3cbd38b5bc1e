import { createTestClient, encodeDeployData, encodeFunctionData, erc20Abi, http, publicActions } from "viem";
import { startAnvil } from "./anvil.js";
import { compiledContracts } from "./contracts.js";
import { newSender } from "./sender.js";

const MULTICALL3 = "0xcA11bde05977b3631167028862bE2a173976CA11";

/** @typedef {ReturnType<typeof connect>} Client */
/** @typedef {Awaited<ReturnType<typeof startChain>>} Chain */

/**
 * Starts a local chain with our token at USDC's address.
 * @param {import("./networks.js").Network} network
 */
export async function startChain(network) {
  const { Token, Multicall, SmartWallet } = await compiledContracts();
  const anvil = await startAnvil(network.chainId);
  const client = connect(network.chainId, anvil.url);
  await client.setCode({ address: network.usdc, bytecode: Token.code });
  await client.setCode({ address: MULTICALL3, bytecode: Multicall.code });
  const { mine } = await newSender(client);

  return {
    ...anvil,
    network,
    client,
    mine,

    /** @type {(to: `0x${string}`, atomicUsdc: bigint) => Promise<void>} */
    async mint(to, atomicUsdc) {
      const data = encodeFunctionData({ abi: Token.abi, functionName: "mint", args: [to, atomicUsdc] });
      await mine({ to: network.usdc, data });
    },

    /** @param {`0x${string}`} holder */
    balanceOf: (holder) =>
      client.readContract({ address: network.usdc, abi: erc20Abi, functionName: "balanceOf", args: [holder] }),

    /** @param {`0x${string}`} owner */
    async deployWallet(owner) {
      const data = encodeDeployData({ abi: SmartWallet.abi, bytecode: SmartWallet.creationCode, args: [owner] });
      return /** @type {`0x${string}`} */ ((await mine({ data })).contractAddress);
    },
  };
}

/**
 * @param {number} id
 * @param {string} url
 */
function connect(id, url) {
  const chain = {
    id,
    name: "Sandbox",
    nativeCurrency: { name: "Ether", symbol: "ETH", decimals: 18 },
    rpcUrls: { default: { http: [url] } },
  };
  return createTestClient({ mode: "anvil", chain, transport: http(url) }).extend(publicActions);
}
