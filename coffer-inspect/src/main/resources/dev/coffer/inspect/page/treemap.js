// The treemap. It is made of elements and not drawn as a chart, so that each budget is a button that a keyboard
// and a screen reader can reach. Each budget that is opened is an entry in the browser's history.

const KINDS = {
  CONTAINER: { label: "container", colour: "blue" },
  ACCOUNT: { label: "allocator or other owner", colour: "teal" },
  IDLE_ARRAYS: { label: "idle in pools", colour: "amber" },
  LOOSE_ARRAYS: { label: "loose arrays", colour: "violet" },
  CHARGED_BY_HAND: { label: "charged by hand", colour: "violet" },
  UNRELEASED: { label: "never released", colour: "red" },
  FOLDED: { label: "too many to show", colour: "grey" },
  BUDGET: { label: "budget, not shown in detail", colour: "grey" },
};

// In pixels.
const TILE_HEADER = 22;
const TILE_FRAME = 3;

const isLeaf = (tile) => tile.children.length === 0;
const tileLabel = (tile) => tile.name + (tile.kind === "FOLDED" ? "" : times(tile.count));

/** Gives each tile its parent, its path and its index in the list that is returned. */
function listTiles(tile, parent, list) {
  Object.assign(tile, { parent, id: list.length, path: (parent ? `${parent.path}/` : "") + tileLabel(tile) });
  list.push(tile);
  tile.children.sort((a, b) => b.bytes - a.bytes).forEach((child) => listTiles(child, tile, list));
  return list;
}

function describeTile(tile) {
  const kind = tile.type || (isLeaf(tile) ? KINDS[tile.kind].label : "budget");
  const unused = tile.unused > 0 ? `\n${bytes(tile.unused)} unused now` : "";
  return `${tile.path}\n${kind}\n${counted(tile.bytes, "byte")}, ${percent(tile.bytes, data.treemap.bytes)} of all${unused}`;
}

function place(made, tile, { x, y, width, height }) {
  made.title = describeTile(tile);
  return styled(made, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
}

function leafTile(tile, box) {
  const made = paint(place(element("div", Math.min(box.width, box.height) < 4 ? "leaf sliver" : "leaf"), tile, box), KINDS[tile.kind].colour);
  if (tile.unused > 0) {
    made.append(styled(element("i", "unused"), { height: `${(100 * tile.unused) / tile.bytes}%` }));
  }
  if (box.width >= 40 && box.height >= 18) {
    made.append(element("span", "", element("bdi", "", tileLabel(tile)), box.height >= 36 ? element("small", "", bytes(tile.bytes)) : ""));
  }
  return made;
}

/** Only the budgets at depth 0 are stops for Tab. One with no room for its name gives all its area to its holders. */
function childTiles(parent, area, depth, open) {
  const boxes = squarify(parent.children.map((child) => child.bytes), area);
  return parent.children.map((tile, index) => {
    const box = boxes[index];
    if (isLeaf(tile)) {
      return leafTile(tile, box);
    }
    const named = box.width >= 48 && box.height >= 2 * TILE_HEADER;
    const [top, edge] = named ? [TILE_HEADER, TILE_FRAME] : [0, 0];
    const inner = { x: edge, y: top, width: box.width - 2 * edge, height: box.height - top - edge };
    const press = (event) => {
      event.stopPropagation();
      open(tile);
    };
    tile.opener = Object.assign(
      button("opener", press, named ? element("span", "", userName(tile.name), ` ${bytes(tile.bytes)}`) : ""),
      { tabIndex: depth === 0 ? 0 : -1, ariaLabel: `Open ${tile.path}, ${bytes(tile.bytes)}` });
    const made = element("div", `budget shade${depth % 2}`, tile.opener, ...childTiles(tile, inner, depth + 1, open));
    made.onclick = press;
    return place(made, tile, box);
  });
}

function drawTreemap() {
  const section = document.getElementById("treemap");
  if (data.treemap.bytes === 0) {
    section.append(note("Nothing is charged."));
    return;
  }
  const tiles = listTiles(data.treemap, null, []);
  const trail = Object.assign(element("nav", "trail"), { ariaLabel: "The open budget" });
  const map = Object.assign(element("div", "treemap"), { tabIndex: -1 });
  const detail = element("p", "caption detail");
  const lineage = (tile) => (tile === null ? [] : [...lineage(tile.parent), tile]);
  const remembered = () => tiles[history.state?.tile] ?? tiles[0];
  let shown = remembered();
  // A second step back before the first has arrived could leave the page.
  let goingBack = false;

  function draw() {
    trail.replaceChildren(
      ...lineage(shown.parent).flatMap((tile) => [button("link", () => open(tile), element("bdi", "", tile.name)), " / "]),
      userName(shown.name), ` ${bytes(shown.bytes)}`);
    const focused = shown.children.find((tile) => tile.opener === document.activeElement);
    map.replaceChildren(...childTiles(shown, { x: 0, y: 0, width: map.clientWidth, height: map.clientHeight }, 0, open));
    focused?.opener.focus({ preventScroll: true });
  }

  /** On the way out, the focus goes to the budget that was left. */
  function show(tile) {
    const left = lineage(shown).find((below) => below.parent === tile);
    shown = tile;
    goingBack = false;
    draw();
    detail.textContent = "";
    (left?.opener ?? map).focus({ preventScroll: true });
  }

  function open(tile) {
    history.pushState({ tile: tile.id, from: shown.id }, "");
    show(tile);
  }

  function leave(event) {
    const isTyping = event.target.localName === "input";
    if ((event.key === "Escape" || event.key === "Backspace") && !isTyping && !goingBack && shown.parent !== null) {
      // Undoing the entry keeps Back from opening the budget again.
      if (history.state?.from === shown.parent.id) {
        goingBack = true;
        history.back();
      } else {
        open(shown.parent);
      }
    }
  }

  const explain = (event) => {
    detail.textContent = event.target.closest(".treemap [title]")?.title.replaceAll("\n", " \u00b7 ") ?? "";
  };
  const kinds = new Set(tiles.filter(isLeaf).map((tile) => tile.kind));
  section.append(
    legend([
      ...Object.entries(KINDS).filter(([kind]) => kinds.has(kind)).map(([, kind]) => [kind.label, kind.colour]),
      ...(tiles.some((tile) => tile.unused > 0) ? [["striped: unused now", "grey", "unused"]] : []),
    ]),
    trail, map, detail,
    data.treemapHidesDetail ? note("There are too many holders to draw. The smallest share a grey tile, or show only as their budget.") : "");
  map.addEventListener("focusin", explain);
  map.addEventListener("mouseover", explain);
  addEventListener("keydown", leave);
  addEventListener("popstate", () => show(remembered()));
  draw();
  new ResizeObserver(draw).observe(map);
}
