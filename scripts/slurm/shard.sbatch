#!/bin/bash
# One task of a job array runs one shard of a sweep, alone on its node so that nothing else
# disturbs the timing. `submit`, beside this file, queues the array and the merge that follows it.
#
#   sbatch --array=1-N --mem=0 shard.sbatch WAYFIELD SPEC DIR N
#
#SBATCH --job-name=wayfield
#SBATCH --nodes=1
#SBATCH --ntasks=1
#SBATCH --exclusive
set -euo pipefail

wayfield=$1 spec=$2 folder=$3 shards=$4
shard=$SLURM_ARRAY_TASK_ID
exec "$wayfield" sweep "$spec" --shard "$shard/$shards" -o "$folder/shards/$shard"
