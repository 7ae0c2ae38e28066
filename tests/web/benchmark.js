// Measures web pages against their targets. docs/performance.md gives the method.
import { statSync } from "node:fs";
import { join } from "node:path";
import { exported, launch, root } from "./browser.js";

const fivePanes = ["--by", "line", "--panes", "stage,code,stack,tree,counters"];
const lecture = (name) => ["slides", join(root, "resources/lectures", `${name}.rlab`)];
const pages = [
  ["Hanoi, 4 discs", 500, ["export", "hanoi", "--discs", "4", ...fivePanes]],
  ["first lecture", 2000, lecture("say-what-it-does-first")],
  ["second lecture", 2000, lecture("two-patterns")],
  ["5,000 steps of a program", 3000,
    ["export", "program", "--source", join(root, "tests/data/permutations.c"), "--to", "step:5000", "--by", "line",
      "--panes", "code,stack,tree,counters,output"]],
  ["1,000 moves in a 30 x 30 maze", 3000, ["export", "maze", "--rows", "30", "--columns", "30", "--no-treasure", "--to", "move:1000"]],
];

function report(what, value, unit, target) {
  const verdict = target === undefined ? "" : `at most ${target}: ${value <= target ? "met" : "MISSED"}`;
  console.log(`${what.padEnd(62)}${value.toFixed(2).padStart(12)} ${unit.padEnd(7)}${verdict}`);
  if (value > target) process.exitCode = 1;
}

/** Runs in the page. A jump ends when the browser has painted it. */
async function longestJump() {
  const timeline = document.getElementById("timeline");
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  let longest = 0;
  for (let seed = 1, jump = 0; jump < 60; ++jump) {
    await painted();
    if (jump % 6 === 0) {
      const stops = document.querySelectorAll("#stop-list button");
      const start = performance.now();
      stops[(jump / 6) % stops.length].click();
      await painted();
      longest = Math.max(longest, performance.now() - start);
    }
    seed = (seed * 48271) % 2147483647;
    const start = performance.now();
    timeline.value = +timeline.min + (seed % (timeline.max - timeline.min + 1));
    timeline.dispatchEvent(new Event("input"));
    await painted();
    longest = Math.max(longest, performance.now() - start);
  }
  return longest;
}

const browser = await launch();
for (const [index, [name, kilobytes, command]] of pages.entries()) {
  const start = performance.now();
  const address = exported(`${index}.html`, ...command);
  report(`web page, ${name}`, performance.now() - start, "ms");
  report("  size", statSync(new URL(address)).size / 1000, "kB", kilobytes);
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  await page.goto(address);
  const firstPicture = await page.waitForFunction(() => document.querySelector("#picture text") && performance.now());
  report("  first picture", await firstPicture.jsonValue(), "ms", 1000);
  await page.screenshot(); // The first paint is over before the jumps begin.
  report("  longest jump", await page.evaluate(longestJump), "ms", 50);
  await page.close();
}
await browser.close();
