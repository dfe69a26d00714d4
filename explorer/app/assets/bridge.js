// Joins the kernel to the page: its timer, downloads and address.
function download({ name, kind }, [bytes]) {
  const href = URL.createObjectURL(new Blob([bytes], { type: kind }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function attach(model, app, signal) {
  const watch = (event, handler) => {
    model.on(event, handler);
    signal.addEventListener("abort", () => model.off(event, handler));
  };
  const dress = () => {
    app.lang = model.get("lang");
    for (let up = app.parentElement; up !== document.body; up = up.parentElement) up.toggleAttribute("data-rx-holder", model.get("fills"));
    if (app.classList.contains("rx-whole-page")) document.documentElement.lang = app.lang;
  };
  let timer = 0;
  const wind = () => {
    const [alarm, delay] = model.get("alarm");
    clearTimeout(timer);
    if (alarm) timer = setTimeout(() => model.send({ type: "tick", alarm }), delay);
  };
  signal.addEventListener("abort", () => clearTimeout(timer));
  watch("change:lang change:fills", dress);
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
    model.send({ type: "ping", n });
  });
  // A reclaimed kernel leaves the page looking alive, so ask after it when the user returns.
  let asked = Date.now();
  app.addEventListener("pointerdown", () => {
    if (Date.now() - asked < 60_000) return;
    asked = Date.now();
    const notice = Object.assign(document.createElement("p"), { className: "rx-alert", role: "alert" });
    notice.textContent = model.get("lost");
    const late = setTimeout(() => app.prepend(notice), 8000);
    app.ping().then(() => (clearTimeout(late), notice.remove()));
  }, { signal, capture: true });
  dress();
  wind();
  // The static site shows the app in a frame, and the link's details are in the outer address.
  const page = window.frameElement?.id === "rx-frame" ? window.parent : window;
  model.send({ type: "hello", address: page.location.href.slice(0, 200_000), lang: navigator.language });
  app.ping().then(() => when(() => app.querySelector(".rx-column .rx-panel"), signal, () => (app.dataset.ready = "")));
}

// Widgets are drawn one by one, before they are put on the page, and tell nobody when.
function when(find, signal, then) {
  const timer = setInterval(() => {
    const found = !signal.aborted && find();
    if (found || signal.aborted) clearInterval(timer);
    if (found) then(found);
  }, 10);
}

function render({ model, el, signal }) {
  when(() => el.isConnected && el.closest(".rx-app:has(.rx-board)"), signal, (app) => attach(model, app, signal));
}

