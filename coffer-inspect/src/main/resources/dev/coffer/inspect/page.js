// Draws PageData. Names are untrusted: they reach the page only as text nodes, and reach ECharts
// only as what a formatter function returns, since it would expand {a} in a formatter string and
// parse a tooltip string as HTML.
"use strict";

const data = JSON.parse(document.getElementById("data").textContent);
const rootStyle = getComputedStyle(document.documentElement);
const colour = (name) => rootStyle.getPropertyValue(`--${name}`).trim();

const KINDS = {
  CONTAINER: { label: "container", colour: "blue" },
  ACCOUNT: { label: "allocator or other owner", colour: "teal" },
  IDLE_ARRAYS: { label: "idle in pools", colour: "amber" },
  LOOSE_ARRAYS: { label: "loose arrays", colour: "violet" },
  CHARGED_BY_HAND: { label: "charged by hand", colour: "violet" },
  UNRELEASED: { label: "never released", colour: "red" },
  FOLDED: { label: "too many to show", colour: "grey" },
  BUDGET: { label: "budget", colour: "grey" },
};
const VERDICT_COLOURS = {
  SPILLED: "red", FULL: "red", TIGHT: "amber", OVERSIZED: "blue", UNUSED: "grey", FITS: "teal", EVICTS: "teal",
};
const LEAK_STATES = {
  DROPPED: "dropped without release(); still charged",
  RECLAIMED: "dropped without release(); reclaimed",
  UNCLOSED: "dropped without close(); lost for good",
};

// Figures

const number = (value) => value.toLocaleString("en-US");
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

function percent(part, whole) {
  const share = whole === 0 ? 0 : (100 * part) / whole;
  return share > 0 && share < 0.5 ? "<1%" : `${Math.round(share)}%`;
}

function bytes(value) {
  const units = ["B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"];
  const power = value < 1 ? 0 : Math.floor(Math.log2(value) / 10);
  const scaled = value / 1024 ** power;
  return `${Number(scaled >= 100 ? scaled.toFixed(0) : scaled.toPrecision(3))} ${units[power]}`;
}

// Elements

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function styled(made, style) {
  Object.assign(made.style, style);
  return made;
}

function exactBytes(value) {
  const made = element("span", "", bytes(value));
  made.title = counted(value, "byte");
  return made;
}

const alarmIfAny = (count) => element("span", count > 0 ? "alarm" : "muted", number(count));
const note = (text) => element("p", "note", text);

function fullName(row) {
  const count = row.figures.count > 1 ? ` \u00d7${number(row.figures.count)}` : "";
  return element("span", "",
    element("span", "muted", `${row.budget}/`), element("b", "", element("bdi", "", row.name)), count);
}

function legend(entries) {
  return element("div", "legend", ...entries.map(([label, name]) =>
    element("span", "", styled(element("i", ""), { background: colour(name) }), label)));
}

/** Lays each [value, colour] over the one before, on a scale up to the whole. */
function bar(whole, ...layers) {
  return element("div", "bar", ...layers.map(([value, name]) => styled(element("i", ""), {
    width: `${whole === 0 ? 0 : Math.min(100, (100 * value) / whole)}%`,
    background: colour(name),
  })));
}

function noteOmitted(section, excerpt, which) {
  if (excerpt.total > excerpt.rows.length) {
    section.append(note(`Showing ${number(excerpt.rows.length)} of ${number(excerpt.total)}: ${which}.`));
  }
}

/** A column is [heading, cell of a row, "words" if it is aligned left]. */
function table(id, excerpt, ifEmpty, which, columns) {
  const section = document.getElementById(id);
  if (excerpt.total === 0) {
    section.append(note(ifEmpty));
    return;
  }
  const line = (tag, content) =>
    element("tr", "", ...columns.map((column) => element(tag, column[2] ?? "", content(column))));
  section.append(element("div", "scroller", element("table", "",
    element("thead", "", line("th", ([heading]) => heading)),
    element("tbody", "", ...excerpt.rows.map((row) => line("td", ([, cell]) => cell(row)))))));
  noteOmitted(section, excerpt, which);
}

// Charts

/** Charts are started last, when the layout has given each its final width. */
const charts = [];

function chart(className, option, onClick) {
  const host = element("div", className);
  charts.push({ host, option, onClick });
  return host;
}

function startCharts() {
  const started = charts.map(({ host, option, onClick }) => {
    const instance = echarts.init(host, null, { renderer: "svg" });
    instance.setOption({ animation: false, textStyle: { fontFamily: "sans-serif" }, ...option });
    instance.on("click", (clicked) => onClick?.(instance, clicked));
    return instance;
  });
  addEventListener("resize", () => started.forEach((instance) => instance.resize()));
}

