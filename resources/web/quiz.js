// A round of Predict's questions.
/* global byId, makeElement */
/* exported Quiz */

/**
 * @typedef {{text: string, isRight: boolean, mistake: number, feedback: string}} Choice
 * @typedef {{place: string, choices: Choice[], solution: string, asking: Frame, showing: Frame}} Question
 * @typedef {object} Score Each list of sentences is indexed by a count.
 * @property {string[]} headlines
 * @property {string[][]} mistakes For each kind of mistake. Kind 0 is none.
 * @property {string[]} unanswered
 */

class Quiz {
  /**
   * @param {Question[]} questions
   * @param {Score} score
   * @param {Board} board
   * @param {() => void} onClosed
   */
  constructor(questions, score, board, onClosed) {
    this.questions = questions;
    this.score = score;
    this.board = board;
    this.onClosed = onClosed;
    /** @type {"off" | "asking" | "missed" | "showing" | "summary"} */
    this.phase = "off";
    this.index = 0;
    this.wasOpenedByKeyboard = false;
    /** @type {(Choice | undefined)[]} */
    this.answers = [];
    byId("quiz-next").addEventListener("click", () => this.advance());
    byId("quiz-close").addEventListener("click", () => this.close());
  }

  start() {
    this.answers = [];
    if (this.phase === "off") this.wasOpenedByKeyboard = byId("predict").matches(":focus-visible");
    byId("quiz").hidden = false;
    byId("controls").hidden = byId("header").hidden = byId("note").hidden = true;
    this.ask(0);
  }

  close() {
    this.phase = "off";
    byId("quiz").hidden = true;
    byId("controls").hidden = byId("note").hidden = false;
    this.onClosed();
    if (this.wasOpenedByKeyboard) byId("predict").focus();
  }

  /**
   * @param {Quiz["phase"]} phase
   * @param {string} feedback
   */
  enter(phase, feedback) {
    this.phase = phase;
    byId("feedback").textContent = feedback;
    const { show, next, again } = byId("quiz-next").dataset;
    byId("quiz-next").textContent = (phase === "asking" ? show : phase === "summary" ? again : next) ?? "";
  }

  /** @param {number} index */
  ask(index) {
    this.index = index;
    const question = this.questions[index];
    byId("quiz-place").textContent = question.place;
    byId("choices").replaceChildren();
    question.choices.forEach((choice, place) => {
      const button = byId("choices").appendChild(makeElement("button", choice.text));
      button.dataset.key = "ABCD"[place];
      button.addEventListener("click", () => this.choose(place));
    });
    this.enter("asking", "");
    this.board.show(question.asking);
  }

  /** @param {number} place */
  choose(place) {
    const choice = this.questions[this.index].choices[place];
    if (this.phase !== "asking" || !choice) return;
    this.answers.push(choice);
    if (choice.isRight) {
      this.showAnswer(choice.feedback);
    } else {
      byId("choices").children[place].classList.add("wrong");
      this.enter("missed", choice.feedback);
    }
  }

  /** @param {string} feedback */
  showAnswer(feedback) {
    const { choices, showing } = this.questions[this.index];
    byId("choices").children[choices.findIndex((choice) => choice.isRight)].classList.add("right");
    this.enter("showing", feedback);
    this.board.show(showing);
    this.board.animate(showing);
  }

  advance() {
    if (this.phase === "asking") this.answers.push(undefined);
    if (this.phase === "summary") this.start();
    else if (this.phase !== "showing") this.showAnswer(this.questions[this.index].solution);
    else if (this.index + 1 < this.questions.length) this.ask(this.index + 1);
    else this.showSummary();
  }

  showSummary() {
    const { headlines, mistakes, unanswered } = this.score;
    const counts = mistakes.map((_, kind) => this.answers.filter((choice) => choice?.mistake === kind).length);
    const passed = this.answers.filter((choice) => !choice).length;
    const lines = [...counts.keys()]
      .filter((kind) => kind > 0 && counts[kind] > 0)
      .sort((one, other) => counts[other] - counts[one])
      .map((kind) => mistakes[kind][counts[kind]]);
    // For a count of 0, the sentence says that there were no mistakes.
    if (passed > 0 || lines.length === 0) lines.push(unanswered[passed]);
    byId("quiz-place").textContent = headlines[counts[0]];
    byId("choices").replaceChildren();
    this.enter("summary", lines.join("\n"));
  }

  /**
   * @param {string} key
   * @returns {(() => void) | undefined}
   */
  actionOf(key) {
    if (/^[1-9]$/.test(key)) return () => this.choose(Number(key) - 1);
    if (/^[a-d]$/i.test(key)) return () => this.choose("abcd".indexOf(key.toLowerCase()));
    if (key === "Escape") return () => this.close();
    return ["ArrowRight", "PageDown", " ", "Enter"].includes(key) ? () => this.advance() : undefined;
  }
}
