package dev.docket.clinic.record.timeline;

import dev.docket.weightgain.GainRules;

/** What a job's options say about a weighing: how to assess it, and when to doubt it. */
public record WeighingRules(GainRules assessment, WeightTrust trust) {}
