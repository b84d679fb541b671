@param dev.docket.report.Words words
@param java.util.Collection<String> chapters = java.util.List.of()
<%-- The script fills the lists from the items, and shows those that offer a choice. --%>
<div class="tools" hidden>
  <input type="search" placeholder="${words.say("search")}" aria-label="${words.say("search")}">
  <select data-by="verdict" aria-label="${words.say("column.verdict")}"><option>${words.say("all-verdicts")}</option></select>
  <select data-by="group" aria-label="${words.say("group")}" data-blank="${words.say("no-group")}"><option>${words.say("all-groups")}</option></select>
  @if(chapters.size() > 1)
    <select data-by="chapter" aria-label="${words.say("chapter")}"><option>${words.say("all-chapters")}</option>@for(String chapter : chapters)<option value="${chapter}">${chapter.isEmpty() ? words.say("no-chapter") : chapter}</option>@endfor</select>
  @endif
</div>
