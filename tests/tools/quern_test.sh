#!/usr/bin/env bash
# Runs the quern program as a user would. usage: quern_test.sh QUERN SAMPLES
set -u
quern=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp "$2"/* "$work" && cd "$work" || exit 1
failures=0

# expect CODE PATTERN COMMAND: the command exits with the code, and all that it prints matches the glob pattern.
expect() {
    local printed code
    printed=$(eval "${*:3}" 2>&1)
    code=$?
    # shellcheck disable=SC2053
    if [[ $code != "$1" || $printed != $2 ]]; then
        printf 'FAILED: %s\nexit %s, wanted %s; it printed:\n%s\n' "${*:3}" "$code" "$1" "$printed"
        failures=$((failures + 1))
    fi
}
quern() { "$quern" "$@"; }

expect 0 'quern [0-9]*' quern --version
expect 0 'quern * (baseline)' QUERN_ISA=baseline quern --version
expect 0 '*check*dump*Exit codes*' quern --help

expect 0 '' quern check courtyard.map mill.json
expect 2 'mistakes.map:5:48: error: expected number*^*mistakes.map:9:1: *' quern check mistakes.map courtyard.map
expect 2 '{"file":"<stdin>","line":1,"column":4,"offset":3,"severity":"error","code":"syntax","message":"expected *"}' \
    "echo '[1 2]' | quern check --json --format json -"
expect 2 'absent.map: error: cannot read this file: No such file or directory' quern check absent.map
expect 2 '*: 5 more problems are not shown' "printf '{\n( x\n}\n%.0s' {1..25} | quern check --format quake-map -"
printf '\e[2J' > $'\e[1m.json'
expect 2 '\\x1b\[1m.json:1:1: *\\x1b\[2J*' 'quern check ?\[1m.json'

cp mill.json MILL.JSON
expect 0 '{"name":"Moulin de l*"tags":\[\]}' quern dump MILL.JSON
expect 0 '{"entities":\[{"properties":\[\["classname","worldspawn"\]*' 'quern dump --format quake-map <(cat courtyard.map)'
expect 2 '' 'quern dump mistakes.map 2>/dev/null'
expect 2 'quern: cannot write the output: No space left on device' 'quern dump mill.json >/dev/full'

cp courtyard.map again.map
expect 0 '' quern convert --to quake-map -o again.map again.map
expect 0 '' 'cmp <(quern dump again.map) <(quern dump courtyard.map) && cmp again.map <(quern convert --to quake-map again.map)'
expect 2 'mistakes.map:5:48: *' quern convert --to quake-map -o again.map mistakes.map
expect 0 '' 'cmp again.map <(quern convert --to quake-map courtyard.map)'
expect 2 'absent/out: error: cannot write this file: *' quern convert --to json -o absent/out mill.json

expect 0 '*"null"*' quern grammar --format json --dict
expect 0 '<!DOCTYPE html>*</html>' quern grammar --format json --html
expect 0 '' 'quern generate --format quake-map --seed 7 --size 5000 | quern check --format quake-map -'
expect 0 '' 'cmp <(quern generate --format json --seed 7) <(quern generate --format json --seed 7)'
expect 0 'operation*MB/s*parse *mill.json*validate * 0  mill.json*write *' quern bench mill.json
expect 2 '*mistakes.map:5:48: *' quern bench mistakes.map

expect 3 'quern: *' quern
expect 3 'quern: json cannot be converted to quake-map*' quern convert --to quake-map mill.json
expect 3 'quern: *' quern grammar --format json --dict --html
expect 3 'quern: *' quern generate --format json
expect 3 'quern: *' quern check
expect 3 'quern: *' quern dump mill.json mill.json
expect 3 'quern: *' quern check --format nonsense mill.json
expect 3 'quern: cannot tell the format of pyramid.obj; use --format with one of: quake-map, json' quern check mistakes.map pyramid.obj

exit $((failures != 0))
