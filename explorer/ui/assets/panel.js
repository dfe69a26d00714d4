// HTML from the kernel, whose buttons and fields report back.

import { connect, isDoubled, isShortcut } from "./connection.js";
import { morph, resetFields } from "./morph.js";
import { speak } from "./speech.js";
const UPLOAD_LIMIT = 12_000_001; // one byte more than the kernel accepts, so that it can say why
const PIECE = 1_000_000; // a server closes the line on a very long message

async function copy(button) {
  const field = button.parentElement.querySelector("textarea");
  field.select();
  // The clipboard API needs HTTPS, which a server in a classroom does not have.
  if (navigator.clipboard) await navigator.clipboard.writeText(field.value).catch(() => document.execCommand("copy"));
  else document.execCommand("copy");
  button.classList.add("rx-done");
}

// However the page was scrolled, the answer to a click on the board is seen, with as much as fits above it.
function showAnswer(el) {
  const [answer, column] = [el.querySelector(".rx-status"), el.closest(".rx-column")];
  if (!answer || !column || !(performance.now() - column.boardClicked < 3000)) return;
  column.scrollTop = 0;
  const [box, frame] = [answer, column].map((element) => element.getBoundingClientRect());
  column.scrollTop = Math.min(box.bottom - frame.bottom, box.top - frame.top);
}

// A part marked `data-in-view` is scrolled to when it appears or its mark changes: a new level, or a confirmation.
function showNews(el) {
  const [news, column] = [el.querySelector("[data-in-view]"), el.closest(".rx-column")];
  if (!column || el.newsShown === news?.dataset.inView) return;
  el.newsShown = news?.dataset.inView;
  if (!news) return;
  const [box, frame] = [news, column].map((element) => element.getBoundingClientRect());
  column.scrollTop += Math.min(box.top - frame.top, Math.max(0, box.bottom - frame.bottom));
}

// A button with `data-keys` is pressed by those keys. Someone who has tabbed to the board or a field keeps them for that.
function pressByKeys({ el, signal }) {
  let tabbed = false;
  document.addEventListener("pointerdown", () => (tabbed = false), { signal, capture: true });
  const press = (event) => {
    tabbed ||= event.key === "Tab";
    const root = el.closest(".rx");
    const ours = root?.contains(event.target) || root?.matches(".rx-whole-page, .rx-projector");
    if (!ours || isShortcut(event) || event.target.matches?.(`input, select, textarea${tabbed ? ", .rx-board" : ""}`)) return;
    const button = [...el.querySelectorAll("[data-keys]")].find(({ dataset }) => dataset.keys.split(" ").includes(event.key));
    if (!button) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) button.click();
  };
  document.addEventListener("keydown", press, { signal, capture: true });
}

export function render(view) {
  const { model, el } = view;
  const { on, watch, send } = connect(view);
  let awaited = null; // our last message, until the kernel has answered it: before that, its values are out of date
  const tell = (control, value, buffers) => {
    awaited = String(Math.random());
    send({ act: control.dataset.act, value, id: awaited }, buffers);
  };
  const correct = () => {
    if (model.get("heard") === awaited) awaited = null;
    if (!awaited) resetFields(el);
  };
  // A button with `data-after` presses itself, after that many milliseconds.
  let timer = 0;
  const pressLater = () => {
    clearTimeout(timer);
    const button = el.querySelector("[data-after]");
    if (button) timer = setTimeout(() => view.signal.aborted || tell(button), button.dataset.after);
  };
  const draw = () => {
    const focused = el.contains(document.activeElement) ? document.activeElement : null;
    el.lang = model.get("lang");
    morph(el, Object.assign(document.createElement("template"), { innerHTML: model.get("html") }).content);
    correct();
    pressLater();
    requestAnimationFrame(() => (showNews(el), showAnswer(el)));
    if (!focused || focused.isConnected) return;
    const same = [...el.querySelectorAll("[data-act]")].find((control) => control.dataset.act === focused.dataset.act);
    const next = same ?? el.querySelector(".rx-primary") ?? el.closest(".rx")?.querySelector(".rx-board");
    next?.focus({ preventScroll: true });
  };

  const showMenu = (open) => {
    el.toggleAttribute("data-open", open);
    el.querySelector("[data-menu]")?.setAttribute("aria-expanded", open);
  };
  on("keydown", (event) => event.key === "Escape" && showMenu(false));
  on("keydown", ({ key, target }) => {
    if (key === "Enter" && target.matches("input")) (target.closest(".rx-answer")?.querySelector("button") ?? el.querySelector("[data-enter]"))?.click();
  });
  document.addEventListener("pointerdown", ({ target }) => el.contains(target) || showMenu(false), { signal: view.signal });
  on("click", ({ target }) => {
    const fold = target.closest("summary")?.parentElement;
    if (fold && !fold.open) requestAnimationFrame(() => fold.scrollIntoView({ block: "nearest" }));
  });
  on("pointerdown", () => delete el.closest(".rx-column")?.boardClicked);
  on("click", (event) => {
    const button = event.target.closest("button");
    if (!button) return;
    showMenu("menu" in button.dataset && !el.hasAttribute("data-open"));
    if ("fullscreen" in button.dataset) document.documentElement.requestFullscreen?.().catch(() => {});
    if ("speak" in button.dataset) speak(button.dataset.speak, button.lang);
    if ("copy" in button.dataset) copy(button);
    else if (button.dataset.act && ("repeats" in button.dataset || !isDoubled(event))) tell(button);
  });
  on("input", async ({ target }) => {
    if (target.type !== "file") return tell(target, target.type === "checkbox" ? target.checked : target.value);
    for (const file of [...target.files]) {
      const bytes = await file.slice(0, UPLOAD_LIMIT).arrayBuffer();
      let at = 0;
      for (; at + PIECE < bytes.byteLength; at += PIECE) send({ piece: at }, [bytes.slice(at, at + PIECE)]);
      tell(target, at, [bytes.slice(at)]);
    }
    target.value = "";
  });
  watch("change:html", draw);
  watch("change:heard", correct);
  watch("change:revision", pressLater);
  pressByKeys(view);
  el.classList.add("rx-panel");
  draw();
}