function tooltip(trigger, linesOf) {
  return {
    trigger,
    transitionDuration: 0,
    formatter(hovered) {
      const [heading, ...rest] = linesOf(hovered).filter((line) => line);
      return element("div", "tip", element("b", "", heading), ...rest.map((line) => element("div", "", line)));
    },
  };
}

/** An axis whose ticks are powers of two, so that they are round in KiB and MiB. */
function byteAxis(most, ticks) {
  return {
    type: "value",
    min: 0,
    max: most,
    interval: 2 ** Math.max(0, Math.ceil(Math.log2(most / ticks))),
    axisLabel: { formatter: bytes, color: colour("muted"), fontSize: 11, showMaxLabel: false },
    splitLine: { lineStyle: { color: colour("line") } },
  };
}

// Sections

function drawTotals() {
  const top = data.budgets.rows[0];
  const total = (label, figure, caption, alarming) => element("div", "total",
    element("span", "muted", label), element("strong", alarming ? "alarm" : "", figure), element("p", "caption", caption));
  document.getElementById("totals").append(
    total("Charged", exactBytes(top.bytes), `in ${counted(data.budgets.total, "budget")}`),
    total("Peak", exactBytes(top.peakBytes),
      top.limit === null ? "with no limit" : `${percent(top.peakBytes, top.limit)} of the ${bytes(top.limit)} limit`),
    total("Reserved but unused", exactBytes(data.unusedBytes), `${percent(data.unusedBytes, top.bytes)} of what is charged`),
    total("Refusals", number(top.refusalCount), `and ${counted(top.allocationCount, "request")} granted`, top.refusalCount > 0),
    total("Never released", exactBytes(data.unreleasedBytes), "by dropped owners", data.unreleasedBytes > 0));
}

function drawTreemap() {
  const section = document.getElementById("treemap");
  if (data.treemap.bytes === 0) {
    section.append(note("Nothing is charged."));
    return;
  }
  const frames = ["#eef1f6", "#d9e0ea", "#c3cddb"];
  const kindsShown = new Set();
  const label = (tile) => tile.name + (tile.count > 1 && tile.kind !== "FOLDED" ? ` \u00d7${number(tile.count)}` : "");
  let tileCount = 0;
  function node(tile, path, depth, parentId) {
    const id = `tile ${tileCount++}`;
    const isLeaf = tile.children.length === 0;
    if (isLeaf) {
      kindsShown.add(tile.kind);
    }
    return {
      id,
      opensId: isLeaf ? parentId : id,
      name: tile.name,
      value: tile.bytes,
      about: { label: label(tile), path, kind: tile.type || KINDS[tile.kind].label },
      itemStyle: isLeaf
        ? { color: colour(KINDS[tile.kind].colour) }
        : { borderColor: frames[depth % frames.length], borderWidth: 3, gapWidth: 2 },
      children: isLeaf ? undefined : tile.children.map((child) => node(child, `${path}${tile.name}/`, depth + 1, id)),
    };
  }
  const top = node(data.treemap, "", 0);
  // ECharts makes the top tile itself, from the series, so that one has no data of ours.
  const about = (hovered) => hovered.data?.about ?? top.about;
  const caption = (separator) => (shown) => about(shown).label + separator + bytes(shown.value);
  const header = { show: true, height: 22, color: colour("ink"), fontWeight: "bold", formatter: caption("  ") };
  section.append(
    legend([...kindsShown].map((kind) => [KINDS[kind].label, KINDS[kind].colour])),
    chart("treemap", {
      tooltip: tooltip("item", (hovered) => [
        about(hovered).path + about(hovered).label,
        about(hovered).kind,
        `${counted(hovered.value, "byte")}, ${percent(hovered.value, top.value)} of all`,
      ]),
      series: [{
        type: "treemap",
        name: top.name,
        data: top.children,
        roam: false,
        nodeClick: false,
        animationDurationUpdate: 250, // A treemap always animates, and zero breaks its layout.
        // Deeper than any tree. With no such limit, the path would start at the tile in the middle.
        leafDepth: 100,
        left: 0, right: 0, top: 0, bottom: 30,
        squareRatio: 1.3,
        label: { formatter: caption("\n"), lineHeight: 16 },
        upperLabel: header,
        emphasis: { upperLabel: header },
        levels: [{ itemStyle: top.itemStyle }],
        breadcrumb: { left: 0, top: "bottom", itemStyle: { color: frames[1], textStyle: { color: colour("ink") } } },
      }],
    }, (instance, clicked) => {
      if (clicked.data?.opensId !== undefined && clicked.data.opensId !== top.id) {
        instance.dispatchAction({ type: "treemapRootToNode", targetNodeId: clicked.data.opensId });
      }
    }));
  if (data.treemapHidesDetail) {
    section.append(note("There are too many holders to draw. The smallest share a grey tile, or show only as their budget."));
  }
}

