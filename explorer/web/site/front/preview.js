// While Python loads, show the position or lesson that the link asks for. Only the site's own pictures are drawn.

async function unpack(site, code) {
  const bytes = (text) => Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
  // A browser cannot be given zlib's dictionary, so it goes in front, as an uncompressed block.
  const known = bytes(site.dictionary), n = known.length;
  const block = new Uint8Array([0, n & 255, n >> 8, ~n & 255, (~n >> 8) & 255]);
  const packed = new Blob([block, known, bytes(code.replace(/^RX\d+-/, "")).slice(6, -4)]);
  const whole = await new Response(packed.stream().pipeThrough(new DecompressionStream("deflate-raw"))).arrayBuffer();
  return JSON.parse(new TextDecoder().decode(whole.slice(n)));
}

// Playing a game's moves takes the rules, so a game that has some must say where they led.
function positionIn(data) {
  if (data.levels) return data.levels[0].position;
  if (!data.start) return data;
  return { ...data.start, pieces: data.shown ?? (data.events ? null : data.start.pieces) };
}

async function drawn(site, { game, board = game, players, pieces }) {
  const name = [board, ...players].join("-");
  if (!site.pictures.includes(`${name}.json`)) return null;
  const { svg, at, piece } = await (await fetch(`pictures/${name}.json`)).json();
  const free = Object.keys(at), parts = [];
  for (const colour of players) {
    for (const square of pieces[colour]) {
      // A position may leave out a square's colour, and the number of a hole in a start area.
      const own = `${colour}-${square}`;
      const n = free.findIndex((name) => name === square || name === own || name.replace(/\d+$/, "") === own);
      parts.push(`<g transform="translate(${at[free.splice(n, 1)[0]]})">${piece[colour]}</g>`);
      if (n < 0) return null;
    }
  }
  return URL.createObjectURL(new Blob([svg.replace("</svg>", `${parts.join("")}</svg>`)], { type: "image/svg+xml" }));
}

export async function preview(site, link) {
  if (link.has("position")) return drawn(site, positionIn(JSON.parse(link.get("position"))));
  if (link.has("code")) return drawn(site, positionIn(await unpack(site, link.get("code"))));
  const name = link.has("lesson") ? `lesson-${link.get("lesson")}.svg` : `${link.get("game") ?? site.game}.svg`;
  return site.pictures.includes(name) ? `pictures/${name}` : null;
}
