@import dev.docket.pens.view.PenDrawing
@param PenDrawing drawing
@param dev.docket.report.wording.Words words
!{int side = PenDrawing.SIDE; int rows = drawing.rows().size(); int columns = drawing.columns().size();}
<svg class="pens${columns > 9 ? " broad" : ""}" viewBox="-24 -22 ${side * columns + 60} ${side * rows + 50}" width="${side * columns + 60}" role="img" aria-label="${words.say("layout", rows, columns, drawing.moves())}">
  <path class="over" d="${drawing.offQuota(1)}"/>
  <path class="under" d="${drawing.offQuota(-1)}"/>
  <path class="fences" d="${drawing.fences()}"/>
  <path class="closed" d="${drawing.closed()}"/>
  <path class="animals" d="${drawing.animals()}"/>
  <path class="animals movers" d="${drawing.movers()}"/>
  <path class="arrows" d="${drawing.arrows()}"/>
  @for(int row = 0; row < rows; row++)
    <text x="-12" y="${side * row + 25}">${row + 1}</text>
    @template.pens.surplus(x = side * columns + 18, y = side * row + 25, surplus = drawing.rows().surplus(row))
  @endfor
  @for(int column = 0; column < columns; column++)
    <text x="${side * column + 20}" y="-7">${column + 1}</text>
    @template.pens.surplus(x = side * column + 20, y = side * rows + 20, surplus = drawing.columns().surplus(column))
  @endfor
</svg>
