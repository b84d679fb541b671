@param String kind
@param java.util.List<dev.docket.pens.view.PenDrawing.Caption> captions
<%-- A long name is narrowed to its pen, whatever font the reader has. --%>
<g class="${kind}">@for(var caption : captions)!{boolean wide = caption.text().length() > 6;}<text x="${caption.x()}" y="${caption.y()}" textLength="${wide ? "37" : null}" lengthAdjust="${wide ? "spacingAndGlyphs" : null}">${caption.text()}</text>@endfor</g>
