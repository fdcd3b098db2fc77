// <hanoi-widget>: connects the reader's actions to Python, and Python's replies to the page.
import { ActionQueue } from "./action-queue.js";
import { config, say } from "./config.js";
import { button, element, one, targetOf } from "./dom.js";
import { allowDragging } from "./drag.js";
import { mountEditors } from "./editor-loader.js";
import { areAsBuilt, embedOptions, linkToLesson } from "./embed.js";
import { acceptFiles } from "./files.js";
import { Inputs } from "./inputs.js";
import { listenToKeys } from "./keys.js";
import { Loading } from "./loading.js";
import { LongTexts } from "./long-texts.js";
import { Notices } from "./notices.js";
import { OldResults } from "./old-results.js";
import { divertLongPastes } from "./pasting.js";
import { turn } from "./present.js";
import { ProgramRunner, warmUp } from "./program-runner.js";
import { carryOut } from "./reply-effects.js";
import { Retyping } from "./retyping.js";
import { Sharer } from "./share.js";
import { StandIn } from "./stand-in.js";
import { Ticker } from "./ticker.js";
import { draw, finishDrawing } from "./view.js";
import { forControls } from "./work/fields.js";
import { Memory } from "./work/memory.js";
import { sendRecords, watchRecords } from "./work/progress.js";

/** @typedef {import("./action-queue.js").Action} Action */
/**
 * @typedef {object} Reply
 * @property {Record<string, string>} state
 * @property {string} html
 * @property {string} status
 * @property {string} identity
 * @property {import("./reply-effects.js").Effect | null} effect
 * @property {string} [error]
 */

const QUIET = ["wake", "embed", "restore", "records"]; // actions that are not the reader's
const BULKY = ["paste", "file"]; // actions that may take seconds, with nothing to see meanwhile
const OPENING = ["restore", "link", "embed"]; // actions whose value is a list of options
const LONG = 200_000; // characters

