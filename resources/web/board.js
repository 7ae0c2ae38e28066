// Shows one frame: its caption, its panes and its code. src/export/web/page_content.cpp writes what this reads.
/* global PictureStore, Layer */
/* exported Board, byId, makeElement */

/**
 * @typedef {object} Layout Rectangles are x, y, width and height, in pixels.
 * @property {number} width
 * @property {number} height
 * @property {number} scale
 * @property {string[]} layers
 * @property {number[]} caption
 * @property {number[]} code
 *
 * @typedef {{layouts: Layout[], listing: number, hasCaptions: boolean}} Scene The wide layout, and then the column.
 *
 * @typedef {object} Frame
 * @property {number} scene
 * @property {{layers: number[], motion: number[]}[]} pictures For each layout. The motion is the stage's way here.
 * @property {boolean} isLong The motion stands for a whole call.
 * @property {string} place
 * @property {string} headline
 * @property {string} reason
 * @property {boolean} isProblem
 * @property {string} promise
 * @property {number} color
 * @property {number} line
 * @property {boolean} hidesCode
 * @property {string} description
 *
 * @typedef {{store: StoreData, scenes: Scene[], listings: {number: number, text: string}[][]}} BoardData
 */

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} name
 * @param {string} text
 */
function makeElement(name, text) {
  return Object.assign(document.createElement(name), { textContent: text });
}

/**
 * @param {HTMLElement} element
 * @param {Record<string, number>} variables
 */
function setVariables(element, variables) {
  for (const [name, value] of Object.entries(variables)) element.style.setProperty(`--${name}`, String(value));
}

class Board {
  /** @param {BoardData} data */
  constructor(data) {
    this.data = data;
    this.store = new PictureStore(data.store);
    this.narrowScreen = matchMedia("(max-width: 640px), (max-height: 480px), (max-aspect-ratio: 9/10)");
    this.reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
    /** @type {Frame | undefined} */
    this.frame = undefined;
    /** @type {Layout | undefined} */
    this.layout = undefined;
    /** @type {Map<string, Layer>} */
    this.layers = new Map();
    this.animation = 0;

    addEventListener("resize", () => this.refresh());
    byId("show-code").addEventListener("click", () => {
      const isOpen = byId("listing").classList.toggle("open");
      byId("show-code").setAttribute("aria-pressed", String(isOpen));
      byId("listing").tabIndex = isOpen ? 0 : -1;
      this.refresh();
      if (isOpen) byId("listing").scrollIntoView({ block: "nearest" });
    });
    byId("listing").tabIndex = -1;
  }

  get layoutIndex() {
    return this.narrowScreen.matches ? 1 : 0;
  }

  refresh() {
    if (this.frame) this.show(this.frame);
  }

  /** @param {Frame} frame */
  show(frame) {
    cancelAnimationFrame(this.animation);
    this.frame = frame;
    const scene = this.data.scenes[frame.scene];
    const layout = scene.layouts[this.layoutIndex];
    if (layout !== this.layout) this.arrange(scene, layout);
    layout.layers.forEach((name, index) => this.layers.get(name)?.show(frame.pictures[this.layoutIndex].layers[index]));
    this.layers.get("stage")?.group.setAttribute("aria-label", frame.description);
    this.showCaption(frame);
    this.showLine(frame);
  }

  /**
   * Plays the motion that leads to `later`, and ends on the frame that is shown.
   * @param {Frame} later
   * @param {number} longest In milliseconds.
   */
  animate(later, longest = Infinity) {
    const stage = this.layers.get("stage");
    const { layers, motion } = later.pictures[this.layoutIndex];
    const duration = Math.min(longest, later.isLong ? 1000 : 550);
    if (!stage || !this.layout || motion.length === 0 || this.reducedMotion.matches || duration < 80) return;
    const pictures = [...motion, layers[this.layout.layers.indexOf("stage")]];
    if (later !== this.frame) pictures.reverse();
    const rest = stage.picture;
    const start = performance.now();
    const advance = () => {
      const position = ((performance.now() - start) / duration) * motion.length;
      const index = Math.floor(position);
      if (index >= motion.length) {
        stage.show(rest);
        return;
      }
      stage.showBetween(pictures[index], pictures[index + 1], position - index);
      this.animation = requestAnimationFrame(advance);
    };
    advance();
  }

  /**
   * @param {Scene} scene
   * @param {Layout} layout
   */
  arrange(scene, layout) {
    this.layout = layout;
    byId("page").classList.toggle("column", this.narrowScreen.matches);
    byId("caption").classList.toggle("unseen", !scene.hasCaptions);
    setVariables(byId("board"), { width: layout.width, height: layout.height, scale: layout.scale });
    for (const [id, [x, y, w, h]] of Object.entries({ caption: layout.caption, listing: layout.code }))
      setVariables(byId(id), { x, y, w, h });

    this.layers = new Map(layout.layers.map((name) => [name, new Layer(this.store, name)]));
    this.layers.get("stage")?.group.setAttribute("role", "img");
    this.layers.get("code")?.group.setAttribute("aria-hidden", "true");
    byId("picture").setAttribute("viewBox", `0 0 ${layout.width * 10} ${layout.height * 10}`);
    byId("picture").replaceChildren(...[...this.layers.values()].map((layer) => layer.group));

    byId("listing").replaceChildren();
    for (const { number, text } of this.data.listings[scene.listing])
      byId("listing").appendChild(makeElement("code", `${text}\n`)).dataset.number = number > 0 ? String(number) : "";
  }

  /** @param {Frame} frame */
  showCaption(frame) {
    for (const part of /** @type {const} */ (["headline", "reason", "promise"]))
      if (byId(part).textContent !== frame[part]) byId(part).textContent = frame[part];
    byId("headline").classList.toggle("problem", frame.isProblem);
    byId("promise").style.color = `var(--depth-${frame.color})`;
    byId("promise").style.background = `var(--tint-${frame.color})`;
    // A long caption shrinks, so that the panes never move.
    const caption = byId("caption");
    for (const shrink of [1, 0.9, 0.8, 0.7, 0.6]) {
      setVariables(caption, { shrink });
      if (caption.scrollHeight <= caption.clientHeight + 1) break;
    }
  }

  /** @param {Frame} frame */
  showLine(frame) {
    const listing = byId("listing");
    listing.hidden = frame.hidesCode || !this.layers.has("code");
    byId("show-code").hidden = !this.layers.has("code");
    byId("show-code").setAttribute("aria-disabled", String(frame.hidesCode));
    listing.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const line = listing.children[frame.line - 1];
    if (!(line instanceof HTMLElement)) return;
    line.setAttribute("aria-current", "true");
    if (listing.classList.contains("open")) {
      const lowest = line.offsetTop + 2 * line.offsetHeight - listing.clientHeight;
      listing.scrollTop = Math.max(lowest, Math.min(listing.scrollTop, line.offsetTop - line.offsetHeight));
    }
  }
}
