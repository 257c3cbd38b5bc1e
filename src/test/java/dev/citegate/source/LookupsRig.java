package dev.citegate.source;

import dev.citegate.error.Warning;
import dev.citegate.source.lookup.Lookups;
import dev.citegate.source.lookup.ServiceStandIns;
import dev.citegate.source.lookup.service.LookupTable;
import dev.citegate.work.Deadline;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;

/** Look-ups over a {@link SourcesRig}, on whose fake internet every host is the test's own site. */
final class LookupsRig {
  static final String SERVICES = "http://services.example";

  final ServiceStandIns services;
  final LookupTable table;
  final Lookups lookups;
  private final SourcesRig rig;

  LookupsRig(SourcesRig rig) {
    this.rig = rig;
    services = new ServiceStandIns(rig.site, SERVICES);
    table = new LookupTable(rig::settings, SourcesRig.DATABASE);
    table.forgetAll();
    lookups = on(rig.sources);
    set();
  }

  Lookups on(WebSources node) {
    return new Lookups(rig::settings, node, table, rig.cpu);
  }

  void set(String... namesAndValues) {
    rig.set(services.settings(namesAndValues));
  }

  Consultation consult(String url, String entry) {
    return lookups.consult(
        url, entry, SourcesRig.HOUR, Deadline.after(Duration.ofSeconds(30)), Supplier::get);
  }

  static List<String> codes(Consultation found) {
    return found.warnings().stream().map(Warning::code).toList();
  }
}
