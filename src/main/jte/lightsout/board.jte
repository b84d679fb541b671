@import dev.docket.lightsout.view.BoardPicture
@param BoardPicture board
@param dev.docket.report.wording.Words words
!{int rows = board.lights().rows(); int columns = board.lights().columns();}
!{int width = BoardPicture.SIDE * columns; int height = BoardPicture.SIDE * rows;}
<div class="puzzle${columns > 24 ? " vast" : ""}" data-board="${board.isPlayable() ? board.lights().toString() : null}" data-solution="${board.isPlayable() ? board.answer().toString() : null}">
  @if(board.hasAnswer())
    <details>
      <summary>${words.say(board.solvable() ? "solution" : "proof")}</summary>
      @if(!board.solvable())
        <p class="quiet">${words.say("proof-about")}</p>
      @endif
    </details>
  @endif
  <svg class="board" viewBox="0 0 ${width} ${height}" width="${columns * Math.max(6, Math.min(42, (columns > 24 ? 640 : 320) / board.longestSide()))}" role="img" aria-label="${words.say("board", rows, columns, board.lights().count())}">
    <path class="lit" d="${board.lit()}"/>
    <path class="lattice" d="${board.lattice()}"/>
    <path class="taps" d="${board.marks()}"/>
  </svg>
</div>
