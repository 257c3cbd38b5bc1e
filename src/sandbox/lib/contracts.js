import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PROJECT_FOLDER, SANDBOX_FOLDER } from "./paths.js";

/** @typedef {{abi: import("viem").Abi, creationCode: `0x${string}`, code: `0x${string}`}} Contract */

/**
 * The contracts by name. Compiling takes seconds, so the result is kept under target/.
 * @returns {Promise<Record<string, Contract>>}
 */
export async function compiledContracts() {
  const folder = join(SANDBOX_FOLDER, "contracts");
  const input = JSON.stringify({
    language: "Solidity",
    sources: Object.fromEntries(
      readdirSync(folder).map((name) => [name, { content: readFileSync(join(folder, name), "utf8") }]),
    ),
    settings: {
      evmVersion: "cancun",
      optimizer: { enabled: true },
      outputSelection: { "*": { "*": ["abi", "evm.bytecode.object", "evm.deployedBytecode.object"] } },
    },
  });
  const hash = createHash("sha256").update(input).digest("hex");
  const file = join(PROJECT_FOLDER, "target", "sandbox", `contracts-${hash.slice(0, 16)}.json`);
  if (!existsSync(file)) {
    const draft = `${file}.${process.pid}`;
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(draft, JSON.stringify(await compile(input)));
    renameSync(draft, file);
  }
  return JSON.parse(readFileSync(file, "utf8"));
}

/** @param {string} input solc's standard JSON */
async function compile(input) {
  const { default: solc } = await import("solc");
  /** @type {{errors?: {severity: string, formattedMessage: string}[], contracts: Record<string, Record<string, any>>}} */
  const output = JSON.parse(solc.compile(input));
  const error = output.errors?.find(({ severity }) => severity === "error");
  if (error) throw new Error(error.formattedMessage);
  return Object.fromEntries(
    Object.values(output.contracts)
      .flatMap((file) => Object.entries(file))
      .map(([name, { abi, evm }]) => [
        name,
        { abi, creationCode: `0x${evm.bytecode.object}`, code: `0x${evm.deployedBytecode.object}` },
      ]),
  );
}
