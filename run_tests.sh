#!/usr/bin/env bash
# Installs the development tools into .venv, then runs the tests. Its arguments go to pytest.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

[[ -x .venv/bin/pip ]] || "${PYTHON:-python3}" -m venv .venv
.venv/bin/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[dev]'
[[ ${1-} == --install-only ]] || exec .venv/bin/python -m pytest "$@"
