#!/usr/bin/env bash
# The grammar on each format's page is what the program prints. usage: docs_test.sh QUERN DOCS
set -eu
for page in caos:caos-syntax wad:wad; do
    diff <(sed -n '/^<!-- layout -->$/,/^<!-- end -->$/p' "$2/formats/${page%:*}.md" | sed '1d;$d') <("$1" grammar --format "${page#*:}")
done
diff <(sed -n '/^```ebnf$/,/^```$/p' "$2/formats/quake.md" | sed '1d;$d') <("$1" grammar --format quake-map)
diff <(sed -n '/^```ebnf$/,/^```$/p' "$2/formats/json.md" | sed '1d;$d') <("$1" grammar --format json)
