#!/usr/bin/env bash
# Runs mapsyntx, and quern check on maps and folders. usage: map_checkers_test.sh QUERN SAMPLES
source "${0%/*}/expect.sh"

for switch in '/T cell.map' 'cell.map /t' '-T cell.map' "$PWD/cell.map" 'cell.map'; do expect 0 '' mapsyntx "$switch"; done
sed 's/cobble/cobbel/' cell.map > typo.map
expect 1 "typo.map:6:*: warning: the texture 'cobbel', used 2 times, is in none of the WADs; did you mean 'cobble'? \[missing-texture\]*" mapsyntx typo.map
expect 0 '' mapsyntx /T typo.map
expect 1 '*: warning: this entity has no classname*' 'echo "{ }" | mapsyntx -'
expect 2 'courtyard.map:4:*' mapsyntx /T courtyard.map
expect 2 '/absent.map: error: cannot read this file: *' mapsyntx /absent.map
expect 2 '*<stdin>:59:1: error: *^?<stdin>: stopping after 20 errors' "printf '{\nx\n}\n%.0s' {1..25} | mapsyntx -"
expect 0 'usage: mapsyntx *' "mapsyntx '/?'"
for call in '' /T '-x cell.map' '/X cell.map'; do expect 3 'mapsyntx: *usage*' mapsyntx "$call"; done

expect 0 '' quern check --strict cell.map
expect 2 'courtyard.map:4:*' quern check --strict courtyard.map
expect 0 '' quern check --no-textures typo.map
expect 0 '' quern check --ignore missing-texture,few-faces typo.map
expect 3 'quern: --ignore: *' quern check --ignore nonsense typo.map

mkdir -p mod/maps/b mod/.git empty
sed s/yard/far/ typo.map > mod/maps/a.map && mkdir wads && cp yard.wad wads/FAR.WAD
cp mistakes.map mod/maps/b/c.MAP && cp mistakes.map mod/.git && cp lantern.cos mill.json pyramid.obj mod
echo "qbsp: 3 leaks" | tee mod/a.log > mod/a.xml
ln -s .. mod/maps/up && mkfifo mod/pipe.map
expect 2 'mod/maps/a.map:*was not found as given, or under mod/maps;*mod/maps/b/c.MAP:5:*Checked 3 files: 3 errors, 1 warning' quern check mod
expect 1 "mod/maps/a.map:*did you mean*" quern check --wad-path wads mod/maps/a.map
expect 0 'Checked 1 file: 0 errors, 0 warnings' quern check --format json mod
expect 0 '' 'cmp <(quern check -j 1 --json mod . 2>&1) <(quern check -j 8 --json mod . 2>&1)'
expect 2 'quern: there is no file to check in empty' quern check empty

on_terminal() { TERM=xterm script -qec "$*" /dev/null; }
expect 2 $'\e[[]1mmistakes.map:5:48:\e[[]0m \e[[]1;31merror:*' on_terminal NO_COLOR= "$quern" check mistakes.map
expect 2 'mistakes.map:5:48: error:*' on_terminal NO_COLOR=1 "$quern" check mistakes.map
expect 0 $'*Checked 0 of 1 file\r\e[[]K' "on_terminal '(sleep 1.5; echo 1) | $quern check --format json -'"

exit $((failures != 0))
