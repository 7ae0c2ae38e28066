import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { exported, folder, launch, root, run } from "./browser.js";

const browser = await launch();
after(() => browser.close());

const allPanes = ["--by", "line", "--panes", "stage,code,stack,tree,counters,output"];
const hanoi = exported("hanoi.html", "export", "hanoi", "--discs", "4", ...allPanes, "--questions", "3");
const moves = exported("moves.html", "export", "hanoi");
const lecture = exported("lecture.html", "slides", join(root, "resources/lectures/say-what-it-does-first.rlab"));
const phone = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

/** Opens a page offline. The test fails if the page logs an error or requests anything. */
async function open(context, address, options = {}) {
  const page = await browser.newPage({ offline: true, ...options });
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => problems.push(message.text()));
  page.on("request", (request) => request.isNavigationRequest() || problems.push(request.url()));
  context.after(async () => {
    await page.close();
    assert.deepEqual(problems, []);
  });
  await page.goto(address);
  await page.locator("#headline, iframe").waitFor();
  return page;
}

const indexOf = async (page) => Number(await page.inputValue("#timeline"));
const textsOf = (page, pane) => page.locator(`#${pane}-pane text`).allTextContents();
const reach = (page, index) => page.waitForFunction((wanted) => document.getElementById("timeline").value === wanted, `${index}`);

for (const lesson of [["adjacent", "--discs", "3"], ["fractal", "--depth", "3"], ["program", "--example", "factorial"]]) {
  test(`${lesson[0]}: the counters, the stack and the line agree with the state command`, async (context) => {
    const address = exported(`${lesson[0]}.html`, "export", ...lesson, "--by", "line", "--panes", "code,stack,counters");
    const page = await open(context, address);
    const last = Number(await page.getAttribute("#timeline", "max"));
    for (let seed = 7, tries = 0; tries < 8; ++tries) {
      const step = (seed = (seed * 48271) % 2147483647) % (last + 1);
      await page.goto(`${address}#step=${step}`);
      await reach(page, step);
      const state = JSON.parse(run("state", ...lesson, "--at", `step:${step}`, "--json"));
      const counters = await textsOf(page, "counters");
      assert.equal(counters[counters.indexOf("Calls") + 1], state.calls);
      assert.equal(counters[counters.indexOf("Call depth") + 1], `${state.stack.length}`);
      const stack = (await textsOf(page, "stack")).join("\n");
      // The pane rounds long numbers, and leaves the names out if they do not fit.
      const shown = stack.replace(/\w+=/g, "").replace(/-?\d+\.\d+/g, (number) => `${Math.trunc(number)}`);
      for (const frame of state.stack.slice(-2)) {
        const values = Object.values(frame.arguments).map((value) => `${isNaN(value) ? value : Math.trunc(value)}`);
        const signatures = [...shown.matchAll(new RegExp(`${frame.function}\\((.*)\\)`, "g"))];
        assert.ok(signatures.some(([, list]) => `${list.split(", ").sort()}` === `${values.sort()}`), stack);
      }
      // A call that has just returned keeps its line for one step, although it is off the stack.
      if (state.stack.length > 0 && !stack.includes("↩"))
        assert.equal(await page.getAttribute("#listing [aria-current]", "data-number"), `${state.stack.at(-1).line}`);
    }
  });
}

test("the window's keys and a clicker's keys work", async (context) => {
  const page = await open(context, hanoi);
  const afterKeys = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return indexOf(page);
  };
  assert.equal(await afterKeys("ArrowRight", "PageDown", "PageDown", "PageUp"), 2);
  assert.equal(await afterKeys("ArrowLeft", "o", "o", "o") > 20, true);
  assert.match(await page.textContent("#headline"), /^hanoi\(A, C, B, 3\) returns/);
  assert.ok((await afterKeys("Shift+O")) < 5);
  await afterKeys("u");
  assert.match(await page.textContent("#headline"), /solved/);
  assert.equal(await afterKeys("Home", "ArrowLeft"), 0);
  await afterKeys("+", "+", "+", "+", "+", " ");
  await reach(page, await page.getAttribute("#timeline", "max"));
  await page.waitForURL(/#step=[1-9]/);
});

