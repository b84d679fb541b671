@param String kind
@param java.util.List<dev.docket.pens.view.PenDrawing.Caption> captions
<g class="${kind}">@for(var caption : captions)<text x="${caption.x()}" y="${caption.y()}">${caption.text()}</text>@endfor</g>
