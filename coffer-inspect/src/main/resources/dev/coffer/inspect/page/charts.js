// Runs ECharts. It cannot read the style sheet, so each chart's options are made again when the colours change.

const rootStyle = getComputedStyle(document.documentElement);
const colour = (name) => rootStyle.getPropertyValue(`--${name}`).trim();

/** Charts are started last, when the layout has given each its final width. */
const charts = [];

function chart(className, optionsOf) {
  const host = element("div", className);
  charts.push({ host, optionsOf });
  return host;
}

function startCharts() {
  const instances = charts.map(({ host }) => echarts.init(host, null, { renderer: "svg" }));
  const draw = () => instances.forEach((instance, index) =>
    instance.setOption({ animation: false, textStyle: { fontFamily: "sans-serif" }, ...charts[index].optionsOf() }, true));
  draw();
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", draw);
  addEventListener("resize", () => instances.forEach((instance) => instance.resize()));
}

function tooltip(trigger, linesOf) {
  return {
    trigger,
    transitionDuration: 0,
    confine: true,
    backgroundColor: colour("card"),
    borderColor: colour("muted"),
    textStyle: { color: colour("ink") },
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
