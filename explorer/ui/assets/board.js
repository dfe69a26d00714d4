// The board. Browser tests rely on its `squareAt` and `pieces`.

import { connect } from "./connection.js";
import { readDrag } from "./drag.js";
import { keepFocus } from "./focus.js";
import { drawLayers } from "./layers.js";
import { animateMoves } from "./motion.js";
import { readPointer } from "./pointer.js";
export function render(view) {
  const { model, el } = view;
  const line = connect(view);
  const picture = drawLayers(view, line);
  animateMoves(view, line, picture);
  readDrag(view, line, picture);
  readPointer(view, line, picture);
  keepFocus(view);
  line.on("pointerup", () => {
    const column = el.closest(".rx")?.querySelector(".rx-column");
    if (column) column.boardClicked = performance.now();
  });
  const banner = el.appendChild(Object.assign(document.createElement("div"), { ariaHidden: "true" }));
  const announce = () => (banner.innerHTML = model.get("banner"));
  line.watch("change:banner", announce);
  announce();
  const label = () => el.setAttribute("aria-label", model.get("label"));
  line.watch("change:label", label);
  label();
  el.tabIndex = 0;
  el.setAttribute("role", "application");
  el.squareAt = (name) => {
    const point = picture.point(name);
    if (!point) throw new RangeError(`This board has no square ${name}.`);
    const { x, y } = new DOMPoint(...point).matrixTransform(picture.matrix());
    return [x, y];
  };
  el.pieces = () => ({ ...model.get("pieces") });
  el.classList.add("rx-board");
}