/** Leaves out a limit that is far above the peak, which would flatten the line. */
function seriesChart(series, timeRange, timeAfter) {
  const points = series.points;
  const peak = Math.max(...points.map((point) => point.bytes));
  const atPeak = points.findLast((point) => point.bytes === peak);
  const refusals = points.reduce((sum, point) => sum + point.refusalCount, 0);
  const fits = (limit) => limit !== null && (refusals > 0 || limit <= 8 * peak);
  const highest = Math.max(peak, 1, ...points.map((point) => point.limit).filter(fits));
  // The line breaks off wherever the budget was not in the tree.
  const breaksOff = (point, next) => next === undefined || next.time > timeAfter.get(point.time);
  const line = (valueOf) => ({
    type: "line",
    step: "end",
    zlevel: 0, // The default, but ECharts 5.3 warns on hover unless it is given.
    showSymbol: points.length === 1,
    emphasis: { disabled: true },
    data: points.flatMap((point, index) => (breaksOff(point, points[index + 1])
      ? [[point.time, valueOf(point)], [point.endTime, valueOf(point)], [point.endTime, null]]
      : [[point.time, valueOf(point)]])),
  });
  const share = atPeak.limit === null
    ? "no limit"
    : `${percent(peak, atPeak.limit)} of the ${bytes(atPeak.limit)} limit${fits(atPeak.limit) ? "" : ", which is off the scale"}`;
  return element("div", "",
    element("h3", "", element("b", "", series.path)),
    element("p", "caption", `Peak ${bytes(peak)}, ${share}`,
      refusals > 0 ? element("span", "alarm", `, ${counted(refusals, "refusal")}`) : ""),
    chart("series", {
      grid: { left: 62, right: 12, top: 10, bottom: 22 },
      xAxis: {
        type: "value",
        ...timeRange,
        splitNumber: 4,
        minInterval: 1,
        splitLine: { show: false },
        axisLine: { lineStyle: { color: colour("muted") } },
        axisLabel: { fontSize: 11, hideOverlap: true, showMaxLabel: false },
      },
      yAxis: { ...byteAxis(1.08 * highest, 5), axisLine: { show: false }, axisTick: { show: false } },
      tooltip: tooltip("axis", ([hovered]) => {
        const point = points.findLast((candidate) => candidate.time <= hovered.value[0]);
        return [
          point.time === point.endTime ? `At ${number(point.time)}` : `From ${number(point.time)} to ${number(point.endTime)}`,
          `Up to ${counted(point.bytes, "byte")}`,
          point.limit !== null && `Limit ${number(point.limit)}`,
          point.refusalCount > 0 && counted(point.refusalCount, "refusal"),
        ];
      }),
      series: [
        { ...line((point) => point.bytes), color: colour("blue"), lineStyle: { width: 1.5 }, areaStyle: { opacity: 0.18 } },
        { ...line((point) => (fits(point.limit) ? point.limit : null)), color: colour("amber"), lineStyle: { width: 1.5, type: "dashed" } },
        {
          type: "scatter",
          color: colour("red"),
          symbolSize: 7,
          z: 3,
          data: points.filter((point) => point.refusalCount > 0).map((point) => [point.time, point.bytes]),
        },
      ],
    }));
}

function drawTimeline() {
  const section = document.getElementById("timeline");
  const timeline = data.timeline;
  if (timeline === null || timeline.series.total === 0) {
    section.append(note("No samples were taken. Sample a MemoryTimeline each frame, and pass it to MemoryPage."));
    return;
  }
  const whole = timeline.series.rows[0].points;
  const timeRange = { min: whole[0].time, max: Math.max(whole.at(-1).endTime, whole[0].time + 1) };
  const timeAfter = new Map(whole.map((point, index) => [point.time, whole[index + 1]?.time]));
  const folding = timeline.samplesPerPoint > 1 ? ` Each point is the highest of ${number(timeline.samplesPerPoint)}.` : "";
  section.append(
    element("p", "lead", `${counted(timeline.samples, "sample")}.${folding}`),
    legend([["bytes charged", "blue"], ["limit", "amber"], ["refusal", "red"]]),
    element("div", "multiples", ...timeline.series.rows.map((series) => seriesChart(series, timeRange, timeAfter))));
  noteOmitted(section, timeline.series, "those that refused anything, and then the largest");
  if (timeline.omitsBudgets) {
    section.append(note("There were more budgets than a timeline follows. The smallest count only in those above them."));
  }
}

