#!/bin/bash
# Run the workflow on a real one-node Slurm, which ends any job that uses more memory than it asked for.
#
#     sudo tests/workflow/on_slurm.sh DIRECTORY [TARGET ...]      the sample, whose tables must equal a local run's
#     sudo tests/workflow/on_slurm.sh DIRECTORY --full [ARGUMENT ...]   the tests of the `full` preset, with pytest
#
# Needs root, a .venv from `make test`, and Debian's slurm-wlm, munge and iproute2. The cluster lives in namespaces
# of its own, with only a loopback network: it leaves the machine's Slurm settings alone, and ends with this script.
set -euo pipefail

if [[ $$ != 1 ]]; then
    exec unshare --net --mount --uts --pid --mount-proc --kill-child "$0" "$@"
fi

root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(realpath "${1:?give a new directory to work in}")
shift
mkdir "$work" "$work"/{local,cluster}
export PATH="$root/.venv/bin:$PATH"

hostname localhost
ip link set lo up
# Slurm resolves no name unless the machine has an address besides 127.0.0.1.
ip address add 127.0.0.2/8 dev lo
mount -t tmpfs -o mode=755 tmpfs /run
mount -t tmpfs -o mode=755 tmpfs /etc/slurm
mkdir /run/munge /run/slurm-state /run/slurm-spool

cat > /etc/slurm/slurm.conf <<CONF
ClusterName=sample
SlurmctldHost=localhost
SlurmUser=root
StateSaveLocation=/run/slurm-state
SlurmdSpoolDir=/run/slurm-spool
SlurmctldLogFile=/run/slurmctld.log
SlurmdLogFile=/run/slurmd.log
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
JobAcctGatherType=jobacct_gather/linux
JobAcctGatherFrequency=task=1
JobAcctGatherParams=OverMemoryKill
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU_Memory
SchedulerParameters=batch_sched_delay=0
SlurmdParameters=config_overrides
MinJobAge=86400
NodeName=localhost CPUs=6 RealMemory=$(awk '/MemTotal/ {print int($2 / 1024)}' /proc/meminfo)
PartitionName=all Nodes=localhost Default=YES State=UP
CONF
mungekey --create --keyfile /run/munge/key
munged --key-file /run/munge/key --log-file /run/munge/log --seed-file /run/munge/seed
slurmctld
slurmd
timeout 60 srun true || { cat /run/slurm*.log; exit 1; }
if srun --mem 50 python -c "import time; held = b'x' * 200_000_000; time.sleep(20)" 2>/dev/null; then
    echo "This Slurm does not enforce memory limits." >&2
    exit 1
fi

# This cluster has no accounting daemon, and its jobs take seconds.
on_slurm=(--profile "$root/profiles/slurm" --slurm-status-command squeue
    --slurm-init-seconds-before-status-checks 2 --seconds-between-status-checks 2)
cd "$root"
if [[ ${1:-} == --full ]]; then
    KNOWTAG_TEST_EXECUTOR=${on_slurm[*]@Q} pytest tests/workflow/test_full_preset.py --basetemp "$work/cluster" "${@:2}"
else
    snakemake --directory "$work/cluster" "${on_slurm[@]}" --cores "$(nproc)" -- "$@"
    snakemake --directory "$work/local" --cores "$(nproc)" -- "$@"
    python -m tests.workflow.compare "$work/local" "$work/cluster"
fi

echo "Slurm jobs, by final state, with one that was meant to fail:"
squeue --noheader --states all --format %T | sort | uniq -c
