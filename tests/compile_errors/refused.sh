#!/usr/bin/env bash
# The compiler must refuse with one error, within 25 lines that match the pattern. usage: refused.sh PATTERN COMMAND...
said=$("${@:2}" 2>&1) && exit 1
echo "$said"
[[ $(head -n 25 <<<"$said") =~ $1 ]] && (($(grep -c 'error:' <<<"$said") == 1))
