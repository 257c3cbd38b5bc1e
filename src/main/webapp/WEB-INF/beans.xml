<?xml version="1.0" encoding="UTF-8"?>
<!-- dev.citegate.app.Citegate wires everything through constructors. -->
<beans xmlns="https://jakarta.ee/xml/ns/jakartaee" version="4.0" bean-discovery-mode="none"/>
