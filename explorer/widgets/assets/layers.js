// The artwork, and over it a second picture of the same size for the pieces and lights: a click repaints only that one.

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

// Returns a function that gives the matrix from the picture's units to the window's.
function drawLayers({ model, el }, { watch }) {
  const layers = el.appendChild(Object.assign(document.createElement("div"), { className: "rx-layers" }));
  let sheet = null;
  const draw = () => patch(sheet, model.get("parts"));
  const setUp = () => {
    layers.innerHTML = model.get("artwork");
    const artwork = layers.firstChild;
    sheet = layers.appendChild(artwork.cloneNode(false));
    artwork.classList.add("rx-artwork");
    sheet.classList.add("rx-pieces");
    el.style.setProperty("--shape", artwork.viewBox.baseVal.width / artwork.viewBox.baseVal.height);
    draw();
  };
  watch("change:artwork", setUp);
  watch("change:parts", draw);
  setUp();
  return () => sheet.getScreenCTM();
}

