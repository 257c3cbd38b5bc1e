<?xml version="1.0" encoding="UTF-8"?>
<!-- EclipseLink validates this file, against its own copy of the schema named here. -->
<persistence xmlns="https://jakarta.ee/xml/ns/persistence" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
             xsi:schemaLocation="https://jakarta.ee/xml/ns/persistence persistence_3_0.xsd" version="3.0">
  <persistence-unit name="citegate" transaction-type="RESOURCE_LOCAL">
    <exclude-unlisted-classes>false</exclude-unlisted-classes>
    <!-- Other nodes write the same rows. -->
    <shared-cache-mode>NONE</shared-cache-mode>
    <validation-mode>NONE</validation-mode>
    <properties>
      <property name="eclipselink.target-database" value="PostgreSQL"/>
      <property name="eclipselink.target-server" value="None"/>
      <property name="eclipselink.weaving" value="false"/>
      <!-- Its own log would hold bound values; faults reach ours as exceptions. -->
      <property name="eclipselink.logging.level" value="OFF"/>
      <property name="eclipselink.logging.parameters" value="false"/>
    </properties>
  </persistence-unit>
</persistence>
