#!/usr/bin/env bash
# Runs a proof on Slurm. Its arguments are those of `mastermind proof`, starting with the folder.
set -euo pipefail

# A round may have more jobs than an array can hold. A task of the array then takes several.
most=$(scontrol show config | awk '$1 == "MaxArraySize" { print $3 - 1 }')
while :; do
  round=$(mastermind proof "$@")
  [ -n "$round" ] || break
  printf '%s\n' "$round" >"$1/round.txt"
  count=$(wc -l <"$1/round.txt")
  tasks=$((count < most ? count : most))
  # A job that fails or is killed comes again in the next round.
  ROUND=$1/round.txt sbatch --wait --array="1-$tasks" --cpus-per-task=1 --mem=2G --output=/dev/null \
    --wrap="sed -n \"\${SLURM_ARRAY_TASK_ID}~${tasks}p\" \"\$ROUND\" | sh" || true
done
