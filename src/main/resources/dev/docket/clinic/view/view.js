// Keeps the follow-up list's counts in step with its filter, and prints it by unit.
(() => {
  const list = document.getElementById("follow-up");
  const units = list?.querySelector("select");
  if (!units) return;
  const byUnit = list.querySelector("[data-print=units]");
  const counted = (within) => [...within.querySelectorAll(".part:has(> h3), .priority")];
  const countOf = (box) => box.querySelector(".count");
  const atFirst = new Map(counted(list).map((box) => [box, { total: countOf(box).textContent, open: box.open }]));
  const copies = (within, selector) => [...within.querySelectorAll(selector)].map((part) => part.cloneNode(true));
  let wasSearching = false;

  // A box with patients left off the page stays in view, so that its note is not missed. So does
  // the count of what is new, since "0" is an answer too.
  function recount(box, searching) {
    const shown = box.querySelectorAll(".patient:not([hidden])").length;
    const partial = box.querySelector(".left-out") !== null;
    countOf(box).textContent = shown.toLocaleString(document.documentElement.lang) + (partial ? "+" : "");
    box.hidden = shown === 0 && !partial && (searching || box.dataset.part !== "changed");
  }

  list.addEventListener("filtered", ({ detail: { searching, narrowed } }) => {
    for (const [box, { total, open }] of atFirst) {
      recount(box, searching);
      if (!narrowed) countOf(box).textContent = total;
      if (searching !== wasSearching && open !== undefined) box.open = searching || open;
    }
    wasSearching = searching;
    list.querySelector(".unit").textContent = units.selectedIndex > 0 ? `· ${units.selectedOptions[0].text}` : "";
    list.querySelector(".nobody").hidden = list.querySelector(":is(.patient, .elsewhere):not([hidden])") !== null;
    byUnit.hidden = narrowed || units.hidden;
  });

  // Each sheet goes to a different desk, so each has the date, the legend and any alarm.
  function sheetFor(unit) {
    const page = Object.assign(document.createElement("div"), { className: "headed" });
    page.append(
      ...copies(list, ":scope > .running, :scope > h2"),
      ...copies(document, "main > .banner"),
      ...copies(list, ":scope > :is(.banner, .part, .legend)"));
    page.querySelector(".running").append(` · ${unit.text}`);
    page.querySelector(".unit").textContent = `· ${unit.text}`;
    for (const patient of page.querySelectorAll(".patient")) {
      if ((patient.dataset.group ?? "") !== unit.value) patient.remove();
    }
    counted(page).forEach((box) => recount(box, false));
    const sheet = Object.assign(document.createElement("div"), { className: "sheet" });
    sheet.append(page);
    return sheet;
  }

  byUnit.hidden = units.hidden;
  byUnit.addEventListener("click", () => {
    const sheets = [...units.options].slice(1).map(sheetFor);
    list.append(...sheets);
    Paper.printOnce(list, () => sheets.forEach((sheet) => sheet.remove()));
  });
  list.querySelector("[data-print=list]").addEventListener("click", () => Paper.printOnce(list));
})();
