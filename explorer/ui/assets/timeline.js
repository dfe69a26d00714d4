// The stock slider echoes values that the kernel set, and a late echo would rewind the game.
function render({ model, el }) {
  const slider = Object.assign(document.createElement("input"), { type: "range", min: 0 });
  let held = false;
  const draw = () => {
    slider.max = model.get("last");
    if (!held) slider.value = model.get("index");
  };
  slider.setAttribute("aria-label", model.get("label"));
  slider.addEventListener("input", () => model.send({ act: "scrub", value: slider.value }));
  slider.addEventListener("pointerdown", () => (held = true));
  for (const type of ["pointerup", "pointercancel", "blur"]) slider.addEventListener(type, () => (held = false));
  model.on("change:index change:last", draw);
  draw();
  el.append(slider);
}
