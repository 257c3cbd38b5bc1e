// Acts as an operator in Payara Server's console: saves NAME=VALUE settings, then prints the log viewer.
// Usage: ADMIN_PASSWORD=... node console.js CONSOLE_URL SCREENSHOT_FOLDER TEXT_TO_AWAIT NAME=VALUE...
import { join } from "node:path";
import { launchBrowser } from "./browser.js";

const [url, screenshots, awaited, ...changes] = process.argv.slice(2);
const browser = await launchBrowser();
try {
  const page = await browser.newPage({ viewport: { width: 1400, height: 1750 } });
  page.setDefaultTimeout(240_000);

  await page.goto(url);
  await page.fill("[name=j_username]", "admin");
  await page.fill("[name=j_password]", process.env.ADMIN_PASSWORD ?? "");
  await page.press("[name=j_password]", "Enter");

  await page.click('[id$="server-config_turner_image"]');
  await page.click('[id$="server-config:microprofile:microprofile_link"]');
  await page.getByRole("link", { name: "Property", exact: true }).click();
  for (const [name, value] of changes.map((change) => change.split("="))) {
    const row = page.locator(`input[value="${name}"]`).locator("xpath=ancestor::tr[1]");
    await row.locator('[id$="col3:col1St"]').fill(value);
  }
  await page.click('[id$="topButtons:saveButton"]');
  await page.getByText("New values successfully saved").waitFor();
  await page.screenshot({
    path: join(screenshots, "console-settings.png"),
    mask: [page.locator('input[value^="0x"]')],
    maskColor: "#ccc",
  });

  const table = page.locator('[id="propertyForm:basicTable"]');
  let entries = "";
  for (let tries = 0; tries < 30 && !entries.includes(awaited); tries++) {
    await page.waitForTimeout(1000);
    await page.goto(`${url}/common/logViewer/logViewer.jsf?instanceName=server&loglevel=INFO&viewResults=true`);
    entries = await table.innerText();
  }
  console.log(entries);
} finally {
  await browser.close();
}
