package dev.citegate.config;

/** An outside service that knows of papers, or of pages that are gone. */
public enum LookupService {
  DOI("DOI_API_URL", "doi.org"),
  CROSSREF("CROSSREF_API_URL", "Crossref"),
  DATACITE("DATACITE_API_URL", "DataCite"),
  EUROPE_PMC("EUROPEPMC_API_URL", "Europe PMC"),
  ARXIV("ARXIV_API_URL", "arXiv"),
  ARCHIVE("ARCHIVE_URL", "Wayback");

  private final String setting;
  private final String title;

  LookupService(String setting, String title) {
    this.setting = setting;
    this.title = title;
  }

  /** The name of the setting that holds its address. */
  public String setting() {
    return setting;
  }

  public String title() {
    return title;
  }
}
