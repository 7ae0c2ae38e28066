// What the browser tests and the benchmark share.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const folder = mkdtempSync(join(tmpdir(), "recursion-lab-web-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/** Runs recursion-lab, and returns what it prints. */
export function run(...args) {
  const env = { ...process.env, LC_ALL: "C.UTF-8" };
  return execFileSync(join(root, "build/release/recursion-lab"), args, { encoding: "utf8", env, cwd: folder });
}

/** Writes a page, and returns its address. */
export function exported(name, ...args) {
  run(...args, "-o", name);
  return pathToFileURL(join(folder, name)).href;
}

export function launch() {
  return chromium.launch({ executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim() });
}
