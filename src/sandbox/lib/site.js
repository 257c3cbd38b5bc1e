import { readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { listen } from "./http.js";
import { PROJECT_FOLDER } from "./paths.js";

const SAMPLE_FOLDER = join(PROJECT_FOLDER, "docs", "sample");

/** The product page supports this, the shop's page contradicts it, and the open day is beside the point. */
export const SAMPLE_CLAIM = "The Acme K40 pump has a five-year warranty.";
export const SAMPLE_PAGES = { supporting: "/k40", contradicting: "/shop", unrelated: "/open-day" };

/**
 * An answer with one sentence that is right, one that is wrong, one that is half right, and a dead link.
 * @param {string} siteUrl
 */
export function sampleAnswer(siteUrl) {
  return {
    answer: readFileSync(join(SAMPLE_FOLDER, "draft.md"), "utf8").split("\n")[0],
    sources: [SAMPLE_PAGES.supporting, SAMPLE_PAGES.unrelated, "/awards"].map((page) => siteUrl + page),
  };
}

/** Serves the sample's NAME.html at /NAME, whatever the query, and counts the requests for each target. */
export async function startSite() {
  const pages = new Map(
    readdirSync(SAMPLE_FOLDER)
      .filter((file) => file.endsWith(".html"))
      .map((file) => [`/${basename(file, ".html")}`, readFileSync(join(SAMPLE_FOLDER, file))]),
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
