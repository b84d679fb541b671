@import dev.docket.report.wording.Words
@param dev.docket.report.wording.FileFacts file
!{var words = file.words();}
<tr>
  <td class="name">${file.name()}</td>
  <td>@template.page.badge(severity = file.severity(), name = "file", label = file.status())</td>
  <td class="num">${words.of(file.counts().cases())}</td>
  <td class="num">${words.of(file.counts().rejected())}</td>
  <td class="wide">
    @if(!file.remarks().isEmpty())
      <p>${Words.shorten(String.join(" ", file.remarks()), 2000)}</p>
    @endif
    <p class="quiet">${Words.shorten(String.join(" · ", file.detected()), 2000)}</p>
    @if(!file.columns().isEmpty())
      <details><summary>${words.say("column.columns")}</summary> ${Words.shorten(String.join(" · ", file.columns()), 2000)}</details>
    @endif
  </td>
</tr>
