"""The scripts that bring a language to the pages. A page fetches only the one that it needs."""

import json

from zebradoodle_web._private import language_names, page_catalogue


def language_files(forced: str | None = None, usual: str | None = None) -> dict[str, bytes]:
    """Files for the static folder, by path.

    `forced` comes before the player's setting, and `usual` before the browser's languages.
    """
    available = [code for code in language_names() if code != "en"]
    facts = {"available": available, "forced": forced, "usual": usual}
    scripts = {f"locale/{code}.js": ("default", page_catalogue(code)) for code in available}
    scripts["js/languages.js"] = ("const languages =", dict(facts))
    return {
        path: f"export {name} {json.dumps(value, ensure_ascii=False)};\n".encode()
        for path, (name, value) in scripts.items()
    }
