// Shows the two kinds of widget that the app is made of: ipywidgets' boxes, and anywidgets.
// An anywidget's script is a module with a `render` function, which any page may host (anywidget.dev/en/afm).

const BOX_CLASSES = {
  BoxModel: "jupyter-widgets widget-box",
  HBoxModel: "jupyter-widgets widget-box widget-hbox",
  VBoxModel: "jupyter-widgets widget-box widget-vbox",
};

const isSame = (one, other) => one === other || (typeof one === "object" && JSON.stringify(one) === JSON.stringify(other));

// Binary values, such as a figure's arrays, travel beside the state.
function stateOf({ content: { data }, buffers }) {
  data.buffer_paths.forEach((path, n) => {
    path.slice(0, -1).reduce((part, key) => part[key], data.state)[path.at(-1)] = buffers[n];
  });
  return data.state;
}

// A widget's state in the browser.
class Model {
  #unsaved = {};
  #listeners = new Set();

  constructor(state, send) {
    this.state = state;
    this.send = send;
  }

  emit(event, ...details) {
    for (const { events, listener } of Array.from(this.#listeners)) if (events.includes(event)) listener(...details);
  }

  // Listeners run once the whole state is in.
  update(state) {
    const changed = Object.keys(state).filter((name) => !isSame(this.state[name], state[name]));
    for (const name of changed) this.state[name] = state[name];
    for (const name of changed) this.emit(`change:${name}`);
  }

  // The methods that anywidget gives a view. Its listeners end when `signal` is aborted.
  forView(signal) {
    const forget = (isDone) => this.#listeners.forEach((entry) => isDone(entry) && this.#listeners.delete(entry));
    signal.addEventListener("abort", () => forget((entry) => entry.signal === signal));
    return {
      get: (name) => this.state[name],
      set: (name, value) => this.update({ [name]: (this.#unsaved[name] = value) }),
      save_changes: () => {
        if (Object.keys(this.#unsaved).length) this.send({ method: "update", state: this.#unsaved });
        this.#unsaved = {};
      },
      send: (content, _callbacks, buffers) => this.send({ method: "custom", content }, buffers),
      on: (events, listener) => signal.aborted || this.#listeners.add({ events: events.split(" "), listener, signal }),
      off: (events, listener) => forget((entry) => entry.listener === listener && entry.events.join(" ") === events),
    };
  }
}

// Calls `action` now, and whenever the trait changes.
function follow(model, trait, action) {
  model.on(`change:${trait}`, action);
  action();
}

export class Widgets {
  #models = new Map();
  #styles = new Map();
  #send;
  #loadFailed;

  constructor(send, loadFailed) {
    this.#send = send;
    this.#loadFailed = loadFailed;
  }

  receive(message) {
    const { comm_id, data } = message.content, model = this.#models.get(comm_id);
    if (message.msg_type === "comm_open") this.#open(comm_id, stateOf(message));
    else if (message.msg_type === "comm_close") {
      this.#models.delete(comm_id);
      model?.emit("close");
    } else if (data.method === "update") model?.update(stateOf(message));
    else if (data.method === "custom") model?.emit("msg:custom", data.content, message.buffers);
  }

  stylesLoaded() {
    return Promise.all(this.#styles.values());
  }

  // Returns the view's element, and the function that removes it.
  createView(id) {
    const el = document.createElement("div"), ending = new AbortController(), { signal } = ending;
    const model = this.#models.get(id).forView(signal), view = { model, el, signal };
    const boxClasses = BOX_CLASSES[model.get("_model_name")];
    const remove = () => (ending.abort(), el.remove());
    model.on("close", remove);
    el.className = `lm-Widget ${boxClasses ?? ""}`;
    let classes = [];
    follow(model, "_dom_classes", () => {
      el.classList.remove(...classes);
      el.classList.add(...(classes = model.get("_dom_classes")));
    });
    if (boxClasses) this.#showChildren(view);
    else this.#render(view);
    return { el, remove };
  }

  #open(comm_id, state) {
    this.#models.set(comm_id, new Model(state, (data, buffers) => this.#send({ comm_id, data }, buffers)));
    if (state._esm) this.#import(state._esm);
    if (state._css && !this.#styles.has(state._css)) {
      const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: state._css });
      this.#styles.set(state._css, new Promise((onload) => Object.assign(link, { onload, onerror: this.#loadFailed })));
      document.head.append(link);
    }
  }

  #import(link) {
    return import(new URL(link, location.href).href).catch(this.#loadFailed);
  }

  async #render(view) {
    const module = await this.#import(view.model.get("_esm"));
    if (!module || view.signal.aborted) return;
    const cleanUp = await module.default.render(view);
    if (view.signal.aborted) cleanUp?.();
    else view.signal.addEventListener("abort", () => cleanUp?.());
  }

  // A child that stays keeps its element, and so its focus and its scroll.
  #showChildren(view) {
    let shown = new Map();
    follow(view.model, "children", () => {
      const ids = view.model.get("children").map((child) => child.replace("IPY_MODEL_", "")).filter((id) => this.#models.has(id));
      for (const [id, child] of shown) if (!ids.includes(id)) child.remove();
      shown = new Map(ids.map((id) => [id, shown.get(id) ?? this.createView(id)]));
      [...shown.values()].forEach(({ el }, n) => view.el.children[n] === el || view.el.insertBefore(el, view.el.children[n] ?? null));
    });
    view.signal.addEventListener("abort", () => shown.forEach((child) => child.remove()));
  }
}
