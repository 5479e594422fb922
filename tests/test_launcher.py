"""run.py, the README's two commands, with pip and the program it starts stood in for."""

import os
import subprocess

import pytest

import run


@pytest.fixture
def clone(tmp_path, monkeypatch):
    folder = tmp_path / "José Á"
    folder.mkdir()
    (folder / "pyproject.toml").write_text("[project]\n")
    monkeypatch.setattr(run, "ROOT", folder)
    return folder


@pytest.fixture(autouse=True)
def installs(monkeypatch):
    commands = []

    def pretend(command, **_):
        if "install" in command:
            commands.append(command)
        return subprocess.CompletedProcess(command, 0)

    monkeypatch.setattr(subprocess, "run", pretend)
    monkeypatch.setattr(subprocess, "call", lambda command: command)
    monkeypatch.setattr(os, "execv", lambda *_: None)
    monkeypatch.setattr(run.signal, "signal", lambda *_: None)
    return commands


def test_arguments_reach_the_game_or_tox(clone):
    assert run.main(["play", "wordle"])[-3:] == [run.COMMAND, "play", "wordle"]
    assert run.main(["test", "-e", "lint"])[2:] == [
        "tox",
        "-c",
        str(clone / "tox.ini"),
        "-e",
        "lint",
    ]


def test_it_sets_up_once_and_again_when_the_project_changes(clone, installs):
    run.main([])
    run.main([])
    assert len(installs) == 1
    (clone / "pyproject.toml").write_text("[project]\ndependencies = ['click']\n")
    run.main([])
    assert len(installs) == 2


def test_a_developers_own_environment_is_left_alone(clone):
    (clone / ".venv").write_text(".tox/lint\n")
    assert run.main([])[-1] == run.COMMAND
    assert (clone / ".venv").read_text() == ".tox/lint\n"


@pytest.mark.parametrize(("name", "arguments"), [(".venv-play", []), (".venv-tox", ["test"])])
def test_a_file_in_the_way_is_named(clone, name, arguments):
    (clone / name).write_text("mine")
    message = run.main(arguments)
    assert message.startswith("The virtual environment could not be set up")
    assert name in message
    assert (clone / name).read_text() == "mine"


def test_the_checkout_is_imported_with_no_path_file(clone, monkeypatch):
    package = clone / "packages" / "core" / "src" / "stripes"
    package.mkdir(parents=True)
    (package / "__init__.py").write_text("NAME = 'zebra'")
    (package / "__main__.py").write_text("from stripes import NAME; print(NAME)")
    python = run.main([])[0]
    (packages,) = clone.glob(".venv-play/[Ll]ib/**/site-packages")
    (packages / "_editable_impl_zebradoodle.pth").write_text(str(package.parent), "utf-8")
    (clone / "pyproject.toml").write_text("[project]\nname = 'changed'\n")
    run.main([])
    monkeypatch.undo()
    assert not list(packages.glob("*zebradoodle*.pth"))
    assert subprocess.check_output([python, "-P", "-m", "stripes"], text=True) == "zebra\n"
