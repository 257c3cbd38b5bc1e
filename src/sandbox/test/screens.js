import { join } from "node:path";

/**
 * Shows a page at two widths in both colour schemes, and saves a picture of each in `folder`.
 * Returns the background colours that it had, and adds what went wrong to `problems`.
 */
export async function tryScreens(page, folder, name, problems) {
  const backgrounds = new Set();
  for (const colorScheme of ["light", "dark"]) {
    for (const width of [1280, 360]) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 800 });
      if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth)) {
        problems.push(`scrolls sideways at ${width}`);
      }
      backgrounds.add(await page.evaluate(() => getComputedStyle(document.body).backgroundColor));
      await page.screenshot({ path: join(folder, `${name}-${width}-${colorScheme}.png`), fullPage: true });
    }
  }
  return [...backgrounds];
}
