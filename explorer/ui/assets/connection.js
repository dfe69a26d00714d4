// What the board and the panels share. Listeners end with the view.
export function connect({ model, el, signal }) {
  const on = (type, handler, options) => el.addEventListener(type, handler, { signal, ...options });
  const watch = (events, handler) => {
    model.on(events, handler);
    signal.addEventListener("abort", () => model.off(events, handler));
  };
  // The revision tells the kernel what the user was looking at.
  const send = (message, buffers) => model.send({ ...message, revision: model.get("revision") }, undefined, buffers);
  watch("msg:custom", ({ failure }) => failure && console.error(failure));
  // To JupyterLab, plain keys are commands: D twice deletes the cell. Ctrl+S, Shift+Enter and their like still reach it.
  on("keydown", (event) => isShortcut(event) || event.stopPropagation());
  return { on, watch, send };
}

export const isShortcut = (event) => event.ctrlKey || event.metaKey || event.altKey || (event.shiftKey && event.key === "Enter");

// The second click of a double click was aimed at what the first has since changed.
export const isDoubled = (event) => event.detail > 1;