test("the mouse steps and scrubs, and Space still plays", async (context) => {
  const page = await open(context, hanoi);
  await page.click("#step");
  assert.equal(await indexOf(page), 1);
  await page.click("#timeline");
  assert.ok(Math.abs((await indexOf(page)) - (await page.getAttribute("#timeline", "max")) / 2) <= 1);
  await page.click("#restart");
  await page.keyboard.press(" ");
  await page.locator("#play.playing").waitFor();
  await page.click("#show-code");
  assert.match(await page.innerText("#listing.open"), /void hanoi\(char src, char mid,\n/);
});

test("on a phone nothing sticks out, and taps and swipes step", async (context) => {
  const page = await open(context, hanoi, phone);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
  const [stage, code] = [await page.locator("#stage-pane").boundingBox(), await page.locator("#code-pane").boundingBox()];
  assert.ok(code.y > stage.y + stage.height && code.width > 300);
  await page.tap("#step");
  const device = await page.context().newCDPSession(page);
  for (const [type, x] of [["touchStart", 300], ["touchMove", 200], ["touchMove", 100], ["touchEnd"]])
    await device.send("Input.dispatchTouchEvent", { type, touchPoints: x ? [{ x, y: 200 }] : [] });
  await reach(page, 2);
});

test("on a phone held sideways, every button is in view and the code can be read", async (context) => {
  const page = await open(context, hanoi, { ...phone, viewport: { width: 667, height: 375 } });
  for (const button of await page.locator("#controls button").all()) {
    const box = await button.boundingBox();
    assert.ok(box.x + box.width <= 667 && box.width >= 24);
  }
  assert.ok((await page.locator("#code-pane text").last().boundingBox()).height >= 12);
});

/** The places that the label of disc 1 takes during a step, with the clock under the test's control. */
async function flight(page, key) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.keyboard.press(key);
  const places = new Set();
  for (let frame = 0; frame < 20; ++frame) {
    const label = page.locator("#stage-pane text", { hasText: /^1$/ });
    places.add(`${await label.getAttribute("x")} ${await label.getAttribute("y")}`);
    await page.clock.runFor(32);
  }
  return [...places];
}

test("a disc glides there and back, unless motion is reduced", async (context) => {
  const there = await flight(await open(context, moves), "ArrowRight");
  const back = await flight(await open(context, `${moves}#step=1`), "ArrowLeft");
  assert.ok(there.length > 12 && back.length > 12);
  assert.deepEqual([there[0], there.at(-1)], [back.at(-1), back[0]]);
  assert.deepEqual(await flight(await open(context, moves, { reducedMotion: "reduce" }), "ArrowRight"), [there.at(-1)]);
});

test("it follows dark mode", async (context) => {
  const page = await open(context, hanoi);
  const background = () => page.locator("#background-pane path").first().evaluate((path) => getComputedStyle(path).fill);
  assert.equal(await background(), "rgb(241, 243, 248)");
  await page.emulateMedia({ colorScheme: "dark" });
  assert.equal(await background(), "rgb(17, 20, 28)");
});

test("it works in a sandboxed frame", async (context) => {
  const html = readFileSync(new URL(hanoi), "utf8").replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  writeFileSync(join(folder, "course.html"), `<iframe sandbox="allow-scripts" width="900" height="600" srcdoc="${html}"></iframe>`);
  const page = await open(context, new URL("course.html", hanoi).href);
  await page.frameLocator("iframe").locator("#step").click();
  await page.keyboard.press("ArrowRight");
  await page.frameLocator("iframe").getByText("Step 2", { exact: true }).waitFor();
  await page.waitForTimeout(400); // By then the page has tried to change its address.
});

test("a lecture lists its stops, and reveals what they hide", async (context) => {
  const page = await open(context, lecture);
  await page.dblclick("#stops summary");
  await page.keyboard.press(" ");
  assert.equal(await page.isHidden("#stop-list"), true);
  await page.click("#stops summary");
  await page.locator("#stop-list button").nth(1).click();
  assert.match(await page.textContent("#stop-place"), /^2 of/);
  assert.doesNotMatch(await page.innerText("body"), /send\(/);
  await page.keyboard.press("PageDown");
  assert.match(await page.innerText("body"), /send\(/);
  await page.keyboard.press("PageDown");
  assert.match(await page.textContent("#stop-place"), /^3 of/);
  assert.equal(await page.isHidden("#note"), true);
});

test("questions give feedback and a score", async (context) => {
  const page = await open(context, hanoi);
  await page.click("#predict");
  await page.click("#quiz-next");
  assert.match(await page.textContent("#feedback"), /^The answer: /);
  let right = 0;
  for (let question = 2; question <= 3; ++question) {
    await page.keyboard.press("ArrowRight");
    assert.equal(await page.textContent("#quiz-place"), `Question ${question} of 3`);
    await page.keyboard.press("1");
    const feedback = await page.textContent("#feedback");
    assert.match(feedback, /^(Right|Not quite)\. ./);
    if (feedback.startsWith("Right")) ++right;
    else await page.keyboard.press("ArrowRight");
  }
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.textContent("#quiz-place"), `${right} of 3 right`);
  assert.match(await page.textContent("#feedback"), /1 question got no answer/);
  await page.keyboard.press("Escape");
  assert.equal(await page.isVisible("#step"), true);
});

test("source and output stay text", async (context) => {
  const markup = "</script><img src=x>";
  writeFileSync(join(folder, "a.c"), `#include <stdio.h>\nvoid f(int n) { if (n) f(n - 1); }\nint main(void) { puts("${markup}"); f(1); }\n`);
  const page = await open(context, `${exported("c.html", "export", "program", "--source", "a.c", ...allPanes)}#step=999`);
  assert.ok((await textsOf(page, "output")).includes(markup));
  assert.ok((await page.textContent("#listing")).includes(markup));
  assert.equal(await page.locator("img").count(), 0);
});
