import { formatUnits } from "viem";

/**
 * Prints a line. Pages are untrusted, so their text must not steer the terminal.
 * @param {string} [text]
 */
export function say(text = "") {
  console.log(text.replace(/\p{Cc}/gu, " "));
}

/** @param {bigint} atomic */
export function usdc(atomic) {
  const [whole, fraction = ""] = formatUnits(atomic, 6).split(".");
  return `${whole}.${fraction.padEnd(2, "0")} USDC`;
}

/** @param {any} report a reply from /v1/answers */
export function printAnswer({ sentences, sources }) {
  for (const { status, text, basis, evidence = [] } of sentences) {
    say(`  [${status}] ${text}`);
    if (basis) say(`      ${basis}`);
    for (const { excerpt } of evidence) say(`      "${excerpt}"`);
  }
  for (const { id, url, link_status: status } of sources) say(`  Source ${id} is ${status}: ${url}`);
}

/** @param {any} report a reply from /v1/evidence */
export function printReport({ assessment, sources }) {
  say(`  Verdict: ${assessment.status.toUpperCase()} (judged by ${assessment.method})`);
  say(`  ${assessment.basis}`);
  for (const source of sources) {
    say();
    say(`  [${source.stance}] ${source.title ?? source.requested_url}`);
    if (source.stance === "unreadable") say(`      ${source.warnings[0].code}: ${source.warnings[0].message}`);
    for (const { excerpt, link } of source.evidence.slice(0, 1)) {
      say(`      "${excerpt}"`);
      say(`      ${link}`);
    }
  }
}

/** @param {any} report a reply from /v1/citations */
export function printCitations({ citations }) {
  for (const { status, claim, url, quote, quote_match: match } of citations) {
    say(`  [${status}] ${claim} (${url})`);
    if (match) say(`      the quote "${quote}" is ${match}`);
  }
}
