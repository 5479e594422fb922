"""The regular English endings, by spelling alone."""

_VOWELS = "aeiou"


def stems(word: str, ending: str) -> set[str]:
    """Return what ``word`` could be with ``ending`` (s, ed, ing, er or est) taken off.

    Most results are not words: check them against a dictionary.
    """
    stem = word.removesuffix(ending)
    if stem == word or len(stem) < 2:
        return set()
    if ending == "s":
        return _plural_stems(stem)
    found = {stem, stem + "e"}
    if stem[-1] == stem[-2] and stem[-1] not in _VOWELS:
        found.add(stem[:-1])
    if stem.endswith("i"):
        found.add(stem[:-1] + "y")
    if ending == "ing" and stem.endswith("y"):
        found.add(stem[:-1] + "ie")
    return found


def _plural_stems(stem: str) -> set[str]:
    if stem.endswith("s"):
        return set()
    found = {stem}
    if stem.endswith(("se", "xe", "ze", "che", "she", "oe")):
        found.add(stem[:-1])
    if stem.endswith(("sse", "zze")):
        found.add(stem[:-2])
    if stem.endswith("ie"):
        found.add(stem[:-2] + "y")
    if stem.endswith("ve"):
        found |= {stem[:-2] + "f", stem[:-2] + "fe"}
    return found
