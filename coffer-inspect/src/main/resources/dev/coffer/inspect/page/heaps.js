// How full each off-heap allocator is, and where its blocks lie.

function blockChart(map) {
  // Neighbouring blocks differ in shade. A folded part is as dark as it is full.
  function shade(stretch, index) {
    if (stretch.usedBytes === 0) {
      return colour("free");
    }
    return map.folded
      ? echarts.color.lerp(0.15 + (0.85 * stretch.usedBytes) / stretch.bytes, [colour("free"), colour("teal")])
      : colour(index % 2 === 0 ? "teal" : "pale-teal");
  }
  return chart("blocks", () => ({
    grid: { left: 0, right: 0, top: 4, bottom: 22 },
    xAxis: {
      ...byteAxis(map.bytes, 10),
      axisLabel: { ...byteAxis(map.bytes, 10).axisLabel, showMinLabel: false },
      splitLine: { show: false },
      axisLine: { show: false },
    },
    yAxis: { type: "value", min: 0, max: 1, show: false },
    tooltip: tooltip("item", ({ dataIndex }) => {
      const stretch = map.stretches[dataIndex];
      const heading = stretch.usedBytes === 0 ? "Free" : map.folded ? `${percent(stretch.usedBytes, stretch.bytes)} in blocks` : "Block";
      return [heading, `${counted(stretch.bytes, "byte")} from offset ${number(stretch.offset)}`];
    }),
    series: [{
      type: "custom",
      progressive: 0,
      data: map.stretches.map((stretch) => [stretch.offset, 0]),
      renderItem({ dataIndex, coordSys }) {
        const stretch = map.stretches[dataIndex];
        const pixel = (offset) => Math.round(coordSys.x + (coordSys.width * offset) / map.bytes);
        const x = Math.min(pixel(stretch.offset), coordSys.x + coordSys.width - 1);
        return {
          type: "rect",
          z2: stretch.usedBytes === 0 ? 0 : 1,
          shape: { x, y: coordSys.y, width: Math.max(pixel(stretch.offset + stretch.bytes) - x, 1), height: coordSys.height },
          style: { fill: shade(stretch, dataIndex) },
        };
      },
    }],
  }));
}

function drawHeaps() {
  const section = document.getElementById("heaps");
  if (data.heaps.total === 0) {
    section.append(note("No off-heap allocator holds memory."));
    return;
  }
  section.append(legend([["block", "teal"], ["free", "free"]]), ...data.heaps.rows.map((row) => {
    const map = row.figures;
    const used = map.bytes - map.freeBytes;
    const folding = map.folded ? ` Too many to draw: each stripe is ${bytes(map.stretches[0].bytes)}, and as dark as it is full.` : "";
    const gaps = map.gapCount === 0
      ? "Nothing free."
      : `${bytes(map.freeBytes)} free in ${counted(map.gapCount, "gap")}, the largest ${bytes(map.largestGap)}.`;
    return element("div", "heap",
      element("h3", "", fullName(row), element("span", "muted", row.type === row.name ? "" : ` \u00b7 ${row.type}`), " ",
        badge(`${percent(used, map.bytes)} full`, "teal")),
      element("p", "caption",
        `${bytes(used)} of ${bytes(map.bytes)} is taken, by ${counted(map.blockCount, "block")} in ${counted(map.chunkCount, "chunk")}. ${gaps}${folding}`),
      map.bytes === 0 ? "" : blockChart(map));
  }));
  noteOmitted(section, data.heaps, "the largest");
}
