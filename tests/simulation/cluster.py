from contextlib import contextmanager

import joblib
import pytest


@contextmanager
def on_a_dask_cluster():
    """Gives the cluster. Its one worker has two threads, which share `random`: the hard case."""
    distributed = pytest.importorskip("distributed", reason="needs the cluster extra")
    options = {"n_workers": 1, "threads_per_worker": 2, "dashboard_address": "127.0.0.1:0"}
    options |= {"scheduler_kwargs": {"dashboard": False}}
    with (
        distributed.LocalCluster(host="127.0.0.1", **options) as cluster,
        distributed.Client(cluster),
        joblib.parallel_config(backend="dask"),
    ):
        yield cluster
