import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import { startChild } from "./child.js";

/**
 * Starts an empty chain on a free loopback port. It mines each transaction at once, and a block
 * every second besides, so that its clock keeps up.
 * @param {number} chainId
 */
export async function startAnvil(chainId) {
  const platform = `${process.platform}-${process.arch === "x64" ? "amd64" : process.arch}`;
  const program = createRequire(import.meta.url).resolve(`@foundry-rs/anvil-${platform}/bin/anvil`);
  const anvil = startChild(program, [
    ...["--host", "127.0.0.1", "--port", "0", "--chain-id", String(chainId), "--accounts", "0"],
    ...["--block-time", "1", "--mixed-mining"],
    // Otherwise old states pile up in the user's home folder.
    ...["--prune-history", "64"],
  ]);
  anvil.stderr.pipe(process.stderr);
  for await (const line of createInterface({ input: anvil.stdout })) {
    const address = /^Listening on (\S+)/.exec(line)?.[1];
    if (address) {
      setImmediate(() => anvil.stdout.resume());
      return { url: `http://${address}`, stop: anvil.stop };
    }
  }
  throw new Error("anvil ended before it listened.");
}
