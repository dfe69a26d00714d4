// Shows the app with Solara's widget manager, and keeps its line up. pulse.js hears of the line by "rx-line" events.
(async () => {
  const RESTING = 4000, GONE = 4001, FULL = 4002; // as in room.py
  const RETRY = 1500; // milliseconds
  const { anywidget, plotly } = document.currentScript.dataset;
  const base = new URL(".", location.href).href;
  const name = [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  requirejs.config({ paths: { anywidget: base + anywidget.replace(/\.js$/, "") }, waitSeconds: 0 });
  window.rxPlotly = base + plotly;

  let opened = false, resting = false, leaving = false;
  const isReady = () => document.querySelector(".rx-app[data-ready]");
  const tell = (detail) => window.dispatchEvent(new CustomEvent("rx-line", { detail }));
  // A page that was still opening has nothing to lose, and no pulse yet.
  const startAgain = () => leaving || (isReady() ? tell("gone") : ((leaving = true), location.reload()));

  class Line extends WebSocket {
    constructor(address) {
      super(opened ? `${address}&again=1` : address);
      this.addEventListener("open", () => (opened = true));
      this.addEventListener("close", ({ code }) => {
        if (code === RESTING) resting = true;
        else if (code === GONE || code === FULL) startAgain();
        else tell("cut");
      });
    }
  }
  const kernel = await solara.connectKernel(base, name, { WebSocket: Line, wsUrl: base.replace(/^http/, "ws") });

  // Jupyter's client soon tries only once a minute, and then gives up.
  async function retry() {
    if (!opened || resting || leaving || kernel.connectionStatus === "connected") return;
    const reply = await fetch(`${base}api/kernels/${name}`, { signal: AbortSignal.timeout?.(3000) });
    const { execution_state } = await reply.json();
    if (execution_state === "dead" || !isReady()) startAgain();
    else if (kernel.connectionStatus !== "connected") await Promise.race([kernel.reconnect(), pause(3 * RETRY)]);
  }
  const pause = (time) => new Promise((done) => setTimeout(done, time));
  (async () => {
    for (;;) await pause(RETRY).then(retry).catch(() => {});
  })();
  let lines = 0;
  kernel.connectionStatusChanged.connect((_, status) => {
    if (status === "connected" && lines++) isReady() ? tell("back") : startAgain();
  });
  for (const type of ["pointerdown", "keydown"]) window.addEventListener(type, () => resting && startAgain(), true);
  window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

  // The manager expects a notebook around it.
  const never = { connect() {} };
  const sessionContext = { session: { kernel }, kernelChanged: never, statusChanged: never, connectionStatusChanged: never };
  const manager = new solara.WidgetManager({ sessionContext, saveState: never }, new solara.RenderMimeRegistry(), { saveState: false });
  requirejs(["anywidget"], () => {}, () => pause(RETRY).then(startAgain));
  const model = await manager.get_model(await manager.run(null, { path: "" }));
  await manager.display_view(null, await manager.create_view(model), { el: document.body });
  document.querySelector("#rx-waiting").remove();
})();
