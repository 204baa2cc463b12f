"""Drive Debian's Firefox and WebKit, which Playwright cannot. Both take WebDriver's commands."""

import json
import os
import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from http.client import HTTPConnection

import pytest

PATIENCE = 60  # seconds
OF_A_PAGE = r".*(?:file://|blob:|data:text).{0,200}"  # in Firefox's log


def program(name):
    path = shutil.which(name)
    if not path and not os.environ.get("REQUIRE_BROWSER"):
        pytest.skip(f"{name} is not installed")
    assert path, f"{name} is not installed"
    return path


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def eventually(attempt):
    """What `attempt` gives, once that is true and raises no OSError."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        try:
            if result := attempt():
                return result
        except OSError:
            pass
        time.sleep(0.05)
    raise TimeoutError


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, 9)


class Browser:
    """What the tests ask of a browser. `send` takes a command's name and its parameters."""

    def __init__(self, send):
        self.send = send

    def open(self, path):
        self.send("Navigate", url=path.as_uri())

    def run(self, script, *arguments):
        return self.send("ExecuteScript", script=script, args=arguments)

    def text(self, selector):
        return self.run("return document.querySelector(arguments[0]).innerText", selector)

    def drag(self, *selectors):
        """Press the mouse on the first element, and let go on the last. One alone is a click."""
        where = """const it = document.querySelector(arguments[0]);
            it.scrollIntoView({block: "nearest"}); const box = it.getBoundingClientRect();
            return {x: box.x + box.width / 2 | 0, y: box.y + box.height / 2 | 0}"""
        first, *rest = [{"type": "pointerMove"} | self.run(where, each) for each in selectors]
        down, up = ({"type": f"pointer{way}", "button": 0} for way in ("Down", "Up"))
        mouse = {"type": "pointer", "id": "mouse", "actions": [first, down, *rest, up]}
        self.send("PerformActions", actions=[mouse])

    def press(self, keys):
        strokes = [{"type": f"key{way}", "value": key} for key in keys for way in ("Down", "Up")]
        self.send("PerformActions", actions=[{"type": "key", "id": "keys", "actions": strokes}])


@contextmanager
def firefox(folder):
    """Firefox, by its own Marionette protocol. `console()` gives what its pages have logged."""
    path, port, log = program("firefox-esr"), free_port(), folder / "firefox.log"
    preferences = {"marionette.port": port, "devtools.console.stdout.content": True}
    lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in preferences.items())
    (folder / "user.js").write_text("".join(lines))
    command = path, "--headless", "--marionette", "--offline", "--profile", folder
    with log.open("w") as out, running(*command, stdout=out, stderr=out, env=at_home(folder)):
        link = eventually(lambda: socket.create_connection(("127.0.0.1", port), PATIENCE))
        with link, link.makefile("rb") as replies:

            def receive():
                return json.loads(replies.read(int(b"".join(iter(lambda: replies.read(1), b":")))))

            def send(name, **parameters):
                message = json.dumps([0, 0, f"WebDriver:{name}", parameters])
                link.sendall(f"{len(message)}:{message}".encode())
                _, _, error, result = receive()
                assert not error, error
                return result.get("value")

            receive()
            send("NewSession")
            browser = Browser(send)
            browser.console = lambda: re.findall(OF_A_PAGE, log.read_text())
            yield browser


@contextmanager
def webkit(folder):
    """WebKitGTK, on a screen that nobody sees."""
    port = free_port()
    command = program("xvfb-run"), "-a", "-s", "-screen 0 1280x1024x24", program("WebKitWebDriver")
    routes = {"Navigate": "url", "ExecuteScript": "execute/sync", "PerformActions": "actions"}

    def post(route, parameters):
        connection = HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
        connection.request("POST", route, json.dumps(parameters))
        reply = connection.getresponse()
        value = json.load(reply)["value"]
        connection.close()
        assert reply.status == 200, value
        return value

    with running(*command, f"--port={port}", stderr=subprocess.DEVNULL, env=at_home(folder)):
        session = eventually(lambda: post("/session", {"capabilities": {}}))["sessionId"]
        yield Browser(lambda name, **given: post(f"/session/{session}/{routes[name]}", given))


def at_home(folder):
    return os.environ | {"HOME": str(folder), "TMPDIR": str(folder)}
