// Starts the app in a hidden JupyterLite console, and shows progress until it takes clicks.

import { preview } from "./preview.js";

const CODE = "from explorer import explore; explore(whole_page=True)"; // nothing from the link goes into it
const CONSOLE = `lite/repl/index.html?${new URLSearchParams({ kernel: "python", code: CODE, execute: 1, showBanner: 0 })}`;
const RESTARTS = 2, RESTART_AFTER = 2000, SLOW_AFTER = 120_000; // times in milliseconds
const STAGES = [[".jp-CodeConsole", 25], [".jp-CodeConsole-content .jp-CodeCell", 45], [".rx-app", 95]];
const TYPES = { "lite/pyodide/pyodide.js": "text/javascript", "lite/pyodide/pyodide.asm.wasm": "application/wasm" };

const site = window.rxSite, words = site.words[document.documentElement.lang];
const [frame, bar, message] = ["iframe", "progress", "#message"].map((name) => document.querySelector(name));
let restarts = 0, restarting = false, ready = false, misconfigured = false;

// A link that cannot be read gets no picture; the app then says what is wrong with it.
async function showPreview() {
  const src = await preview(site, new URLSearchParams(location.search)).catch(() => null);
  if (src) Object.assign(document.querySelector("img"), { src, hidden: false });
}

// A browser refuses a script or WebAssembly that is served as another type, and Pyodide then waits for ever.
async function checkType(name, kind) {
  const reply = await fetch(name, { method: "HEAD" }).catch(() => null);
  if (!reply || reply.status >= 500 || (reply.ok && reply.headers.get("content-type")?.includes(kind.split("/")[1]))) return;
  misconfigured = bar.hidden = true;
  message.textContent = words[reply.ok ? "loading-type" : "loading-missing"].replace("NAME", name).replace("KIND", kind);
}

// A frame never asks again for a script that failed, so the whole frame starts again.
function downloadFailed() {
  if (restarting || misconfigured) return;
  if (ready || restarts++ >= RESTARTS) return site.offerRetry("loading-failed");
  restarting = true;
  setTimeout(() => {
    frame.contentWindow.location.replace(CONSOLE);
    restarting = false;
  }, RESTART_AFTER);
}

// The bar jumps at each stage that can be seen from here, and creeps toward the next meanwhile.
function showProgress() {
  const page = frame.contentDocument;
  const next = STAGES.findIndex(([sign]) => !page?.querySelector(sign));
  const [floor, ceiling] = next < 0 ? [95, 100] : [STAGES[next - 1]?.[1] ?? 0, STAGES[next][1]];
  bar.value = Math.max(floor, bar.value + (ceiling - bar.value) * 0.012);
  if (page?.querySelector(".rx-app[data-ready]") && !restarting) showApp(page);
  else setTimeout(showProgress, 100);
}

function showApp(page) {
  ready = true;
  page.head.append(Object.assign(page.createElement("style"), {
    textContent: "body { visibility: hidden; } .rx-app { visibility: visible; }",
  }));
  frame.inert = false;
  document.querySelector("#loading").remove();
  document.querySelector("#retry").hidden = true;
  navigator.serviceWorker?.register("offline.js").catch(() => {}); // only over HTTPS, and if the browser allows
}

if (window.rxSupported) {
  window.addEventListener("rx-download-failed", downloadFailed);
  frame.addEventListener("load", () => frame.contentDocument?.defaultView.rxFrameLoaded || downloadFailed());
  frame.src = CONSOLE;
  showPreview();
  showProgress();
  if (!navigator.serviceWorker?.controller) Object.entries(TYPES).forEach(([name, kind]) => checkType(name, kind));
  setTimeout(() => ready || misconfigured || restarts > RESTARTS || site.offerRetry("loading-slow"), SLOW_AFTER);
}
