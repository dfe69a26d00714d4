// The page of our own server: it asks its kernel for the app, and shows it.

import { openSocket } from "./socket.js";
import { Widgets } from "./widgets.js";

const RELOAD_AFTER = 3000; // milliseconds

function start() {
  window.rxPlotly = new URL(document.querySelector("[data-plotly]").dataset.plotly, location.href).href;
  const send = openSocket((message) => {
    const { method, widget_id } = message.content.data ?? {};
    if (method === "finished") show(widget_id);
    else widgets.receive(message);
  });
  const widgets = new Widgets(send, (error) => {
    console.error(error);
    setTimeout(() => location.reload(), RELOAD_AFTER); // a browser never asks again for a module that failed
  });
  async function show(id) {
    await widgets.stylesLoaded();
    document.querySelector("#rx-waiting").replaceWith(widgets.createView(id).el);
  }
  send({ comm_id: "page", data: { method: "run" } });
}

if (window.rxSupported) start();
window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
