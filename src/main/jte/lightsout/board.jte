@import dev.docket.lightsout.RuleWords
@param dev.docket.lightsout.view.BoardCard card
@param dev.docket.report.Words words
!{var puzzle = card.puzzle(); var rules = puzzle.rules(); var picture = card.picture(); boolean plays = card.isPlayable();}
<div class="puzzle${card.isVast() ? " vast" : ""}" data-board="${plays ? puzzle.board().toString() : null}" data-solution="${plays ? card.answer().toString() : null}" data-target="${plays && puzzle.target() != null ? puzzle.target().toString() : null}" data-steps="${plays ? card.steps() : null}" data-unproven="${plays && !card.proven() ? "true" : null}" data-wrap="${plays && rules.wrap() ? "true" : null}">
  @if(card.hasAnswer())
    <details>
      <summary>${words.say(card.solvable() ? "solution" : "proof")}</summary>
      @if(!card.solvable())
        <p class="quiet">${words.say(card.proofCode(), rules.states())}</p>
      @elseif(rules.states() > 2)
        <p class="quiet">${words.say("solution-counts")}</p>
      @endif
    </details>
  @endif
  <svg class="board" viewBox="0 0 ${picture.width()} ${picture.height()}" width="${card.pixels()}" role="img" aria-label="${words.say("board", rules.size().rows(), rules.size().columns(), puzzle.lit())}">
    @template.lightsout.cells(picture = picture)
    <path class="taps" stroke-width="${rules.states() == 2 ? "4.5" : "7.6"}" d="${picture.dots(card.answer())}"/>
    @if(rules.states() > 2)
      <path class="times" d="${picture.digits(card.answer())}"/>
    @endif
  </svg>
  @if(puzzle.target() != null)
    <figure class="target quiet">
      <figcaption>${words.say("target")}</figcaption>
      <svg class="board" viewBox="0 0 ${picture.width()} ${picture.height()}" width="${card.pixels() / 2}" role="img" aria-label="${words.say("target")} ${puzzle.target().toString()}">
        @template.lightsout.cells(picture = card.targetPicture())
      </svg>
    </figure>
  @endif
  @if(!puzzle.isClassic())
    <p class="rules quiet">@for(var sentence : RuleWords.sentences(puzzle))${words.of(sentence, 600)} @endfor</p>
  @endif
</div>
