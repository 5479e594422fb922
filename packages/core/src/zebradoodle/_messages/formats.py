"""How a language writes numbers, lists and dates. Its catalogue translates these patterns."""

from zebradoodle._messages.template import Template

# Translators: this number as you write it. Its two separators are taken from it.
NUMBER = Template("format", "12,345.6")
LIST = Template("format", "{first}, {next}")
AND = Template("format", "{first} and {last}")
DATE = Template("format", "{day} {month} {year}")
DAY_AND_MONTH = Template("format", "{day} {month}")
MONTH_AND_YEAR = Template("format", "{month} {year}")
WEEKDAY_AND_DATE = Template("format", "{weekday} {day} {month} {year}")
# Translators: keep the commas.
MONTHS = Template(
    "format",
    "January,February,March,April,May,June,July,August,September,October,November,December",
)
# Translators: keep the commas.
WEEKDAYS = Template("format", "Monday,Tuesday,Wednesday,Thursday,Friday,Saturday,Sunday")
# Translators: at most two letters each. Keep the commas.
SHORT_WEEKDAYS = Template("format", "Mo,Tu,We,Th,Fr,Sa,Su")
