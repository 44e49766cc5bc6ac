// Divides a rectangle among sizes, by the squarified layout of Bruls, Huizing and van Wijk.

/** Returns a {x, y, width, height} for each size. The sizes are positive, and the largest comes first. */
function squarify(sizes, box) {
  const boxes = [];
  let { x, y, width, height } = box;
  while (boxes.length < sizes.length) {
    // A strip along the shorter side takes sizes for as long as that makes its worst tile squarer.
    const rest = sizes.slice(boxes.length);
    const total = rest.reduce((sum, size) => sum + size, 0);
    const upright = width >= height;
    const [length, room] = upright ? [height, width] : [width, height];
    const worstRatio = (count, sum) => {
      const depth = (room * sum) / total;
      return Math.max((length * rest[0]) / sum / depth, depth / ((length * rest[count - 1]) / sum));
    };
    let count = 1;
    let sum = rest[0];
    while (count < rest.length && worstRatio(count + 1, sum + rest[count]) <= worstRatio(count, sum)) {
      sum += rest[count++];
    }
    const depth = (room * sum) / total;
    let along = 0;
    for (const size of rest.slice(0, count)) {
      const span = (length * size) / sum;
      boxes.push(upright ? { x, y: y + along, width: depth, height: span } : { x: x + along, y, width: span, height: depth });
      along += span;
    }
    [x, y, width, height] = upright ? [x + depth, y, width - depth, height] : [x, y + depth, width, height - depth];
  }
  return boxes;
}
