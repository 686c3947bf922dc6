"""Serves a directory on the loopback interface."""

import sys
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from starwords.errors import StarwordsError

HOST = "127.0.0.1"


class SiteServer(ThreadingHTTPServer):
    def __init__(self, document_root: Path, port: int) -> None:
        try:
            super().__init__((HOST, port), partial(_RequestHandler, directory=str(document_root)))
        except (OSError, OverflowError) as error:
            raise StarwordsError(
                f"Can't serve the report on port {port} ({error}). Choose another with --port."
            ) from error
        self.url = f"http://{HOST}:{self.server_port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A ConnectionError is normal, for example when a browser tab closes.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _RequestHandler(SimpleHTTPRequestHandler):
    def send_head(self) -> Any:
        # Validate the Host header, to prevent DNS rebinding from exposing the reviews.
        if urlsplit(f"//{self.headers['Host']}").hostname not in {HOST, "localhost"}:
            self.send_error(HTTPStatus.FORBIDDEN, f"Open the report at {HOST} or localhost")
            return None
        return super().send_head()

    def end_headers(self) -> None:
        # A later run serves different data at the same URL.
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Suppress the request log."""
