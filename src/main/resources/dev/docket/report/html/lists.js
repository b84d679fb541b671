// Gives each list its search, its filters and its "Show all".
//
// An element with data-list holds one or more data-items, whose children are the items. The value
// of data-list is how many of them show until the reader asks for all. After each change the list
// gets the event "filtered".
(() => {
  const phrases = document.body.dataset;
  const figure = (number) => number.toLocaleString(document.documentElement.lang);
  const fill = (pattern, ...values) => pattern.replace(/%(\d)/g, (_, place) => values[place - 1]);
  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const valueOf = (item, select) => item.dataset[select.dataset.by] ?? "";

  // A reader who has narrowed a list is printing for one desk, so paper gets nothing but that list.
  // If several are narrowed, one that is made for paper wins; otherwise the one touched last.
  const narrowedLists = new Set();
  const listForPaper = () => [...narrowedLists].find((list) => list.matches(".headed, [data-print-all]")) ?? [...narrowedLists].pop();

  function offerChoices(select, items) {
    const key = select.dataset.by;
    const labels = new Map();
    for (const item of items) {
      const value = valueOf(item, select);
      if (!labels.has(value)) {
        const badge = key === "verdict" && item.querySelector(".badge");
        labels.set(value, badge ? badge.textContent : value || select.dataset.blank);
      }
    }
    const choices = [...labels];
    if (key !== "verdict") choices.sort((a, b) => Tables.collator.compare(a[1], b[1]));
    for (const [value, label] of choices) select.add(new Option(label, value));
    select.hidden = choices.length < 2;
  }

  // Says how a list is narrowed at the head of each printed page. Each item may have its own head.
  function sayNarrowed(list, text) {
    if (!list.querySelector(".running")) list.prepend(element("div", { className: "running", textContent: Paper.stamp }));
    for (const head of list.querySelectorAll(".running")) {
      const place = head.querySelector(".narrowing") ?? head.appendChild(element("b", { className: "narrowing" }));
      place.textContent = text;
    }
  }

  function setUp(list) {
    const order = new Map([...list.querySelectorAll("[data-items]")].map((box) => [box, [...box.children]]));
    const items = [...order.values()].flat();
    const tools = list.querySelector(".tools");
    const search = tools?.querySelector("input");
    const selects = tools ? [...tools.querySelectorAll("select")] : [];
    const more = list.querySelector(".more");
    const looser = element("button", { type: "button", className: "looser", hidden: true });
    const elsewhere = element("p", { className: "elsewhere", role: "status", hidden: true });
    let limit = Number(list.dataset.list) || Infinity;
    let loose = false;
    let printing = false;

    // Names the choices under which a filter hides these matches.
    function sayElsewhere(matches, chosen) {
      elsewhere.textContent = chosen.flatMap((select) => {
        const values = new Set(matches.map((item) => valueOf(item, select)));
        const others = [...select.options].slice(1).filter((option) => !option.selected && values.has(option.value));
        return others.length ? fill(select.dataset.elsewhere ?? phrases.elsewhere, others.map((option) => option.text).join(", ")) : [];
      }).join(" ");
      elsewhere.hidden = elsewhere.textContent === "";
    }

    // Shows the best matches, or all of them with the best first. Returns how many those are.
    function show(score, chosen, most) {
      const passes = (item) => chosen.every((select) => valueOf(item, select) === select.value);
      const scores = new Map(items.map((item) => [item, passes(item) ? score?.(item) ?? Search.WORD : 0]));
      const best = Math.max(Search.WORD, ...scores.values());
      const least = loose ? 1 : best;
      sayElsewhere(score ? items.filter((item) => !passes(item) && score(item) >= best) : [], chosen);
      let found = 0;
      for (const [box, own] of order) {
        const ranked = loose ? [...own].sort((a, b) => scores.get(b) - scores.get(a)) : own;
        const present = [...box.children];
        if (ranked.some((item, at) => item !== present[at])) box.append(...ranked);
        for (const item of ranked) item.hidden = !(scores.get(item) >= least && ++found <= most);
      }
      const partial = [...scores.values()].filter((value) => value > 0 && value < least).length;
      Object.assign(looser, { hidden: partial === 0, textContent: fill(phrases.looser, figure(partial)) });
      return found;
    }

    function count(found, most, narrowed) {
      const status = more.querySelector("[role=status]");
      status.textContent = found === 0 ? status.dataset.none
        : fill(status.dataset.pattern, figure(Math.min(found, most)), figure(found > most ? found : items.length));
      more.hidden = found <= most && !narrowed;
      more.querySelector("button").hidden = found <= most;
    }

    function refresh() {
      const score = Search.scorer(search?.value ?? "");
      const chosen = selects.filter((select) => select.selectedIndex > 0);
      const narrowing = chosen.map((select) => select.selectedOptions[0].text);
      if (score) narrowing.push(fill(phrases.searched, search.value.trim()));
      const narrowed = narrowing.length > 0;
      const most = printing && (narrowed || list.dataset.printAll) ? Infinity : limit;
      const found = show(score, chosen, most);
      if (more) count(found, most, narrowed);
      if (narrowed || narrowedLists.has(list)) {
        sayNarrowed(list, narrowed ? fill(phrases.narrowed, narrowing.join(" · ")) : "");
        narrowedLists[narrowed ? "add" : "delete"](list);
        Paper.only(listForPaper() ?? null);
      }
      list.dispatchEvent(new CustomEvent("filtered", { detail: { searching: score !== null, narrowed } }));
    }

    function touched() {
      loose = false;
      if (narrowedLists.delete(list)) narrowedLists.add(list);
      refresh();
    }

    if (tools) {
      selects.filter((select) => select.length === 1).forEach((select) => offerChoices(select, items));
      tools.append(looser, elsewhere);
      tools.addEventListener("input", touched);
      selects.forEach((select) => select.addEventListener("change", () => {
        touched();
        if (Tables.narrow.matches) tools.scrollIntoView();
      }));
      tools.hidden = false;
    }
    looser.addEventListener("click", () => { loose = true; refresh(); });
    more?.querySelector("button").addEventListener("click", () => { limit = Infinity; refresh(); });
    for (const table of list.querySelectorAll("table[data-sortable]")) {
      Tables.makeSortable(table, (body, rows) => { order.set(body, rows); refresh(); });
    }
    // After Back or a reload the browser puts the reader's choices back, and sends no event of it.
    addEventListener("pageshow", () => { refresh(); setTimeout(refresh); });
    addEventListener("beforeprint", () => { printing = true; refresh(); });
    addEventListener("afterprint", () => { printing = false; refresh(); });
    refresh();
  }

  document.querySelectorAll("[data-list]").forEach(setUp);
})();
