#!/usr/bin/env bash
# Put this into the folder .github/grading of the starter repository, with assignment.toml and the file
# that `npm pack` makes. Then add a "Run command" test: bash .github/grading/check.sh
set -euo pipefail
grading=$(cd "$(dirname "$0")" && pwd)
tools=$(mktemp -d)

npm install --prefix "$tools" --ignore-scripts --no-audit --no-fund "$grading"/mastermind-*.tgz
# Each run has a machine of its own. The test passes if the program does.
"$tools/node_modules/.bin/mastermind" check --assignment "$grading/assignment.toml" --no-sandbox
