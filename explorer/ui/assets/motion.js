// A piece is drawn on its new square at once, and only shown to travel there: no click waits for it.
const HOP = 130; // milliseconds for one step
const LONGEST_WALK = 750; // a long move takes quicker steps
const FLIGHT = 420;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export function animateMoves({ model }, { watch }, picture) {
  let running = [];
  const play = (element, frames, timing) => running.push(element.animate(frames, { fill: "backwards", ...timing }));

  // Frames that take a piece through these points, rising between each two. It grows about its own centre.
  const leaps = (points, height, growth) => {
    const [endX, endY] = points.at(-1);
    const at = (x, y, size) => ({ transform: `translate(${x - size * endX}px, ${y - size * endY}px) scale(${size})` });
    return points.flatMap(([x, y], n) => {
      const next = points[n + 1];
      return next ? [at(x, y, 1), at((x + next[0]) / 2, (y + next[1]) / 2 - height, growth)] : [at(x, y, 1)];
    });
  };

  const count = (points, step) => points.slice(1).forEach(([x, y], n) => {
    const figure = picture.effects().appendChild(document.createElementNS(picture.effects().namespaceURI, "text"));
    figure.textContent = n + 1;
    figure.setAttribute("transform", `translate(${x} ${y + 8})`);
    play(figure, { opacity: [1, 1, 1, 0] }, { delay: (n + 1) * step, duration: 900, fill: "none" });
  });

  watch("change:motion", () => {
    running.forEach((animation) => animation.cancel());
    running = [];
    picture.effects().replaceChildren();
    picture.zoom(null);
    const dropped = picture.dropped;
    picture.dropped = null;
    if (stillness.matches) return;
    picture.draw();
    let landing = 0;
    for (const [kind, path] of model.get("motion")[1]) {
      const [piece, points] = [picture.piece(path.at(-1)), path.map(picture.point)];
      if (!piece || (kind !== "hit" && path.at(-1) === dropped)) continue;
      if (kind === "glide") play(piece, leaps(points, 0, 1), { duration: 200, easing: "ease-out" });
      else if (kind === "hit") play(piece, leaps(points, 60, 1.7), { delay: landing, duration: FLIGHT, easing: "ease-in-out" });
      else {
        const steps = path.length - 1;
        landing = Math.min(LONGEST_WALK, Math.max(2, steps) * HOP);
        play(piece, leaps(points, 12, 1.2), { duration: landing });
        if (steps > 1) count(points, landing / steps);
      }
    }
  });
}
