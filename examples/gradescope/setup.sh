#!/usr/bin/env bash
# Gradescope runs this once, as root. Put the file that `npm pack` makes beside it, with assignment.toml.
set -euo pipefail
cd "${AUTOGRADER:-/autograder}/source"

# Choose a base image with Node 20.19 or later and with the class's language, or install them here.
npm install --prefix . --ignore-scripts --no-audit --no-fund ./mastermind-*.tgz
