#!/usr/bin/env bash
# Run a command beside a one-node Slurm: with_slurm.sh COMMAND [ARGUMENT ...]
#
# Needs root, and Debian's slurmctld, slurmd, slurm-client, munge and iproute2 (not their services).
# Slurm gets namespaces of its own. Its only network is a loopback that the host cannot reach, since
# srun listens on every interface, and the kernel ends all its processes when the command ends.
set -euo pipefail
PATH=$PATH:/usr/sbin

if [[ $$ != 1 ]]; then
    for program in slurmctld slurmd sbatch munged ip; do
        hash "$program"
    done
    scratch=$(mktemp --directory)
    trap 'rm -rf "$scratch"' EXIT
    unshare --net --uts --mount-proc --pid --kill-child bash "$0" "$scratch" "$@"
    exit
fi

scratch=$1
shift
hostname localhost
ip link set lo up
# Slurm resolves names with AI_ADDRCONFIG, which finds nothing if 127.0.0.1 is the only address.
ip address add 127.0.0.2/8 dev lo

# Snakemake's plugin drops SLURM_CONF before it calls srun, so the config must be in its usual place.
mkdir "$scratch"/{etc,state,spool}
mount --bind "$scratch/etc" /etc/slurm
chmod 755 "$scratch"

# The node claims more memory than any rule asks for; the example uses far less.
cat >/etc/slurm/slurm.conf <<EOF
ClusterName=ebmsum
SlurmctldHost=localhost(127.0.0.1)
SlurmUser=root
AuthInfo=socket=$scratch/munge.socket
StateSaveLocation=$scratch/state
SlurmdSpoolDir=$scratch/spool
SlurmctldPidFile=$scratch/slurmctld.pid
SlurmdPidFile=$scratch/slurmd.pid
SlurmctldLogFile=$scratch/slurmctld.log
SlurmdLogFile=$scratch/slurmd.log
ProctrackType=proctrack/linuxproc
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU_Memory
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
NodeName=localhost NodeAddr=127.0.0.1 CPUs=$(nproc --all) RealMemory=16000
PartitionName=main Nodes=localhost Default=YES State=UP
EOF

mungekey --keyfile "$scratch/munge.key"
munged --key-file "$scratch/munge.key" --socket "$scratch/munge.socket" \
    --pid-file "$scratch/munge.pid" --seed-file "$scratch/munge.seed" --log-file "$scratch/munge.log"
slurmctld
slurmd

if ! timeout 60 srun --mem 1 true; then
    tail "$scratch"/*.log >&2
    echo "Slurm did not start: see its logs above." >&2
    exit 1
fi
"$@"
