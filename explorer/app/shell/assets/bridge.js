// Joins the kernel to the page: its timer, downloads, address, history and storage.

import { startHeartbeat } from "./heartbeat.js";
import { openStorage } from "./storage.js";
const ATTENTION = 300_000; // milliseconds after the last touch. We then stop asking, so that a server can reclaim the kernel

function download({ name, kind }, [bytes]) {
  const href = URL.createObjectURL(new Blob([bytes], { type: kind }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Each page is an entry in the browser's history, under the same address.
function followHistory(model, page, signal, send) {
  let leading = true; // the first page takes the entry that is there
  page.addEventListener("popstate", ({ state }) => state?.rxPlace && send({ type: "go", page: state.rxPlace }), { signal });
  return () => {
    const rxPlace = model.get("place");
    if (!rxPlace) return;
    if (rxPlace !== page.history.state?.rxPlace) page.history[leading ? "replaceState" : "pushState"]({ rxPlace }, "");
    leading = false;
  };
}

function attach(model, app, signal) {
  // The static site shows the app in a frame, and the link's details are in the outer address.
  const framed = window.frameElement?.id === "rx-frame", page = framed ? window.parent : window;
  const send = (message) => {
    try {
      model.send(message);
    } catch {} // the heartbeat tells of a line that is closed
  };
  const watch = (event, handler) => {
    model.on(event, handler);
    signal.addEventListener("abort", () => model.off(event, handler));
  };
  const dress = () => {
    app.lang = model.get("lang");
    for (let up = app.parentElement; up !== document.body; up = up.parentElement) up.toggleAttribute("data-rx-holder", model.get("fills"));
    if (app.classList.contains("rx-whole-page")) document.documentElement.lang = app.lang;
  };
  let timer = 0, rung = 0;
  const wind = () => {
    const [alarm, delay] = model.get("alarm");
    clearTimeout(timer);
    rung = 0;
    if (alarm) timer = setTimeout(() => send({ type: "tick", alarm: (rung = alarm) }), delay);
  };
  signal.addEventListener("abort", () => clearTimeout(timer));
  watch("change:lang change:fills", dress);
  watch("change:alarm", wind);
  const complaints = new Set();
  const complain = (why) => complaints.has(why) || (complaints.add(why), send({ type: "unkept", why }));
  const storage = model.get("autosaves") ? openStorage(page, complain, (entry) => greeted && send({ type: "progress", entry })) : null;
  const pings = new Map();
  let greeted = false, saves = null; // how many times the kernel has told us what to keep
  const mend = () => {
    saves = null;
    send(greeted ? { type: "mend" } : hello);
  };
  watch("msg:custom", (message, buffers) => {
    if (message.pong) {
      if (saves !== null && message.saves !== saves) mend();
      pings.get(message.pong)?.();
    } else if (message.greeted) [greeted, saves] = [true, message.saves];
    else if (message.keep) {
      // Changes to a copy that we lack would make nonsense.
      if (!message.keep.whole && message.saves !== saves + 1) return saves === null || mend();
      saves = message.saves;
      storage.obey(message.keep);
    } else if (message.news) message.after ? setTimeout(() => send({ type: "news" }), message.after) : send({ type: "news" });
    else if (message.failure) console.error(message.failure);
    else download(message, buffers);
  });
  app.ping = () => new Promise((answered) => {
    const n = Math.random();
    pings.set(n, () => pings.delete(n) && answered());
    send({ type: "ping", n });
  });
  const hello = {
    type: "hello",
    address: page.location.href.slice(0, 200_000),
    lang: navigator.language,
    reloaded: Boolean(page.history.state?.rxPlace),
    kept: storage?.entries,
    progress: storage?.progress,
    others: storage?.others.map(([name, at]) => [name, new Date(at).toLocaleString([], { dateStyle: "short", timeStyle: "short" })]),
  };
  if (app.classList.contains("rx-whole-page")) {
    const note = followHistory(model, page, signal, send);
    watch("change:place", note);
    note();
  }
  // Before JupyterLab, which has its own use for the key. An open menu takes it first.
  window.addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && app.matches(".rx-projector:not(:has([data-open]))")) send({ type: "escape" });
  }, { signal, capture: true });
  dress();
  wind();
  send(hello);
  app.ping().then(() => when(() => app.querySelector(".rx-column .rx-panel"), signal, () => (app.dataset.ready = "")));

  // A notebook's kernel has other work, and shows each question as activity, so it is asked only just after a touch.
  const isSite = storage && app.classList.contains("rx-whole-page");
  let touched = isSite ? Date.now() : 0;
  for (const type of ["pointerdown", "keydown"]) app.addEventListener(type, () => (touched = Date.now()), { signal, capture: true });
  startHeartbeat({
    app, model, signal, page, mend,
    wanted: () => model.get("alarm")[0] || model.get("listening") || Date.now() - touched < (isSite ? ATTENTION : 2000),
    local: framed, // Python is then in this very tab: it can be busy, but not cut off
    mayReload: () => greeted && isSite && storage.isSafe(),
    beat: () => rung && send({ type: "tick", alarm: rung }), // it may have been lost, and counts only once
  });
}

// Widgets are drawn one by one, before they are put on the page, and tell nobody when.
function when(find, signal, then) {
  const timer = setInterval(() => {
    const found = !signal.aborted && find();
    if (found || signal.aborted) clearInterval(timer);
    if (found) then(found);
  }, 10);
}

export function render({ model, el, signal }) {
  when(() => el.isConnected && el.closest(".rx-app:has(.rx-board)"), signal, (app) => attach(model, app, signal));
}

