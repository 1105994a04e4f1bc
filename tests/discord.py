"""A stand-in for a Discord webhook, on loopback. It holds requests to Discord's documented limits."""

import json
from contextlib import contextmanager
from email import message_from_bytes
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from threading import Event, Thread

TOKEN = "s3cret-t0ken"


class StandIn(ThreadingHTTPServer):
    """`script` holds what it does with the next requests: "hang" once it has acted, or a status and its JSON instead."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler, bind_and_activate=False)
        self.server_bind()
        self.address = f"http://127.0.0.1:{self.server_port}/api/webhooks/1/{TOKEN}"
        self.script, self.requests, self.channel, self.ids = [], [], {}, count(1)
        self.hanging, self.released, self.is_online = Event(), Event(), False

    def go_online(self):
        self.server_activate()
        Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        self.is_online = True

    @property
    def only(self):
        (message,) = self.channel.values()
        return message


@contextmanager
def standing_in(*, online=True):
    with StandIn() as server:
        if online:
            server.go_online()
        try:
            yield server
        finally:
            server.released.set()
            if server.is_online:
                server.shutdown()


class _Handler(BaseHTTPRequestHandler):
    def answer(self):
        server, body = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        server.requests.append(self.command)
        scripted = server.script.pop(0) if server.script else None
        status, answer = scripted if isinstance(scripted, tuple) else self.act(body)
        if scripted == "hang":
            server.hanging.set()
            server.released.wait()
            return
        self.send_response(status)
        self.send_header("Location", server.address)
        self.end_headers()
        self.wfile.write(json.dumps(answer).encode() if answer else b"")

    do_GET = do_POST = do_PATCH = do_DELETE = answer

    def act(self, body):
        channel = self.server.channel
        number = str(next(self.server.ids)) if self.command == "POST" else self.path.rpartition("/messages/")[2]
        if self.command != "POST" and number not in channel:
            return 404, {"code": 10008}
        if self.command == "DELETE":
            del channel[number]
            return 204, None
        form = message_from_bytes(f"Content-Type: {self.headers['Content-Type']}\r\n\r\n".encode() + body)
        parts = {part.get_filename(): part.get_payload(decode=True) for part in form.get_payload()}
        message = json.loads(parts.pop(None))
        embeds = [len(embed["description"]) for embed in message["embeds"]]
        if len(message["content"]) > 2000 or sum(embeds) > 6000 or max(embeds, default=0) > 4096:
            return 400, {"code": 50035}
        channel[number] = {**message, "files": parts}
        return (204, None) if self.command == "POST" and "wait=true" not in self.path else (200, {"id": number})

    def log_message(self, *_):
        pass
