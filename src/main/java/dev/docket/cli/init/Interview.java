package dev.docket.cli.init;

import dev.docket.core.Declaration;
import dev.docket.core.Language;
import dev.docket.core.Message;
import dev.docket.core.Option;
import dev.docket.core.Question;
import dev.docket.job.Job;
import dev.docket.job.JobKeys;
import dev.docket.report.QuestionFacts;
import dev.docket.weightgain.WeightGainEvaluator;
import java.io.IOException;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Completes a draft: it settles the readings' questions, and then what no file can tell. */
public record Interview(Draft draft, Dialogue dialogue) {
  private static final String STANDARD = "standard";

  /** One zone for each of Brazil's offsets, with the most populous first. */
  private static final List<String> ZONES =
      List.of("America/Sao_Paulo", "America/Manaus", "America/Rio_Branco", "America/Noronha");

  /** Returns whether the draft is now a job that reads the files. If not, it has said why. */
  public boolean complete(Survey first) throws IOException {
    dialogue.describe(first);
    Survey survey = first;
    Set<Message> asked = new HashSet<>();
    // An answer may raise a further question.
    while (!dialogue.questions(survey).isEmpty()) {
      if (!answerAll(dialogue.questions(survey), asked)) {
        return false;
      }
      survey = draft.propose();
    }
    if (survey.records() == 0) {
      dialogue.explain(survey);
      return false;
    }
    draft.pinColumns(survey);
    dialogue.describe(draft.job());
    return askStandard(survey) && askZone(survey);
  }

  private boolean answerAll(List<QuestionFacts> questions, Set<Message> asked) throws IOException {
    if (!dialogue.attended()) {
      questions.forEach(dialogue::showWithFlags);
      dialogue.say("init-unanswered");
      return false;
    }
    for (QuestionFacts facts : questions) {
      if (!asked.add(facts.headline())) {
        dialogue.say("init-conflict", facts.files());
        return false;
      }
      Optional<Question.Answer> answer = dialogue.ask(facts);
      if (answer.isEmpty()) {
        return false;
      } else if (!draft.take(answer.get())) {
        dialogue.say("init-conflict", facts.files());
        return false;
      }
    }
    return true;
  }

  private boolean askStandard(Survey survey) throws IOException {
    Job job = draft.job();
    if (!survey.isOfVisits() || job.find(JobKeys.OPTIONS).orElseThrow().containsKey(STANDARD)) {
      return true;
    }
    Declaration gain = new WeightGainEvaluator().declaration();
    Option option =
        gain.options().stream().filter(one -> one.name().equals(STANDARD)).findAny().orElseThrow();
    boolean brazilian = survey.isESus() || job.language() == Language.PT_BR;
    Optional<String> chosen =
        dialogue.choose(
            "init-standard",
            option.choices(),
            name -> name + ": " + gain.label(STANDARD + "." + name, job.language()),
            brazilian ? "brazil-2022" : option.defaultValue());
    chosen.ifPresent(name -> draft.set(JobKeys.OPTIONS, Map.of(STANDARD, name)));
    return chosen.isPresent();
  }

  private boolean askZone(Survey survey) throws IOException {
    if (!survey.isESus() || draft.job().find(JobKeys.TIME_ZONE).isPresent()) {
      return true;
    }
    // A server often keeps UTC, so the computer's zone counts only if it has one of these offsets.
    ZoneOffset here = OffsetDateTime.now(ZoneId.systemDefault()).getOffset();
    String likely =
        ZONES.stream()
            .filter(zone -> OffsetDateTime.now(ZoneId.of(zone)).getOffset().equals(here))
            .findFirst()
            .orElse(ZONES.get(0));
    Optional<String> chosen = dialogue.choose("init-zone", ZONES, zone -> zone, likely);
    chosen.ifPresent(zone -> draft.set(JobKeys.TIME_ZONE, zone));
    return chosen.isPresent();
  }
}
