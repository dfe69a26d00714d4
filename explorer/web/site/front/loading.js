// Starts the app in a hidden JupyterLite console, and shows progress until it takes clicks.

import { preview } from "./preview.js";

const CODE = "from explorer import explore; explore(whole_page=True)"; // nothing from the link goes into it
const site = window.rxSite, words = site.words[document.documentElement.lang];
const [frame, bar, message] = ["iframe", "progress", "#message"].map((name) => document.querySelector(name));
frame.src = "lite/repl/index.html?" + new URLSearchParams({ kernel: "python", code: CODE, execute: 1, showBanner: 0 });

// A link that cannot be read gets no picture; the app then says what is wrong with it.
preview(site, new URLSearchParams(location.search)).then((src) => src && Object.assign(document.querySelector("img"), { src, hidden: false }), () => {});

// A browser refuses a script or WebAssembly that is served as another type, and Pyodide then waits for ever.
let fault;
const types = { "lite/pyodide/pyodide.js": "text/javascript", "lite/pyodide/pyodide.asm.wasm": "application/wasm" };
for (const [name, kind] of navigator.serviceWorker?.controller ? [] : Object.entries(types)) {
  fetch(name, { method: "HEAD" }).then(({ ok, headers }) => {
    if (ok && headers.get("content-type")?.includes(kind.split("/")[1])) return;
    fault = words[ok ? "loading-type" : "loading-missing"].replace("NAME", name).replace("KIND", kind);
    message.textContent = fault;
    bar.hidden = true;
  }, () => {});
}

// The bar jumps at each stage that can be seen from here, and creeps toward the next meanwhile.
const stages = [[".jp-CodeConsole", 25], [".jp-CodeConsole-content .jp-CodeCell", 45], [".rx-app", 95]];
const started = Date.now();
const watch = setInterval(() => {
  const page = frame.contentDocument;
  const next = stages.findIndex(([sign]) => !page?.querySelector(sign));
  const [floor, ceiling] = next < 0 ? [95, 100] : [stages[next - 1]?.[1] ?? 0, stages[next][1]];
  bar.value = Math.max(floor, bar.value + (ceiling - bar.value) * 0.012);
  if (Date.now() - started > 120_000 && !fault) message.textContent = words["loading-slow"];
  if (!page?.querySelector(".rx-app[data-ready]")) return;
  clearInterval(watch);
  page.head.append(Object.assign(page.createElement("style"), {
    textContent: "body { visibility: hidden; } .rx-app { visibility: visible; }",
  }));
  frame.inert = false;
  document.querySelector("#loading").remove();
  navigator.serviceWorker?.register("offline.js").catch(() => {}); // only over HTTPS, and if the browser allows
}, 100);
