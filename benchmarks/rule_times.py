"""Each rule's jobs, seconds and peak memory, from the logs of a run: `rule_times [LOGS]`."""

import re
import sys
from collections import defaultdict
from pathlib import Path


def main(logs: Path) -> None:
    jobs = defaultdict(list)
    for log in sorted(logs.rglob("*.log")):
        if done := re.search(r"Done in ([\d.]+) s and (\d+) MB", log.read_text("utf-8")):
            rule = log.relative_to(logs).parts[0].removesuffix(".log")
            jobs[rule].append((float(done[1]), int(done[2])))
    print("rule\tjobs\tseconds\tlongest_s\tpeak_mb")
    for rule, costs in jobs.items():
        seconds, megabytes = zip(*costs, strict=True)
        print(f"{rule}\t{len(costs)}\t{sum(seconds):.1f}\t{max(seconds)}\t{max(megabytes)}")


if __name__ == "__main__":
    main(Path(sys.argv[1] if len(sys.argv) > 1 else "logs"))
