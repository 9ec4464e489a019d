"""A stand-in for a browser's push service, on loopback. It decrypts as the browser would."""

import base64
import json
import os
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


class PushService(HTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self.received = []  # of path, message and headers
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def subscription(self, path):
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": point, "auth": self.auth}
        keys = {
            name: base64.urlsafe_b64encode(raw).decode().rstrip("=") for name, raw in keys.items()
        }
        return {"endpoint": f"{self.url}/{path}", "keys": keys}

    def titles(self, path):
        return [message["title"] for to, message, _ in self.received if to == f"/{path}"]

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        sealed, service = self.rfile.read(int(self.headers["Content-Length"])), self.server
        message = http_ece.decrypt(sealed, private_key=service.key, auth_secret=service.auth)
        service.received.append((self.path, json.loads(message), self.headers))
        self.send_response({"/gone": 410, "/moved": 307}.get(self.path, 201))
        if self.path == "/moved":
            self.send_header("Location", "/elsewhere")
        self.end_headers()

    def log_message(self, *_):
        pass
