@param java.util.List<dev.docket.report.CountTable.Row> worst
@param dev.docket.report.Words words
<div class="panel faulty-groups">
  <h3>${words.say("faulty-groups")}</h3>
  <table>
    @for(var group : worst)
      <tr>
        <th scope="row">${dev.docket.report.html.Shortened.text(group.label())}</th>
        <td class="num">${words.say("off-in", group.needAttention(), group.cases())}</td>
        <td class="share"><i class="attention" style="width:${100 * group.needAttention() / worst.get(0).needAttention()}%"></i></td>
      </tr>
    @endfor
  </table>
</div>
