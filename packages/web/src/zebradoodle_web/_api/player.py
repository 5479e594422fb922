"""Routes that tell of the modes, the player's record and their settings."""

from pydantic import Field, RootModel

from zebradoodle_web._api.exchange import Fields, Request


class _Month(Fields):
    month: str | None = Field(default=None, pattern=r"^[0-9]{4}-[0-9]{2}$")


class _Changes(RootModel[dict[str, str]]):
    pass


def status(request: Request) -> object:
    return {
        "today": request.service.records.today(),
        "settings": request.service.settings.get(),
        "allowed": sorted(request.allowed),
    }


def home(request: Request) -> object:
    return request.service.records.home()


def modes(request: Request) -> object:
    return request.service.modes.summaries()


def rules(request: Request, mode_name: str) -> object:
    return request.service.modes.rule_card(mode_name)


def stats(request: Request, mode_name: str) -> object:
    records = request.service.records
    month = request.options(_Month).month or records.today()["date"][:7]
    return {
        **records.stats(mode_name),
        "calendar": records.calendar(mode_name, int(month[:4]), int(month[5:])),
        "up_next": records.up_next(mode_name),
    }


def settings(request: Request) -> object:
    chosen = request.service.settings.get()
    return {
        name: {**setting._asdict(), "choices": dict(setting.choices), "value": chosen[name]}
        for name, setting in request.service.settings.offered.items()
    }


def change_settings(request: Request) -> object:
    request.service.settings.change(request.json(_Changes).root)
    return settings(request)
