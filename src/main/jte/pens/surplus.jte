@param int x
@param int y
@param int surplus
@if(surplus != 0)
  <text class="${surplus > 0 ? "plus" : "minus"}" x="${x}" y="${y}">${surplus > 0 ? "+" : "−"}${Math.abs(surplus)}</text>
@endif
