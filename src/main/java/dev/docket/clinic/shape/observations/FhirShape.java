package dev.docket.clinic.shape.observations;

import dev.docket.input.bind.Binder;
import dev.docket.input.shape.RecordMaker;
import dev.docket.input.shape.RowFilter;
import dev.docket.input.shape.Shape;
import dev.docket.input.shape.TableHead;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** FHIR R4 as JSON: a Bundle, a single resource, or a resource on each line. */
public final class FhirShape implements Shape {
  /** The keys that only a resource, an entry of a Bundle, or a Bulk Data manifest has. */
  private static final Set<String> MARKS =
      Set.of(
          "resourceType",
          "resource.resourceType",
          "fullUrl",
          "request.method",
          "response.status",
          "requiresAccessToken");

  /** The keys that together mark a link of a Bundle, or a line of a bulk export's log. */
  private static final List<Set<String>> PAIRS =
      List.of(Set.of("relation", "url"), Set.of("exportId", "eventId"));

  private final Binder binder;
  private volatile RowFilter filter = RowFilter.of(Map.of());
  private @Nullable FhirResources resources;

  public FhirShape(Binder binder) {
    this.binder = binder;
  }

  @Override
  public String name() {
    return "fhir";
  }

  @Override
  public boolean makesFragments() {
    return true;
  }

  @Override
  public boolean isListOfRecords(String key) {
    return key.equals("entry") || key.equals("link");
  }

  /** The columns that a filter can name are those of each Patient. */
  @Override
  public boolean takesFilter(RowFilter given) {
    filter = given;
    return true;
  }

  @Override
  public @Nullable RecordMaker claim(TableHead head) {
    boolean marked =
        head.names().stream().anyMatch(MARKS::contains)
            || PAIRS.stream().anyMatch(head.names()::containsAll);
    // A table of visits that was flattened from FHIR may still have such a column.
    return marked && !head.plain().isSelfEvident() ? resources() : null;
  }

  private synchronized @Nullable FhirResources resources() {
    if (resources == null && ObservationBinder.hasEvaluator(binder)) {
      resources = new FhirResources(binder, () -> filter);
    }
    return resources;
  }
}
