"""Starts llama.cpp's server on loopback, for the benchmarks and the tests."""

import os
import socket
import subprocess
import time
import urllib.request
from contextlib import contextmanager

from benchmarks.gguf_export import cached_gguf


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def llama_server(model_id, slots=8):
    """Yields the base URL: 8-bit weights, parallel slots, prompt cache on."""
    port = free_port()
    command = ["llama-server", "--model", cached_gguf(model_id), "--host", "127.0.0.1", "--port", str(port)]
    command += ["--parallel", str(slots), "--ctx-size", str(8192 * slots), "--cache-ram", "2048"]
    # The fastest for this mix of reading and writing, of the attention settings tried with llama-bench.
    command += ["--flash-attn", "on", "--cache-type-k", "q8_0", "--cache-type-v", "q8_0"]
    command += ["--threads", str(os.cpu_count())]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            _wait_until_healthy(server, f"http://127.0.0.1:{port}/health")
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


def _wait_until_healthy(server, url):
    for _ in range(240):
        if server.poll() is not None:
            break
        try:
            urllib.request.urlopen(url, timeout=5).close()
            return
        except OSError:
            time.sleep(0.5)
    raise RuntimeError("llama-server did not start")
