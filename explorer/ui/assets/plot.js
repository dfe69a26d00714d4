// Plotly's own widget, loaded once this small module has started, so that it may take as long as it needs.
let plotly;

async function load(script) {
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  return import(url).finally(() => URL.revokeObjectURL(url));
}

async function render(view) {
  const { default: make } = await (plotly ??= load(view.model.get("_script")));
  if (view.signal.aborted) return;
  const figure = await make();
  await figure.initialize(view);
  // Plotly's widget follows changes of size, but starts 360 pixels high unless it is told otherwise.
  view.model.get("_widget_layout").height = view.el.clientHeight;
  return figure.render(view);
}
