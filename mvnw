#!/usr/bin/env bash
# Maven on the JDK that this project needs.
exec mvn "$@"
