# Sourced by the tests of the programs, whose arguments are QUERN and SAMPLES. They run in a copy of the samples.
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
mapsyntx() { "${quern%/*}/mapsyntx" "$@"; }
