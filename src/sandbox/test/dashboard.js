// `SECRET=... node dashboard.js URL FOLDER` signs in to the operator's page as a person would, saves
// screenshots in FOLDER, signs out, and prints what it saw as JSON.
import { browserPath, launchBrowser } from "./browser.js";
import { tryScreens } from "./screens.js";

const NO_BROWSER = 77;
if (!browserPath) process.exit(NO_BROWSER);

const [url, folder] = process.argv.slice(2);
const browser = await launchBrowser();
const page = await browser.newPage();
const problems = [];
page.on("console", (message) => message.text().includes("401") || problems.push(message.text()));
page.on("request", (request) => request.url().startsWith(url) || problems.push(`loads ${request.url()}`));

async function signIn(secret) {
  await page.getByLabel("The operator's secret").fill(secret);
  await page.getByRole("button", { name: "Sign in" }).click();
}

await page.goto(url);
await signIn("not the secret at all");
const refusal = await page.getByRole("alert").innerText();
await tryScreens(page, folder, "sign-in", problems);
await signIn(process.env.SECRET ?? "");
await page.waitForSelector("#health");
await tryScreens(page, folder, "dashboard", problems);

const sections = {};
for (const id of ["health", "settings", "sales", "losses", "failures"]) sections[id] = await page.innerText(`#${id}`);
await page.getByRole("button", { name: "Sign out" }).click();
await page.waitForSelector("#secret");
console.log(JSON.stringify({ problems, refusal, sections }));
await browser.close();
