// The data, and what every part of the page needs to put figures and names into elements.
//
// Names are untrusted: they reach the page only as text, and reach ECharts only as what a formatter
// function returns, since it would expand {a} in a formatter string and parse a tooltip string as HTML.
"use strict";

const data = JSON.parse(document.getElementById("data").textContent);

const number = (value) => value.toLocaleString("en-US");
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
const times = (count) => (count > 1 ? ` \u00d7${number(count)}` : "");

/** Only nothing is 0%, and only the whole is 100%. */
function percent(part, whole) {
  if (whole === 0) {
    return part === 0 ? "0%" : "over 100%";
  }
  const share = (100 * part) / whole;
  return share > 0 && share < 0.5 ? "<1%" : `${number(Math.min(Math.round(share), part < whole ? 99 : Infinity))}%`;
}

function bytes(value) {
  const units = ["B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"];
  const power = value < 1 ? 0 : Math.floor(Math.log2(value) / 10);
  const scaled = value / 1024 ** power;
  return `${Number(scaled >= 100 ? scaled.toFixed(0) : scaled.toPrecision(3))} ${units[power]}`;
}

/** Describes a Pressure. An earlier high is named only if it is what brings the budget near its limit. */
function ofLimit({ bytes: now, highest, limit, near }) {
  if (limit === null) {
    return `${bytes(now)}, with no limit`;
  }
  const earlier = near && percent(highest, limit) !== percent(now, limit) ? `, and has reached ${percent(highest, limit)}` : "";
  return `${bytes(now)}, ${percent(now, limit)} of its limit of ${bytes(limit)}${earlier}`;
}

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

function button(className, onPress, ...children) {
  return Object.assign(element("button", className, ...children), { type: "button", onclick: onPress });
}

const exactBytes = (value) => Object.assign(element("span", "", bytes(value)), { title: counted(value, "byte") });
const alarmIfAny = (count) => element("span", count > 0 ? "alarm" : "muted", number(count));
const note = (text) => element("p", "note", text);
const paint = (made, colourName) => styled(made, { backgroundColor: `var(--${colourName})` });
const badge = (text, colourName) => paint(element("span", "badge", text), colourName);
const userName = (name) => element("b", "", element("bdi", "", name));

function fullName(row) {
  return element("span", "", element("span", "muted", `${row.budget}/`), element("wbr", ""), userName(row.name), times(row.figures.count));
}

/** Returns the badge of a budget that has refused something or is near its limit, and otherwise "". */
function pressureBadge({ refusals, near }) {
  if (refusals > 0) {
    return badge("refused", "red");
  }
  return near ? badge("near its limit", "amber") : "";
}

/** An entry is [label, colour, and perhaps a class for its swatch]. */
function legend(entries) {
  return element("div", "legend", ...entries.map(([label, colourName, className]) =>
    element("span", "", paint(element("i", className ?? ""), colourName), label)));
}

/** Lays each [value, colour] over the one before, on a scale up to the whole. */
function bar(whole, ...layers) {
  return element("div", "bar", ...layers.map(([value, colourName]) =>
    styled(paint(element("i", ""), colourName), { width: `${whole === 0 ? 0 : Math.min(100, (100 * value) / whole)}%` })));
}

function noteOmitted(section, excerpt, which) {
  if (excerpt.total > excerpt.rows.length) {
    section.append(note(`Showing ${number(excerpt.rows.length)} of ${number(excerpt.total)}: ${which}.`));
  }
}
