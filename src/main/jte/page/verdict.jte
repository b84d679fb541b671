@param dev.docket.core.VerdictKind kind
@param dev.docket.report.wording.SectionFacts facts
@template.page.badge(severity = kind.severity(), name = kind.name(), label = facts.verdict(kind))
