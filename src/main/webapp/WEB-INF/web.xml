<?xml version="1.0" encoding="UTF-8"?>
<!-- The listener registers our filter and servlets, so the server has nothing to scan for. -->
<web-app xmlns="https://jakarta.ee/xml/ns/jakartaee" version="6.0" metadata-complete="true">
  <absolute-ordering/>
  <listener>
    <listener-class>dev.citegate.app.Startup</listener-class>
  </listener>
  <error-page>
    <location>/WEB-INF/error</location>
  </error-page>
</web-app>
