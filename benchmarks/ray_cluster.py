"""Starts a real Ray cluster of two nodes on loopback, for the benchmarks and the tests."""

import os
from contextlib import contextmanager
from unittest.mock import patch

from charbench.running.cluster.connection import on_this_machine_only

NODE = {"num_cpus": 1, "object_store_memory": 100 * 2**20, "node_ip_address": "127.0.0.1"}


@contextmanager
def two_nodes():
    """Yields a `ray.cluster_utils.Cluster`. Each node is a raylet process with an object store of its own."""
    from ray.cluster_utils import Cluster

    with on_this_machine_only(), patch.dict(os.environ, RAY_AUTH_MODE="disabled"):
        cluster = Cluster(initialize_head=True, head_node_args=NODE, shutdown_at_exit=False)
        try:
            cluster.add_node(**NODE)
            yield cluster
        finally:
            cluster.shutdown()
