// Pings the kernel, says when it stops answering, and has the page sent again when it is back. It needs only widget messages.
const BEAT = 750; // milliseconds. Time is counted in beats, which a busy or sleeping browser does not run
const ASK_EVERY = 2;
const LOST_AFTER = 4;
const DEAD_AFTER = 24; // though its server answers. Until then it may only be busy
const RESTARTED_AFTER = 4; // once a server that was down is back

// Any file of the server's will do, but not the page itself, which would start a kernel.
function serverAnswers() {
  const file = [...document.scripts].find(({ src }) => src.startsWith(location.origin))?.src;
  const asking = file && fetch(file, { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout?.(3000) });
  return Promise.resolve(asking).then((reply) => Boolean(reply?.ok), () => false);
}

export function startHeartbeat({ app, model, signal, page, local, wanted, mayReload, beat, mend }) {
  const notice = Object.assign(document.createElement("p"), { className: "rx-alert rx-lost" });
  notice.setAttribute("role", "alert");
  const reload = Object.assign(document.createElement("button"), { className: "rx-button", onclick: () => page.location.reload() });
  let silence = 0, beats = 0, asked = 0, answered = 0, wasDown = false, upFor = 0;

  function answer(n) {
    // An answer that is only late lost nothing, and mending would keep a slow browser late for ever.
    const missed = n > answered + 1 || wasDown;
    answered = Math.max(answered, n);
    silence = upFor = 0;
    wasDown = false;
    notice.remove();
    if (missed) mend();
  }

  function lost() {
    reload.textContent = model.get("words").reload;
    if (!notice.isConnected) notice.replaceChildren(model.get("words").lost, " ", reload);
    if (!notice.isConnected) app.prepend(notice);
    if (local || !mayReload() || beats % ASK_EVERY) return;
    serverAnswers().then((up) => {
      if (!notice.isConnected) return;
      wasDown ||= !up;
      upFor = up ? upFor + ASK_EVERY : 0;
      if (upFor <= (wasDown ? RESTARTED_AFTER : DEAD_AFTER)) return;
      clearInterval(timer);
      page.location.reload();
    });
  }

  // The class's server has a page of its own, which knows the state of the line.
  window.addEventListener("rx-socket", ({ detail }) => {
    if (detail === "gone" && mayReload()) return clearInterval(timer), page.location.reload();
    wasDown = true;
    if (detail === "gone") lost();
    else ask();
  }, { signal });

  function ask() {
    const n = ++asked;
    app.ping().then(() => answer(n));
  }

  const timer = setInterval(() => {
    const waiting = asked > answered;
    if (document.hidden || !(waiting || wanted())) return;
    if (waiting && ++silence >= (local ? DEAD_AFTER : LOST_AFTER)) lost();
    if (beats++ % ASK_EVERY) return;
    ask();
    beat();
  }, BEAT);
  signal.addEventListener("abort", () => clearInterval(timer));
}

