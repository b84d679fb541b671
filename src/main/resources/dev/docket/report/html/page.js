"use strict";
// Searching, filtering and sorting. The page is whole without this script.
//
// An element with data-list holds one or more data-items, whose children are the items. The value
// of data-list is how many of them show until the reader asks for all.
(() => {
  const language = document.documentElement.lang;
  const collator = new Intl.Collator(language, { numeric: true });
  const narrow = matchMedia("screen and (max-width: 44rem)");
  const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

  function wordsOf(item) {
    const walker = document.createTreeWalker(item, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) {
      if (!walker.currentNode.parentElement.closest("svg, button, summary")) texts.push(walker.currentNode.data);
    }
    return plain(texts.join(" "));
  }

  function offerChoices(select, items) {
    const key = select.dataset.by;
    const labels = new Map();
    for (const item of items) {
      const value = item.dataset[key] ?? "";
      if (!labels.has(value)) {
        const badge = key === "verdict" && item.querySelector(".badge");
        labels.set(value, badge ? badge.textContent : value || select.dataset.blank);
      }
    }
    const choices = [...labels];
    if (key !== "verdict") choices.sort((a, b) => collator.compare(a[1], b[1]));
    for (const [value, label] of choices) select.add(new Option(label, value));
    select.hidden = choices.length < 2;
  }

  function sortKey(cell, heading) {
    const text = cell.textContent.trim();
    if (text === "") return null;
    if (heading.classList.contains("date")) return text.split("/").reverse().join("-");
    if (!heading.classList.contains("num")) return text;
    const digits = language === "en" ? text.replaceAll(",", "") : text.replaceAll(".", "").replace(",", ".");
    return parseFloat(digits.replace(/^[<>]/, ""));
  }

  function makeSortable(table, sorted) {
    const headings = [...table.tHead.rows[0].cells];
    const body = table.tBodies[0];
    headings.forEach((heading, column) => {
      if (heading.textContent === "") return;
      const button = document.createElement("button");
      button.type = "button";
      button.append(...heading.childNodes);
      heading.append(button);
      button.addEventListener("click", () => {
        const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
        headings.forEach((other) => other.removeAttribute("aria-sort"));
        heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
        const rows = [...body.rows].map((row) => [sortKey(row.cells[column], heading), row]);
        rows.sort(([a], [b]) => {
          if (a === null || b === null) return (a === null) - (b === null);
          return sign * (typeof a === "number" ? a - b : collator.compare(a, b));
        });
        body.append(...rows.map(([, row]) => row));
        sorted();
      });
    });
  }

  // Any table is too wide for a phone, and one of many columns is too wide for paper.
  function fitTables(onPaper) {
    for (const table of document.querySelectorAll(".scroll > table")) {
      const headings = [...table.tHead.rows[0].cells].map((heading) => heading.textContent);
      if (table.classList.toggle("stacked", onPaper ? headings.length > 9 : narrow.matches)) {
        for (const row of table.tBodies[0].rows) {
          [...row.cells].forEach((cell, column) => { cell.dataset.label = headings[column]; });
        }
      }
    }
  }

  function setUp(list) {
    const items = () => [...list.querySelectorAll("[data-items] > *")];
    const tools = list.querySelector(".tools");
    const search = tools?.querySelector("input");
    const selects = tools ? [...tools.querySelectorAll("select")] : [];
    const more = list.querySelector(".more");
    const words = new Map();
    let limit = Number(list.dataset.list) || Infinity;

    function matches(item, terms) {
      if (selects.some((s) => s.selectedIndex > 0 && (item.dataset[s.dataset.by] ?? "") !== s.value)) return false;
      if (terms.length > 0 && !words.has(item)) words.set(item, wordsOf(item));
      return terms.every((term) => words.get(item).includes(term));
    }

    function refresh() {
      const terms = plain(search?.value ?? "").split(/\s+/).filter(Boolean);
      let found = 0;
      for (const item of items()) item.hidden = !(matches(item, terms) && ++found <= limit);
      if (more) {
        const status = more.querySelector("[role=status]");
        const figure = (n) => n.toLocaleString(language);
        const narrowed = terms.length > 0 || selects.some((select) => select.selectedIndex > 0);
        const total = found > limit ? found : items().length;
        status.textContent = found === 0 ? status.dataset.none
          : status.dataset.pattern.replace("%1", figure(Math.min(found, limit))).replace("%2", figure(total));
        more.hidden = found <= limit && !narrowed;
        more.querySelector("button").hidden = found <= limit;
      }
      list.dispatchEvent(new CustomEvent("filtered", { detail: { searching: terms.length > 0 } }));
    }

    if (tools) {
      selects.forEach((select) => offerChoices(select, items()));
      tools.addEventListener("input", refresh);
      tools.addEventListener("change", refresh);
      tools.hidden = false;
    }
    more?.querySelector("button").addEventListener("click", () => {
      limit = Infinity;
      refresh();
    });
    list.querySelectorAll("table[data-sortable]").forEach((table) => makeSortable(table, refresh));
    refresh();
  }

  document.querySelectorAll("[data-list]").forEach(setUp);

  let printing = false;
  let openedForPrint = [];
  fitTables(printing);
  narrow.addEventListener("change", () => fitTables(printing));
  addEventListener("beforeprint", () => {
    printing = true;
    fitTables(printing);
    openedForPrint = [...document.querySelectorAll("details[data-print]:not([open])")];
    openedForPrint.forEach((details) => { details.open = true; });
  });
  addEventListener("afterprint", () => {
    printing = false;
    fitTables(printing);
    openedForPrint.forEach((details) => { details.open = false; });
  });
})();
