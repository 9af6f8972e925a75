// Drives a real browser against the real executable.

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { Visitor } from "./visitor.mjs";
import { PATIENCE_MS, until } from "./waiting.mjs";

export { until };

const require = createRequire(`${process.env.NODE_MODULES}/`);
const NONET = resolve(process.env.NONET);

export const MARKUP = `<img src=x onerror=alert()>"&amp;</script>`;
export const PHONE = { width: 390, height: 664 };
export const DESKTOP = { width: 1440, height: 900 };

export const newFolder = () => mkdtempSync(join(process.env.TEST_TMPDIR ?? tmpdir(), "web"));

export const nonet = (args, options) =>
  execFileSync(NONET, args, { encoding: "utf8", stdio: "pipe", ...options });

/** The bytes that it prints, whatever its status. */
export const faultyNonet = (args, options) => spawnSync(NONET, args, options).stdout;

/** Runs one of the pinned programs. */
export const run = (program, args, options) =>
  execFileSync(resolve("../test_programs", program), args, { maxBuffer: 1 << 28, ...options });

export const generated = (...flags) => JSON.parse(nonet(["generate", "--to", "jsonl", ...flags]));

export async function serve({ port = 0, token = "", timeLimit = 80 } = {}) {
  const child = spawn(
    NONET,
    ["serve", "--http", port, "--grpc", "off", "--time-limit", timeLimit],
    {
      env: { ...process.env, XDG_STATE_HOME: newFolder(), ...(token && { NONET_TOKEN: token }) },
      stdio: ["ignore", "pipe", "inherit"],
    },
  );
  const [line] = await once(createInterface(child.stdout), "line");
  const address = line.split(" ")[1];
  return {
    pid: child.pid,
    port: address.split(":")[1],
    url: `http://${address}/`,
    hang: () => child.kill("SIGSTOP"),
    resume: () => child.kill("SIGCONT"),
    async stop() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
  };
}

const CHROMIUM = process.env.PATH.split(":")
  .map((folder) => join(folder, "chromium"))
  .find(existsSync);

/** Firefox is pinned. Chromium is used where it is installed. */
export const ENGINES = CHROMIUM ? ["firefox", "chromium"] : ["firefox"];

const chromiumOptions = () => ({
  executablePath: CHROMIUM,
  pipe: true,
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--disable-component-update",
    ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
  ],
});

export async function launch({ isDark = false, engine = process.env.ENGINE ?? "firefox" } = {}) {
  const downloads = newFolder();
  const isFirefox = engine === "firefox";
  const browser = await require("puppeteer-core").launch({
    ...(isFirefox
      ? { browser: "firefox", executablePath: resolve(process.env.FIREFOX) }
      : chromiumOptions()),
    // Chromium puts a socket in TMPDIR, whose path must be short.
    env: { ...process.env, HOME: newFolder(), TMPDIR: "/tmp" },
    timeout: PATIENCE_MS,
    extraPrefsFirefox: {
      "browser.download.dir": downloads,
      "browser.download.folderList": 2,
      "browser.download.alwaysOpenPanel": false,
      "browser.download.open_pdf_attachments_inline": false,
      "pdfjs.disabled": true,
      "layout.css.prefers-color-scheme.content-override": isDark ? 0 : 1,
      "ui.useOverlayScrollbars": 1,
    },
  });
  return {
    close: () => browser.close(),
    downloads,
    async downloaded(name) {
      const path = join(downloads, name);
      await until(() => existsSync(path) && statSync(path).size > 0, name);
      const content = readFileSync(path);
      rmSync(path);
      return content;
    },
    /** Each visitor has storage of their own. */
    async visit(url, viewport = DESKTOP) {
      const downloadBehavior = { policy: "allow", downloadPath: downloads };
      const context = await browser.createBrowserContext(isFirefox ? {} : { downloadBehavior });
      const newTab = async (url) => {
        const page = await context.newPage();
        page.setDefaultTimeout(PATIENCE_MS);
        await page.setViewport(
          isFirefox ? viewport : { ...viewport, hasTouch: viewport === PHONE },
        );
        if (isDark && !isFirefox)
          await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
        const visitor = new Visitor(page, newTab);
        await page.goto(url);
        return visitor;
      };
      return await newTab(url);
    },
  };
}

/** A browser and a server for a file's tests. Each test is given a visitor at `path`. */
export async function setUp(options) {
  const [browser, server] = await Promise.all([launch(options), serve()]);
  after(() => Promise.all([browser.close(), server.stop()]));
  const scenario = (name, path, steps, viewport = DESKTOP) =>
    test(name, async () => {
      const visitor = await browser.visit(new URL(path, server.url).href, viewport);
      await steps(visitor);
      await visitor.leave();
    });
  return { browser, server, scenario };
}
