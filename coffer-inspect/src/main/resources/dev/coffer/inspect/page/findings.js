// The top of the page: what to fix, and the totals.

const LEAK_STATES = {
  DROPPED: "dropped without release(); still charged",
  RECLAIMED: "dropped without release(); reclaimed",
  UNCLOSED: "dropped without close(); lost for good",
};

/** Leaves the browser's history alone, since that belongs to the treemap. */
function linkTo(id, text) {
  return button("link", () => {
    const section = Object.assign(document.getElementById(id), { tabIndex: -1 });
    section.scrollIntoView();
    section.focus({ preventScroll: true });
  }, text);
}

/** `lineOf` gives a row's name and what is wrong with it. A finding with no rows is null. */
function finding(excerpt, { tone, headline, remedy, link, lineOf }) {
  if (excerpt.total === 0) {
    return null;
  }
  const others = excerpt.total - excerpt.rows.length;
  return element("li", `finding ${tone}`,
    element("h3", "", headline),
    element("div", "lines", ...excerpt.rows.flatMap(lineOf).map((part) => element("div", "", part))),
    element("p", "remedy", others > 0 ? `And ${number(others)} more. ` : "", `${remedy} `, link));
}

function refusingBudgets(refusing) {
  return finding(refusing, {
    tone: "red",
    headline: `Requests were refused in ${counted(refusing.total, "budget")}`,
    remedy: "The cause is a limit here or above, or a full container or allocator. Give that more room.",
    link: linkTo("budgets", "See the budgets"),
    lineOf: ({ path, pressure }) => [userName(path), `${counted(pressure.refusals, "refusal")}. Holds ${ofLimit(pressure)}`],
  });
}

function nearlyFullBudgets(near) {
  return finding(near, {
    tone: "amber",
    headline: near.total === 1 ? "1 budget is near its limit" : `${number(near.total)} budgets are near their limits`,
    remedy: "A budget refuses any growth past its limit. Raise the limit, or hold less.",
    link: linkTo("budgets", "See the budgets"),
    lineOf: ({ path, pressure }) => [userName(path), `Holds ${ofLimit(pressure)}`],
  });
}

const resizing = ({ capacity, suggested }) => `Resize from ${number(capacity)} to ${number(suggested)}`;

function outgrownContainers(outgrown) {
  return finding(outgrown, {
    tone: "red",
    headline: `${counted(outgrown.total, "fixed container")} ran out of room`,
    remedy: "A container that spills has to allocate, and a full one refuses elements.",
    link: linkTo("advice", "See the fixed containers"),
    lineOf: (row) => [
      fullName(row),
      `${resizing(row.figures)}. It ${row.figures.spills > 0 ? `had ${counted(row.figures.spills, "spill")}` : "was full, and its budget has refusals"}`,
    ],
  });
}

function oversizedContainers(oversized, savingBytes) {
  return finding(oversized, {
    tone: "blue",
    headline: `Resize ${counted(oversized.total, "fixed container")} to save about ${bytes(savingBytes)}, ${percent(savingBytes, data.treemap.bytes)} of all bytes`,
    remedy: "These sizes suit this run. Check them against your worst case.",
    link: linkTo("advice", "See the fixed containers"),
    lineOf: (row) => [
      fullName(row),
      `${resizing(row.figures)} to save ${bytes(-row.figures.byteChange)}. It held ${number(row.figures.highWaterMark)} at most`,
    ],
  });
}

function leakedBytes(leaks) {
  return finding(leaks, {
    tone: "red",
    headline: `${bytes(data.unreleasedBytes)} leaked`,
    remedy: "Call release() or close() before you drop the last reference.",
    link: linkTo("leaks", "See the leaks"),
    lineOf: (row) => [fullName(row), `${bytes(row.figures.bytes)}, ${LEAK_STATES[row.figures.state]}`],
  });
}

/** What can stop the program comes first. Of the two that only cost bytes, the one that costs more comes next. */
function drawFindings() {
  const { refusing, near, outgrown, oversized, savingBytes, leaks } = data.opening;
  const costs = [oversizedContainers(oversized, savingBytes), leakedBytes(leaks)];
  const findings = [
    refusingBudgets(refusing),
    nearlyFullBudgets(near),
    outgrownContainers(outgrown),
    ...(savingBytes > data.unreleasedBytes ? costs : costs.reverse()),
  ].filter((found) => found !== null);
  const fine = [
    refusing.total + near.total === 0 && "No budget is near its limit.",
    outgrown.total + oversized.total === 0 && "No fixed container needs resizing.",
    leaks.total === 0 && "No leak was found.",
  ].filter((sentence) => sentence);
  document.getElementById("findings").append(
    findings.length === 0 ? element("p", "all-clear", "Nothing to fix.") : element("ol", "", ...findings),
    fine.length === 0 ? "" : element("p", "fine", fine.join(" ")));
}

function drawTotals() {
  const top = data.budgets.rows[0];
  const { bytes: charged, limit, near } = top.pressure;
  const total = (label, figure, caption, alarming) => element("div", "total",
    element("span", "muted", label), element("strong", alarming ? "alarm" : "", figure), element("p", "caption", caption));
  document.getElementById("totals").append(
    total("Charged", exactBytes(charged), limit === null ? "with no limit" : `${percent(charged, limit)} of its limit of ${bytes(limit)}`, near),
    total("Peak", exactBytes(top.peakBytes), `in ${counted(data.budgets.total, "budget")}`),
    total("Unused now", exactBytes(data.unusedBytes), `${percent(data.unusedBytes, charged)} of what is charged`),
    total("Refusals", number(top.refusalCount), `and ${counted(top.allocationCount, "request")} granted`, top.refusalCount > 0),
    total("Never released", exactBytes(data.unreleasedBytes), "by dropped owners", data.unreleasedBytes > 0));
}
