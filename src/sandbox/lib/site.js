import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { listen } from "./http.js";
import { SANDBOX_FOLDER } from "./paths.js";

/** The product page supports this, the shop's page contradicts it, and the open day is beside the point. */
export const SAMPLE_CLAIM = "The Acme K40 pump has a five-year warranty.";
export const SAMPLE_PAGES = { supporting: "/k40", contradicting: "/shop", unrelated: "/open-day" };

/**
 * An answer with one sentence that is right, one that is wrong, one that is half right, and a dead link.
 * @param {string} siteUrl
 */
export function sampleAnswer(siteUrl) {
  return {
    answer: readFileSync(join(SANDBOX_FOLDER, "sample-answer.md"), "utf8").trim(),
    sources: [SAMPLE_PAGES.supporting, SAMPLE_PAGES.unrelated, "/awards"].map((page) => siteUrl + page),
  };
}

/** Serves site/NAME.html at /NAME, whatever the query, and counts the requests for each target. */
export async function startSite() {
  const folder = join(SANDBOX_FOLDER, "site");
  const pages = new Map(
    readdirSync(folder).map((file) => [`/${file.replace(/\.html$/, "")}`, readFileSync(join(folder, file))]),
  );
  /** @type {Map<string, number>} */
  const hits = new Map();
  const server = await listen(({ url = "" }, response) => {
    hits.set(url, (hits.get(url) ?? 0) + 1);
    const page = pages.get(url.split("?")[0]);
    response.writeHead(page ? 200 : 404, { "content-type": "text/html; charset=utf-8" }).end(page ?? "Not found");
  });
  return { ...server, hits: (/** @type {string} */ target) => hits.get(target) ?? 0 };
}
