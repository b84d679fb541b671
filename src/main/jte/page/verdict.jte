@param dev.docket.core.VerdictKind kind
@param dev.docket.report.SectionFacts facts
@template.page.badge(severity = kind.severity(), name = kind.name(), label = facts.verdict(kind))
