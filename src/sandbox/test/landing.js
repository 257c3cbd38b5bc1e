// `node landing.js URL FOLDER` opens the landing page at two widths in both colour schemes, saves
// screenshots in FOLDER, and prints what it saw as JSON.
import { browserPath, launchBrowser } from "./browser.js";
import { tryScreens } from "./screens.js";

const NO_BROWSER = 77;
if (!browserPath) process.exit(NO_BROWSER);

const [url, folder] = process.argv.slice(2);
const browser = await launchBrowser();
const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"] });
const page = await context.newPage();
const problems = [];
page.on("console", (message) => problems.push(message.text()));
page.on("pageerror", (error) => problems.push(error.message));
page.on("request", (request) => request.url().startsWith(url) || problems.push(`loads ${request.url()}`));
page.on("response", (response) => response.ok() || problems.push(`${response.status()} for ${response.url()}`));
await page.goto(url);

const snippets = {};
for (const id of ["javascript", "python", "mcp"]) {
  if (!(await page.isVisible(`#${id} pre`))) await page.click(`#${id} summary`);
  await page.click(`#${id} button`);
  await page.waitForSelector(`#${id} button:text("Copied")`);
  snippets[id] = await page.evaluate(() => navigator.clipboard.readText());
}

const backgrounds = await tryScreens(page, folder, "landing", problems);

const seen = {
  problems: [...problems],
  snippets,
  backgrounds,
  prices: await page.locator(".price").allInnerTexts(),
  quotes: await page.locator("blockquote").allInnerTexts(),
  limits: await page.locator(".limits").allInnerTexts(),
  newKey: await page.textContent("#new-key"),
  links: await page.locator("a[href]:not([href^='#'], [href^='https:'])").evaluateAll((links) => links.map((link) => link.pathname)),
  text: await page.innerText("body"),
  runsInlineScripts: await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    return "ran" in window;
  }),
};
console.log(JSON.stringify(seen));
await browser.close();
