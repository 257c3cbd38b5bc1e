import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { startChild } from "./child.js";
import { listen } from "./http.js";
import { PROJECT_FOLDER } from "./paths.js";

// What could tie the sandbox to a real database, wallet or proxy, in any spelling that the service reads.
const DEPLOYMENT_SETTING = /^(db|x402|cdp|backend|edge|public|client[._]ip|weather|app|fetch[._]sandbox)[._]/i;
const KEPT_LOG_LINES = 20;

/**
 * Starts `./run serve` on a free port and a throw-away database, selling on the local chain.
 * @param {import("./world.js").World} world
 * @param {string} recipient
 */
export async function startService({ chain, facilitator, site, weather }, recipient) {
  // Listening for a moment is the way to learn a free port.
  const spare = await listen(() => {});
  await spare.stop();
  const dataFolder = mkdtempSync(join(tmpdir(), "citegate-sandbox-"));
  const operatorSecret = randomBytes(24).toString("hex");
  const child = startChild(join(PROJECT_FOLDER, "run"), ["serve"], {
    // The service starts much sooner without the optimising compiler.
    JAVA_OPTS: "-XX:TieredStopAtLevel=1",
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !DEPLOYMENT_SETTING.test(name))),
    APP_ENV: "sandbox",
    PORT: String(spare.port),
    DATA_DIR: dataFolder,
    BACKEND_AUTH_SECRET: operatorSecret,
    X402_NETWORK: chain.network.id,
    X402_RECIPIENT: recipient,
    X402_FACILITATOR_URL: facilitator.url,
    X402_RPC_URL: chain.url,
    WEATHER_API_URL: weather.url,
    FETCH_SANDBOX_ORIGINS: `127.0.0.1:${site.port}`,
  });

  /** @type {string[]} */
  const log = [];
  for (const input of [child.stdout, child.stderr]) {
    createInterface({ input }).on("line", (line) => {
      log.push(line);
      if (log.length > KEPT_LOG_LINES) log.shift();
      const news = worthShowing(line);
      if (news) console.error(`  ${news}`);
    });
  }

  /** @type {Promise<never>} */
  const crashed = child.exited.then((status) => {
    throw new Error(`The service ended with status ${status}. Its last lines:\n${log.join("\n")}`);
  });
  return {
    url: spare.url,
    operatorSecret,
    crashed,
    ready: Promise.race([crashed, untilHealthy(spare.url)]),
    async stop() {
      await child.stop();
      rmSync(dataFolder, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

/**
 * Of the service's JSON log, only faults and a model's download matter to someone who waits.
 * @param {string} line
 */
function worthShowing(line) {
  try {
    const { level, message } = JSON.parse(line);
    return /^(warn|error)/i.test(level) || /download/i.test(message) ? message : undefined;
  } catch {
    return line;
  }
}

/** @param {string} url */
async function untilHealthy(url) {
  for (;;) {
    const health = await fetch(`${url}/health`).catch(() => undefined);
    await health?.arrayBuffer();
    if (health?.ok) return;
    await sleep(250);
  }
}
