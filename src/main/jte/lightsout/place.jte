@param String anchor
@param String place
<p class="quiet place" id="${anchor}">${place}</p>
