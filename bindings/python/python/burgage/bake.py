"""`python -m burgage.bake`: the command's `bake`, on one machine or spread over a Ray cluster."""

import argparse
import json
import logging
import subprocess
import sys
import time
from pathlib import Path

from .__main__ import run

# More shards than processors, so that none is left alone with the densest part.
SHARDS_FOR_EACH_PROCESSOR = 4
COUNTS = ("tiles", "skipped", "bytes")


def bake_shard(words: list[str], folder: str) -> dict[str, int]:
    command = [sys.executable, "-m", "burgage", "bake", *words, "--json"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    # The command has named the fault.
    if done.returncode in (1, 2):
        raise ValueError(done.returncode, done.stderr)
    if done.returncode != 0:
        raise ChildProcessError(f"the bake of a shard ended with the status {done.returncode}: {done.stderr}")
    return {name: int(json.loads(done.stdout)[name]) for name in COUNTS}


def bake_on_ray(address: str, shards: int | None, words: list[str]) -> dict[str, int]:
    import ray

    ray.init(address=address, include_dashboard=False, logging_level=logging.ERROR)
    try:
        count = shards or SHARDS_FOR_EACH_PROCESSOR * max(1, int(ray.cluster_resources().get("CPU", 1)))
        task = ray.remote(num_cpus=1, max_retries=3, retry_exceptions=True)(bake_shard)
        threads = [] if any(word.startswith("--threads") for word in words) else ["--threads", "1"]
        shares = ([*words, *threads, "--shard", f"{number}/{count}"] for number in range(count))
        waiting, totals = [task.remote(share, str(Path.cwd())) for share in shares], dict.fromkeys(COUNTS, 0)
        while waiting:
            [ready], waiting = ray.wait(waiting)
            totals = {name: totals[name] + number for name, number in ray.get(ready).items()}
            print(f"{count - len(waiting)} of {count} shards, {totals['bytes'] / 1e6:.0f} MB", file=sys.stderr)
        # On a network disk, the last shard may not yet have seen the records of all the others.
        bake_shard(words, str(Path.cwd()))
        return totals
    except ray.exceptions.RayTaskError as error:
        raise error.cause from None
    finally:
        ray.shutdown()


def main() -> None:
    parser = argparse.ArgumentParser(
        "python -m burgage.bake",
        description=__doc__,
        epilog="All other flags are those of `burgage bake`.",
        allow_abbrev=False,
    )
    parser.add_argument("--ray", metavar="ADDRESS", help="a Ray cluster, or `local` to start one on this machine")
    parser.add_argument("--shards", metavar="N", type=int, help="how many tasks [default: four for each processor]")
    parser.add_argument("--json", action="store_true", help="print one JSON object and nothing else")
    args, words = parser.parse_known_args()
    if args.ray is None:
        run(["bake", *words, *["--json"] * args.json])
    if args.shards is not None and args.shards < 1 or any(word.startswith("--shard") for word in words):
        parser.error("with --ray, give --shards of 1 or more, and no --shard")
    began = time.perf_counter()
    try:
        totals = bake_on_ray(args.ray, args.shards, words)
    except ModuleNotFoundError:
        sys.exit("error: --ray needs Ray: pip install 'burgage[ray]'")
    except ConnectionError as error:
        sys.exit(f"error: --ray {args.ray}: {error}")
    except ValueError as refusal:
        status, message = refusal.args if len(refusal.args) == 2 else (1, f"error: {refusal}\n")
        print(message, end="", file=sys.stderr)
        sys.exit(status)
    seconds = time.perf_counter() - began
    text = f"{totals['tiles']} tiles in {seconds:.1f} s; {totals['skipped']} were there already"
    print(json.dumps({**totals, "ms": seconds * 1e3}) if args.json else text)


if __name__ == "__main__":
    main()
