// Plotly's own widget, loaded once this small module has started, so that it may take as long as it needs.
let plotly;

async function load(script) {
  if (!script) return import(window.rxPlotly); // the class's server has it as a file, which the browser keeps
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  return import(url).finally(() => URL.revokeObjectURL(url));
}

// The kernel answers once it has sent the whole figure. A message can be lost with its socket, so ask until it does.
function upToDate({ model, signal }, room) {
  return new Promise((done) => {
    const ask = () => model.send({ type: "view", room: room() });
    const again = setInterval(ask, 5000);
    const stop = () => (clearInterval(again), model.off("msg:custom", stop), done());
    model.on("msg:custom", stop);
    signal.addEventListener("abort", stop);
    ask();
  });
}

// After each change Plotly 7 reports the defaults that it chose, and counts the change itself among them. The kernel
// would then drop the change from its figure, which would export and reload wrongly. So those reports are not sent.
const isReport = (value) => Object.keys(value ?? {}).some((key) => /_deltas?$/.test(key));

// Plotly reports a touch twice. A busy kernel may read the two a second apart, so only the events' own times can tell.
let lastClick = { points: "", when: -Infinity };
function isEcho(value) {
  if (value?.event_type !== "plotly_click") return false;
  const before = lastClick;
  lastClick = { points: JSON.stringify(value.points), when: window.event?.timeStamp ?? performance.now() };
  return lastClick.points === before.points && lastClick.when - before.when < 400;
}

function filtered(model) {
  return {
    get: (name) => model.get(name),
    set: (name, value) => isReport(value) || isEcho(value) || model.set(name, value),
    on: (event, callback) => model.on(event, callback),
    save_changes: () => model.save_changes(),
  };
}

export async function render(view) {
  const { el, model, signal } = view;
  Object.assign(el.style, { width: "100%", minWidth: "0", overflow: "hidden", contain: "content" });
  const room = () => [el.clientWidth, el.closest(".rx-figure")?.clientHeight ?? window.innerHeight];
  const { default: make } = await (plotly ??= load(model.get("script")));
  if (signal.aborted) return;
  const figure = await make();
  await upToDate(view, room);
  if (signal.aborted) return;
  await figure.initialize({ ...view, model: filtered(model) });
  const remove = await figure.render(view);

  const inStepper = el.closest(".rx-stepper"); // which must not go on playing unseen
  let timer;
  const resized = () => {
    clearTimeout(timer);
    if (!el.clientWidth) return; // hidden, as when its kernel has gone
    timer = setTimeout(() => model.send({ type: "room", room: room() }), 100);
  };
  const sizes = new ResizeObserver(resized);
  for (const box of [el, el.closest(".rx-figure")]) if (box) sizes.observe(box);
  return () => {
    sizes.disconnect();
    clearTimeout(timer);
    remove();
    if (inStepper) model.send({ type: "gone" });
  };
}

