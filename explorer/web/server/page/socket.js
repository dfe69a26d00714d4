// Keeps a WebSocket open to this page's kernel. heartbeat.js hears of its state by "rx-socket" events.

const IDLE = 4000, GONE = 4001, FULL = 4002; // close codes, as in limits.py
const RETRY_AFTER = 1500, WARN_AFTER = 4000, OPEN_WITHIN = 10_000; // milliseconds
const MOST_UNSENT = 100;

// Jupyter's binary format: the number of parts, the offset of each, the message as JSON, then its buffers.
function encode(content, buffers) {
  const text = JSON.stringify({ header: { msg_type: "comm_msg" }, parent_header: {}, content });
  if (!buffers?.length) return text;
  const parts = [new TextEncoder().encode(text), ...buffers];
  const table = new DataView(new ArrayBuffer(4 * (parts.length + 1)));
  table.setUint32(0, parts.length);
  let offset = table.byteLength;
  parts.forEach((part, n) => {
    table.setUint32(4 * (n + 1), offset);
    offset += part.byteLength;
  });
  return new Blob([table, ...parts]);
}

function decode(frame) {
  if (typeof frame === "string") return { buffers: [], ...JSON.parse(frame) };
  const table = new DataView(frame);
  const offsets = Array.from({ length: table.getUint32(0) }, (_, n) => table.getUint32(4 * (n + 1)));
  const [text, ...buffers] = offsets.map((offset, n) => new DataView(frame.slice(offset, offsets[n + 1])));
  return { ...JSON.parse(new TextDecoder().decode(text)), buffers };
}

const appIsReady = () => document.querySelector(".rx-app[data-ready]");
const announce = (detail) => window.dispatchEvent(new CustomEvent("rx-socket", { detail }));

// Returns the function that sends a message. What is sent while the socket is down waits for it.
export function openSocket(receive) {
  const kernel = [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const address = new URL(`api/kernels/${kernel}/channels`, location.href).href.replace(/^http/, "ws");
  const unsent = [];
  let socket, hasOpened = false, idle = false;
  const warn = () => (document.querySelector("#rx-no-socket").hidden = hasOpened);

  function connect() {
    const attempt = (socket = new WebSocket(hasOpened ? `${address}?again=1` : address));
    attempt.binaryType = "arraybuffer";
    attempt.onopen = opened;
    attempt.onclose = closed;
    attempt.onmessage = ({ data }) => receive(decode(data));
    setTimeout(() => attempt.readyState === WebSocket.CONNECTING && attempt.close(), OPEN_WITHIN);
  }

  function opened() {
    if (hasOpened && !appIsReady()) return location.reload(); // it has nothing to lose, and no heartbeat yet
    unsent.splice(0).forEach((frame) => socket.send(frame));
    if (hasOpened) announce("back");
    hasOpened = true;
    warn();
  }

  function closed({ code }) {
    warn();
    if (code === IDLE) idle = true;
    else if (code !== GONE && code !== FULL) {
      announce("cut");
      setTimeout(connect, RETRY_AFTER);
    } else if (appIsReady()) announce("gone");
    else setTimeout(() => location.reload(), RETRY_AFTER);
  }

  function wake() {
    if (!idle) return;
    idle = false;
    announce("cut");
    connect();
  }

  for (const type of ["pointerdown", "keydown"]) window.addEventListener(type, wake, true);
  document.addEventListener("visibilitychange", () => document.hidden || wake());
  setTimeout(warn, WARN_AFTER);
  connect();
  return (content, buffers) => {
    if (socket.readyState === WebSocket.OPEN) socket.send(encode(content, buffers));
    else if (unsent.length < MOST_UNSENT) unsent.push(encode(content, buffers));
  };
}
