@param java.util.List<dev.docket.report.html.TableColumn> columns
@param java.util.List<dev.docket.report.html.TableCell> cells
@for(int i = 0; i < cells.size(); i++)!{var cell = cells.get(i);}<td class="${columns.get(i).styleOf(cell.text())}" data-sort="${cell.place()}">@if(cell.kept() == null)${cell.text()}@else@template.page.kept(text = cell.text(), content = cell.kept())@endif</td>@endfor
