// Three pictures of one size: the artwork, the pieces and lights, and passing effects. A click leaves the first alone.

// Keeps the parts that are already drawn, so that the browser paints only what has changed.
function patch(sheet, parts) {
  const drawn = new Map([...sheet.children].map((group) => [group.markup, group]));
  const groups = parts.map((markup) => {
    const kept = drawn.get(markup);
    drawn.delete(markup);
    return kept ?? Object.assign(document.createElementNS(sheet.namespaceURI, "g"), { markup, innerHTML: markup });
  });
  const wanted = new Set(groups);
  for (const group of [...sheet.children]) if (!wanted.has(group)) group.remove();
  let next = sheet.firstChild;
  for (const group of groups) {
    if (group === next) next = next.nextSibling;
    else sheet.insertBefore(group, next);
  }
}

export function drawLayers({ model, el }, { watch }) {
  const layers = el.appendChild(Object.assign(document.createElement("div"), { className: "rx-layers" }));
  let [sheet, effects, whole] = [null, null, null];
  const draw = () => patch(sheet, model.get("parts"));
  const setUp = () => {
    layers.innerHTML = model.get("artwork");
    const artwork = layers.firstChild;
    [sheet, effects] = ["rx-pieces", "rx-effects"].map((name) => {
      const layer = layers.appendChild(artwork.cloneNode(false));
      layer.classList.add(name);
      return layer;
    });
    artwork.classList.add("rx-artwork");
    whole = [artwork.viewBox.baseVal.width, artwork.viewBox.baseVal.height];
    el.style.setProperty("--shape", whole[0] / whole[1]);
    el.classList.remove("rx-zoomed");
    draw();
  };
  watch("change:artwork", setUp);
  watch("change:parts", draw);
  setUp();
  const matrix = () => sheet.getScreenCTM(); // from the picture's units to the window's
  const inset = (along, side) => Math.min(Math.max(along, side / 4), side * 3 / 4);
  return {
    draw,
    matrix,
    effects: () => effects,
    piece: (name) => sheet.querySelector(`[data-piece="${CSS.escape(name)}"]`),
    point: (name) => model.get("spots").find(([known]) => known === name)?.slice(1, 3),
    locate: ({ clientX, clientY }) => new DOMPoint(clientX, clientY).matrixTransform(matrix().inverse()),
    zoomed: () => el.classList.contains("rx-zoomed"),
    // The point stays where it is on screen, unless that is by the edge. With none, the whole board comes back.
    zoom(point, times = 1) {
      if (!point && !this.zoomed()) return;
      const corner = point ? [point.x, point.y].map((along, axis) => along - inset(along, whole[axis]) / times) : [0, 0];
      for (const layer of layers.children) layer.setAttribute("viewBox", [...corner, ...whole.map((side) => side / times)].join(" "));
      el.classList.toggle("rx-zoomed", Boolean(point));
    },
  };
}
