@param java.util.List<dev.docket.report.html.TableColumn> columns
@param java.util.List<String> cells
@for(int i = 0; i < cells.size(); i++)<td class="${cells.get(i).isEmpty() ? "" : columns.get(i).style()}">${cells.get(i)}</td>@endfor
