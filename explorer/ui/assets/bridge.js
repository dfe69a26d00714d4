// Joins the kernel to the page: its labels, timers, downloads and address.
function download({ name, kind }, [bytes]) {
  const href = URL.createObjectURL(new Blob([bytes], { type: kind }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function copy(button) {
  const field = button.parentElement.querySelector("textarea");
  field.select();
  // The clipboard API needs HTTPS, which a server in a classroom does not have.
  if (navigator.clipboard) await navigator.clipboard.writeText(field.value).catch(() => document.execCommand("copy"));
  else document.execCommand("copy");
  button.classList.add("rx-done");
}

function attach(model, app, board, signal) {
  const on = (target, type, handler, capture = false) => target.addEventListener(type, handler, { signal, capture });
  const send = (type, more) => model.send({ type, revision: model.get("revision"), ...more });
  const watch = (event, handler) => {
    model.on(event, handler);
    signal.addEventListener("abort", () => model.off(event, handler));
  };
  const label = () => {
    const { lang, board: name, fills } = model.get("labels");
    app.lang = lang;
    for (let up = app.parentElement; up !== document.body; up = up.parentElement) up.toggleAttribute("data-rx-holder", fills);
    if (app.classList.contains("rx-whole-page")) document.documentElement.lang = lang;
    board.setAttribute("aria-label", name);
  };
  const stamp = () => (app.dataset.revision = model.get("revision"));
  let timer = 0;
  const wind = () => {
    const [alarm, delay] = model.get("alarm");
    clearTimeout(timer);
    if (alarm) timer = setTimeout(() => send("tick", { alarm }), delay);
  };
  readPointer(model, board, { on, send });
  drawLayers(model, board, { watch, send, signal });
  watch("change:labels", label);
  watch("change:revision", stamp);
  watch("change:alarm", wind);
  const pings = new Map();
  watch("msg:custom", (message, buffers) => {
    if (message.pong) pings.get(message.pong)?.();
    else if (message.failure) console.error(message.failure);
    else download(message, buffers);
  });
  app.ping = () => new Promise((answered) => {
    const n = Math.random();
    pings.set(n, () => pings.delete(n) && answered());
    send("ping", { n });
  });
  // A reclaimed kernel leaves the page looking alive, so ask after it when the user returns.
  let asked = Date.now();
  on(app, "pointerdown", () => {
    if (Date.now() - asked < 60_000) return;
    asked = Date.now();
    const notice = Object.assign(document.createElement("p"), { className: "rx-alert", role: "alert" });
    notice.textContent = model.get("labels").lost;
    const late = setTimeout(() => app.prepend(notice), 8000);
    app.ping().then(() => (clearTimeout(late), notice.remove()));
  }, true);
  on(app, "rx-copy", (event) => copy(event.detail));
  label();
  stamp();
  wind();
  // The static site shows the app in a frame, and the link's details are in the outer address.
  const page = window.frameElement?.id === "rx-frame" ? window.parent : window;
  send("hello", { address: page.location.href.slice(0, 200_000), lang: navigator.language });
  app.ping().then(() => {
    app.dataset.ready = "";
    setTimeout(() => send("shown"), 250);
  });
}

function render({ model, el, signal }) {
  const awaitApp = setInterval(() => {
    const app = el.closest(".rx-app");
    const board = app?.querySelector(".rx-board");
    if (!board || !app.querySelector(".rx-side")) return;
    clearInterval(awaitApp);
    attach(model, app, board, signal);
  }, 10);
  signal.addEventListener("abort", () => clearInterval(awaitApp));
}
