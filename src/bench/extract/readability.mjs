// Times Readability for ExtractBench: node readability.mjs JOB RESULT
// It runs in the folder where the packages were installed.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

/** @typedef {{id: string, html: string}} Page */

const installed = createRequire(join(process.cwd(), "package.json"));
const { Readability } = installed("@mozilla/readability");
const { parseHTML } = installed("linkedom");

/** @type {{warm_seconds: number, timed_seconds: number, sets: Record<string, Page[]>}} */
const job = JSON.parse(readFileSync(process.argv[2], "utf8"));

/** @type {Record<string, object>} */
const predictions = {};

/** @param {Page} page */
function read(page) {
  try {
    const article = new Readability(parseHTML(page.html).document).parse();
    return { text: article?.textContent, title: article?.title, published_at: article?.publishedTime };
  } catch {
    return {};
  }
}

/**
 * Pages per CPU-second, over whole passes that take at least `seconds`.
 * @param {Page[]} pages
 * @param {number} seconds
 */
function rate(pages, seconds) {
  const start = process.cpuUsage();
  for (let passes = 1; ; passes++) {
    for (const page of pages) predictions[page.id] = read(page);
    const { user, system } = process.cpuUsage(start);
    const spent = (user + system) / 1e6;
    if (spent >= seconds) return (passes * pages.length) / spent;
  }
}

rate(Object.values(job.sets).flat(), job.warm_seconds);
const rates = Object.fromEntries(
  Object.entries(job.sets).map(([name, pages]) => [name, rate(pages, job.timed_seconds)]),
);
writeFileSync(process.argv[3], JSON.stringify({ rates, predictions }));
