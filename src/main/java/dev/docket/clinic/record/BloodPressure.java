package dev.docket.clinic.record;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** A blood pressure as the export wrote it, such as {@code 110/70 mmHg}. It is only shown. */
public record BloodPressure(String text, @Nullable LocalDate date) {}
