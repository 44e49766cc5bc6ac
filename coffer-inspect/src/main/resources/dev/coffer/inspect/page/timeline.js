// A chart of each budget's bytes over time.

function pointTooltip(points, unit) {
  return tooltip("axis", ([hovered]) => {
    const point = points.findLast((candidate) => candidate.time <= hovered.value[0]);
    const when = point.time === point.endTime ? `At ${number(point.time)}` : `From ${number(point.time)} to ${number(point.endTime)}`;
    return [
      unit === null ? when : `${when} ${unit}`,
      `Up to ${counted(point.bytes, "byte")}`,
      point.limit !== null && `Limit ${number(point.limit)}`,
      point.refusalCount > 0 && counted(point.refusalCount, "refusal"),
    ];
  });
}

/** The line breaks off wherever the budget was not in the tree. It ends with a step to `last`, if that is given. */
function stepLine(points, timeAfter, valueOf, last) {
  const steps = points.flatMap((point, index) => {
    const next = points[index + 1];
    const start = [point.time, valueOf(point)];
    const end = [point.endTime, valueOf(point)];
    if (next === undefined) {
      return last === undefined ? [start, end] : [start, end, [point.endTime, last]];
    }
    return next.time > timeAfter.get(point.time) ? [start, end, [point.endTime, null]] : [start];
  });
  return {
    type: "line",
    step: "end",
    zlevel: 0, // The default, but ECharts 5.3 warns on hover unless it is given.
    showSymbol: points.length === 1,
    emphasis: { disabled: true },
    data: steps,
  };
}

/** Leaves out a limit that is far above the peak, which would flatten the line. */
function budgetChart({ path, points, pressure, gone }, time) {
  const peak = Math.max(...points.map((point) => point.bytes));
  const refusals = points.reduce((sum, point) => sum + point.refusalCount, 0);
  const fits = (limit) => limit !== null && (pressure.refusals > 0 || pressure.near || limit <= 8 * peak);
  const drawn = (limit) => (fits(limit) ? limit : null);
  const highest = Math.max(peak, 1, ...[...points, pressure].map((point) => point.limit).filter(fits));
  const offScale = pressure.limit !== null && !fits(pressure.limit) ? ", which is off the scale" : "";
  const tone = pressure.refusals > 0 ? "marked red" : pressure.near ? "marked amber" : "";
  return element("div", `over-time ${tone}`,
    element("h3", "", userName(path), " ", pressureBadge(pressure)),
    element("p", "caption", `${gone ? "Last seen at" : "Now"} ${ofLimit(pressure)}${offScale}. Peak ${bytes(peak)}`,
      ...(refusals > 0 ? [", ", element("span", "alarm", counted(refusals, "refusal"))] : [])),
    chart("series", () => ({
      grid: { left: 62, right: 12, top: 10, bottom: 22 },
      xAxis: {
        type: "value",
        ...time.range,
        splitNumber: 4,
        minInterval: 1,
        splitLine: { show: false },
        axisLine: { lineStyle: { color: colour("muted") } },
        axisLabel: { fontSize: 11, hideOverlap: true, showMaxLabel: false },
      },
      yAxis: { ...byteAxis(1.08 * highest, 5), axisLine: { show: false }, axisTick: { show: false } },
      tooltip: pointTooltip(points, time.unit),
      series: [
        { ...stepLine(points, time.after, (point) => point.bytes), color: colour("blue"), lineStyle: { width: 1.5 }, areaStyle: { opacity: 0.18 } },
        // The limit may have changed since the last sample.
        { ...stepLine(points, time.after, (point) => drawn(point.limit), drawn(pressure.limit)), color: colour("amber"), lineStyle: { width: 1.5, type: "dashed" } },
        {
          type: "scatter",
          color: colour("red"),
          symbolSize: 7,
          z: 3,
          data: points.filter((point) => point.refusalCount > 0).map((point) => [point.time, point.bytes]),
        },
      ],
    })),
    element("p", "caption axis", time.unit === null ? "time, as passed to sample()" : `time in ${time.unit}`));
}

function drawTimeline() {
  const section = document.getElementById("timeline");
  const timeline = data.timeline;
  if (timeline === null || timeline.charts.total === 0) {
    section.append(note("No samples were taken. Sample a MemoryTimeline each frame, and pass it to MemoryPage."));
    return;
  }
  const whole = timeline.charts.rows[0].points;
  const time = {
    unit: timeline.unit,
    range: { min: whole[0].time, max: Math.max(whole.at(-1).endTime, whole[0].time + 1) },
    after: new Map(whole.map((point, index) => [point.time, whole[index + 1]?.time])),
  };
  const folding = timeline.samplesPerPoint > 1 ? ` Each point is the highest of ${number(timeline.samplesPerPoint)}.` : "";
  const naming = timeline.unit === null ? " To name the unit of time, pass it to MemoryTimeline's constructor." : "";
  section.append(
    element("p", "lead", `${counted(timeline.samples, "sample")}.${folding}${naming}`),
    legend([["bytes charged", "blue"], ["limit", "amber"], ["refusal", "red"]]),
    element("div", "multiples", ...timeline.charts.rows.map((row) => budgetChart(row, time))));
  noteOmitted(section, timeline.charts, "those that refused anything or are near their limits, and then the largest");
  if (timeline.omitsBudgets) {
    section.append(note("There were more budgets than a timeline follows. The smallest count only in those above them."));
  }
}
