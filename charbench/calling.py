"""Awaits functions that may be sync or async, and decides on which thread the sync ones run."""

import asyncio
import inspect
import threading
from collections.abc import Callable, Coroutine, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from contextvars import ContextVar, copy_context
from functools import partial
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

Result = TypeVar("Result")
_Job = Callable[[], None]
_Jobs = SimpleQueue[_Job | None]

_jobs: ContextVar[_Jobs | None] = ContextVar("charbench_jobs", default=None)


def is_async(function: Callable[..., object]) -> bool:
    return inspect.iscoroutinefunction(function) or inspect.iscoroutinefunction(type(function).__call__)


def name_of(function: Callable[..., object]) -> str:
    while isinstance(function, partial):
        function = function.func
    return str(getattr(function, "__name__", type(function).__name__))


async def call(function: Callable[..., Any], *arguments: object) -> Any:
    jobs = _jobs.get()
    if jobs is None or is_async(function):
        result = _call_now(function, arguments)
    else:
        future: Future[Any] = Future()
        jobs.put(partial(_fulfil, future, function, arguments))
        result = await asyncio.wrap_future(future)
    return await result if inspect.isawaitable(result) else result


@contextmanager
def on_threads(count: int) -> Iterator[None]:
    """Inside, sync functions run on this many daemon threads, so that a hung one cannot block the exit."""
    jobs: _Jobs = SimpleQueue()
    for _ in range(count):
        threading.Thread(target=copy_context().run, args=(_serve, jobs), daemon=True, name="charbench-call").start()
    token = _jobs.set(jobs)
    try:
        yield
    finally:
        _jobs.reset(token)
        for _ in range(count):
            jobs.put(None)


def on_own_thread(function: Callable[[], Result]) -> Result:
    """Calls `function` on a daemon thread that ends with it."""
    future: Future[Result] = Future()
    threading.Thread(target=_fulfil, args=(future, function, ()), daemon=True).start()
    return future.result()


def run_blocking(work: Coroutine[Any, Any, Result], *, makes_sync_calls: bool) -> Result:
    """Runs `work` to its end from sync code, inside Jupyter's event loop too.

    Sync functions run on the calling thread, where CharBench has no loop, so they may call `asyncio.run` themselves.
    """
    if not makes_sync_calls and not _loop_is_running():
        return asyncio.run(work)

    jobs: _Jobs = SimpleQueue()
    context = copy_context()
    context.run(_jobs.set, jobs)
    runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
    loop = runner.get_loop()
    task = loop.create_task(work, context=context)

    def spin() -> Result:
        with runner:
            return loop.run_until_complete(task)

    outcome: Future[Result] = Future()
    outcome.add_done_callback(lambda _: jobs.put(None))
    thread = threading.Thread(target=_fulfil, args=(outcome, spin, ()), daemon=True, name="charbench-loop")
    thread.start()
    try:
        _serve(jobs)
    except BaseException:
        with suppress(RuntimeError):  # the loop has just closed
            loop.call_soon_threadsafe(task.cancel)
        raise
    finally:
        thread.join()
    return outcome.result()


def _loop_is_running() -> bool:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return False
    return True


def _serve(jobs: _Jobs) -> None:
    while True:
        # Windows delivers Ctrl-C only between waits.
        with suppress(Empty):
            if (job := jobs.get(timeout=0.2)) is None:
                return
            job()


def _fulfil(future: Future[Any], function: Callable[..., Any], arguments: tuple[object, ...]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(_call_now(function, arguments))
        except BaseException as error:
            # Ctrl-C on the main thread is the user stopping the run, not the function failing.
            if isinstance(error, KeyboardInterrupt) and threading.current_thread() is threading.main_thread():
                raise
            future.set_exception(error)


def _call_now(function: Callable[..., Any], arguments: tuple[object, ...]) -> Any:
    try:
        return function(*arguments)
    except (StopIteration, SystemExit, asyncio.CancelledError) as error:
        # None of these can pass through a future: the run would hang.
        raise RuntimeError(repr(error)) from error
