// Sorts tables, and fits them to a phone or to paper.
const Tables = (() => {
  const language = document.documentElement.lang;
  const collator = new Intl.Collator(language, { numeric: true });
  const narrow = matchMedia("screen and (max-width: 44rem)");
  const thousands = language === "en" ? /(?<=\d),(?=\d{3}(?!\d))/g : /(?<=\d)\.(?=\d{3}(?!\d))/g;

  // Cuts a cell into words and numbers, so that "1,16 kg above" comes before "1,7 kg above".
  function sortKey(cell) {
    const text = cell.dataset.sort ?? cell.textContent.trim();
    if (cell.matches(".id")) return [text]; // Level 1.10 follows 1.9.
    const dayFirst = /^(\d\d)\/(\d\d)\/(\d{4})$/;
    return text.replace(dayFirst, "$3 $2 $1").replace(/^[<>]/, "").replace(thousands, "")
      .split(/((?:^-)?\d+(?:[.,]\d+)?)/)
      .map((part, at) => (at % 2 ? parseFloat(part.replace(",", ".")) : part));
  }

  function compare(a, b) {
    for (let at = 0; at < Math.min(a.length, b.length); at++) {
      const order = at % 2 ? a[at] - b[at] : collator.compare(a[at], b[at]);
      if (order) return order;
    }
    return a.length - b.length;
  }

  // Whichever way a column is sorted, sentences with no amount come late, and empty cells last.
  function lateness(cell) {
    const text = cell.textContent.trim();
    return text === "" ? 2 : Number(cell.matches(".prose") && !/^\d/.test(text));
  }

  // Calls `sorted` with the table's body and its rows in their new order.
  function makeSortable(table, sorted) {
    const headings = [...table.tHead.rows[0].cells];
    const body = table.tBodies[0];
    headings.forEach((heading, column) => {
      if (heading.textContent === "") return;
      const button = Object.assign(document.createElement("button"), { type: "button" });
      button.append(...heading.childNodes);
      heading.append(button);
      button.addEventListener("click", () => {
        const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
        headings.forEach((other) => other.removeAttribute("aria-sort"));
        heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
        const rows = [...body.rows].map((row) => (
          { row, key: sortKey(row.cells[column]), late: lateness(row.cells[column]) }));
        rows.sort((a, b) => a.late - b.late || sign * compare(a.key, b.key));
        sorted(body, rows.map(({ row }) => row));
      });
    });
  }

  // Any table is too wide for a phone, and one of many columns is too wide for paper.
  function fit(onPaper) {
    for (const table of document.querySelectorAll(".scroll > table")) {
      const headings = [...table.tHead.rows[0].cells].map((heading) => heading.textContent);
      if (table.classList.toggle("stacked", onPaper ? headings.length > 9 : narrow.matches)) {
        for (const row of table.tBodies[0].rows) {
          [...row.cells].forEach((cell, column) => { cell.dataset.label = headings[column]; });
        }
      }
    }
  }

  let printing = false;
  fit(printing);
  narrow.addEventListener("change", () => fit(printing));
  addEventListener("beforeprint", () => fit(printing = true));
  addEventListener("afterprint", () => fit(printing = false));

  return { collator, makeSortable, narrow };
})();
