// HTML from the kernel, whose buttons and file inputs report back. The focus survives a redraw.
const UPLOAD_LIMIT = 2_000_001; // one byte more than the kernel accepts, so that it can say why

function render({ model, el }) {
  el.classList.add("rx-panel");
  if (model.get("live")) el.setAttribute("aria-live", "polite");
  const draw = () => {
    const focused = el.contains(document.activeElement) ? document.activeElement.dataset : null;
    const opened = [...el.querySelectorAll("details[open]")].map((details) => details.dataset.name);
    el.innerHTML = model.get("html");
    for (const details of el.querySelectorAll("details")) details.open ||= opened.includes(details.dataset.name);
    if (!focused) return;
    const buttons = [...el.querySelectorAll("[data-act]")];
    const same = buttons.find((b) => b.dataset.act === focused.act && b.dataset.value === focused.value);
    const next = same ?? el.querySelector(".rx-primary") ?? el.closest(".rx-app")?.querySelector(".rx-board");
    next?.focus({ preventScroll: true });
  };
  el.addEventListener("click", (event) => {
    const button = event.target.closest("button[data-act]");
    if (!button) return;
    const app = el.closest(".rx-app");
    if (button.dataset.act === "copy") app.dispatchEvent(new CustomEvent("rx-copy", { detail: button }));
    else model.send({ act: button.dataset.act, value: button.dataset.value, revision: Number(app.dataset.revision) });
  });
  el.addEventListener("change", async ({ target }) => {
    const file = target.files?.[0];
    if (!file) return;
    model.send({ act: target.dataset.act, value: "" }, undefined, [await file.slice(0, UPLOAD_LIMIT).arrayBuffer()]);
    target.value = "";
  });
  model.on("change:html", draw);
  draw();
}
