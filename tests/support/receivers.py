"""Servers on loopback that take messages: a webhook, which can also stand for a proxy, and a mail server."""

import email
import email.policy
import json
import socketserver
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class _Running:
    def _start(self, server):
        self._server, server.daemon_threads = server, True
        self.address = f"127.0.0.1:{server.server_address[1]}"
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()


class Webhook(_Running):
    """Answers with ``status``, or never if that is None."""

    def __init__(self, status=200, tls=None):
        self.status, self.location = status, None
        self.requests, self.attempts, self.taken = [], [], []
        self._closed, hook = threading.Event(), self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body, status = json.loads(self.rfile.read(int(self.headers["content-length"]))), hook.status
                hook.requests.append((self.path, self.headers))
                hook.attempts.append(body)
                if status is None:
                    hook._closed.wait()
                    return
                if status == 200:
                    hook.taken.append(body)
                self.send_response(status)
                self.send_header("location", hook.location or "/")
                self.send_header("content-length", "0")
                self.end_headers()

            def log_message(self, *_):
                pass

        server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        if tls is not None:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        self._start(server)
        self.url = f"http://{self.address}/s3cret"

    def close(self):
        self._closed.set()
        super().close()


class MailServer(_Running):
    def __init__(self):
        self.mails = mails = []

        class Handler(socketserver.StreamRequestHandler):
            def handle(self):
                self.wfile.write(b"220 ready\r\n")
                for line in self.rfile:
                    if line.upper().startswith(b"QUIT"):
                        self.wfile.write(b"221 bye\r\n")
                        return
                    if line.upper().startswith(b"DATA"):
                        self.wfile.write(b"354 go on\r\n")
                        text = b"".join(iter(self.rfile.readline, b".\r\n"))
                        mails.append(email.message_from_bytes(text, policy=email.policy.default))
                    self.wfile.write(b"250 ok\r\n")

        self._start(socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler))
        self.url = f"mailto://{self.address}?from=gate@example.com&to=lead@example.com"
