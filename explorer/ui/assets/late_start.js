// anywidget gives a module 2 s to load. On a slow or busy computer it gives up, and drops all that the kernel sends to
// that widget from then on, though it still draws it. So before drawing, listen again and fetch what was missed.
export async function catchUp(model) {
  // Our own server's page has no such limit, and no widget manager.
  const widget = await model.widget_manager?.get_model(model.get("own_id")).catch(() => null); // it may have closed
  const deaf = await widget?._handle_comm_msg?.({ content: { data: {} } }).then(() => false, () => true);
  if (!deaf || !widget.comm) return;
  const handle = Object.getPrototypeOf(widget.constructor.prototype)._handle_comm_msg; // ipywidgets' own
  await new Promise((done) => {
    widget.comm.on_msg(async (message) => {
      await handle.call(widget, message);
      if (message.content.data.state?.own_id) done();
    });
    widget.comm.send({ method: "request_state" });
  });
}
