// Moves through the frames of a page. It knows no lesson: the application has drawn and worded everything.
/* global Board, Quiz, byId, makeElement */

/**
 * @typedef {Frame & {jumps: {over: number, backOver: number, out: number}}} StepFrame Jumps count frames.
 * @typedef {{title: string, place: string, note: string, first: number, last: number}} Section
 * @typedef {BoardData & {frames: StepFrame[], sections: Section[], isLecture: boolean, questions: Question[],
 *     score: Score}} PageData
 */

const stepsPerSecond = [0.25, 0.5, 1, 2, 4, 10, 30, 100];

class Player {
  /** @param {PageData} data */
  constructor(data) {
    this.data = data;
    this.index = 0;
    this.playTimer = 0;
    this.addressTimer = 0;
    this.board = new Board(data);
    this.quiz = new Quiz(data.questions, data.score, this.board, () => this.show(this.index));
    this.timeline = /** @type {HTMLInputElement} */ (byId("timeline"));
    this.speed = /** @type {HTMLSelectElement} */ (byId("speed"));

    /** @type {Record<string, () => void>} By the id of the button. */
    this.commands = {
      restart: () => this.seek(this.section.first),
      back: () => this.seek(this.index - 1, true),
      step: () => this.seek(this.index + 1, true),
      over: () => this.seek(this.index + this.frame.jumps.over, true),
      out: () => this.seek(this.index + this.frame.jumps.out, true),
      end: () => this.seek(this.section.last),
      play: () => (this.playTimer ? this.pause() : this.play()),
      predict: () => {
        this.pause();
        if (data.questions.length > 0) this.quiz.start();
      },
    };
    this.fillControls();
    this.listen();
    this.pause();
    this.followAddress();
  }

  get frame() {
    return this.data.frames[this.index];
  }

  get section() {
    return this.data.sections.find((section) => this.index <= section.last) ?? this.data.sections[0];
  }

  fillControls() {
    const language = document.documentElement.lang;
    for (const speed of stepsPerSecond) this.speed.append(makeElement("option", `${speed.toLocaleString(language)}×`));
    this.speed.selectedIndex = stepsPerSecond.indexOf(1);
    byId("predict").hidden = this.data.questions.length === 0;
    for (const section of this.data.sections) {
      const item = byId("stop-list").appendChild(makeElement("li", ""));
      item.appendChild(makeElement("button", section.title || section.place)).addEventListener("click", () => {
        byId("stops").removeAttribute("open");
        this.seek(section.first);
      });
    }
  }

  listen() {
    for (const [id, command] of Object.entries(this.commands)) byId(id).addEventListener("click", command);
    this.timeline.addEventListener("input", () => this.seek(this.timeline.valueAsNumber));
    addEventListener("hashchange", () => this.followAddress());
    addEventListener("keydown", (event) => this.pressKey(event));
    addEventListener("click", ({ target, detail }) => {
      if (!(target instanceof Element)) return;
      if (!target.closest("#stops")) byId("stops").removeAttribute("open");
      // After a click, Space must play, and not press that button again.
      if (detail > 0) /** @type {HTMLElement | null} */ (target.closest("button, summary"))?.blur();
    });
    this.listenForSwipes();
  }

  listenForSwipes() {
    /** @type {Touch | undefined} */
    let start;
    const picture = byId("picture");
    picture.addEventListener("touchstart", ({ touches }) => (start = touches.length === 1 ? touches[0] : undefined), {
      passive: true,
    });
    picture.addEventListener("touchend", ({ changedTouches: [end] }) => {
      // On a page that is zoomed in, a swipe pans.
      if (!start || this.quiz.phase !== "off" || (visualViewport?.scale ?? 1) > 1.05) return;
      const across = end.clientX - start.clientX;
      if (Math.abs(across) > Math.max(40, 2 * Math.abs(end.clientY - start.clientY)))
        this.commands[across < 0 ? "step" : "back"]();
    });
  }

  /** @param {KeyboardEvent} event */
  pressKey(event) {
    const { key, target } = event;
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    if ((key === " " || key === "Enter") && target instanceof Element && target.matches("button, summary")) return;
    const action = this.quiz.phase === "off" ? this.actionOf(key, event.shiftKey) : this.quiz.actionOf(key);
    if (!action) return;
    event.preventDefault();
    action();
  }

