// The board. Browser tests rely on its `squareAt` and `pieces`.
function render(view) {
  const { model, el } = view;
  const line = connect(view);
  const matrix = drawLayers(view, line);
  readPointer(view, line, matrix);
  const label = () => el.setAttribute("aria-label", model.get("label"));
  line.watch("change:label", label);
  label();
  el.tabIndex = 0;
  el.setAttribute("role", "application");
  el.squareAt = (name) => {
    const spot = model.get("spots").find(([known]) => known === name);
    if (!spot) throw new RangeError(`This board has no square ${name}.`);
    const { x, y } = new DOMPoint(spot[1], spot[2]).matrixTransform(matrix());
    return [x, y];
  };
  el.pieces = () => ({ ...model.get("pieces") });
  el.classList.add("rx-board");
}

