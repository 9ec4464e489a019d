"""A real PostgreSQL of the tests' own, on a free port of this machine."""

import os
import shutil
import signal
import subprocess
import tempfile
import uuid
from pathlib import Path

import psycopg

from scripts.programs import find_postgres
from tests.server.kit import eventually, reserved


class Postgres:
    def __init__(self):
        self.programs = find_postgres()
        assert self.programs, "There is no PostgreSQL. Run `make test-rest`."
        self.folder = Path(tempfile.mkdtemp(prefix="midway-postgres-"))
        self.how = {"cwd": self.folder, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        if os.geteuid() == 0:  # it refuses to run as root
            shutil.chown(self.folder, "nobody")
            self.how["user"] = "nobody"
        self.port = 0
        flags = ["-D", "data", "-U", "midway", "-A", "trust", "-E", "UTF8", "--locale=C", "-N"]
        subprocess.run([self.programs / "initdb", *flags], check=True, **self.how)
        self.start()

    def url(self, name="postgres"):
        return f"postgresql://midway@127.0.0.1:{self.port}/{name}"

    def start(self):
        with reserved(self.port) as self.port:
            flags = ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", "", "-F"]
            self.process = subprocess.Popen([self.programs / "postgres", *flags], **self.how)
            eventually(self._answers)

    def crash(self):
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def new_database(self, encoding="UTF8"):
        return self.url(self._create("DATABASE", f"TEMPLATE template0 ENCODING '{encoding}'"))

    def new_schema(self):
        """As empty as a new database, without its hundreds of files."""
        return f"{self.url()}?options=-csearch_path%3D{self._create('SCHEMA')}"

    def close(self):
        self.crash()
        shutil.rmtree(self.folder)

    def _create(self, kind, terms=""):
        name = f"tables_{uuid.uuid4().hex}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE {kind} {name} {terms}")
        return name

    def _answers(self):
        try:
            psycopg.connect(self.url()).close()
        except psycopg.OperationalError:
            return False
        return True
