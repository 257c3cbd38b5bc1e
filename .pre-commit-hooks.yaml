- id: citegate
  name: Check citations with Citegate
  description: Checks each cited sentence against its sources. Needs a JDK 21 or newer, and Maven.
  entry: run check
  language: script
  types: [markdown]
  # Each process would load the models for itself.
  require_serial: true
