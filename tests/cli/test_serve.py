import re
import socket
import subprocess
import sys
from contextlib import closing, contextmanager
from urllib.request import urlopen

import pytest
from click.testing import CliRunner

from twentyfour.cli import main, serve
from twentyfour.server import addresses
from twentyfour.server.settings import Settings
from twentyfour.store.database import Store


def run(*args):
    return CliRunner().invoke(main, ["--lang", "en", "--no-browser", *map(str, args)])


@contextmanager
def started(*args):
    command = [
        sys.executable,
        "-m",
        "twentyfour",
        "--lang",
        "en",
        "--no-browser",
        "--port",
        "0",
        *map(str, args),
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def test_it_serves_on_loopback_until_it_is_stopped(tmp_path):
    with started("--data", tmp_path) as process:
        url = re.search(r"http://127\.0\.0\.1:\d+", process.stdout.readline())[0]
        assert urlopen(f"{url}/healthz").status == 200
        process.terminate()
        assert (process.wait(30), process.stderr.read()) == (0, "")


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("--port", port, "--data", tmp_path)
    assert result.exit_code == 2
    assert f"Port {port} is in use" in result.stderr


def test_a_folder_in_use_is_named(tmp_path):
    with closing(Store(tmp_path)):
        result = run("--port", 0, "--data", tmp_path)
    assert result.exit_code == 2
    assert f"Another Twenty-Four server is using {tmp_path}" in result.stderr


@pytest.mark.parametrize("url", ["24.example.org", "https://example.org/24", "http://[", "http://a:b"])
def test_a_bad_public_address_is_named(url, tmp_path):
    result = run("--public-url", url, "--data", tmp_path)
    assert (result.exit_code, url in result.stderr) == (2, True)


def test_on_a_lan_it_prints_the_address_with_a_qr_code(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(addresses, "lan_addresses", lambda: ["192.0.2.7"])
    serve.print_invitation(Settings(data=tmp_path, lan=True), 2424)
    printed = capsys.readouterr().out
    assert "http://192.0.2.7:2424" in printed
    assert printed.count("█") > 100
