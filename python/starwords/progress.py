"""Reports progress: as a bar on a terminal, and as periodic log lines otherwise."""

import sys
import threading
import time
from typing import Self

from tqdm import tqdm

_LOG_INTERVAL_SECONDS = 10


def print_messages(*messages: str) -> None:
    """Print `messages` to stderr without overwriting a progress bar."""
    for message in messages:
        tqdm.write(message.strip(), file=sys.stderr)


class Progress:
    def __init__(self, label: str, total_count: int = 0) -> None:
        self.label = label
        self.total_count = total_count
        self.completed_count = 0
        self._started_at = time.monotonic()
        self._stop_event = threading.Event()
        self._bar = tqdm(bar_format="{bar:20} {desc}", leave=False, disable=None)
        # One step can take minutes, so a background thread refreshes the elapsed time.
        self._thread = threading.Thread(target=self._refresh_until_stopped, daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stop_event.set()
        self._thread.join()
        self._bar.close()

    def _refresh_until_stopped(self) -> None:
        while not self._stop_event.wait(_LOG_INTERVAL_SECONDS if self._bar.disable else 0.2):
            elapsed = tqdm.format_interval(time.monotonic() - self._started_at)
            counts = f"{self.completed_count:,}/{self.total_count:,}  " if self.total_count else ""
            status = f"{elapsed}  {counts}{self.label}"
            if self._bar.disable:
                print_messages(status)
            else:
                self._bar.total, self._bar.n = self.total_count or 1, self.completed_count
                self._bar.set_description_str(status)


class BuildProgress(Progress):
    def __init__(self) -> None:
        super().__init__("parsing the project")
        self._running_nodes: list[str] = []

    def start_node(self, node_name: str, total_count: int) -> None:
        self._running_nodes.append(node_name)
        self.label, self.total_count = ", ".join(self._running_nodes), total_count

    def finish_node(self, node_name: str) -> None:
        self.completed_count += node_name in self._running_nodes
        self._running_nodes = [name for name in self._running_nodes if name != node_name]
        self.label = ", ".join(self._running_nodes)
