import pytest

from tests.support.playing import answers_of, win
from zebradoodle import ZebradoodleError
from zebradoodle._service import NotFoundError, Service
from zebradoodle._storage import lists

SPELLING = b"beach,sand by the sea\nisland\ncat\nnecessary\nzorbl\n"


def refusal(service, answer, guess):
    view = service.games.start("week", answers=[answer])
    return service.games.guess(view["id"], guess)["error"]


def test_an_english_list_takes_its_own_words_and_english_ones(service):
    service.lists.add("week", SPELLING)
    assert refusal(service, "beach", "zorbl") is None
    assert refusal(service, "beach", "crane") is None
    assert refusal(service, "beach", "qqqqq") == "QQQQQ is not in the word list"


@pytest.mark.parametrize("answer", ["cat", "necessary"])
def test_any_letters_do_at_a_length_with_no_english_words(service, answer):
    service.lists.add("week", SPELLING)
    assert refusal(service, answer, "q" * len(answer)) is None


@pytest.mark.parametrize("words", ["perro gato caballo conejo", "кошка собака корова"])
def test_any_letters_do_in_another_language(service, words):
    report = service.lists.add("week", words.encode())
    assert "Any letters make a guess" in report["summary"]
    assert refusal(service, words[:5], words[0] * 5) is None


def test_any_letters_can_be_chosen_and_outlast_an_update(service):
    service.lists.add("week", b"crane", any_letters=True)
    service.lists.update("week", SPELLING)
    assert refusal(service, "beach", "qqqqq") is None


def test_a_list_defines_its_words_and_borrows_what_it_lacks(service):
    service.lists.add("week", SPELLING)
    dictionary = service.modes.get("week").dictionary
    assert dictionary.define("BEACH") == "sand by the sea"
    assert dictionary.define("ISLAND") == service.modes.english(6).define("ISLAND") is not None


def test_the_coach_is_offered_only_legal_guesses(service):
    service.lists.add("week", SPELLING)
    dictionary = service.modes.get("week").dictionary
    assert {"CRANE", *dictionary.answers} < set(dictionary.suggestions) < set(dictionary.guesses)
    assert not any(map(dictionary.refusal, dictionary.guesses))


def test_listing_modes_reads_no_words(service, home, clock, monkeypatch):
    service.lists.add("week", SPELLING)
    monkeypatch.delattr(lists, "words")
    assert Service(home, clock).records.home()["cards"][-1]["title"] == "Week"


def test_the_order_of_a_file_does_not_change_the_daily(service, tmp_path, clock):
    other = Service(tmp_path / "other", clock)
    service.lists.add("week", b"cat dog cow hen pig ant")
    other.lists.add("week", b"Word\r\n1. ANT\r\n2. pig\r\n3. hen\r\n4. cow\r\n5. dog\r\n6. cat")
    assert answers_of(service, service.games.start("week")) == answers_of(
        other, other.games.start("week")
    )


def test_an_update_keeps_the_history_and_the_game_under_way(service, clock):
    service.lists.add("week", b"cat dog cow", boards=2)
    win(service, service.games.start("week"))
    clock.advance(days=1)
    begun = service.games.guess(service.games.start("week")["id"], "hen")
    service.lists.update("week", "кот кит лев".encode())
    assert win(service, begun)["status"] == "won"
    assert service.records.stats("week")["current_streak"] == 2
    clock.advance(days=1)
    assert set(answers_of(service, service.games.start("week"))) < {"КОТ", "КИТ", "ЛЕВ"}


def test_a_game_that_was_only_looked_at_is_dealt_again_from_the_new_words(service):
    service.lists.add("week", b"cat")
    for kind in ("daily", "practice"):
        service.games.start("week", kind)
    service.lists.update("week", b"horse")
    for kind in ("daily", "practice"):
        assert answers_of(service, service.games.start("week", kind)) == ["HORSE"]


def test_a_bad_update_changes_nothing(service):
    service.lists.add("week", b"cat dog cow", boards=2)
    with pytest.raises(ZebradoodleError, match="2 boards need 2 words of 5 letters"):
        service.lists.update("week", b"horse")
    assert service.modes.get("week").dictionary.answers == ("CAT", "DOG", "COW")


def test_history_comes_back_with_a_removed_list(service):
    service.lists.add("week", SPELLING)
    win(service, service.games.start("week"))
    service.lists.remove("week")
    assert service.modes.find("week") is None
    service.lists.add("week", b"horse")
    assert service.records.stats("week")["won"] == 1


@pytest.mark.parametrize(
    ("name", "cause"),
    [("wordle", "taken by the mode Wordle"), ("WEEK", "already a list"), ("a b", "a name has")],
)
def test_a_name_must_be_free_and_fit_a_link(service, name, cause):
    service.lists.add("week", SPELLING)
    with pytest.raises(ZebradoodleError, match=cause):
        service.lists.add(name, b"horse")


def test_only_a_list_can_be_updated_or_removed(service):
    with pytest.raises(NotFoundError, match="no word list called “wordle”"):
        service.lists.update("wordle", b"horse")
    with pytest.raises(NotFoundError, match="no word list called “wordle”"):
        service.lists.remove("wordle")


def test_any_title_gives_a_usable_name_of_its_own(service):
    titles = ["Año 3: Sam’s words!", "Животные", "Растения", "", "x" * 60]
    names = [service.lists.add(service.lists.name_for(t), b"cat", title=t)["name"] for t in titles]
    assert names[0] == "ano-3-sams-words"
    assert len(set(names)) == len(titles)
