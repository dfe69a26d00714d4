// Shows the app with Solara's widget manager, and keeps its socket open. heartbeat.js hears of it by "rx-line" events.
const { requirejs, solara } = window;
const IDLE = 4000, GONE = 4001, FULL = 4002; // as in limits.py
const RETRY = 1500; // milliseconds
const { anywidget, plotly } = document.querySelector("[data-anywidget]").dataset;
const base = new URL(".", location.href).href;
const name = [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
window.rxPlotly = base + plotly;

let kernel, opened = false, broken = false, resting = false, leaving = false;
const pause = (time) => new Promise((done) => setTimeout(done, time));
const isReady = () => document.querySelector(".rx-app[data-ready]");
const isUp = () => kernel?.connectionStatus === "connected";
const tell = (detail) => window.dispatchEvent(new CustomEvent("rx-line", { detail }));
// A page that was still opening has nothing to lose, and no heartbeat yet.
const startAgain = () => leaving || (isReady() ? tell("gone") : ((leaving = true), location.reload()));
const giveUp = () => pause(4 * RETRY).then(() => (broken = true)); // slowly, since it may well fail again

class Line extends WebSocket {
  constructor(address) {
    super(opened ? `${address}&again=1` : address);
    this.addEventListener("open", () => (opened = true));
    this.addEventListener("close", (event) => {
      if (![IDLE, GONE, FULL].includes(event.code)) return opened ? tell("cut") : giveUp();
      event.stopImmediatePropagation(); // or Jupyter's client would connect again at once, and for ever
      [broken, resting] = [true, event.code === IDLE];
    });
  }

  send(message) {
    if (this.readyState === WebSocket.OPEN) super.send(message);
  }
}

// Jupyter's client soon tries only once a minute, and then gives up. No page reloads until the server answers.
async function retry() {
  if (resting || leaving || !(broken || (opened && !isUp()))) return;
  const reply = await fetch(`${base}api/kernels/${name}`, { signal: AbortSignal.timeout?.(3000) });
  const { execution_state } = await reply.json();
  if (execution_state === "dead" || !isReady()) startAgain();
  else if (!isUp()) await Promise.race([kernel.reconnect(), pause(3 * RETRY)]);
}

async function show() {
  requirejs.config({ paths: { anywidget: base + anywidget.replace(/\.js$/, "") }, waitSeconds: 0 });
  kernel = await solara.connectKernel(base, name, { WebSocket: Line, wsUrl: base.replace(/^http/, "ws") });
  let lines = 0;
  kernel.connectionStatusChanged.connect(() => isUp() && lines++ && (isReady() ? tell("back") : (broken = true)));
  // The manager expects a notebook around it.
  const never = { connect() {} };
  const sessionContext = { session: { kernel }, kernelChanged: never, statusChanged: never, connectionStatusChanged: never };
  const manager = new solara.WidgetManager({ sessionContext, saveState: never }, new solara.RenderMimeRegistry(), { saveState: false });
  await new Promise((done, fail) => requirejs(["anywidget"], done, fail)); // left to the manager, a failure would try a CDN
  const model = await manager.get_model(await manager.run(null, { path: "" }));
  await manager.display_view(null, await manager.create_view(model), { el: document.body });
  document.querySelector("#rx-waiting").remove();
}

const wake = () => resting && ((resting = false), tell("cut"), retry().catch(() => {}));
for (const type of ["pointerdown", "keydown"]) window.addEventListener(type, wake, true);
document.addEventListener("visibilitychange", () => document.hidden || wake());
window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
show().catch((error) => (console.error(error), giveUp()));
(async () => {
  for (;;) await pause(RETRY).then(retry).catch(() => {});
})();
