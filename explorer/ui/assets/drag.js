// Dragging a piece: the kernel hears of it as it is lifted, so that its squares light up, and as it is dropped.

import { nearestSpot } from "./spots.js";
import { spotsUnder } from "./touch.js";
const SLACK = { mouse: 8, pen: 8, touch: 15 }; // pixels that a click may wander

export function readDrag({ model, el }, { on, send }, picture) {
  let held = null;
  const spotAt = (event) =>
    (event.pointerType === "touch" && spotsUnder(model, picture, event)[0]) || nearestSpot(model.get("spots"), picture.matrix(), event);
  const letGo = () => {
    picture.piece(held.square)?.style.removeProperty("translate");
    held = null;
  };
  on("pointerdown", (event) => {
    const square = spotAt(event)?.[0];
    if (held) letGo();
    picture.dragged = false;
    picture.dropped = null;
    if (event.button === 0 && model.get("handles").includes(square)) held = { square, from: event };
  });
  on("pointermove", (event) => {
    if (!held || event.pointerId !== held.from.pointerId) return;
    if (!event.buttons) return letGo();
    if (!picture.dragged) {
      if (Math.hypot(event.clientX - held.from.clientX, event.clientY - held.from.clientY) < (SLACK[event.pointerType] ?? SLACK.mouse)) return;
      picture.dragged = true;
      el.setPointerCapture(event.pointerId);
      send({ type: "lift", square: held.square });
    }
    const [{ x, y }, home] = [picture.locate(event), picture.point(held.square)];
    picture.piece(held.square)?.style.setProperty("translate", `${x - home[0]}px ${y - home[1]}px`);
  });
  on("pointerup", (event) => {
    if (!held) return;
    const square = picture.dragged && spotAt(event)?.[0];
    if (square) {
      picture.dropped = square;
      picture.zoom(null);
      send({ type: "drop", source: held.square, square });
    }
    letGo();
  });
  on("pointercancel", () => held && letGo());
  // A finger on a piece drags it; anywhere else, it scrolls the page.
  on("touchmove", (event) => held && event.preventDefault(), { passive: false });
}
