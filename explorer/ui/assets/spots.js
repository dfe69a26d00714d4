// Finds a square from a point or a direction. A spot is [name, x, y, label, wide].

export function nearestSpot(spots, matrix, { clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(matrix.inverse());
  let [best, nearest] = [null, Math.max(1.45, 12 / matrix.a / 20)];
  for (const spot of spots) {
    const away = Math.hypot((spot[1] - x) / (spot[4] ? 40 : 20), (spot[2] - y) / 20);
    if (away < nearest) [best, nearest] = [spot, away];
  }
  return best;
}

export function spotToward(spots, here, [dx, dy]) {
  const cost = ([, x, y]) => {
    const along = (x - here[1]) * dx + (y - here[2]) * dy;
    return along > 4 ? along + 2 * Math.abs((x - here[1]) * dy - (y - here[2]) * dx) : Infinity;
  };
  const next = spots.reduce((a, b) => (cost(b) < cost(a) ? b : a));
  return cost(next) < Infinity ? next : null;
}
