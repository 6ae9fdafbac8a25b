import asyncio
import os
import time
from functools import partial

import pytest

from portside.workers import pool as pools
from portside.workers.pool import Pool, WorkerDied


@pytest.fixture
async def pool():
    pool = Pool(1)
    yield pool
    await pool.close()


async def test_each_job_gets_its_own_result_whatever_the_size_or_the_noise(pool):
    jobs = [partial(bytes, 9_000_000), partial(print, "noise"), partial(len, bytes(9_000_000))]
    results = await asyncio.gather(*(pool.run(job, 30) for job in jobs))
    assert results == [bytes(9_000_000), None, 9_000_000]


async def test_a_worker_that_fails_is_replaced_and_quotes_nothing(pool, capfd):
    with pytest.raises(WorkerDied):
        await pool.run(partial(int, "three keys"), 30)
    assert await pool.run(partial(int, "3"), 30) == 3
    complaint = capfd.readouterr().err
    assert "ValueError" in complaint and "three keys" not in complaint


async def test_a_worker_that_overruns_is_stopped(pool, monkeypatch):
    first = await pool.run(os.getpid, 30)
    monkeypatch.setattr(pools, "SLACK_SECONDS", 0)
    with pytest.raises(TimeoutError):
        await pool.run(partial(time.sleep, 600), 0.05)
    assert await pool.run(os.getpid, 30) != first


async def test_a_file_in_the_hosts_folder_is_not_taken_for_our_code(pool, tmp_path, monkeypatch):
    (tmp_path / "portside.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    assert await pool.run(partial(int, "3"), 30) == 3
