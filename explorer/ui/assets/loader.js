// anywidget takes one script for a widget. This is that script: it is given the text of our modules, and imports them.

// Each module is loaded once for the whole page, however many widgets use it.
const urls = (globalThis.rxModules ??= new Map());

function urlOf(sources, name) {
  const text = sources[name].replace(/ from "\.\/(\w+\.js)"/g, (_, other) => ` from "${urlOf(sources, other)}"`);
  if (!urls.has(text)) urls.set(text, URL.createObjectURL(new Blob([text], { type: "text/javascript" })));
  return urls.get(text);
}

export function widget(sources, entry) {
  let ready; // a widget may have several views
  const start = async (model) => {
    const [{ catchUp }, main] = await Promise.all(["late_start.js", entry].map((name) => import(urlOf(sources, name))));
    await catchUp(model);
    return main;
  };
  return {
    async render(view) {
      const { render } = await (ready ??= start(view.model));
      if (!view.signal.aborted) return render(view);
    },
  };
}
