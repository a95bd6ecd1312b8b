#!/bin/bash
# Merges the shards that shard.sbatch left, and makes the report.
#
#   sbatch --dependency=afterok:ARRAY merge.sbatch WAYFIELD DIR N
#
#SBATCH --job-name=wayfield-merge
#SBATCH --ntasks=1
set -euo pipefail

wayfield=$1 folder=$2 shards=$3
parts=()
for ((shard = 1; shard <= shards; ++shard)); do
  parts+=("$folder/shards/$shard")
done
"$wayfield" merge "${parts[@]}" -o "$folder/merged"
"$wayfield" report "$folder/merged"
