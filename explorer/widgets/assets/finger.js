// Which square a finger means. It is wider than a hole, so it is drawn to the likely ones, and a crowded board zooms.
const FINGER = 20; // pixels within which a touch may have been meant for another square
const CROWDED = 14.5; // pixels between squares, below which a touch needs a closer look
const ZOOMED = 42; // pixels between them then
const PULL = 0.6; // a likely square counts as this much nearer

// Returns a function from a touch to its spot, or to null if it only zoomed.
function readFinger({ model }, picture) {
  return (event) => {
    const [{ x, y }, scale, likely] = [picture.locate(event), picture.matrix().a, model.get("likely")];
    const away = (spot) => scale * Math.hypot(spot[1] - x, spot[2] - y);
    const felt = (spot) => away(spot) * (likely.includes(spot[0]) ? PULL : 1);
    const near = model.get("spots").filter((spot) => away(spot) < FINGER).sort((a, b) => felt(a) - felt(b));
    const [spacing, nearest] = [40 * scale, nearestSpot(model.get("spots"), picture.matrix(), event)];
    if (picture.zoomed()) return picture.zoom(null), nearest;
    if (!near.length || spacing > 1.5 * FINGER) return nearest;
    const rivals = near.slice(1).filter(([name]) => likely.includes(name) || !likely.includes(near[0][0]));
    if (spacing >= CROWDED || !rivals.length) return near[0];
    picture.zoom({ x, y }, ZOOMED / spacing);
    return null;
  };
}
