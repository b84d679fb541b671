@param java.util.List<String> parts
@param dev.docket.report.Words words
@if(!parts.isEmpty())
  <p class="legend">
    @for(String part : parts)
      <span class="part of-${part}">${words.say("part." + part)}</span>
    @endfor
  </p>
@endif
