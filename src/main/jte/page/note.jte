@param String text
<p class="quiet">${text}</p>
