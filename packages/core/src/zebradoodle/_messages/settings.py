"""What is said about the settings."""

from zebradoodle._messages.template import Template

NO_SUCH_SETTING = Template("no_such_setting", "a setting must be one of {names:list}")
NO_SUCH_VALUE = Template("no_such_value", "{name} must be one of {values:list}")
REFUSED = Template("bad_setting", "That setting was not saved: {problem}")
NOT_SAVED = Template("not_saved", "That setting was not saved.")
