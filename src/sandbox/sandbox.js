// `./run sandbox`: keeps the service up on a local chain, for trying a client against it.
import { join } from "node:path";
import { PROJECT_FOLDER, SANDBOX_FOLDER } from "./lib/paths.js";
import { usdc } from "./lib/print.js";
import { SAMPLE_CLAIM, SAMPLE_PAGES } from "./lib/site.js";
import { perform } from "./lib/stage.js";

/** @param {string} text */
const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** @param {string} name */
const example = (name) => quoted(join(PROJECT_FOLDER, "docs", "examples", name));

await perform(async ({ world: { chain, facilitator, site }, service, buyer, buyerKey, seller }) => {
  const pages = Object.values(SAMPLE_PAGES).map((page) => site.url + page);
  const venv = quoted(join(PROJECT_FOLDER, "target", "venv"));
  console.log(`
Citegate      ${service.url}   (open it in a browser)
MCP           ${service.url}/mcp
Sample pages  ${pages.join("  ")}
Chain         ${chain.url}   (${chain.network.id}; the money and the weather are made up)
Facilitator   ${facilitator.url}
Buyer         ${buyer.address}   (${usdc(await chain.balanceOf(buyer.address))})
Seller        ${seller}

Paste these into another terminal. The key is a throw-away: never send it real money.

export CITEGATE_URL=${service.url} PAYER_KEY=${buyerKey}
export CLAIM=${quoted(SAMPLE_CLAIM)} SOURCE_URL=${pages[0]}

# See the price
curl -i -X POST "$CITEGATE_URL/v1/evidence"

# Check a whole answer from JavaScript
export ANSWER=${quoted(`${SAMPLE_CLAIM} ${pages[0]}`)}
(cd ${quoted(SANDBOX_FOLDER)} && node --input-type=module < ${example("check-answer.mjs")})

# Buy a report on one claim from JavaScript, then over MCP
(cd ${quoted(SANDBOX_FOLDER)} && node --input-type=module < ${example("buy.mjs")})
(cd ${quoted(SANDBOX_FOLDER)} && node --input-type=module < ${example("buy-mcp.mjs")})

# Buy one from Python
python3 -m venv ${venv} && ${venv}/bin/pip -q install -r ${example("requirements.txt")}
${venv}/bin/python ${example("buy.py")}

# Ask as the operator, who does not pay
curl "$CITEGATE_URL/internal/v1/evidence" -H 'Authorization: Bearer ${service.operatorSecret}' \\
  -d ${quoted(JSON.stringify({ question: SAMPLE_CLAIM, urls: [pages[0]] }))}

Press Ctrl-C to stop.`);
  await service.crashed;
});
