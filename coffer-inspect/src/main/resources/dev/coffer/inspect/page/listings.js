// The columns of each table.

const VERDICT_COLOURS = {
  SPILLED: "red", FULL: "red", TIGHT: "amber", OVERSIZED: "blue", UNUSED: "grey", FITS: "teal", EVICTS: "teal",
};

const pathOf = (row) => `${row.budget}/${row.name}`;
const pathAndType = (row) => `${pathOf(row)} ${row.type}`;
const shareOf = (part, whole) => (whole === 0 ? 0 : part / whole);
const figure = (heading, key, show, look) => ({ heading, key, cell: (row) => show(key(row)), look });
const withBar = (drawn, text) => element("div", "gauge", drawn, element("span", "", text));

const NAME_COLUMN = { heading: "Name", cell: fullName, key: pathOf, look: "words" };
const CLASS_COLUMN = figure("Class", (row) => row.type, (type) => element("span", "muted", type), "words extra");

function drawBudgets() {
  const name = (row, inTreeOrder) => (inTreeOrder && row.depth > 0
    ? styled(element("div", "", userName(row.name), " ", pressureBadge(row.pressure)), { paddingLeft: `${16 * Math.min(row.depth, 12)}px` })
    : element("div", "", userName(row.path), " ", pressureBadge(row.pressure)));
  const fill = ({ pressure: { bytes: now, highest, limit, near } }) => (limit === null
    ? ""
    : withBar(bar(limit, [limit, "free"], [highest, near ? "pale-amber" : "pale-blue"], [now, near ? "amber" : "blue"]), percent(now, limit)));
  const wordsOf = (row) => `${row.path} ${pressureBadge(row.pressure).textContent ?? ""}`;
  // A marked budget is shown with those above it, so that its indent is true.
  const marked = data.budgets.rows.filter(({ pressure }) => pressure.near || pressure.refusals > 0);
  const isAlwaysShown = (row) => marked.some(({ path }) => `${path}/`.startsWith(`${row.path}/`));
  const which = "those that refused anything or are near their limits, and then the highest peaks";
  table("budgets", data.budgets, { which, wordsOf, isAlwaysShown }, [
    { heading: "Budget", cell: name, key: (row) => row.path, look: "words" },
    { heading: "Of its limit", cell: fill, key: ({ pressure }) => (pressure.limit === null ? -1 : shareOf(pressure.bytes, pressure.limit)) },
    figure("Now", (row) => row.pressure.bytes, exactBytes),
    figure("Peak", (row) => row.peakBytes, exactBytes),
    figure("Limit", (row) => row.pressure.limit ?? Infinity, (limit) => (limit === Infinity ? element("span", "muted", "none") : exactBytes(limit))),
    figure("Allocations", (row) => row.allocationCount, number, "extra"),
    figure("Frees", (row) => row.freeCount, number, "extra"),
    figure("Refusals", (row) => row.refusalCount, alarmIfAny),
  ]);
}

function drawAdvice() {
  const isExact = (row) => row.figures.urgency === "EXACT";
  const verdictOf = (row) => row.figures.verdict.toLowerCase();
  const verdict = (row) => badge(verdictOf(row), isExact(row) ? "grey" : VERDICT_COLOURS[row.figures.verdict]);
  const advised = (row, text) => element(["ENLARGE", "SHRINK"].includes(row.figures.urgency) ? "b" : "span", isExact(row) ? "muted" : "", text);
  const fill = ({ figures: { highWaterMark, capacity } }) => bar(Math.max(highWaterMark, capacity),
    [highWaterMark, "red"], [capacity, "free"], [Math.min(highWaterMark, capacity), "blue"]);
  const change = (byteChange) => (byteChange === 0 ? "" : `${byteChange > 0 ? "+" : "\u2212"}${bytes(Math.abs(byteChange))}`);
  const wordsOf = (row) => `${pathAndType(row)} ${verdictOf(row)}`;
  table("advice", data.advice, { ifEmpty: "No fixed container holds storage.", which: "the most urgent", wordsOf }, [
    NAME_COLUMN,
    { heading: "Verdict", cell: verdict, key: verdictOf, look: "words" },
    { heading: "Fullest", cell: fill, key: ({ figures }) => shareOf(figures.highWaterMark, figures.capacity), look: "extra" },
    figure("High-water", (row) => row.figures.highWaterMark, number, "minor"),
    figure("Capacity", (row) => row.figures.capacity, number),
    figure("Spills", (row) => row.figures.spills, alarmIfAny, "extra"),
    { heading: "Suggested", cell: (row) => advised(row, number(row.figures.suggested)), key: (row) => row.figures.suggested },
    { heading: "Byte change", cell: (row) => advised(row, change(row.figures.byteChange)), key: (row) => row.figures.byteChange, rising: true, look: "minor" },
  ]);
  if (data.advice.rows.some(isExact)) {
    document.getElementById("advice").append(note("A grey \u201cfull\u201d is in a budget that has refused nothing. If you made it to measure, leave it as it is."));
  }
}

function drawSlack() {
  const isOffHeap = (kind) => kind === "ACCOUNT" || kind === "OFF_HEAP_CONTAINER";
  const fill = ({ figures: { kind, used, reserved } }) =>
    withBar(bar(reserved, [reserved, "free"], [used, isOffHeap(kind) ? "teal" : "blue"]), percent(used, reserved));
  table("slack", data.slack, { ifEmpty: "Nothing holds storage.", which: "those with the most unused", wordsOf: pathAndType }, [
    NAME_COLUMN,
    CLASS_COLUMN,
    { heading: "Share used", cell: fill, key: ({ figures }) => shareOf(figures.used, figures.reserved) },
    figure("Used", ({ figures }) => figures.used, exactBytes, "minor"),
    figure("Reserved", ({ figures }) => figures.reserved, exactBytes),
    figure("Unused", ({ figures }) => Math.max(figures.reserved - figures.used, 0), exactBytes),
  ]);
}

function drawLeaks() {
  const stateOf = (row) => LEAK_STATES[row.figures.state];
  table("leaks", data.leaks, { ifEmpty: "Nothing was found.", which: "the largest", wordsOf: (row) => `${pathAndType(row)} ${stateOf(row)}` }, [
    NAME_COLUMN,
    CLASS_COLUMN,
    figure("What happened", stateOf, (state) => state, "words prose"),
    figure("Bytes", (row) => row.figures.bytes, (lost) => element("span", "alarm", exactBytes(lost))),
  ]);
}

function drawLive() {
  table("live", data.live, { ifEmpty: "Nothing holds storage.", which: "the largest", wordsOf: pathAndType }, [
    NAME_COLUMN,
    { ...CLASS_COLUMN, look: "words prose" },
    figure("Live blocks", (row) => row.figures.blocks, (blocks) => (blocks === 0 ? "" : number(blocks))),
    figure("Reserved", (row) => row.figures.reserved, exactBytes),
  ]);
}
