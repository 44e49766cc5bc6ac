// A table that sorts by any column, and filters by the words in its rows.

/** More rows than this wait behind a button, unless the table says that they are always shown. */
const FIRST_ROWS = 12;

const collator = new Intl.Collator("en", { numeric: true });
const compareKeys = (a, b) => (typeof a === "string" ? collator.compare(a, b) : Number(a > b) - Number(a < b));

/**
 * A column has a `heading`, and two functions of a row: `cell`, which is also told whether the rows are in their
 * first order and all there, and `key` to sort by. Its `look` is a class: "words" aligns left, and "extra" gives
 * way in a narrow window. Words first sort upward and figures downward, unless it says `rising`.
 */
function table(id, excerpt, { ifEmpty, which, wordsOf, isAlwaysShown }, columns) {
  const section = document.getElementById(id);
  if (excerpt.total === 0) {
    section.append(note(ifEmpty));
    return;
  }
  const view = { column: null, direction: 0, all: false };
  const filter = Object.assign(element("input", "filter"), {
    type: "search", placeholder: "Filter", ariaLabel: `Filter: ${section.querySelector("h2").textContent}`, oninput: fill,
  });
  const headings = columns.map((column) =>
    Object.assign(element("th", column.look ?? "", button("", () => sortBy(column), column.heading)), { scope: "col" }));
  const body = element("tbody", "");
  const more = button("link", () => {
    view.all = !view.all;
    fill();
  });
  const status = Object.assign(element("span", "muted"), { role: "status" });

  /** A third press brings back the first order. */
  function sortBy(column) {
    const first = column.rising || column.look?.includes("words") ? 1 : -1;
    if (view.column !== column) {
      Object.assign(view, { column, direction: first });
    } else {
      Object.assign(view, view.direction === first ? { direction: -first } : { column: null });
    }
    columns.forEach((other, index) => {
      headings[index].ariaSort = other !== view.column ? null : view.direction > 0 ? "ascending" : "descending";
    });
    fill();
  }

  function fill() {
    const words = filter.value.toLowerCase().split(/\s+/).filter((word) => word);
    const rows = excerpt.rows.filter((row) => words.every((word) => wordsOf(row).toLowerCase().includes(word)));
    if (view.column !== null) {
      rows.sort((a, b) => view.direction * compareKeys(view.column.key(a), view.column.key(b)));
    }
    const untouched = view.column === null && words.length === 0;
    const first = rows.filter((row, index) => index < FIRST_ROWS || (untouched && isAlwaysShown?.(row)));
    body.replaceChildren(...(view.all ? rows : first).map((row) =>
      element("tr", "", ...columns.map((column) => element("td", column.look ?? "", column.cell(row, untouched))))));
    more.hidden = rows.length === first.length;
    more.textContent = view.all ? "Show fewer rows" : `Show all ${number(rows.length)} rows`;
    status.textContent = words.length === 0 ? "" : `Matches: ${number(rows.length)} of the ${counted(excerpt.rows.length, "row")} on this page.`;
  }

  fill();
  section.querySelector("h2").after(filter);
  section.append(
    element("div", "scroller", element("table", "", element("thead", "", element("tr", "", ...headings)), body)),
    element("div", "below", more, status));
  noteOmitted(section, excerpt, which);
}