  /**
   * @param {string} key
   * @param {boolean} withShift
   * @returns {(() => void) | undefined}
   */
  actionOf(key, withShift) {
    const { restart, back, step, over, out, end, play } = this.commands;
    const changeSpeed = (/** @type {number} */ by) => () => {
      this.speed.selectedIndex = Math.max(0, Math.min(stepsPerSecond.length - 1, this.speed.selectedIndex + by));
    };
    return {
      arrowright: step,
      pagedown: step,
      arrowleft: back,
      pageup: back,
      o: withShift ? () => this.seek(this.index + this.frame.jumps.backOver, true) : over,
      u: out,
      home: restart,
      end,
      " ": play,
      "+": changeSpeed(1),
      "=": changeSpeed(1),
      "-": changeSpeed(-1),
      escape: () => byId("stops").removeAttribute("open"),
    }[key.toLowerCase()];
  }

  followAddress() {
    if (this.quiz.phase !== "off") this.quiz.close();
    this.seek(Number(/^#step=(\d+)$/.exec(location.hash)?.[1] ?? 0));
  }

  /**
   * @param {number} index
   * @param {boolean} animates
   */
  seek(index, animates = false) {
    this.pause();
    this.go(index, animates ? Infinity : 0);
  }

  /**
   * @param {number} wanted
   * @param {number} longest How long a motion may take, in milliseconds.
   */
  go(wanted, longest) {
    const before = this.index;
    this.show(Math.max(0, Math.min(this.data.frames.length - 1, wanted)));
    const { frames } = this.data;
    if (Math.abs(this.index - before) === 1 && frames[before].scene === this.frame.scene)
      this.board.animate(frames[Math.max(before, this.index)], longest);
    if (this.index !== before) this.updateAddress();
  }

  /** @param {number} index */
  show(index) {
    this.index = index;
    const { frame, section } = this;
    byId("header").hidden = !this.data.isLecture;
    const texts = { title: section.title, "stop-place": section.place, note: section.note, place: frame.place };
    for (const [id, text] of Object.entries(texts)) byId(id).textContent = text;
    byId("stop-list")
      .querySelectorAll("button")
      .forEach((button, stop) => button.setAttribute("aria-current", String(this.data.sections[stop] === section)));
    Object.assign(this.timeline, { min: section.first, max: section.last, value: index });
    this.timeline.setAttribute("aria-valuetext", frame.place);
    const isLast = index === this.data.frames.length - 1;
    const unusable = { back: index === 0, step: isLast, over: isLast, out: frame.jumps.out === 0 };
    for (const [id, isUnusable] of Object.entries(unusable)) byId(id).setAttribute("aria-disabled", String(isUnusable));
    this.board.show(frame);
  }

  /** It waits, because browsers limit how often an address may change. */
  updateAddress() {
    clearTimeout(this.addressTimer);
    this.addressTimer = setTimeout(() => {
      try {
        history.replaceState(null, "", `#step=${this.index}`);
      } catch {
        // A sandboxed frame may have no address of its own.
      }
    }, 300);
  }

  play() {
    if (this.index === this.section.last) this.go(this.section.first, 0);
    else this.playStep();
    this.schedulePlayStep();
  }

  get stepMilliseconds() {
    return 1000 / stepsPerSecond[this.speed.selectedIndex];
  }

  playStep() {
    this.go(this.index + 1, 0.85 * this.stepMilliseconds);
  }

  schedulePlayStep() {
    if (this.index === this.section.last) {
      this.pause();
      return;
    }
    this.playTimer = setTimeout(() => {
      this.playStep();
      this.schedulePlayStep();
    }, this.stepMilliseconds);
    this.showPlaying();
  }

  pause() {
    clearTimeout(this.playTimer);
    this.playTimer = 0;
    this.showPlaying();
  }

  showPlaying() {
    const button = byId("play");
    button.classList.toggle("playing", this.playTimer !== 0);
    button.title = button.dataset[this.playTimer ? "pause" : "play"] ?? "";
  }
}

async function start() {
  const text = atob(byId("data").textContent ?? "");
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  const data = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
  byId("fallback").remove();
  byId("page").hidden = false;
  new Player(data);
}

start();
