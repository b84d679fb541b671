// Turns the drawing of each small board into buttons that play it.
(() => {
  const game = document.getElementById("game");
  const say = (key, ...values) => values.reduce((text, v, i) => text.replace(`%${i + 1}`, v), game.dataset[key]);
  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
  // A hole becomes null.
  const digits = (text) => [...text.replaceAll("/", "")].map((cell) => (cell === "x" ? null : Number(cell)));
  const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

  function makePlayable(puzzle) {
    const data = puzzle.dataset;
    const drawing = puzzle.querySelector("svg");
    const colours = ["", ...[...drawing.querySelectorAll(".lit")].map((path) => path.getAttribute("fill"))];
    const states = colours.length;
    const first = digits(data.board);
    const target = data.target ? digits(data.target) : first.map((state) => (state === null ? null : 0));
    const columns = data.board.split("/")[0].length;
    const rows = first.length / columns;
    const steps = data.steps.split(" ").map((step) => step.split(",").map(Number));
    const par = digits(data.solution).reduce((sum, times) => sum + times, 0);
    const board = element("div", { className: "board" });
    const progress = element("p", { className: "progress" });
    const status = element("span");
    const again = element("button", { type: "button", textContent: say("again") });
    let lights, toTap, taps;

    // Returns the cell that a step leads to; undefined past an edge that does not wrap.
    function stepFrom(at, [down, right]) {
      const [row, column] = [Math.floor(at / columns) + down, (at % columns) + right];
      if (data.wrap) return ((row + rows) % rows) * columns + ((column + columns) % columns);
      return row >= 0 && row < rows && column >= 0 && column < columns ? row * columns + column : undefined;
    }

    const cells = first.map((state, at) => {
      if (state === null) return element("span");
      const cell = element("button", { type: "button", tabIndex: -1 });
      cell.addEventListener("click", () => tap(at));
      // Only the cell that last had the focus is a tab stop, so Tab and Shift+Tab leave the board.
      cell.addEventListener("focus", () => buttons.forEach((other) => { other.tabIndex = other === cell ? 0 : -1; }));
      cell.addEventListener("keydown", (event) => {
        const arrow = ARROWS[event.key];
        if (!arrow) return;
        event.preventDefault();
        let next = stepFrom(at, arrow);
        while (first[next] === null) next = stepFrom(next, arrow);
        cells[next]?.focus();
      });
      return cell;
    });
    const buttons = cells.filter((_, at) => first[at] !== null);
    const isWon = () => lights.every((state, at) => state === target[at]);

    function show() {
      const won = isWon();
      cells.forEach((cell, at) => {
        if (first[at] === null) return;
        const place = say("cell", Math.floor(at / columns) + 1, (at % columns) + 1);
        cell.setAttribute("aria-label", states === 2 ? place : say("state", place, lights[at]));
        cell.style.background = colours[lights[at]];
        cell.classList.toggle("tap", toTap[at] > 0 && !won);
        if (states === 2) {
          cell.setAttribute("aria-pressed", lights[at] === 1);
        } else {
          cell.textContent = lights[at] || "";
          cell.dataset.times = toTap[at];
        }
      });
      puzzle.classList.toggle("won", won);
      const ending = data.unproven ? "known" : taps <= par ? "best" : "won";
      status.textContent = taps === 0 ? "" : say(won ? ending : "taps", taps, par);
      again.hidden = taps === 0;
    }

    // A full round of taps on a cell cancels, so one fewer there is a solution of what is left.
    function tap(at) {
      if (isWon()) return;
      for (const reached of steps.map((step) => stepFrom(at, step))) {
        if (typeof lights[reached] === "number") lights[reached] = (lights[reached] + 1) % states;
      }
      toTap[at] = (toTap[at] + states - 1) % states;
      taps++;
      show();
    }

    function start() {
      [lights, toTap, taps] = [[...first], digits(data.solution), 0];
      show();
    }

    board.style.width = `${drawing.getAttribute("width")}px`;
    board.style.gridTemplateColumns = `repeat(${columns}, 1fr)`;
    board.setAttribute("role", "group");
    board.setAttribute("aria-label", drawing.getAttribute("aria-label"));
    board.append(...cells);
    buttons[0].tabIndex = 0;
    status.setAttribute("role", "status");
    again.addEventListener("click", () => {
      start();
      buttons[0].focus();
    });
    progress.append(status, again);
    drawing.replaceWith(board, progress);
    game.lastElementChild.hidden = false;
    start();
  }

  document.querySelectorAll(".puzzle[data-board]").forEach(makePlayable);
})();

// Leads from the audit to a board, even one that the gallery has folded or filtered away.
for (const link of document.querySelectorAll("#audit a")) {
  const card = document.getElementById(link.hash.slice(1))?.closest(".card");
  if (!card) {
    link.replaceWith(link.textContent);
    continue;
  }
  link.addEventListener("click", () => {
    if (!card.hidden) return;
    const gallery = card.closest(".gallery");
    gallery.querySelector(".tools input").value = "";
    for (const select of gallery.querySelectorAll(".tools select")) select.selectedIndex = 0;
    gallery.querySelector(".more button").click();
  });
}
