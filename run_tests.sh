#!/usr/bin/env bash
# Installs the development tools into .venv, then runs the tests. Its arguments go to pytest.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

pipeline/setup_venv.sh dev
[[ ${1-} == --install-only ]] || exec .venv/bin/python -m pytest --numprocesses auto --maxprocesses 4 --dist loadfile "$@"
