import hashlib
import tempfile
import threading
import unittest
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

from model_import.download import Download, fetch
from model_import.errors import ModelUnavailableError
from model_import.obtain import SPARE_BYTES, require_space

CONTENT = b"hello world\n"
GIT_BLOB_ID = "3b18e512dba79e4c8300dd08aeb37f8e728b8dad"


class FileHandler(BaseHTTPRequestHandler):
    def do_GET(self):
        wanted = self.headers["Range"]
        self.server.ranges.append(wanted)
        start = 0
        if wanted and self.server.honours_ranges:
            start = int(wanted.removeprefix("bytes=").rstrip("-"))
        self.send_response(206 if start else 200)
        if start:
            self.send_header("Content-Range", f"bytes {start}-{len(CONTENT) - 1}/{len(CONTENT)}")
        self.send_header("Content-Length", str(len(CONTENT) - start))
        self.end_headers()
        self.wfile.write(CONTENT[start:])


class DownloadTest(unittest.TestCase):
    def setUp(self):
        self.server = HTTPServer(("127.0.0.1", 0), FileHandler)
        self.server.ranges = []
        self.server.honours_ranges = True
        threading.Thread(target=self.server.serve_forever, args=(0.01,)).start()
        self.addCleanup(self.server.server_close)
        self.addCleanup(self.server.shutdown)
        without_token = mock.patch("model_import.download.build_hf_headers", dict)
        without_token.start()
        self.addCleanup(without_token.stop)
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.download = Download(
            url=f"http://127.0.0.1:{self.server.server_port}/weights",
            size=len(CONTENT),
            digest=hashlib.sha256(CONTENT).hexdigest(),
            target=Path(folder.name, "weights"),
        )

    def test_an_interrupted_download_asks_only_for_the_rest(self):
        self.download.partial.write_bytes(CONTENT[:5])
        fetch(self.download)
        self.assertEqual(self.server.ranges, ["bytes=5-"])
        self.assertEqual(self.download.target.read_bytes(), CONTENT)

    def test_a_server_that_cannot_resume_still_gives_the_right_file(self):
        self.server.honours_ranges = False
        self.download.partial.write_bytes(CONTENT[:5])
        fetch(self.download)
        self.assertEqual(self.download.target.read_bytes(), CONTENT)

    def test_a_damaged_download_is_discarded_so_that_the_next_try_works(self):
        self.download.partial.write_bytes(b"HELLO")
        with self.assertRaisesRegex(ModelUnavailableError, "did not match its hash"):
            fetch(self.download)
        self.assertFalse(self.download.target.exists())
        fetch(self.download)
        self.assertEqual(self.download.target.read_bytes(), CONTENT)

    def test_a_small_file_is_checked_by_its_git_blob_id(self):
        fetch(replace(self.download, digest=GIT_BLOB_ID))
        self.assertEqual(self.download.target.read_bytes(), CONTENT)

    def test_the_disk_check_counts_only_what_is_still_to_come(self):
        folder = self.download.target.parent
        disk = SimpleNamespace(free=SPARE_BYTES + 100 + len(CONTENT) - 5)
        with mock.patch("shutil.disk_usage", return_value=disk):
            with self.assertRaisesRegex(ModelUnavailableError, "Free some space"):
                require_space(folder, [self.download], 100)
            self.download.partial.write_bytes(CONTENT[:5])
            require_space(folder, [self.download], 100)
