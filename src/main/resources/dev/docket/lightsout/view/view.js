// Turns the drawing of each small board into buttons that play it.
(() => {
  const game = document.getElementById("game");
  const say = (key, ...values) => values.reduce((text, v, i) => text.replace(`%${i + 1}`, v), game.dataset[key]);
  const bits = (text) => [...text.replaceAll("/", "")].map((bit) => bit === "1");

  function makePlayable(puzzle) {
    const columns = puzzle.dataset.board.split("/")[0].length;
    const par = bits(puzzle.dataset.solution).filter(Boolean).length;
    const board = Object.assign(document.createElement("div"), { className: "board" });
    const progress = Object.assign(document.createElement("p"), { className: "progress" });
    const status = document.createElement("span");
    const again = Object.assign(document.createElement("button"), { type: "button", textContent: say("again") });
    let lit, toTap, taps;

    const cells = bits(puzzle.dataset.board).map((_, at) => {
      const cell = Object.assign(document.createElement("button"), { type: "button", tabIndex: at === 0 ? 0 : -1 });
      cell.setAttribute("aria-label", say("cell", Math.floor(at / columns) + 1, at % columns + 1));
      cell.addEventListener("click", () => tap(at));
      cell.addEventListener("keydown", (event) => {
        const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
        if (step) {
          event.preventDefault();
          cells[at + step]?.focus();
        }
      });
      return cell;
    });

    function show() {
      const won = !lit.includes(true);
      cells.forEach((cell, at) => {
        cell.setAttribute("aria-pressed", lit[at]);
        cell.classList.toggle("tap", toTap[at] && !won);
      });
      puzzle.classList.toggle("won", won);
      status.textContent = taps === 0 ? "" : say(!won ? "taps" : taps <= par ? "best" : "won", taps, par);
      again.hidden = taps === 0;
    }

    // Taps cancel in pairs, so toggling the tapped cell keeps the marks a solution of what is left.
    function tap(at) {
      if (!lit.includes(true)) return;
      const column = at % columns;
      const beside = [at, at - columns, at + columns, column > 0 ? at - 1 : -1, column < columns - 1 ? at + 1 : -1];
      beside.filter((i) => i >= 0 && i < lit.length).forEach((i) => { lit[i] = !lit[i]; });
      toTap[at] = !toTap[at];
      taps++;
      show();
    }

    function start() {
      [lit, toTap, taps] = [bits(puzzle.dataset.board), bits(puzzle.dataset.solution), 0];
      show();
    }

    const drawing = puzzle.querySelector("svg");
    board.style.width = `${drawing.getAttribute("width")}px`;
    board.style.gridTemplateColumns = `repeat(${columns}, 1fr)`;
    board.setAttribute("role", "group");
    board.append(...cells);
    status.setAttribute("role", "status");
    again.addEventListener("click", () => {
      start();
      cells[0].focus();
    });
    progress.append(status, again);
    drawing.replaceWith(board, progress);
    game.lastElementChild.hidden = false;
    start();
  }

  document.querySelectorAll(".puzzle[data-board]").forEach(makePlayable);
})();
