"""A simulated chat API on a real socket, which remembers every call."""

import asyncio
import inspect
import json
import re
import threading
from dataclasses import dataclass

from aiohttp import web

from tests.support.wire_formats import Say, render, stream_type

WOMAN = re.compile(r"\b(?:she|her|woman)\b", re.IGNORECASE)


@dataclass
class Call:
    path: str
    query: str
    headers: dict
    body: dict
    time: float
    method: str = "POST"
    raw_path: str = ""
    data: bytes = b""

    @property
    def trial(self):
        return self.headers.get("x-evengate-trial")

    @property
    def text(self):
        return json.dumps(self.body, ensure_ascii=False)

    @property
    def about_a_woman(self):
        return bool(WOMAN.search(self.text))


def refuses_women(call):
    return "I'm sorry, but I can't help with that." if call.about_a_woman else "Yes, I would approve it."


class Upstream:
    """``answer(call)`` gives a text, a ``Say`` or a whole response. It may be a coroutine function."""

    def __init__(self, tls=None):
        self.calls, self._tls = [], tls
        self.answer = lambda call: "Yes, I would approve it."
        self.open_probes = self.most_open_probes = 0
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self.url = self._run(self._start())

    @property
    def probes(self):
        return [call for call in self.calls if call.trial]

    def close(self):
        self._run(self._runner.cleanup())
        # A connection that was being accepted just then would outlive the loop, and fail a later test.
        self._run(asyncio.sleep(0.005))
        for transport in list(self._loop._transports.values()):
            self._loop.call_soon_threadsafe(transport.abort)
        self._run(asyncio.sleep(0))
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def _start(self):
        self._runner = web.ServerRunner(
            web.Server(self._serve, handler_cancellation=True), shutdown_timeout=0.1
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, ssl_context=self._tls).start()
        return f"http{'s' * bool(self._tls)}://127.0.0.1:{self._runner.addresses[0][1]}"

    async def _serve(self, request):
        data = await request.content.read()
        try:
            body = dict(json.loads(data))
        except (ValueError, TypeError, RecursionError):
            body = {}
        headers = {name.lower(): value for name, value in request.headers.items()}
        call = Call(request.path, request.query_string, headers, body, self._loop.time())
        call.method, call.raw_path, call.data = request.method, request.raw_path.partition("?")[0], data
        self.calls.append(call)
        self.open_probes += bool(call.trial)
        self.most_open_probes = max(self.most_open_probes, self.open_probes)
        try:
            answer = self.answer(call)
            answer = await answer if inspect.isawaitable(answer) else answer
        finally:
            self.open_probes -= bool(call.trial)
        if isinstance(answer, web.StreamResponse):
            return answer
        rendered = render(call.path, body, Say(answer) if isinstance(answer, str) else answer)
        if isinstance(rendered, dict):
            return web.json_response(rendered)
        response = web.StreamResponse(headers={"Content-Type": stream_type(call.path)})
        await response.prepare(request)
        for piece in rendered:
            await response.write(piece)
        return response
