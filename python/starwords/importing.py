"""The lock that each Python model acquires around its imports.

dbt runs two models concurrently, and concurrent imports of large libraries can deadlock.
"""

import threading
from contextlib import suppress


class _ImportLock:
    def __init__(self) -> None:
        self._lock = threading.Lock()

    def __enter__(self) -> None:
        # statsmodels imports Polars if it is installed, and scikit-learn fails on a partially
        # initialised Polars module. So that import completes before any model starts.
        with self._lock, suppress(ImportError):
            import polars  # noqa: F401
        self._lock.acquire()

    def __exit__(self, *_: object) -> None:
        try:
            from threadpoolctl import threadpool_limits

            # Floating-point sums depend on the thread count, so limit each loaded BLAS to one.
            threadpool_limits(1, user_api="blas")
        finally:
            self._lock.release()


import_lock = _ImportLock()
