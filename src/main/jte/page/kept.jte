@param String text
@param dev.docket.report.KeptColumns.Content content
@for(var stretch : dev.docket.report.html.PhoneLinks.cut(text, content))@if(stretch.dialled().isEmpty())${stretch.text()}@else<a class="phone" href="tel:${stretch.dialled()}">${stretch.text()}</a>@endif@endfor