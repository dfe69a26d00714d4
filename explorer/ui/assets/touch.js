// Which square a finger means. It is wider than a hole, so it is drawn to the likely ones, and a crowded board zooms.

import { nearestSpot } from "./spots.js";
const FINGER = 20; // pixels within which a touch may have been meant for another square
const CROWDED = 14.5; // pixels between squares, below which a touch needs a closer look
const ZOOMED = 42; // pixels between them then
const PULL = 0.6; // a likely square counts as this much nearer

// The spots under a finger, the most likely meant first.
export function spotsUnder(model, picture, event) {
  const [{ x, y }, scale] = [picture.locate(event), picture.matrix().a];
  const away = (spot) => scale * Math.hypot(spot[1] - x, spot[2] - y);
  const felt = (spot) => away(spot) * (model.get("likely").includes(spot[0]) ? PULL : 1);
  const small = 40 * scale < 1.5 * FINGER;
  return small ? model.get("spots").filter((spot) => away(spot) < FINGER).sort((a, b) => felt(a) - felt(b)) : [];
}

// Returns a function from a touch to its spot, or to null if it only zoomed.
export function readFinger({ model }, picture) {
  return (event) => {
    const [near, likely] = [spotsUnder(model, picture, event), model.get("likely")];
    const [spacing, nearest] = [40 * picture.matrix().a, nearestSpot(model.get("spots"), picture.matrix(), event)];
    if (!near.length) {
      picture.zoom(null);
      return nearest;
    }
    const rivals = near.slice(1).filter(([name]) => likely.includes(name) || !likely.includes(near[0][0]));
    if (spacing >= CROWDED || !rivals.length) return near[0];
    picture.zoom(picture.locate(event), ZOOMED / spacing);
    return null;
  };
}
