@param String text
<li>${text}</li>
