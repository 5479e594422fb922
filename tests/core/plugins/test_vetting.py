"""Vetting only ever unpacks into a scratch folder. Here a zip file stands in for pip, for speed."""

import zipfile

import pytest
from packaging.requirements import Requirement

from tests.support.wheels import write_plugin, write_wheel
from zebradoodle import ZebradoodleError
from zebradoodle._plugins.installing import installer
from zebradoodle._plugins.installing.vetting import Plan, vet


@pytest.fixture
def index(tmp_path, monkeypatch):
    def unzip(arguments, target):
        (name,) = (Requirement(text).name.replace("-", "_") for text in arguments)
        (path,) = tmp_path.glob(f"{name}-*.whl")
        with zipfile.ZipFile(path) as wheel:
            wheel.extractall(target)

    monkeypatch.setattr(installer, "install", unzip)
    return tmp_path


@pytest.mark.parametrize(
    ("plugin", "reason"),
    [
        ({"name": "Zebradoodle"}, "is named zebradoodle"),
        ({"files": {"zebradoodle/__init__.py": ""}}, "has its own zebradoodle$"),
        ({"files": {"Zebradoodle.py": ""}}, "has its own zebradoodle$"),
        ({"files": {"zebradoodle_modes/birds.py": ""}}, "has its own zebradoodle_modes"),
        ({"files": {"zebradoodle_modes/words/equations.txt": ""}}, "has its own zebradoodle_modes"),
        ({"points": "[console_scripts]\nzebradoodle = birds_mode:main"}, "has its own zebradoodle"),
        ({"files": {"click/core.py": ""}}, "would overwrite click"),
        ({"requires": ["zebradoodle>=99"]}, "needs zebradoodle>=99, but Zebradoodle has"),
        ({"requires": ["pydantic<2"]}, "needs pydantic<2, but Zebradoodle has"),
        ({"requires": ["werkzeug<1"]}, "needs werkzeug<1, but Zebradoodle has"),
        ({"requires": ["impostor"]}, "impostor would harm this program"),
        ({"requires": ["demanding"]}, "demanding needs zebradoodle>=99"),
        ({"requires": ["feathers", "feathers>1"]}, "but it also needs feathers 1.0"),
        ({"requires": ["no such thing!"]}, "has a requirement that can't be read"),
    ],
)
def test_a_plugin_that_would_harm_us_is_refused(index, plugin, reason):
    write_wheel(index, "impostor", files={"zebradoodle_web/__init__.py": ""})
    write_wheel(index, "demanding", requires=["zebradoodle>=99"])
    write_wheel(index, "feathers")
    write_plugin(index, **plugin)
    with pytest.raises(ZebradoodleError, match=reason):
        vet(plugin.get("name", "zebradoodle-birds"))


def test_a_package_with_no_entry_point_is_refused(index):
    write_wheel(index, "feathers", files={"feathers.py": ""})
    with pytest.raises(ZebradoodleError, match="feathers is not a plugin"):
        vet("feathers")


def test_a_plugin_may_replace_its_own_module_but_not_another_plugins(index, add_mode):
    files = {f"{add_mode('owls').name}.py": ""}
    write_plugin(index, "owls", files=files)
    write_plugin(index, "hawks", files=files)
    assert vet("owls").name == "owls"
    with pytest.raises(ZebradoodleError, match=r"hawks would overwrite plugin_\d+, part of owls"):
        vet("hawks")


def test_only_missing_packages_are_planned_and_never_us(index):
    us = ["zebradoodle>=1", "Zebradoodle @ https://example.invalid/zebradoodle.zip"]
    unwanted = ["unused; python_version < '3'", "unused; extra == 'test'"]
    write_plugin(index, requires=[*us, *unwanted, "click", "feathers[down]; extra == 'soft'"])
    write_wheel(index, "feathers", "2.0", requires=["zebradoodle", "down; extra == 'down'"])
    write_wheel(index, "down", requires=["feathers", "zebradoodle-birds"])
    assert vet("zebradoodle-birds") == Plan("zebradoodle-birds", [], passed_over=us[1:])
    assert vet("zebradoodle-birds[soft]").dependencies == ["feathers==2.0", "down==1.0"]
