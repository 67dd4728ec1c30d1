"""Serving a page to this PC's own browser, and to no one else."""

import asyncio
import errno
import signal
import webbrowser
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from pathlib import Path

from aiohttp import web

from ocky.errors import Problem
from ocky.terminal import say

LOOPBACK = "127.0.0.1"
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; "
    "img-src 'self' data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".txt": "text/plain; charset=utf-8",
    ".woff2": "font/woff2",
    ".wasm": "application/wasm",
    ".bin": "application/octet-stream",
}

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


@web.middleware
async def _own_origin_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Another site's page can send requests here, directly or by rebinding its own name."""
    port = request.transport.get_extra_info("sockname")[1] if request.transport else 0
    own = f"http://{request.host}"
    if (
        request.host not in (f"{LOOPBACK}:{port}", f"localhost:{port}")
        or request.headers.get("Origin", own) != own
        or request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
    ):
        raise web.HTTPForbidden(text="This page is only for its own address.")
    response = await handler(request)
    if not response.prepared:
        response.headers.update(HEADERS)
    return response


def site(folder: Path) -> web.Application:
    """An application that serves the folder's files, with index.html at its root."""
    return _site_of({p.name: p.read_bytes() for p in folder.iterdir() if p.suffix in TYPES})


def _site_of(files: Mapping[str, bytes]) -> web.Application:
    app = web.Application(middlewares=[_own_origin_only])

    def route(name: str) -> None:
        async def file(_: web.Request) -> web.Response:
            return web.Response(
                body=files[name], headers={"Content-Type": TYPES[Path(name).suffix]}
            )

        app.router.add_get("/" if name == "index.html" else f"/{name}", file)

    for name in files:
        route(name)
    return app


async def publish(app: web.Application, browser: bool, port: int = 0) -> web.AppRunner:
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
    await runner.setup()
    try:
        await web.TCPSite(runner, LOOPBACK, port).start()
    except OSError as error:
        why = "in use, perhaps by ocky" if error.errno == errno.EADDRINUSE else "not allowed"
        raise Problem(f"port {port} is {why}; give another with --http-port") from error
    address = f"http://{LOOPBACK}:{runner.addresses[0][1]}/"
    say(f"{address}  (Ctrl-C stops it)")
    if browser:
        asyncio.get_running_loop().run_in_executor(None, webbrowser.open, address)
    return runner


def serve_files(files: Mapping[str, bytes], port: int, browser: bool) -> None:
    async def main() -> None:
        runner = await publish(_site_of(files), browser, port)
        try:
            await asyncio.Event().wait()
        finally:
            await runner.cleanup()

    run_until_stopped(main)


def run_until_stopped(main: Callable[[], Awaitable[None]]) -> None:
    """Ctrl-C and SIGTERM are both a normal end."""

    async def stoppable() -> None:
        task = asyncio.ensure_future(main())
        with suppress(NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
        await task

    with suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(stoppable())
