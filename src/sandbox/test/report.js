// `node report.js FILE` opens a report of `./run check`, saves screenshots beside it, and prints what it saw as JSON.
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { browserPath, launchBrowser } from "./browser.js";
import { tryScreens } from "./screens.js";

const NO_BROWSER = 77;
if (!browserPath) process.exit(NO_BROWSER);

const [file] = process.argv.slice(2);
const url = pathToFileURL(file).href;
const browser = await launchBrowser();
const page = await browser.newPage();
const problems = [];
page.on("console", (message) => problems.push(message.text()));
page.on("request", (request) => request.url() === url || problems.push(`loads ${request.url()}`));
await page.goto(url);

const backgrounds = await tryScreens(page, dirname(file), "report", problems);
console.log(JSON.stringify({ problems, backgrounds, signs: await page.locator(".sign").allInnerTexts() }));
await browser.close();
