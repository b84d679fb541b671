"use strict";
// The page is whole without its scripts. This one scores the items of a list against a search.
//
// Accents, capitals and punctuation are ignored on both sides: each piece of text is reduced to its
// letters and digits, with a note of where its words began. So "davila" finds D'Ávila, and
// "1155500135" finds (11) 5550-0135.
const Search = (() => {
  const wordsOf = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().match(/\p{L}+|\p{N}+/gu) ?? [];
  const indexed = new WeakMap();

  function piece(node) {
    const edges = new Set([0]);
    let letters = "";
    for (const word of wordsOf(node.data)) edges.add((letters += word).length);
    return { letters, edges, namesIt: node.parentElement.closest(".who, .id, .phone") !== null };
  }

  function piecesOf(item) {
    if (!indexed.has(item)) {
      const walker = document.createTreeWalker(item, NodeFilter.SHOW_TEXT);
      const pieces = [];
      while (walker.nextNode()) {
        const unsearched = walker.currentNode.parentElement.closest("svg, button, details, .unsearched");
        if (!item.contains(unsearched)) pieces.push(piece(walker.currentNode));
      }
      indexed.set(item, pieces);
    }
    return indexed.get(item);
  }

  // Whole words beat the start of a word, which beats its middle. A name or an id beats a sentence,
  // so the surname Dias ranks above "40 dias".
  function scoreOfTerm(term, pieces) {
    let best = 0;
    for (const { letters, edges, namesIt } of pieces) {
      for (let at = letters.indexOf(term); at >= 0; at = letters.indexOf(term, at + 1)) {
        const startsWord = edges.has(at);
        const score = startsWord ? 3 + edges.has(at + term.length) + 2 * namesIt : 1 + namesIt;
        best = Math.max(best, score);
      }
    }
    // A spreadsheet may have dropped the leading zeros of a long number.
    return best === 0 && /^0+[1-9]\d{6,}$/.test(term) ? scoreOfTerm(term.replace(/^0+/, ""), pieces) : best;
  }

  // Returns a function that scores an item, 0 for no match; or null if nothing is searched for.
  function scorer(query) {
    const terms = query.split(/\s+/).map((typed) => wordsOf(typed).join("")).filter(Boolean);
    if (terms.length === 0) return null;
    return (item) => {
      const pieces = piecesOf(item);
      const scores = terms.map((term) => scoreOfTerm(term, pieces));
      const apart = scores.includes(0) ? 0 : scores.reduce((a, b) => a + b);
      // The spaces may be punctuation too, as in "000 104 211 50".
      return Math.max(apart, terms.length * scoreOfTerm(terms.join(""), pieces));
    };
  }

  return { scorer };
})();
