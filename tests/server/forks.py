"""Runs `midway` in a fork of a process that has done its imports, which are most of a start."""

import atexit
import functools
import gc
import json
import os
import signal
import socket
import subprocess
import sys
import threading

LOCK = threading.Lock()


class Fork:
    """As much of `Popen` as the tests use, with standard output on a pipe."""

    def __init__(self, arguments, stderr, cwd):
        ours, theirs = os.pipe()
        self.pid = ask([arguments, str(cwd), dict(os.environ)], theirs, stderr.fileno())
        os.close(theirs)
        self.stdout, self.returncode = os.fdopen(ours), None

    def send_signal(self, number):
        if self.returncode is None:
            os.kill(self.pid, number)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    def communicate(self):
        with self.stdout:
            printed = self.stdout.read()
        self.returncode = ask(self.pid)
        return printed, None


def ask(question, *files):
    with LOCK:
        socket.send_fds(line(), [json.dumps(question).encode() + b"\n"], files)
        return int(line().recv(100))


@functools.cache
def line():
    ours, theirs = socket.socketpair()
    with theirs:
        # Python notes at its start what kind of file each stream is, and a fork's will be a pipe.
        command = [sys.executable, "-P", __file__]
        parent = subprocess.Popen(command, stdin=theirs, stdout=subprocess.PIPE)
    atexit.register(parent.communicate)
    atexit.register(ours.close)
    return ours


def answer(line):
    """Returns in each fork, with its arguments."""
    while True:
        question, files, *_ = socket.recv_fds(line, 65536, 2)
        if not question:
            sys.exit()
        while not question.endswith(b"\n"):
            question += line.recv(65536)
        if not files:
            line.sendall(b"%d" % os.waitstatus_to_exitcode(os.waitpid(int(question), 0)[1]))
        elif pid := os.fork():
            line.sendall(b"%d" % pid)
            for file in files:
                os.close(file)
        else:
            for number, file in enumerate([os.open(os.devnull, os.O_RDONLY), *files]):
                os.dup2(file, number)
                os.close(file)
            line.detach()
            arguments, folder, environment = json.loads(question)
            os.chdir(folder)
            os.environ.clear()
            os.environ.update(environment)
            return arguments


if __name__ == "__main__":
    gc.disable()
    import alembic.command  # noqa: F401

    import midway.cli
    import midway.server.http.process
    from midway.games import REGISTRY
    from midway.server.hosting import laboratory

    # The other tests keep every core busy, which would starve a long job.
    laboratory.BACKGROUND = 0
    for name in REGISTRY:
        midway.load(name)
    sys.argv[1:] = answer(socket.socket(fileno=0))
    midway.cli.main()
