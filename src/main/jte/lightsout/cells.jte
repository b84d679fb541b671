@import dev.docket.lightsout.view.BoardPicture
@param BoardPicture picture
<path class="off" d="${picture.openCells()}"/>
@for(int state = 1; state < picture.states(); state++)
  <path class="lit" fill="${BoardPicture.colour(state)}" d="${picture.cellsIn(state)}"/>
@endfor
<path class="lattice" d="${picture.lattice()}"/>
@if(picture.states() > 2)
  <path class="digits" d="${picture.stateDigits()}"/>
@endif
