// HTML from the kernel, whose buttons and fields report back.
const UPLOAD_LIMIT = 2_000_001; // one byte more than the kernel accepts, so that it can say why

async function copy(button) {
  const field = button.parentElement.querySelector("textarea");
  field.select();
  // The clipboard API needs HTTPS, which a server in a classroom does not have.
  if (navigator.clipboard) await navigator.clipboard.writeText(field.value).catch(() => document.execCommand("copy"));
  else document.execCommand("copy");
  button.classList.add("rx-done");
}

function render(view) {
  const { model, el } = view;
  const { on, watch, send } = connect(view);
  let awaited = null; // our last message, until the kernel has answered it: before that, its values are out of date
  const tell = (control, value, buffers) => {
    awaited = String(Math.random());
    send({ act: control.dataset.act, value, id: awaited }, buffers);
  };
  const correct = () => {
    if (model.get("heard") === awaited) awaited = null;
    if (!awaited) resetFields(el);
  };
  const draw = () => {
    const focused = el.contains(document.activeElement) ? document.activeElement : null;
    el.lang = model.get("lang");
    morph(el, Object.assign(document.createElement("template"), { innerHTML: model.get("html") }).content);
    correct();
    if (!focused || focused.isConnected) return;
    const same = [...el.querySelectorAll("[data-act]")].find((control) => control.dataset.act === focused.dataset.act);
    const next = same ?? el.querySelector(".rx-primary") ?? el.closest(".rx")?.querySelector(".rx-board");
    next?.focus({ preventScroll: true });
  };

  on("click", (event) => {
    const button = event.target.closest("button");
    if (!button) return;
    if ("copy" in button.dataset) copy(button);
    else if (button.dataset.act && ("repeats" in button.dataset || !isDoubled(event))) tell(button);
  });
  on("input", async ({ target }) => {
    if (target.type !== "file") return tell(target, target.type === "checkbox" ? target.checked : target.value);
    for (const file of [...target.files]) tell(target, null, [await file.slice(0, UPLOAD_LIMIT).arrayBuffer()]);
    target.value = "";
  });
  watch("change:html", draw);
  watch("change:heard", correct);
  el.classList.add("rx-panel");
  draw();
}