export class Widget {
  #queue = new ActionQueue({
    ask: (action) => this.#ask(action),
    answered: (action, reply) => this.#receive(action, reply),
    emptied: () => this.#scheduleTick(),
    failed: (failure) => this.#fail(failure),
  });
  /** The state as the fence, or the embed's address, set it up. @type {Record<string, string>} */
  #first;
  #inView = false;
  #running = false; // a reader's program
  #mayTurn = false; // whether a step past the end may go on to the page's next slide
  #longTexts = new LongTexts();

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.kind = root.getAttribute("kind") ?? "";
    this.identity = root.dataset.identity ?? "";
    this.#first = JSON.parse(root.dataset.state ?? "{}");
    this.state = this.#first;
    this.body = one(root, ".hn-body");
    this.notices = new Notices(root);
    this.standIn = new StandIn(root, this.#first);
    this.loading = new Loading(root, () => this.#queue.busy || this.#running);
    this.inputs = new Inputs(
      this.body,
      (name, value) => this.#send(name, value, true),
      (name) => this.#queue.named(name).length > 0,
      (name, value) => this.#queue.addFirst(name, value),
    );
    this.retyping = new Retyping(this.body);
    this.oldResults = new OldResults(root, this.inputs, (name) => name in this.state);
    this.sharer = new Sharer(root, () => (this.#status === "live" ? this.state : this.#expected));
    this.ticker = new Ticker(this.body, (now) => this.#send("tick", now));
    this.runner = new ProgramRunner(this.kind, (outcome) => {
      this.#running = false;
      this.#send("finished", JSON.stringify(outcome));
    });
    this.memory = new Memory(root, this.notices, (values) => {
      this.inputs.flush();
      this.#open("restore", Object.entries(values));
    });
    this.#listen();
    linkToLesson(this.body);
    // Until Python has read an embed's own options, the view is of another case, and stays hidden.
    const isAsBuilt = !config.lesson || areAsBuilt(embedOptions(), this.#first);
    if (config.lesson) this.#send("embed", JSON.stringify(embedOptions()));
    if (isAsBuilt) this.#reveal();
  }

  /** Shows the view, and brings back what the reader had done in it. */
  #reveal() {
    delete this.root.dataset.waiting;
    this.inputs.adopt();
    const widget = { identity: this.identity, state: this.state, typed: this.inputs.ahead };
    for (const { name, value } of this.memory.open(widget)) this.#send(name, value);
  }

  #listen() {
    const { root, body } = this;
    root.addEventListener("click", (event) => {
      const pressed = targetOf(event, "[data-action]");
      if (!pressed) return;
      this.act(pressed.dataset.action ?? "", pressed.dataset.value);
    });
    listenToKeys(root, (action) => (action ? this.act(action) : this.inputs.flush()));
    allowDragging(body, (value) => this.act("drag", value));
    divertLongPastes(body, (text) => this.act("paste", text));
    const unreadable = () => this.notices.show("refusal", "bad", say("file_unreadable"));
    acceptFiles(root, (name, value) => this.act(name, value), unreadable);
    body.addEventListener("input", ({ target }) => {
      const { name, value } = /** @type {import("./dom.js").Control} */ (target);
      if (name) this.memory.typed(name, value);
    });
    body.addEventListener("focusin", (event) => targetOf(event, ".hn-editor") && warmUp());
    addEventListener("hanoi-failure", (event) => {
      if (this.#status !== "static") this.#fail(/** @type {CustomEvent} */ (event).detail);
    });
    addEventListener("hanoi-retry", () => {
      if (this.#status === "failed") this.#start();
      else if (this.notices.has("editor")) this.#mountEditors();
    });
    watchRecords(() => this.#sendRecords());
  }

  get #status() {
    return this.root.dataset.status;
  }

  /** Sends a button's action, after anything that was typed before it. @param {string} name */
  act(name, value = "") {
    this.inputs.flush();
    if (BULKY.includes(name) && value.length > LONG) {
      this.notices.show("reading", "plain", say("reading"));
    }
    this.#send(name, value);
  }

  /** Takes a clicker's step. @param {number} by 1 or -1. @param {boolean} mayTurn */
  step(by, mayTurn) {
    this.#mayTurn = mayTurn;
    if (this.#status === "failed") turn(this.root, by);
    else this.act("clicker", String(by));
  }

  /** Opens a shared link. @param {[string, string][]} options */
  openLink(options) {
    this.root.closest("details")?.setAttribute("open", "");
    this.root.scrollIntoView();
    this.inputs.flush();
    this.#open("link", this.memory.visit(options));
  }

  /** @param {string} name @param {[string, string][]} options */
  #open(name, options) {
    this.inputs.preview(forControls(this.body, Object.fromEntries(options)));
    this.root.dataset.stale = ""; // the picture is not of this state yet
    this.#send(name, JSON.stringify(options));
  }

  /** @param {boolean} inView Whether the widget is on the screen, or nearly. */
  seen(inView) {
    const returning = inView && !this.#inView;
    this.#inView = inView;
    if (returning && this.#status === "static") this.#start();
    else if (returning && !this.#queue.busy) this.#scheduleTick();
  }

  /** @param {string} name @param {string} value @param {boolean} [latestOnly] */
  #send(name, value, latestOnly = false) {
    this.#answerEarly(
      latestOnly ? this.#queue.addLatest(name, value) : this.#queue.add(name, value),
    );
    if (![...QUIET, "link", "tick"].includes(name)) this.memory.acted();
    if (this.standIn.isAhead) this.#markPlace();
    if (this.#status !== "static") this.#pump();
    else if (!QUIET.includes(name) || config.lesson) this.#start();
  }

  /** Shows what Python will answer, if the build has worked that out. @param {Action} action */
  #answerEarly(action) {
    const reply = this.standIn.answer(action);
    if (!reply) return;
    delete this.root.dataset.stale;
    if (QUIET.includes(action.name)) return;
    draw(this.body, reply.html, 0);
    this.#speak(reply.status);
  }

  /** @param {string} sentence */
  #speak(sentence) {
    const spoken = one(this.root, ".hn-spoken");
    if (spoken.textContent !== sentence) spoken.textContent = sentence;
  }

  #start() {
    this.#queue.expectNewPython();
    this.root.dataset.status = "loading";
    this.notices.clear("failure");
    if (this.#queue.isEmpty) this.#answerEarly(this.#queue.add("wake"));
    this.#sendRecords();
    this.#pump();
    this.#mountEditors();
  }

  async #mountEditors() {
    if (await mountEditors(this.body)) this.notices.clear("editor");
    else if (!this.notices.has("editor")) {
      this.notices.show("editor", "bad", say("failed_editor"), this.#retryButton());
    }
  }

  #retryButton() {
    return button(say("retry"), () => {
      this.notices.passFocus();
      dispatchEvent(new Event("hanoi-retry"));
    });
  }

  #pump() {
    if (this.#queue.busy || this.#status === "failed") return;
    this.ticker.cancel();
    this.#queue.drain();
  }

  /** @param {Action} action @returns {Promise<Reply>} */
  #ask(action) {
    // An action that is off only redraws the view, which puts a dragged disk or a slider back.
    if (this.oldResults.isOff(action)) Object.assign(action, { name: "wake", value: "" });
    // A link starts from the page as it was built. Restored work keeps the options, but no results.
    const marks = this.root.dataset.marks?.split(" ") ?? [];
    const lasts = (/** @type {string} */ name) =>
      marks.includes(name) || (action.name === "restore" && name[0] !== "_");
    const lasting = Object.entries(this.state).filter(([name]) => lasts(name));
    const afresh = ["link", "restore"].includes(action.name);
    const state = afresh ? { ...this.#first, ...Object.fromEntries(lasting) } : this.state;
    const asked = this.retyping.request(state, action);
    const request = { kind: this.kind, ...asked, language: config.language };
    return this.#longTexts.ask(request);
  }

  /** @param {Action} action @param {Reply} reply */
  #receive(action, reply) {
    const shownEarly = this.standIn.settle(action);
    const isAtEnd =
      action.name === "clicker" && JSON.stringify(reply.state) === JSON.stringify(this.state);
    this.loading.end();
    if (!this.#queue.named(...BULKY).length) this.notices.clear("reading");
    if (!this.standIn.isAhead) this.root.dataset.status = "live";
    if (reply.error === undefined) this.retyping.accepted();
    if (reply.error !== undefined) this.#refuse(action, reply.error);
    else if (this.standIn.isAhead)
      this.state = reply.state; // the reader has seen what comes after
    else this.#show(action, reply, shownEarly && reply.html === this.standIn.html);
    if (action.name === "embed" && reply.error === undefined) {
      this.#first = reply.state;
      if ("waiting" in this.root.dataset) this.#reveal();
    }
    this.oldResults.mark();
    this.#markPlace();
    if (isAtEnd && this.#mayTurn && !this.#running) turn(this.root, Number(action.value));
  }

  /** Notes where the reader is, with the moves that they have seen made before Python has. */
  #markPlace() {
    if (!this.standIn.isAhead && this.#queue.named(...OPENING).length) return;
    const early = this.standIn.isAhead ? this.#queue.unanswered : [];
    this.memory.mark(
      this.state,
      early.filter(({ name }) => !QUIET.includes(name)),
    );
  }

  /** @param {Action} action @param {Reply} reply @param {boolean} isDrawn Drawing it again would drop a dragged disk. */
  #show({ name }, reply, isDrawn) {
    const pause = name === "tick" ? this.ticker.pause : 0;
    const discards = this.body.querySelector(`[data-action="${CSS.escape(name)}"][data-discards]`);
    const before = this.state;
    this.state = reply.state;
    this.identity = reply.identity;
    delete this.root.dataset.stale;
    const redraw = () => isDrawn || draw(this.body, reply.html, pause);
    // While stored work or a link is on its way, the controls already show it.
    const isPassing = this.#queue.named("restore", "link").length > 0;
    if (isPassing) redraw();
    else this.inputs.around(name, redraw);
    finishDrawing(this.body);
    this.#mountEditors();

    if (!QUIET.includes(name)) this.#speak(this.oldResults.sentence ?? reply.status);
    if (![...QUIET, "tick"].includes(name)) {
      for (const notice of ["refusal", "effect"]) this.notices.clear(notice);
    }
    if (!QUIET.includes(name) && !isPassing) {
      this.memory.answered(name, before, this.state, !!discards);
    }
    this.sharer.refresh();
    if (reply.effect?.run) {
      this.#running = true;
      this.#queue.remove("finished"); // of an earlier run
    }
    if (reply.effect) carryOut(reply.effect, this.runner, this.notices);
  }

  /** @param {Action} action @param {string} message */
  #refuse({ name }, message) {
    if (OPENING.includes(name)) {
      const notice = name === "embed" ? "address" : "refusal";
      this.notices.show(notice, "bad", say(`refused_${name}`, { reason: message }));
      this.#queue.addFirst("wake");
      if (name !== "embed") this.memory.refused(name);
    } else if (this.inputs.refuse(name, message)) this.#speak(say("old_result"));
    else {
      const notice = this.notices.show("refusal", "bad", message);
      // Under the view, a file's refusal would be out of sight, below the last file's result.
      const chooser = this.body.querySelector(`[type=file][name="${CSS.escape(name)}"]`);
      if (notice) chooser?.closest(".hn-body > *")?.after(notice);
    }
    if (name === "tick") this.ticker.dropMarker();
  }

  /** @param {Error} failure */
  #fail(failure) {
    this.root.dataset.status = "failed";
    this.ticker.cancel();
    this.loading.end();
    this.notices.clear("reading");
    const link = element(
      "a",
      { href: this.sharer.addresses.link, target: "_blank" },
      say("full_page"),
    );
    const ways = [this.#retryButton(), ...(config.lesson ? [link] : [])];
    const notice = this.notices.show("failure", "bad", failure.message, ...ways);
    // Styles keep the notice in view, but they cannot know which part of a frame its page shows.
    if (config.lesson && document.hasFocus()) notice?.scrollIntoView({ block: "nearest" });
  }

  #scheduleTick() {
    if (this.#status === "live") this.ticker.schedule(this.#inView);
  }

  #sendRecords() {
    sendRecords(this.body, (records) => this.#send("records", records, true), this.notices);
  }

  /** The state as it will be once Python has caught up with what is queued and typed. */
  get #expected() {
    const opening = this.#queue.named(...OPENING);
    const opened = opening.flatMap(({ value }) => JSON.parse(value));
    const known = [...opened, ...Object.entries(this.inputs.ahead)].filter(
      ([n]) => n in this.state,
    );
    return { ...this.state, ...Object.fromEntries(known) };
  }
}
