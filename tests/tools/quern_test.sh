#!/usr/bin/env bash
# Runs the quern program as a user would. usage: quern_test.sh QUERN SAMPLES
source "${0%/*}/expect.sh"

expect 0 'quern [0-9]*' quern --version
expect 0 'quern * (baseline)' QUERN_ISA=baseline quern --version
expect 0 '*check*dump*Exit codes*' quern --help

expect 0 'Checked 2 files: 0 errors, 0 warnings' quern check courtyard.map mill.json
expect 2 'mistakes.map:5:48: error: expected number*^*mistakes.map:9:1: *' quern check mistakes.map courtyard.map
expect 2 '{"file":"<stdin>","line":1,"column":4,"offset":3,"severity":"error","code":"syntax","message":"expected *"}' \
    "echo '[1 2]' | quern check --json --format json -"
expect 2 'absent.map: error: cannot read this file: No such file or directory' quern check absent.map
expect 2 '*: 5 more problems are not shown' "printf '{\n{\n( x\n}\n}\n%.0s' {1..25} | quern check --format quake-map -"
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
expect 0 '' 'quern generate --format quake-map --seed 7 --size 5000 | quern dump --format quake-map - >/dev/null'
expect 0 '' 'cmp <(quern generate --format json --seed 7) <(quern generate --format json --seed 7)'
expect 0 'operation*MB/s*parse *mill.json*validate * 0  mill.json*write *' quern bench mill.json
expect 2 '*mistakes.map:5:48: *' quern bench mistakes.map

gzip -k courtyard.map
expect 0 '' 'cmp <(quern dump courtyard.map.gz) <(quern dump courtyard.map)'
expect 0 '' 'quern convert --to quake-map -o courtyard.map.gz courtyard.map.gz && cmp <(gzip -dc courtyard.map.gz) again.map'
expect 2 '<stdin>: error: at byte 40: the compressed data stops short' 'head -c 40 courtyard.map.gz | quern check --format quake-map -'

expect 0 '{"version":2,"entries":\[{"name":"*","type":68,"offset":12,*' quern dump yard.wad
expect 0 '' 'cmp yard.wad <(quern convert --to wad yard.wad)'
expect 2 '{"file":"<stdin>",*"offset":8,*"message":"entries at byte 8: the offset *' 'head -c 20 yard.wad | quern check --json --format wad -'
expect 0 '<!DOCTYPE html>*<td>full_size*</html>' quern grammar --format wad --html
expect 0 '*"WAD3"*' quern grammar --format wad --dict
expect 0 '' 'quern generate --format caos-syntax --seed 7 --size 5000 | quern check --format caos-syntax -'

expect 0 '{"archive_version":39,*"groups":\[\[{"index":0,"name":"DOIF",*"namespace":0,*' quern dump toy.syntax
expect 0 'NEW: SIMP (command) family (integer)*Category: Agents*' quern caos help --syntax toy.syntax new: simp
expect 0 'NEW: SIMP *' 'quern caos help --syntax toy.syntax " New:  simp"'
expect 2 "quern: there is no command 'smip'; did you mean 'new: simp'?" quern caos help --syntax toy.syntax smip
expect 0 'RAND (integer) low (integer) high (integer)' quern caos search --syntax toy.syntax AT RANDOM
expect 1 'quern: no command mentions that' quern caos search --syntax toy.syntax zebra
expect 0 '' quern check --syntax toy.syntax lantern.cos
expect 2 "<stdin>:1:1: error: *did you mean 'setv'?*<stdin>:2:6: *" "printf 'stev va00 1\nkill 3\n' | quern check --syntax toy.syntax --format caos -"
expect 2 'mill.json: error: at byte 0: expected *' quern check --syntax mill.json lantern.cos
expect 0 '*check *lantern.cos' quern bench --syntax toy.syntax lantern.cos
expect 3 'quern: *add --syntax FILE' quern check lantern.cos
expect 3 'quern: caos files can be checked, but not dumped' quern dump lantern.cos

expect 0 '' 'cmp <(quern dump mill.bach) <(quern convert --to packed mill.bach | quern convert --format packed --to atlas-xml - |
    quern convert --format atlas-xml --to json - | quern convert --format json --to bach - | quern dump --format bach -)'
