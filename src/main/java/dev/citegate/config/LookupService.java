package dev.citegate.config;

/** An outside service that knows of papers, or of pages that are gone. */
public enum LookupService {
  DOI("DOI_API_URL", "doi.org", "https://doi.org"),
  CROSSREF("CROSSREF_API_URL", "Crossref", "https://api.crossref.org"),
  DATACITE("DATACITE_API_URL", "DataCite", "https://api.datacite.org"),
  EUROPE_PMC("EUROPEPMC_API_URL", "Europe PMC", "https://www.ebi.ac.uk/europepmc/webservices/rest"),
  ARXIV("ARXIV_API_URL", "arXiv", "https://export.arxiv.org"),
  ARCHIVE("ARCHIVE_URL", "Wayback", "https://web.archive.org");

  private final String setting;
  private final String title;
  private final String publicUrl;

  LookupService(String setting, String title, String publicUrl) {
    this.setting = setting;
    this.title = title;
    this.publicUrl = publicUrl;
  }

  /** The name of the setting that holds its address. */
  public String setting() {
    return setting;
  }

  public String title() {
    return title;
  }

  String publicUrl() {
    return publicUrl;
  }
}
