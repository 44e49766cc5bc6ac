// Runs after the page's own script: moves the mouse over its charts, clicks the treemap, and writes a Chromium.View.
"use strict";
{
  const tags = new Set();
  const noteTags = (root) => root.querySelectorAll("*").forEach((found) => tags.add(found.localName));

  const hover = (host) => {
    const box = host.getBoundingClientRect();
    const tooltips = new Set();
    const rows = host.className === "treemap" ? 5 : 1;
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < 12; column++) {
        const clientX = box.left + (box.width * (column + 0.5)) / 12;
        const clientY = box.top + (box.height * (row + 0.4)) / rows;
        host.firstChild.dispatchEvent(new MouseEvent("mousemove", { clientX, clientY, bubbles: true }));
        host.querySelectorAll(".tip").forEach((tip) => {
          tooltips.add([...tip.children].map((line) => line.textContent).join("\n"));
          noteTags(tip.parentNode);
        });
      }
    }
    return [...tooltips];
  };

  const look = (section) => {
    const fills = {};
    for (const shape of section.querySelectorAll("svg path")) {
      const box = shape.getBoundingClientRect();
      const fill = shape.getAttribute("fill") ?? "none";
      if (box.width > 0 && box.height > 0) {
        fills[fill] = (fills[fill] ?? 0) + 1;
      }
    }
    return {
      text: section.innerText,
      labels: [...section.querySelectorAll("svg text")].map((label) => label.textContent),
      fills,
      tooltips: [...section.querySelectorAll("[_echarts_instance_]")].slice(0, 3).flatMap(hover),
    };
  };

  const sections = Object.fromEntries(
    [...document.querySelectorAll("section, #totals")].map((section) => [section.id, look(section)]));
  const treemap = document.querySelector(".treemap");
  const click = (x, y) => {
    const box = treemap.getBoundingClientRect();
    for (const type of ["mousedown", "mouseup", "click"]) {
      treemap.firstChild.dispatchEvent(new MouseEvent(type, { clientX: box.left + x, clientY: box.top + y, bubbles: true }));
    }
    // The page is dumped when this script ends, so it cannot wait for frames.
    const renderer = echarts.getInstanceByDom(treemap).getZr();
    while (!renderer.animation.isFinished()) {
      renderer.animation.update();
    }
    renderer.flush();
    return look(treemap.parentNode);
  };
  if (treemap) {
    sections.afterClickOnTile = click(50, 150);
    sections.afterClickOnPath = click(15, treemap.clientHeight - 12);
  }
  noteTags(document.body);
  document.body.dataset.findings = encodeURIComponent(JSON.stringify({
    title: document.title,
    sections,
    tags: [...tags],
    requests: performance.getEntriesByType("resource").length,
    scrollsSideways: document.documentElement.scrollWidth > innerWidth,
  }));
}
