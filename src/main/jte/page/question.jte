@import dev.docket.report.AnswerText
@param dev.docket.report.QuestionFacts facts
@param boolean forTeam = false
!{var words = facts.words();}
<div class="panel question">
  <p><strong>${words.of(facts.headline())}</strong></p>
  @for(String line : facts.values())
    <p class="quiet">${line}</p>
  @endfor
  @if(forTeam)
    <p>${words.say("question-pass-on")}</p>
  @else
    <p>${words.say("question-how")}</p>
    <div class="scroll" tabindex="0">
      <table>
        <thead>
          <tr><th>${words.say("answer")}</th><th>${words.say("answer-job")}</th><th>${words.say("answer-flag")}</th></tr>
        </thead>
        <tbody>
          @for(var answer : facts.answers())
            <tr>
              <td>${words.of(answer.meaning())}</td>
              <td><code>${AnswerText.jobLine(answer)}</code></td>
              <td><code>${AnswerText.flag(answer)}</code></td>
            </tr>
          @endfor
        </tbody>
      </table>
    </div>
    <p>${facts.likewise().orElse("")}</p>
  @endif
</div>
