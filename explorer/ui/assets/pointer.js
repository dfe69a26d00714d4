// Which square a click, a touch or a key means.
// Plotly's own click events report the last square hovered, and fire twice on a touch, so we read the pointer.
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function readPointer(model, board, { on, send }) {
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
  // Nothing listens to Plotly's own reports, and a click would wait behind them in the kernel.
  on(board, "pointerover", () => {
    const plot = board.querySelector(".js-plotly-plot");
    for (const type of ["plotly_hover", "plotly_unhover", "plotly_click"]) plot?.removeAllListeners?.(type);
  }, true);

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

  board.squareAt = (name) => {
    const [rect, spot] = [frame(), spots().find((found) => found[0] === name)];
    return [1, 2].map((axis) => (axis === 1 ? rect.left : rect.top) + (spot[axis] * rect.width) / model.get("width"));
  };
}
