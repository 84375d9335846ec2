#!/usr/bin/env bash
# For run_track1.sh and run_tests.sh: brings .venv up to date, with the extra that the argument names.
set -euo pipefail

extra=$1
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv=$root/.venv

# Prints the interpreter behind a command, links and environments resolved. Fails if it is too old.
interpreter() {
    "$1" -c 'import os, sys
if sys.version_info < (3, 15): sys.exit(1)
print(os.path.realpath(sys._base_executable))' 2>/dev/null
}

# An interpreter that was upgraded in place still runs in the old .venv, but finds no packages there.
current=''
if "$venv/bin/python" -c 'import os, sysconfig; os.stat(sysconfig.get_path("purelib"))' 2>/dev/null; then
    current=$(interpreter "$venv/bin/python") || true
fi

wanted=${PYTHON:-${current:-python3}}
if ! python=$(interpreter "$wanted"); then
    found=$("$wanted" --version 2>&1) && found="is $found" || found='does not run'
    echo "error: track1 needs Python 3.15 or later, and $wanted $found; set PYTHON to one, as in PYTHON=python3.15" >&2
    exit 2
fi
if [[ $python != "$current" && (-e $venv || -L $venv) ]]; then
    echo "$venv was made by another Python, so it is made anew" >&2
    rm -rf "$venv" # not `venv --clear`, which would empty the folder that a link points to
fi

# The stamp is written last, so an install that was cut short, or whose pins have changed, is done again.
stamp="$(cat "$root/pyproject.toml" "$root/constraints.txt" | cksum) $root"
installed=$(cat "$venv/track1-installed" 2>/dev/null) || true
if [[ $installed != "$stamp $extra" && $installed != "$stamp dev" ]]; then # dev holds every other extra
    echo "setting up $venv (once; a few minutes)" >&2
    rm -f "$venv/track1-installed"
    [[ -x $venv/bin/pip ]] || "$python" -m venv "$venv"
    (cd "$root" && .venv/bin/python -m pip install --disable-pip-version-check -c constraints.txt -e ".[$extra]" >&2)
    echo "$stamp $extra" >"$venv/track1-installed"
fi
