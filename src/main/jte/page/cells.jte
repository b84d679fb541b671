@param java.util.List<dev.docket.report.html.TableColumn> columns
@param java.util.List<String> cells
@for(int i = 0; i < cells.size(); i++)<td class="${columns.get(i).styleOf(cells.get(i))}">${cells.get(i)}</td>@endfor
