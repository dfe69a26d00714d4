// Which square a click, a touch or a key means.

import { isDoubled, isShortcut } from "./connection.js";
import { nearestSpot, spotToward } from "./spots.js";
import { readFinger } from "./touch.js";
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const STEPS = { PageDown: 1, PageUp: -1, n: 1, N: 1, p: -1, P: -1 };

export function readPointer({ model, el }, { on, send, watch }, picture) {
  const [{ matrix }, touched] = [picture, readFinger({ model }, picture)];
  const spots = () => model.get("spots");
  const add = (className) => el.appendChild(Object.assign(document.createElement("div"), { className }));
  const [ring, tip, voice] = ["rx-cursor", "rx-tip", "rx-unseen"].map(add);
  voice.setAttribute("aria-live", "assertive");
  tip.setAttribute("aria-hidden", "true");
  const place = (marker, spot) => {
    const [at, outer] = [new DOMPoint(spot[1], spot[2]).matrixTransform(matrix()), el.getBoundingClientRect()];
    const [left, top] = [at.x - outer.left, at.y - outer.top];
    marker.style.cssText = `left:${left}px;top:${top}px;--square:${46 * matrix().a}px;--across:${left / outer.width}`;
    marker.classList.toggle("rx-at-top", top < 60);
  };

  let [hovered, hoverTimer] = [null, 0];
  const hover = (name, delay) => {
    if (name === hovered) return;
    hovered = name;
    clearTimeout(hoverTimer);
    hoverTimer = setTimeout(() => send({ type: "hover", square: name }), delay);
  };
  const click = (spot) => {
    clearTimeout(hoverTimer);
    if (spot) send({ type: "click", square: spot[0] });
  };
  const point = (spot) => {
    const text = spot ? [spot[3], model.get("tips")[spot[0]]].filter(Boolean).join(": ") : "";
    if (spot && text !== tip.textContent) place(tip, spot);
    if (text !== tip.textContent) tip.textContent = text;
    hover(spot?.[0] ?? null, 70);
  };
  on("pointermove", (event) => event.pointerType !== "touch" && point(nearestSpot(spots(), matrix(), event)));
  on("pointerleave", () => point(null));
  watch("change:tips", () => tip.textContent && point(spots().find(([name]) => name === hovered)));
  let byFinger = false; // not every browser's click says so
  on("pointerdown", (event) => {
    byFinger = event.pointerType === "touch";
    if (byFinger) tip.textContent = "";
  });
  on("click", (event) => {
    if (picture.dragged || isDoubled(event)) return;
    click(byFinger || picture.zoomed() ? touched(event) : nearestSpot(spots(), matrix(), event));
  });

  const moveCursor = (spot) => {
    if (!spot) return;
    picture.zoom(null);
    place(ring, spot);
    ring.dataset.square = spot[0];
    voice.textContent = [spot[3], model.get("notes")[spot[0]]].filter(Boolean).join(", ");
    hover(spot[0], 0);
  };
  on("keydown", (event) => {
    if (isShortcut(event)) return;
    const noted = spots().filter(([name]) => Object.hasOwn(model.get("notes"), name));
    const here = spots().find(([name]) => name === ring.dataset.square);
    const [arrow, step] = [ARROWS[event.key], STEPS[event.key]];
    if (event.key === "Enter" || event.key === " ") click(event.repeat ? null : here);
    else if (!arrow && !step) return;
    else if (!here) moveCursor(noted[0] ?? spots()[0]);
    else moveCursor(step ? noted.at((noted.indexOf(here) + step) % noted.length) : spotToward(spots(), here, arrow));
    event.preventDefault();
  });
}

