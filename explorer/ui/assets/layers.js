// The pieces and lights, over Plotly's artwork, or over its stand-in until Plotly has loaded.
const FRAME = ["x", "y", "width", "height"];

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

function drawLayers(model, board, { watch, send, signal }) {
  const still = Object.assign(document.createElement("div"), { className: "rx-still" });
  let sheet = null;
  const place = () => {
    const image = !model.get("still") && board.querySelector(".js-plotly-plot image");
    const holder = image ? board.querySelector(".js-plotly-plot .main-svg > .layer-above") : still;
    if (sheet.parentNode !== holder) holder.append(sheet);
    if (!image) return;
    still.remove();
    for (const name of FRAME) {
      const value = image.getAttribute(name);
      if (value !== null && sheet.getAttribute(name) !== value) sheet.setAttribute(name, value);
    }
  };
  const draw = () => patch(sheet, model.get("parts"));
  const setUp = () => {
    sheet?.remove();
    if (model.get("still")) {
      still.innerHTML = model.get("still");
      board.append(still);
    }
    sheet = document.createRange().createContextualFragment(model.get("sheet")).firstChild;
    sheet.classList.add("rx-pieces");
    draw();
    place();
  };
  watch("change:still change:sheet", setUp);
  watch("change:parts", draw);
  watch("change:relabel", () => requestAnimationFrame(() => setTimeout(() => send("painted"), 30)));
  setUp();

  const replots = new MutationObserver(place);
  replots.observe(board, { subtree: true, childList: true, attributeFilter: FRAME });
  // Before Plotly 7.3, a figure follows its container only when the window says that it has been resized.
  const sizes = new ResizeObserver(() => board.offsetWidth && window.dispatchEvent(new Event("resize")));
  sizes.observe(board);
  const awaitFigure = setInterval(() => {
    if (!board.querySelector(".js-plotly-plot .main-svg")) return;
    clearInterval(awaitFigure);
    window.dispatchEvent(new Event("resize"));
    send("figure");
  }, 15);
  signal.addEventListener("abort", () => {
    replots.disconnect();
    sizes.disconnect();
    clearInterval(awaitFigure);
    sheet.remove();
    still.remove();
  });
}
