"use strict";
// The page is whole without its scripts. This one scores the items of a list against a search.
//
// Accents, capitals and punctuation are ignored on both sides: each piece of text is reduced to its
// letters and digits, with a note of where its words began. So "davila" finds D'Ávila, and
// "1155500135" finds (11) 5550-0135.
const Search = (() => {
  const wordsOf = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().match(/\p{L}+|\p{N}+/gu) ?? [];
  const [PARTIAL, WORD, NAME] = [1, 2, 4];
  const indexed = new WeakMap();

  function piece(node) {
    const edges = new Set([0]);
    let letters = "";
    for (const word of wordsOf(node.data)) edges.add((letters += word).length);
    const within = (selector) => node.parentElement.closest(selector) !== null;
    return {
      letters,
      edges,
      namesIt: within(".who, .id, .phone"),
      isPhone: within(".phone"),
      isSentence: within(".prose, .finding, .why, .caution, .pressure, .contact"),
    };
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

  // One side may lack the country code or the area code.
  function samePhone(a, b) {
    const [shorter, longer] = [a, b].map((digits) => digits.replace(/^0+/, "")).sort((x, y) => x.length - y.length);
    return shorter.length >= 8 && /^\d{8,15}$/.test(longer) && longer.endsWith(shorter);
  }

  // Whole words beat the start of a word. A name or an id beats other text, so the surname Dias
  // ranks above "40 dias". The middle of a word is only a partial match.
  function scoreOfTerm(term, pieces) {
    let best = 0;
    for (const { letters, edges, namesIt, isPhone } of pieces) {
      if (isPhone && samePhone(term, letters)) return NAME + 1;
      for (let at = letters.indexOf(term); at >= 0; at = letters.indexOf(term, at + 1)) {
        best = Math.max(best, edges.has(at) ? (namesIt ? NAME : WORD) + edges.has(at + term.length) : PARTIAL);
      }
    }
    // A spreadsheet may have dropped the leading zeros of a long number.
    return best === 0 && /^0+[1-9]\d{6,}$/.test(term) ? scoreOfTerm(term.replace(/^0+/, ""), pieces) : best;
  }

  // Words that stand apart are as good as the weakest, and their mean breaks ties. A name does not
  // go on in a sentence: "Maria Dias" is only a partial match for a Maria who is "8 dias" late.
  function scoreApart(terms, pieces) {
    const scores = terms.map((term) => scoreOfTerm(term, pieces));
    const labels = pieces.filter(({ isSentence }) => !isSentence);
    const mixed = Math.max(...scores) >= NAME && terms.some((term) => scoreOfTerm(term, labels) < WORD);
    const weakest = Math.min(...scores, mixed ? PARTIAL : Infinity);
    return weakest + (weakest && scores.reduce((a, b) => a + b) / terms.length / 10);
  }

  // Returns a function that scores an item, or null if nothing is searched for. A score of 0 is no
  // match, and one below WORD is a partial match.
  function scorer(query) {
    const terms = query.split(/\s+/).map((typed) => wordsOf(typed).join("")).filter(Boolean);
    if (terms.length === 0) return null;
    return (item) => {
      const pieces = piecesOf(item);
      // A phrase such as "5 taps" beats its words apart. A name does not, so "Ana Campos" also
      // finds Ana Maria Campos.
      const phrase = scoreApart([terms.join("")], pieces);
      return Math.max(scoreApart(terms, pieces), phrase >= WORD && phrase < NAME ? phrase + 0.5 : phrase);
    };
  }

  return { scorer, WORD };
})();
