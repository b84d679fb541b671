@import dev.docket.core.Messages
@param dev.docket.report.FileFacts file
!{var words = file.words();}
<tr>
  <td class="name">${file.name()}</td>
  <td>@template.page.badge(severity = file.severity(), name = "file", label = file.status())</td>
  <td class="num">${words.of(file.counts().cases())}</td>
  <td class="num">${words.of(file.counts().rejected())}</td>
  <td class="wide">
    @if(!file.remarks().isEmpty())
      <p>${Messages.excerpt(String.join(" ", file.remarks()), 2000)}</p>
    @endif
    <p class="quiet">${Messages.excerpt(String.join(" · ", file.detected()), 2000)}</p>
    @if(!file.columns().isEmpty())
      <details><summary>${words.say("column.columns")}</summary> ${Messages.excerpt(String.join(" · ", file.columns()), 2000)}</details>
    @endif
  </td>
</tr>
