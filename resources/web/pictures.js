// Turns the stored pictures into SVG elements. src/export/web/picture_store.cpp writes what this reads.
/* exported PictureStore, Layer */
"use strict";

/**
 * @typedef {[kind: "path" | "text" | "image", content: string, width?: number, height?: number]} Form
 * @typedef {{light: string, dark: string, clip?: number[]}} Style
 * @typedef {{form: Form, style: number, x: number, y: number}} Shape Lengths are in tenths of a pixel.
 * @typedef {object} StoreData
 * @property {Form[]} forms
 * @property {Style[]} styles
 * @property {{form: number[], style: number[], dx: number[], dy: number[]}} shapes Each lies at an offset from the last.
 * @property {number[][]} pictures How many pictures back its base is, or 0. Then pairs (a, n): n shapes from index a
 *     of the base or, if a is negative, the n shapes numbered from -1 - a.
 */

const numberPattern = /-?\d+/g;

/**
 * @param {string} name
 * @param {Record<string, string | number | undefined>} attributes
 */
function svgElement(name, attributes = {}) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return element;
}

/** @param {Shape} shape */
function elementOf({ form: [kind, content, width, height], style, x, y }) {
  const name = `s${style}`;
  if (kind === "path") return svgElement(kind, { class: name, d: `M${x} ${y}${content}` });
  if (kind === "image") return svgElement(kind, { class: name, x, y, width, height, href: content });
  // With the width fixed, any font that the device has fits where the application's font did.
  const text = svgElement(kind, { class: name, x, y, textLength: width, lengthAdjust: "spacingAndGlyphs" });
  text.textContent = content;
  return text;
}

/**
 * Shapes with the same key can be blended: they differ in numbers only.
 * @param {Shape} shape
 */
function blendKey({ form: [kind, content], style }) {
  return `${style} ${kind === "path" ? content.replace(/[-\d ]/g, "") : content}`;
}

/**
 * @param {Shape} from
 * @param {Shape} to
 * @param {number} share
 * @returns {Shape}
 */
function blend(from, to, share) {
  /** @type {(a: number, b: number) => number} */
  const mix = (a, b) => a + (b - a) * share;
  let form = from.form;
  if (form !== to.form && form[0] === "path") {
    const targets = to.form[1].match(numberPattern) ?? [];
    let index = 0;
    form = ["path", form[1].replace(numberPattern, (number) => ` ${mix(+number, +targets[index++]).toFixed(2)}`)];
  }
  return { form, style: from.style, x: mix(from.x, to.x), y: mix(from.y, to.y) };
}

class PictureStore {
  /** @param {StoreData} data */
  constructor(data) {
    this.data = data;
    let x = 0;
    let y = 0;
    this.xs = data.shapes.dx.map((offset) => (x += offset));
    this.ys = data.shapes.dy.map((offset) => (y += offset));
    this.addStyles();
  }

  addStyles() {
    const clips = svgElement("svg", { "aria-hidden": "true", style: "position:absolute;width:0;height:0" });
    /** @type {Map<string, string>} */
    const clipIds = new Map();
    let light = "";
    let dark = "";
    this.data.styles.forEach((style, index) => {
      if (style.clip && !clipIds.has(String(style.clip))) {
        const [x, y, width, height] = style.clip;
        clipIds.set(String(style.clip), `clip${index}`);
        clips.appendChild(svgElement("clipPath", { id: `clip${index}` })).append(svgElement("rect", { x, y, width, height }));
      }
      const clip = style.clip ? `;clip-path:url(#${clipIds.get(String(style.clip))})` : "";
      light += `.s${index}{${style.light}${clip}}`;
      dark += `.s${index}{${style.dark}${clip}}`;
    });
    const sheet = document.createElement("style");
    sheet.textContent = `@media not all and (prefers-color-scheme:dark){${light}}@media (prefers-color-scheme:dark){${dark}}`;
    document.body.append(clips, sheet);
  }

  /**
   * @param {number} id
   * @returns {Shape}
   */
  shape(id) {
    const { forms, shapes } = this.data;
    return { form: forms[shapes.form[id]], style: shapes.style[id], x: this.xs[id], y: this.ys[id] };
  }

  /**
   * @param {number} picture
   * @returns {number[]} The numbers of its shapes, from the bottom one up.
   */
  shapesOf(picture) {
    const runs = this.data.pictures[picture];
    const base = runs[0] > 0 ? this.shapesOf(picture - runs[0]) : [];
    const ids = [];
    for (let index = 1; index < runs.length; index += 2) {
      const start = runs[index];
      for (let offset = 0; offset < runs[index + 1]; ++offset)
        ids.push(start < 0 ? -1 - start + offset : base[start + offset]);
    }
    return ids;
  }
}

/** One pane's picture. It keeps the elements that the next picture has too. */
class Layer {
  /**
   * @param {PictureStore} store
   * @param {string} name
   */
  constructor(store, name) {
    this.store = store;
    this.group = svgElement("g", { id: `${name}-pane` });
    /** @type {Map<number, Element>} */
    this.elements = new Map();
    this.picture = -1;
  }

  /** @param {number} picture */
  show(picture) {
    if (picture !== this.picture) this.place(this.store.shapesOf(picture), new Map());
    this.picture = picture;
  }

  /**
   * Shows the instant `share` of the way between two pictures.
   * @param {number} from
   * @param {number} to
   * @param {number} share
   */
  showBetween(from, to, share) {
    const [near, far] = (share < 0.5 ? [from, to] : [to, from]).map((picture) => this.store.shapesOf(picture));
    const [inNear, inFar] = [new Set(near), new Set(far)];
    /** @type {Map<string, Shape[]>} */
    const targets = new Map();
    for (const shape of far.filter((id) => !inNear.has(id)).map((id) => this.store.shape(id))) {
      const key = blendKey(shape);
      targets.set(key, [...(targets.get(key) ?? []), shape]);
    }
    /** @type {Map<number, Shape>} */
    const moved = new Map();
    for (const id of near.filter((other) => !inFar.has(other))) {
      const shape = this.store.shape(id);
      const target = targets.get(blendKey(shape))?.shift();
      if (target) moved.set(id, blend(shape, target, Math.min(share, 1 - share)));
    }
    this.place(near, moved);
    this.picture = -1;
  }

  /**
   * @param {number[]} ids
   * @param {Map<number, Shape>} moved These replace the shapes with the same numbers.
   */
  place(ids, moved) {
    const old = this.elements;
    this.elements = new Map();
    const wanted = ids.map((id) => {
      const replacement = moved.get(id);
      if (replacement) return elementOf(replacement);
      const element = old.get(id) ?? elementOf(this.store.shape(id));
      old.delete(id);
      this.elements.set(id, element);
      return element;
    });
    const kept = new Set(wanted);
    for (const child of [...this.group.children]) if (!kept.has(child)) child.remove();
    let next = this.group.firstElementChild;
    for (const element of wanted) {
      if (element === next) next = element.nextElementSibling;
      else this.group.insertBefore(element, next);
    }
  }
}
