@param dev.docket.report.CountTable.Row row
@param int place
@param dev.docket.report.Words words
<tr><th scope="row" data-sort="${place}">${dev.docket.report.html.Shortened.text(row.label())}</th><td>${words.of(row.cases())}</td>@for(long count : row.counts().values())<td class="${count == 0 ? "none" : ""}">${words.of(count)}</td>@endfor<td>@if(row.anyJudged())${words.percent(row.needAttention(), row.cases())} <span class="meter"><i style="width:${100 * row.needAttention() / Math.max(1, row.cases())}%"></i></span>@endif</td></tr>
