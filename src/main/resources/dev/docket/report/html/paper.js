// Decides what goes on paper: the whole page, or one part of it alone.
const Paper = (() => {
  const stamp = [...document.querySelectorAll(".top h1, .top p")].map((part) => part.textContent).join(" · ");
  let standing = null;
  let openedForPrint = [];

  // The style sheet hides whatever stands beside the path from the page down to the part.
  function mark(part) {
    for (const old of document.querySelectorAll(".on-paper, .holds-paper")) old.classList.remove("on-paper", "holds-paper");
    part?.classList.add("on-paper");
    for (let holder = part?.parentElement; holder && holder !== document.body; holder = holder.parentElement) {
      holder.classList.add("holds-paper");
    }
  }

  // Makes the browser's own Print give this part alone; null gives the whole page.
  function only(part) {
    if (part !== standing) mark(standing = part);
  }

  function printOnce(part, done) {
    mark(part);
    addEventListener("afterprint", () => {
      mark(standing);
      done?.();
    }, { once: true });
    print();
  }

  for (const button of document.querySelectorAll("button[data-print-only]")) {
    button.hidden = false;
    button.addEventListener("click", () => printOnce(document.getElementById(button.dataset.printOnly)));
  }
  addEventListener("beforeprint", () => {
    openedForPrint.push(...document.querySelectorAll("details[data-print]:not([open])"));
    openedForPrint.forEach((details) => { details.open = true; });
  });
  addEventListener("afterprint", () => {
    openedForPrint.forEach((details) => { details.open = false; });
    openedForPrint = [];
  });
  document.documentElement.style.setProperty("--stamp", JSON.stringify(stamp));

  return { only, printOnce, stamp };
})();