function drawBudgets() {
  const name = (row) => styled(element("div", "", element("b", "", row.path)), { paddingLeft: `${16 * Math.min(row.depth, 12)}px` });
  const fill = (row) => (row.limit === null
    ? ""
    : bar(row.limit, [row.limit, "free"], [row.peakBytes, "pale-blue"], [row.bytes, "blue"]));
  table("budgets", data.budgets, "", "those with the highest peaks", [
    ["Budget", name, "words"],
    ["Now and peak, of the limit", fill, "words"],
    ["Now", (row) => exactBytes(row.bytes)],
    ["Peak", (row) => exactBytes(row.peakBytes)],
    ["Limit", (row) => (row.limit === null ? element("span", "muted", "none") : exactBytes(row.limit))],
    ["Allocations", (row) => number(row.allocationCount)],
    ["Frees", (row) => number(row.freeCount)],
    ["Refusals", (row) => alarmIfAny(row.refusalCount)],
  ]);
}

const NAME_COLUMNS = [
  ["Name", fullName, "words"],
  ["Class", (row) => element("span", "muted", row.type), "words"],
];

function drawSlack() {
  const isOffHeap = (kind) => kind === "ACCOUNT" || kind === "OFF_HEAP_CONTAINER";
  table("slack", data.slack, "Nothing holds storage.", "those with the most unused", [
    ...NAME_COLUMNS,
    ["Used, of reserved", ({ figures }) =>
      bar(figures.reserved, [figures.reserved, "free"], [figures.used, isOffHeap(figures.kind) ? "teal" : "blue"]), "words"],
    ["Share", ({ figures }) => percent(figures.used, figures.reserved)],
    ["Used", ({ figures }) => exactBytes(figures.used)],
    ["Reserved", ({ figures }) => exactBytes(figures.reserved)],
    ["Unused", ({ figures }) => exactBytes(Math.max(figures.reserved - figures.used, 0))],
  ]);
}

function drawAdvice() {
  const verdict = ({ figures }) =>
    styled(element("span", "badge", figures.verdict.toLowerCase()), { background: colour(VERDICT_COLOURS[figures.verdict]) });
  const fill = ({ figures: { highWaterMark, capacity } }) => bar(Math.max(highWaterMark, capacity),
    [highWaterMark, "red"], [capacity, "free"], [Math.min(highWaterMark, capacity), "blue"]);
  const change = ({ figures: { byteChange } }) =>
    (byteChange === 0 ? "" : `${byteChange > 0 ? "+" : "\u2212"}${bytes(Math.abs(byteChange))}`);
  table("advice", data.advice, "No fixed container holds storage.", "the most urgent", [
    NAME_COLUMNS[0],
    ["Verdict", verdict, "words"],
    ["High-water, of capacity", fill, "words"],
    ["High-water", ({ figures }) => number(figures.highWaterMark)],
    ["Capacity", ({ figures }) => number(figures.capacity)],
    ["Spills", ({ figures }) => alarmIfAny(figures.spills)],
    ["Suggested", ({ figures }) => element("b", "", number(figures.suggested))],
    ["Bytes, about", change],
  ]);
}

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
  return chart("blocks", {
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
  });
}

function drawHeaps() {
  const section = document.getElementById("heaps");
  if (data.heaps.total === 0) {
    section.append(note("No off-heap allocator holds memory."));
    return;
  }
  section.append(legend([["block", "teal"], ["free", "free"]]), ...data.heaps.rows.map((row) => {
    const map = row.figures;
    const folding = map.folded ? ` Too many to draw: each stripe is ${bytes(map.stretches[0].bytes)}, and as dark as it is full.` : "";
    const gaps = map.gapCount === 0
      ? "Nothing free."
      : `${bytes(map.freeBytes)} free in ${counted(map.gapCount, "gap")}, the largest ${bytes(map.largestGap)}.`;
    return element("div", "heap",
      element("h3", "", fullName(row), element("span", "muted", row.type === row.name ? "" : ` \u00b7 ${row.type}`)),
      element("p", "caption", `${counted(map.blockCount, "block")} in ${counted(map.chunkCount, "chunk")} of ${bytes(map.bytes)} in all. ${gaps}${folding}`),
      map.bytes === 0 ? "" : blockChart(map));
  }));
  noteOmitted(section, data.heaps, "the largest");
}

function drawLeaks() {
  table("leaks", data.leaks, "Nothing was found.", "the largest", [
    ...NAME_COLUMNS,
    ["What happened", ({ figures }) => LEAK_STATES[figures.state], "words"],
    ["Bytes", ({ figures }) => element("span", "alarm", exactBytes(figures.bytes))],
  ]);
  table("live", data.live, "Nothing holds storage.", "the largest", [
    ...NAME_COLUMNS,
    ["Live blocks", ({ figures }) => (figures.blocks === 0 ? "" : number(figures.blocks))],
    ["Reserved", ({ figures }) => exactBytes(figures.reserved)],
  ]);
}

drawTotals();
drawTreemap();
drawTimeline();
drawBudgets();
drawSlack();
drawAdvice();
drawHeaps();
drawLeaks();
startCharts();
