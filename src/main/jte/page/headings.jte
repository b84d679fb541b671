@param java.util.List<dev.docket.report.html.TableColumn> columns
@for(var column : columns)<th class="${column.style()}">${column.heading()}</th>@endfor
