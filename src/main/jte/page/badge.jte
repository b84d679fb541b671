@param dev.docket.core.Severity severity
@param String name
@param String label
<span class="badge ${severity.name().toLowerCase(java.util.Locale.ROOT)} is-${name}">${label}</span>
