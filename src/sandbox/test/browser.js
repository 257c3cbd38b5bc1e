import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** The browser in CHROMIUM or on the PATH, if there is one. */
export const browserPath =
  process.env.CHROMIUM ??
  ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

/** Starts a headless browser that can resolve no name, so it stays on loopback. */
export function launchBrowser() {
  if (!browserPath) throw new Error("Install chromium, or set CHROMIUM to its path.");
  return chromium.launch({
    executablePath: browserPath,
    args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
}
