"""What a player is told about the languages that plugins offer."""

from zebradoodle._messages.template import Template

NO_LANGUAGE = Template(
    "no-language",
    "No plugin offers the language “{code}”. The languages are: {known:list}. "
    "The packs plugins/languages and plugins/spanish have more.",
)
