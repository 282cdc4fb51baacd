#!/usr/bin/env bash
# The grammar on each format's page is what the program prints. usage: docs_test.sh QUERN DOCS
set -eu
for page in caos:caos-syntax wad:wad; do
    diff <(sed -n '/^<!-- layout -->$/,/^<!-- end -->$/p' "$2/formats/${page%:*}.md" | sed '1d;$d') <("$1" grammar --format "${page#*:}")
done
for page in quake:quake-map json:json xcs:xcs; do
    diff <(sed -n '/^```ebnf$/,/^```$/p' "$2/formats/${page%:*}.md" | sed '1d;$d') <("$1" grammar --format "${page#*:}")
done
