import os
import platform
import sys
import traceback
from argparse import ArgumentParser
from tempfile import TemporaryDirectory
from time import perf_counter

from domain.text import same
from hubris.cli.app import progress
from journal import Journal
from tests.benchmarks import campaigns, lore, processes, publishing, screens, storage
from tests.benchmarks.measure import HEADER, failed


def built(journal, name, events):
    with progress(same(f"Playing {events:,} events")) as shown:
        return campaigns.build(journal, name, events, shown)


def report(ratios):
    """Prints a group's rows, and gives how many failed. A failure costs its own row, or the group if it is in the setup."""
    failures, start = 0, perf_counter()

    def fail(work, error):
        nonlocal failures
        failures += 1
        traceback.print_exc()
        print(failed(work, error), flush=True)

    try:
        for ratio in ratios:
            try:
                print(ratio.row(), flush=True)
            except Exception as error:
                fail(ratio.work, error)
    except Exception as error:
        fail(f"The rest of `{ratios.__name__}`", error)
    print(f"{ratios.__name__}: {perf_counter() - start:.0f} s", file=sys.stderr)
    return failures


def main():
    parser = ArgumentParser(prog="python -m tests.benchmarks")
    parser.add_argument("--scale", type=float, default=1, help="0.1 makes a quick check, with smaller campaigns")
    parser.add_argument("--only", metavar="GROUP", help="one group of rows, such as clicking")
    asked, start = parser.parse_args(), perf_counter()
    scale = asked.scale
    os.environ.pop("HUBRIS_DATABASE_URL", None)
    with TemporaryDirectory() as home, Journal(home) as journal:
        sizes = {"small": 1_000, "medium": max(1_000, int(10_000 * scale)), "large": max(1_000, int(100_000 * scale))}
        small, medium, large = (built(journal, name, events) for name, events in sizes.items())
        print(f"campaigns: {perf_counter() - start:.0f} s", file=sys.stderr)
        print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
        if scale != 1:
            print(f"At scale {scale:g}: the rows name the full sizes, but those over 1,000 are scaled.")
        print(f"\n{HEADER}")
        groups = (
            storage.reading(journal, small, large),
            storage.opening_a_chapter(journal, small, large),
            storage.recording(journal, small, large),
            storage.correcting(journal, large),
            lore.among_subjects(journal, large),
            storage.rebuilding(journal, large),
            publishing.publishing(journal, int(5_000 * scale)),
            processes.command(journal, large),
            screens.opening(journal, large),
            screens.clicking(journal, small, large),
            processes.memory(journal, medium, large),
            processes.endless_fight(journal, int(20_000 * scale)),
            storage.amending(journal, large),  # Last, as every later rebuild would have to walk it again.
        )
        failures = sum(report(group) for group in groups if asked.only in (None, group.__name__))
    print(f"in all: {perf_counter() - start:.0f} s", file=sys.stderr)
    return bool(failures)


sys.exit(main())
