// What only the browser knows: where a click fell, which key was pressed, the page's address, and the time.
// Plotly's own click events report the last square hovered, and fire twice on a touch, so we read the pointer.
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function connect(model, app, board, signal) {
  const on = (target, type, handler, capture = false) => target.addEventListener(type, handler, { signal, capture });
  const send = (type, more) => model.send({ type, revision: model.get("revision"), ...more });
  const spots = () => model.get("spots"); // [name, x, y, label]
  const frame = () => (board.querySelector(".rx-still image") ?? board.querySelector("image"))?.getBoundingClientRect();

  const spotAt = ({ clientX, clientY }) => {
    const rect = frame();
    if (!rect?.width) return null;
    const scale = rect.width / model.get("width");
    const [x, y] = [(clientX - rect.left) / scale, (clientY - rect.top) / scale];
    let [best, nearest] = [null, Math.max(1.45, 12 / scale / 20)];
    for (const spot of spots()) {
      const away = Math.hypot((spot[1] - x) / (spot[4] ? 40 : 20), (spot[2] - y) / 20);
      if (away < nearest) [best, nearest] = [spot, away];
    }
    return best;
  };

  let [hovered, hoverTimer, pressed] = [null, 0, null];
  const hover = (name, delay) => {
    if (name === hovered) return;
    hovered = name;
    clearTimeout(hoverTimer);
    hoverTimer = setTimeout(() => send("hover", { square: name }), delay);
  };
  const click = (spot) => {
    clearTimeout(hoverTimer);
    if (spot) send("click", { square: spot[0] });
  };
  on(board, "pointermove", (event) => event.pointerType !== "touch" && hover(spotAt(event)?.[0] ?? null, 70), true);
  on(board, "pointerleave", () => hover(null, 70));
  on(board, "pointerdown", (event) => (pressed = event.button ? null : event), true);
  on(window, "pointercancel", () => (pressed = null), true);
  on(window, "pointerup", (event) => {
    if (pressed && Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY) < 16) click(spotAt(pressed));
    pressed = null;
  }, true);
  // Plotly would swallow the touch to drag its axes; the page should scroll instead.
  for (const type of ["touchstart", "mousedown"]) on(board, type, (event) => event.stopPropagation(), true);

  const ring = Object.assign(document.createElement("div"), { className: "rx-cursor" });
  const voice = Object.assign(document.createElement("div"), { className: "rx-unseen" });
  voice.setAttribute("aria-live", "assertive");
  board.append(ring, voice);
  board.tabIndex = 0;
  board.setAttribute("role", "application");
  board.dataset.lmSuppressShortcuts = "true";
  let cursor = null;
  const moveCursor = (spot) => {
    const [rect, outer] = [frame(), board.getBoundingClientRect()];
    if (!spot || !rect) return;
    cursor = spot[0];
    const scale = rect.width / model.get("width");
    const [left, top] = [rect.left - outer.left + spot[1] * scale, rect.top - outer.top + spot[2] * scale];
    ring.style.cssText = `left:${left}px;top:${top}px;width:${46 * scale}px;height:${46 * scale}px`;
    ring.dataset.square = cursor;
    voice.textContent = [spot[3], model.get("notes")[cursor]].filter(Boolean).join(", ");
    hover(cursor, 0);
  };
  on(board, "keydown", (event) => {
    const all = spots();
    const noted = all.filter((spot) => spot[0] in model.get("notes"));
    const here = all.find((spot) => spot[0] === cursor);
    const step = { PageDown: 1, PageUp: -1, n: 1, p: -1 }[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Enter" || event.key === " ") click(here);
    else if (!ARROWS[event.key] && !step) return;
    else if (!here) moveCursor(noted[0] ?? all[0]);
    else if (step) moveCursor(noted.at((noted.indexOf(here) + step) % noted.length));
    else {
      const [dx, dy] = ARROWS[event.key];
      const cost = ([, x, y]) => {
        const along = (x - here[1]) * dx + (y - here[2]) * dy;
        return along > 4 ? along + 2 * Math.abs((x - here[1]) * dy - (y - here[2]) * dx) : Infinity;
      };
      const next = all.reduce((a, b) => (cost(b) < cost(a) ? b : a));
      if (cost(next) < Infinity) moveCursor(next);
    }
    event.preventDefault();
    event.stopPropagation();
  });

  // A figure follows its container only when the window says that it has been resized.
  const sizes = new ResizeObserver(() => board.offsetWidth && window.dispatchEvent(new Event("resize")));
  sizes.observe(board);
  signal.addEventListener("abort", () => sizes.disconnect());
  const awaitFigure = setInterval(() => {
    if (!board.querySelector(".js-plotly-plot .main-svg")) return;
    clearInterval(awaitFigure);
    window.dispatchEvent(new Event("resize"));
    send("figure");
  }, 15);
  signal.addEventListener("abort", () => clearInterval(awaitFigure));
  board.squareAt = (name) => {
    const [rect, spot] = [frame(), spots().find((found) => found[0] === name)];
    return [1, 2].map((axis) => (axis === 1 ? rect.left : rect.top) + (spot[axis] * rect.width) / model.get("width"));
  };
  return { on, send };
}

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
  const { on, send } = connect(model, app, board, signal);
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
  const still = Object.assign(document.createElement("div"), { className: "rx-still" });
  const standIn = () => {
    if (model.get("still")) {
      still.innerHTML = model.get("still");
      board.append(still);
    } else if (board.querySelector(".js-plotly-plot image")) still.remove();
    else if (still.isConnected) requestAnimationFrame(standIn);
  };
  watch("change:still", standIn);
  standIn();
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

export default {
  render({ model, el }) {
    const stop = new AbortController();
    const awaitApp = setInterval(() => {
      const app = el.closest(".rx-app");
      const board = app?.querySelector(".rx-board");
      if (!board || !app.querySelector(".rx-side")) return;
      clearInterval(awaitApp);
      attach(model, app, board, stop.signal);
    }, 10);
    return () => {
      clearInterval(awaitApp);
      stop.abort();
    };
  },
};
