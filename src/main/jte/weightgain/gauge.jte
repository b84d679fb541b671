@param int from
@param int to
@param int at
@param String verdict
@param String caption
<figure class="gauge">
  <svg viewBox="-8 -8 216 16" aria-hidden="true">
    <path class="rule" d="M0 0h200"/>
    <path class="band" d="M${from}-5H${to}v10H${from}z"/>
    <path class="mark is-${verdict}" d="M${at} 0${verdict.equals("excessive") ? "m0-7l7 12h-14z" : "m0 7l7-12h-14z"}"/>
  </svg>
  <figcaption class="quiet">${caption}</figcaption>
</figure>
