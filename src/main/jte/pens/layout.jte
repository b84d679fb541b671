@import dev.docket.pens.Axis
@import dev.docket.pens.view.PenDrawing
@param PenDrawing drawing
@param dev.docket.report.Words words
!{int side = PenDrawing.SIDE; int type = drawing.type(); int base = 20 + type / 3; int rows = drawing.rows().size(); int columns = drawing.columns().size();}
!{var movers = drawing.movers(); boolean slanted = drawing.slantsLabels();}
!{String when = drawing.isAfter() ? "after" : "before";}
<figure class="${when}${drawing.isBroad() ? " broad" : ""}" style="--width:${drawing.width()}px;--least:${drawing.leastWidth()}px;--type:${type}px">
<figcaption>${words.say(when)}</figcaption>
<svg class="pens${drawing.isCrowded() ? " crowded" : ""}" viewBox="${drawing.viewBox()}" role="img" aria-label="${words.say("layout-" + when, rows, columns, movers.size())}">
  @if(!drawing.isAfter())
    <path class="over" d="${drawing.offQuota(1)}"/>
    <path class="under" d="${drawing.offQuota(-1)}"/>
  @endif
  <path class="fences" d="${drawing.fences()}"/>
  <path class="closed" d="${drawing.closed()}"/>
  <path class="animals" d="${drawing.animals()}"/>
  <path class="pinned" d="${drawing.pinned()}"/>
  @if(!drawing.isAfter())
    !{var destinations = drawing.destinations();}
    <path class="arrows" d="${drawing.arrows()}"/>
    <path class="animals ring" d="${PenDrawing.dots(destinations)}"/>
    <path class="animals hollow" d="${PenDrawing.dots(destinations)}"/>
    @template.pens.captions(kind = "destinations", captions = destinations)
  @endif
  <path class="animals movers" d="${PenDrawing.dots(movers)}"/>
  @template.pens.captions(kind = "numbers", captions = movers)
  @template.pens.captions(kind = "names", captions = drawing.names())
  @for(int row = 0; row < rows; row++)
    <text class="row-label" x="-6" y="${side * row + base}">${drawing.label(Axis.ROW, row)}</text>
    <text class="quota" x="${side * columns + 3 * type / 2}" y="${side * row + base}">${drawing.rows().quota(row).toString()}</text>
    @if(!drawing.isAfter())
      @template.pens.surplus(x = side * columns + 4 * type - 2, y = side * row + base, surplus = drawing.rows().surplus(row))
    @endif
  @endfor
  @for(int column = 0; column < columns; column++)
    @if(slanted)
      <text class="slanted" transform="translate(${side * column + 18} -6)rotate(-45)">${drawing.label(Axis.COLUMN, column)}</text>
    @else
      <text x="${side * column + 20}" y="-7">${drawing.label(Axis.COLUMN, column)}</text>
    @endif
    <text class="quota" x="${side * column + 20}" y="${side * rows + type + 4}">${drawing.columns().quota(column).toString()}</text>
    @if(!drawing.isAfter())
      @template.pens.surplus(x = side * column + 20, y = side * rows + 2 * type + 9, surplus = drawing.columns().surplus(column))
    @endif
  @endfor
</svg>
</figure>
