@param java.util.List<dev.docket.report.html.TableColumn> columns
@param java.util.List<dev.docket.report.html.TableCell> cells
<tr>@template.page.cells(columns = columns, cells = cells)</tr>
