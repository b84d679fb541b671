// Keeps the follow-up list's counts in step with its filter, and prints it by unit.
(() => {
  const list = document.getElementById("follow-up");
  const units = list?.querySelector("select");
  if (!units) return;
  const byUnit = list.querySelector("[data-print=units]");
  const priorities = [...list.querySelectorAll(".priority")].map((details) => (
    { details, total: details.querySelector(".count").textContent, open: details.open }));
  const copies = (within, selector) => [...within.querySelectorAll(selector)].map((part) => part.cloneNode(true));
  let wasSearching = false;

  // A priority with patients left off the page stays in view, so that its note is not missed.
  function recount(details, total) {
    const shown = details.querySelectorAll(".patient:not([hidden])").length;
    const partial = details.querySelector(".left-out") !== null;
    const figure = shown.toLocaleString(document.documentElement.lang) + (partial ? "+" : "");
    details.querySelector(".count").textContent = total ?? figure;
    details.hidden = shown === 0 && !partial;
  }

  list.addEventListener("filtered", ({ detail: { searching } }) => {
    const oneUnit = units.selectedIndex > 0;
    for (const { details, total, open } of priorities) {
      recount(details, searching || oneUnit ? null : total);
      if (searching !== wasSearching) details.open = searching || open;
    }
    wasSearching = searching;
    list.querySelector(".unit").textContent = oneUnit ? `· ${units.selectedOptions[0].text}` : "";
    list.querySelector(".nobody").hidden = priorities.some(({ details }) => !details.hidden);
    byUnit.hidden = searching || oneUnit || units.hidden;
  });

  // Each sheet goes to a different desk, so each has the date, the legend and any alarm.
  function sheetFor(unit) {
    const heading = list.querySelector("h2").cloneNode(true);
    heading.querySelector(".unit").textContent = `· ${unit.text}`;
    const sheet = Object.assign(document.createElement("div"), { className: "sheet" });
    sheet.append(heading, ...copies(document, "main > .banner"), ...copies(list, ":scope > .as-of"));
    for (const { details } of priorities) {
      const copy = details.cloneNode(false);
      const patients = [...details.querySelectorAll(".patient")].filter((p) => (p.dataset.group ?? "") === unit.value);
      copy.append(...copies(details, "summary, .left-out"), ...patients.map((patient) => patient.cloneNode(true)));
      recount(copy, null);
      sheet.append(copy);
    }
    sheet.append(...copies(list, ":scope > .legend"));
    return sheet;
  }

  function printList(sheets) {
    list.append(...sheets);
    document.body.dataset.printing = sheets.length > 0 ? "units" : "list";
    addEventListener("afterprint", () => {
      sheets.forEach((sheet) => sheet.remove());
      delete document.body.dataset.printing;
    }, { once: true });
    print();
  }

  byUnit.hidden = units.hidden;
  byUnit.addEventListener("click", () => printList([...units.options].slice(1).map(sheetFor)));
  list.querySelector("[data-print=list]").addEventListener("click", () => printList([]));
})();