expect 0 '\[@a=1\]' "echo '{\"a\": 1}' | quern convert --format json --to packed -"
expect 2 '<stdin>: error: \[0\].l\[1\].a: this format has no way to write none here' "echo '[(l=@1[@b=2@a=])]' | quern convert --format packed --to bach -"
expect 2 '<stdin>: error: \[0\].a: this format has no way to write a boolean here' "echo '{\"a\": true}' | quern convert --format json --to atlas-xml -"
printf 'ATLAS x\nIWILL Packed\n\n[@a=1]' > greeted.atlas
expect 0 '\[{"a":1}\]' quern dump greeted.atlas
expect 1 '<stdin>:1:8: warning: a comma is missing *' "echo '{a: [1 2]}' | quern check --format bach -"
expect 2 '<stdin>:1:8: error: a comma is missing *' "echo '{a: [1 2]}' | quern check --strict --format bach -"
expect 0 $'root\n  root_operation\n    action\n      create\n*      error' quern atlas tree
expect 0 $'root\n  root_operation\n    action\n      grind\n        sift' quern atlas tree mill.bach
expect 0 'sift, whose ancestors are grind, action, root_operation, root*grain: "rye"*serialno (from root_operation): 0*turns (from grind): 0' quern atlas show sift mill.bach
expect 2 "quern: there is no type 'mvoe'; did you mean 'move'?" quern atlas show mvoe
expect 2 "<stdin>:1:17: error: through 'a', 'a' is its own ancestor*" "echo '{id:\"a\",parent:\"a\"}' | quern atlas tree --format bach -"
expect 0 '' quern check --schema mill.bach
echo '[$parent=sift$turns=many]' > order.packed
expect 1 "order.packed:1:15: warning: expected an integer for 'turns', found a string*" quern check --schema mill.bach order.packed

expect 0 '' quern check mill.log
expect 0 '' 'cmp <(quern dump mill.log) <(quern convert --to cyphesis mill.log | quern dump --format cyphesis -)'
expect 1 "*did you mean 'move'?*" "echo \"event('mvoe')\" | quern check --format cyphesis-event -"

expect 0 '{"variables":{"gamma":1.2,*"greeting":"Welcome, Ada the Miller!"},"commands":\[\["spawn","rat",3]]}' quern dump game.xcs
expect 0 '' 'cmp <(quern dump game.xcs) <(quern convert --to xcs game.xcs | quern dump --format xcs -)'
expect 2 "<stdin>:1:13: error: there is no variable 'b'*" "echo 'a = 1; echo \$b' | quern check --format xcs -"
expect 0 '' 'quern generate --format xcs --seed 3 --size 20000 | quern check --format xcs - >/dev/null; (($? < 2))'
mkdir cfg && echo 'exec keys.xcs; echo $jump { 1 x }, "!" 2.0' > cfg/main.xcs && echo 'jump = space' > cfg/keys.xcs
expect 0 'space { 1 "x" }! 2.0' 'quern xcs cfg/main.xcs </dev/null'
expect 0 $'echo \[value...]\n    Prints its arguments' "echo 'help ec' | quern xcs"
expect 2 "game.xcs:11:1: error: there is no command 'spawn'*" 'quern xcs game.xcs </dev/null'
expect 2 "<stdin>:1:1: error: cannot run '../x': it is not in the folder of scripts*" "echo 'exec ../x' | quern xcs"

# run NAME MICROSECONDS...: what Google Benchmark would write of a thousand bytes.
run() {
    echo '{"benchmarks": [{"name": "a/parse/quern_cv", "aggregate_name": "cv", "allocations": NaN}'
    printf ', {"name": "%s", "real_time": %s, "cpu_time": 1, "time_unit": "us", "bytes_per_second": 1e9}' "$@"
    echo ']}'
}
run 'a/parse/<x3>' 5 a/parse/quern 3 a/parse/quern 2 > old.json
expect 0 '*| `a/parse/quern` | 2.00 µs | 500 |  |  | `<x3>` 2.50 |' quern timings table old.json
expect 0 "<svg*>quern<*width='440'*500 MB/s*>&#60;x3&#62;<*width='176'*200 MB/s*</svg>" quern timings chart old.json
expect 0 '*0 regressions in 2 benchmarks' "quern timings compare old.json <(run 'a/parse/<x3>' 4 a/parse/quern 2.1)"
expect 2 '*| 1.15 | \*\*worse\*\* |*1 regression in 1 benchmark' \
    'quern timings compare --filter quern old.json <(run a/parse/quern 2.3)'
expect 0 '*ok*' 'quern timings compare --filter quern --tolerance 20 old.json <(run a/parse/quern 2.3)'
expect 2 '*| missing |*' 'quern timings compare old.json <(run a/parse/quern 2)'
expect 2 '*| failed |*' 'quern timings compare --filter quern old.json <(run a/parse/quern 2 a/parse/quern 0)'
expect 2 'quern: mill.json has no run of a benchmark' quern timings table mill.json

expect 3 'quern: *' quern
expect 3 'quern: json cannot be converted to quake-map*' quern convert --to quake-map mill.json
expect 3 'quern: *' quern grammar --format json --dict --html
expect 3 'quern: *' quern generate --format json
expect 3 'quern: *' quern check
expect 3 'quern: *' quern dump mill.json mill.json
expect 3 'quern: *' quern check --format nonsense mill.json
expect 3 'quern: cannot tell the format of pyramid.obj; use --format with one of: quake-map, wad, caos-syntax, caos, bach, packed, atlas-xml, cyphesis, cyphesis-event, xcs, json' quern check mistakes.map pyramid.obj

exit $((failures != 0))
