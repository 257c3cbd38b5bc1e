// The sandbox as the Java tests drive it: `node harness.js NETWORK` prints its URLs as one JSON
// line, takes commands at `control`, and ends when its standard input closes.
import { getAddress } from "viem";
import { privateKeyToAccount } from "viem/accounts";
import { buy } from "../lib/buyers.js";
import { listenForJson } from "../lib/http.js";
import { BASE, BASE_SEPOLIA } from "../lib/networks.js";
import { startWorld } from "../lib/world.js";
import { integrationCommands } from "./commands.js";

process.stdin.on("end", () => process.exit()).resume();

const { chain, facilitator, site, weather } = await startWorld(process.argv[2] === BASE.id ? BASE : BASE_SEPOLIA);

const control = await listenForJson({
  ...integrationCommands,
  "POST /mint": ({ to, amount }) => chain.mint(to, BigInt(amount)),
  "POST /balance": async ({ holder }) => Number(await chain.balanceOf(holder)),
  "POST /wallet": async ({ owner }) => getAddress(await chain.deployWallet(owner)),
  "POST /send": async ({ to, data }) => (await chain.mine({ to, data })).transactionHash,
  "POST /hits": ({ target }) => site.hits(target),
  "POST /buy": ({ version, key, wallet, url, body }) => {
    const owner = privateKeyToAccount(key);
    return buy(version, { ...owner, address: wallet ?? owner.address }, url, body);
  },
});

const servers = Object.entries({ control, rpc: chain, facilitator, site, weather });
console.log(JSON.stringify(Object.fromEntries(servers.map(([name, { url }]) => [name, url]))));
